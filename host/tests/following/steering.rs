//! Stick, mouse, limits, drift and coming to rest.

use crate::studio::*;
use crate::{HELD, running, standing};

#[test]
fn full_stick_turns_at_the_rigs_rates_after_a_limited_acceleration() {
    let mut shoot = Shoot::new(&Set::void(), Rig::third_person());
    shoot.play(0.1, standing);
    shoot.play(1.0, |t| standing(t).stick([1.0, 0.0]));
    let rates: Vec<f64> = shoot.views.windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])) * 60.0).collect();
    assert_near(*rates.last().unwrap(), -180.0, 0.1);
    assert!(rates.windows(2).all(|pair| (pair[1] - pair[0]).abs() * 60.0 < 701.0));
    shoot.play(0.5, |t| standing(t).stick([0.15, -0.575]));
    let [before, after] = shoot.views.last_chunk().unwrap();
    assert_near((pitch(after) - pitch(before)) * 60.0, -45.0, 0.1);
    assert_near(turn(yaw(before), yaw(after)), 0.0, 1e-3);
}

#[test]
fn pitch_eases_to_its_limits_and_the_mouse_cannot_pass_them() {
    let mut shoot = Shoot::new(&Set::void(), Rig::third_person());
    assert_near(pitch(&shoot.play(3.0, |t| standing(t).stick([0.0, 1.0]))), 35.0, 0.01);
    assert_near(pitch(&shoot.play(3.0, |t| standing(t).stick([0.0, -1.0]))), -70.0, 0.01);
    let mut camera = shoot.camera.clone();
    assert_smooth(&shoot.figures());
    camera.add_mouse([0.0, 500.0]).unwrap();
    assert_near(pitch(&camera.sample(0.5, &dollygrip::OpenSpace).unwrap()), 35.0, 0.01);
    assert_near(pitch(&camera.update(0.01, &standing(0.0), &dollygrip::OpenSpace).unwrap()), 35.0, 0.01);
}

#[test]
fn the_boom_drifts_behind_the_run_unless_told_not_to() {
    let last_yaw = |rig| yaw(&Shoot::new(&Set::floor(), rig).play(5.0, |t| Input::new(DVec3::X * run_up(t, 6.0))));
    assert_near(last_yaw(Rig::third_person()), -90.0, 1.0);
    assert_near(last_yaw(rig(HELD)), 0.0, 1e-6);
}

#[test]
fn whiskers_turn_the_boom_away_from_a_wall_beside_the_run() {
    let gap = |constraints: &str| {
        let rig = rig(&format!("camera = [{{ name = 'a', constraints = [{constraints}] }}]"));
        let set = Set::floor().block([0.5, 0.0, -50.0], [1.0, 5.0, 50.0]);
        0.5 - eye(&Shoot::new(&set, rig).play(4.0, |t| Input::new(running(t)))).x
    };
    assert_near(gap(""), 0.5, 0.01);
    assert!(gap("'whiskers'") > 1.5);
}

#[test]
fn yaw_crosses_the_seam_the_short_way() {
    let mut shoot = Shoot::new(
        &Set::void(),
        rig(
            "camera = [{ name = 'a', look = { yaw = 179 }, motion = 'mpc' }, { name = 'b', inherit = false, look = { yaw = -179 } }]",
        ),
    );
    shoot.play(0.2, standing);
    shoot.camera.request("b").unwrap();
    assert_near(yaw(&shoot.play(2.0, standing)), -179.0, 1e-4);
    let travel: f64 = shoot.views.windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])).abs()).sum();
    assert_near(travel, 2.0, 1e-3);
}

#[test]
fn yaw_limits_may_span_the_seam() {
    let mut shoot =
        Shoot::new(&Set::void(), rig("camera = [{ name = 'a', look = { yaw = 180, yaw_limits = [150, 210] } }]"));
    assert_near(yaw(&shoot.play(2.0, |t| standing(t).stick([-1.0, 0.0]))), -150.0, 0.01);
    assert_near(yaw(&shoot.play(2.0, |t| standing(t).stick([1.0, 0.0]))), 150.0, 0.01);
    assert!(shoot.views.iter().all(|view| yaw(view).abs() >= 149.999));
    let mut camera = shoot.camera.clone();
    assert_smooth(&shoot.figures());
    assert_near(
        yaw(&camera.update(0.01, &standing(0.0).mouse([-300.0, 0.0]), &dollygrip::OpenSpace).unwrap()),
        -150.0,
        0.01,
    );
}

