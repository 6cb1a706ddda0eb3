//! A held aim beside walls: the guard moves the eye, and never turns it.

use crate::avenue;
use crate::studio::*;

/// The furthest that the view gets from its first direction, in degrees.
fn turned(views: &[View]) -> f64 {
    let forward = |view: &View| DVec3::from(view.forward());
    views.iter().map(|view| forward(view).distance(forward(&views[0])).to_degrees()).fold(0.0, f64::max)
}

#[test]
fn backing_up_to_a_wall_leaves_the_aim_alone() {
    for (gap, speed) in [(0.4, 1.3), (0.3, 6.0), (0.6, 15.0)] {
        let mut shoot = Shoot::new(&Set::floor().block([-9.0, 0.0, 9.0], [9.0, 6.0, 10.0]), Rig::shoulder());
        let view = shoot.play(8.0, |t| Input::new(DVec3::Z * (speed * t).min(9.0 - gap)));
        assert!(eye(&view).z < 9.0 && boom(&view) < 0.8, "{view:?}");
        assert_near(turned(&shoot.views), 0.0, 1e-4);
        assert_eq!(view.cuts(), 0);
        assert_clear(&shoot.figures());
    }
}

#[test]
fn strafing_past_a_pillar_leaves_the_aim_alone_and_the_hero_in_view() {
    for (speed, hz) in [(1.5, 60.0), (4.0, 60.0), (-4.0, 30.0), (9.0, 120.0), (-15.0, 60.0)] {
        for (rig, mouse) in [(Rig::shoulder(), 0.0), (Rig::third_person(), 0.01)] {
            let mut shoot = Shoot::new(&Set::floor().block([-0.4, 0.0, 0.8], [0.4, 5.0, 1.6]), rig).at_hz(hz);
            let start = -8.0 * f64::signum(speed);
            shoot.tick(&Input::new(DVec3::X * start).mouse([mouse, 0.0]));
            let view = shoot.play(16.0 / speed.abs() + 1.0, |t| {
                Input::new(DVec3::X * (start + run_up(t, speed.abs()) * speed.signum()))
            });
            assert_near(turned(&shoot.views), 0.0, 1e-4);
            assert_eq!(view.cuts(), 0, "at {speed} m/s");
            let figures = shoot.figures();
            assert_clear(&figures);
            assert_eq!((figures.hidden_pct, figures.off_screen_pct), (0.0, 0.0), "at {speed} m/s");
        }
    }
}

/// The boom's length in each frame of a steady pan down the avenue, and the queries of each tick.
fn pan(degrees_a_second: f64, hz: f64) -> (Vec<f64>, Vec<u32>) {
    let (stage, mut camera) = (avenue().stage(), Camera::new(Rig::third_person()));
    let (mut clock, mut lengths, mut queries) = (dollygrip::Clock::new(hz).unwrap(), Vec::new(), Vec::new());
    for _ in 0..(10.0 * FPS) as u32 {
        camera.add_mouse([degrees_a_second / FPS, 0.0]).unwrap();
        let frame = clock.advance(1.0 / FPS).unwrap();
        stage.with(|world| {
            for _ in 0..frame.ticks {
                let (counted, t) =
                    (dollygrip_host_lib::simulation::world::Counted::new(world), queries.len() as f64 / hz);
                camera.update(1.0 / hz, &Input::new(DVec3::NEG_Z * 4.0 * t), &counted).unwrap();
                queries.push(counted.sweeps.get() + counted.rays.get());
            }
            lengths.push(boom(&camera.sample(frame.alpha, world).unwrap()));
        });
    }
    assert_eq!(camera.view().cuts(), 0);
    (lengths, queries)
}

#[test]
fn a_pan_past_pillars_reels_the_boom_and_no_frame_flickers() {
    for (rate, hz) in [(120.0, 60.0), (-60.0, 60.0), (240.0, 60.0), (120.0, 30.0), (-180.0, 120.0)] {
        let (lengths, _) = pan(rate, hz);
        assert!(lengths.iter().any(|length| *length < 2.5), "the pillars were never in the way");
        // A boom that moves by more than 24 m/s has snapped.
        let most = lengths.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
        assert!(most < 24.0 / FPS, "{most} m in a frame, at {rate} degrees a second and {hz} Hz");
    }
}

#[test]
fn under_a_mouse_the_default_rig_averages_eight_queries_at_most() {
    for rate in [60.0, 240.0, 900.0] {
        let (_, queries) = pan(rate, 60.0);
        let mean = f64::from(queries.iter().sum::<u32>()) / queries.len() as f64;
        assert!(mean <= 8.0 && queries.iter().all(|count| *count <= 32), "{mean} at {rate} degrees a second");
    }
}

#[test]
fn a_landing_does_not_reel_in_a_level_boom() {
    let mut shoot = Shoot::new(&Set::floor(), rig("camera = [{ name = 'a', look.pitch = 5 }]"));
    shoot.play(2.0, |t| {
        let height = (5.0 - 10.0 * t * t).max(0.0);
        Input::new(DVec3::Y * height).airborne(height > 0.0).mouse([0.01, 0.0])
    });
    assert!(shoot.views.iter().all(|view| boom(view) > 3.9));
}

#[test]
fn the_first_touch_of_the_mouse_keeps_the_view_that_the_guard_had_turned() {
    let set = Set::floor().block([1.0, 0.0, 0.6], [1.5, 6.0, 9.0]);
    let mut shoot = Shoot::new(&set, rig("camera = [{ name = 'bare' }]"));
    let before = shoot.play(0.6, |_| Input::new(DVec3::ZERO).stick([-0.6, 0.0]));
    let before = shoot.play(0.25, |_| Input::new(before.hero::<f64>()));
    let own = number(shoot.camera.director().shot("bare").unwrap().yaw.signed().to_number());
    assert!(turn(own, yaw(&before)).abs() > 5.0, "the guard has not turned the view");
    shoot.tick(&Input::new(DVec3::ZERO).mouse([1.0, 0.0]));
    let after = shoot.play(2.0, |_| Input::new(DVec3::ZERO));
    assert_near(turn(yaw(&before), yaw(&after)), -1.0, 0.01);
    assert_near(pitch(&after), pitch(&before), 0.01);
}