#[test]
fn ten_thousand_turns_end_where_they_began() {
    let mut camera = Camera::new(Rig::third_person());
    let mut turn =
        |degrees: f64| camera.update(1.0 / 60.0, &standing(0.0).mouse([degrees, 0.0]), &dollygrip::OpenSpace).unwrap();
    let start = turn(0.0);
    let end = (0..40_000).map(|_| turn(90.0)).last().unwrap();
    assert_eq!((end.fixed().eye, end.fixed().rotation), (start.fixed().eye, start.fixed().rotation));
}

#[test]
fn the_camera_comes_to_rest_exactly_and_mirrors() {
    for motion in ["direct", "proportional", "mpc"] {
        let rig = rig(&format!("{HELD}motion = '{motion}'"));
        for hz in [30.0, 60.0, 144.0, 240.0] {
            for (metres, degrees) in [(0.001, 0.0), (1.0, 0.0), (0.0, 0.05)] {
                let [right, left] = [1.0, -1.0].map(|sign| {
                    let mut shoot = Shoot::new(&Set::floor(), rig.clone()).at_hz(hz);
                    shoot.tick(&standing(0.0));
                    shoot.tick(&Input::new(DVec3::X * metres * sign).mouse([degrees * sign, 0.0]));
                    shoot.play(6.0, |_| Input::new(DVec3::X * metres * sign));
                    shoot.views
                });
                for (right, left) in right.iter().zip(&left) {
                    assert_eq!(
                        (eye(right) * dvec3(-1.0, 1.0, 1.0), -yaw(right)),
                        (eye(left), yaw(left)),
                        "{motion} at {hz} Hz"
                    );
                }
                let rest = &right[5 * hz as usize..];
                assert!(
                    rest.iter().all(|view| (view.fixed().eye, view.fixed().rotation)
                        == (rest[0].fixed().eye, rest[0].fixed().rotation))
                );
                assert_near(
                    eye(&rest[0]).x,
                    metres - 4.0 * 15f64.to_radians().cos() * f64::to_radians(degrees).sin(),
                    2e-5,
                );
                assert_near(yaw(&rest[0]), -degrees, 1e-5);
            }
        }
    }
}

#[test]
fn stairs_do_not_ripple_the_eye() {
    for (rise, tread) in [(0.18, 0.28), (0.2, 0.3), (0.15, 0.35), (0.25, 0.4)] {
        let set = (0..100).fold(Set::floor(), |set, step| {
            let step = f64::from(step);
            set.block([-3.0, 0.0, -(step + 1.0) * tread], [3.0, (step + 1.0) * rise, -step * tread])
        });
        for (start, way) in [(3.03, -1.0), (0.03 - 99.0 * tread, 1.0)] {
            let feet = |t: f64| {
                let z: f64 = start + way * run_up(t, 6.0);
                dvec3(0.0, (-z / tread).ceil().clamp(0.0, 100.0) * rise, z)
            };
            let mut shoot = Shoot::new(&set, Rig::third_person());
            shoot.play(4.5, |t| Input::new(feet(t)).facing(DVec3::Z * way));
            // The ripple is what is left of the eye's height after taking out its mean over a fifth of a second.
            let heights: Vec<f64> = shoot.views[130..].iter().map(|view| eye(view).y).collect();
            let ripples: Vec<f64> = heights.windows(13).map(|span| span[6] - span.iter().sum::<f64>() / 13.0).collect();
            let ripple =
                ripples.iter().copied().fold(f64::MIN, f64::max) - ripples.iter().copied().fold(f64::MAX, f64::min);
            println!("{rise} by {tread}, going {way}: {ripple:.4} m");
            assert!(ripple < 0.02, "{ripple} m on steps of {rise} by {tread}, going {way}");
            assert_clear(&shoot.figures());
        }
    }
}
