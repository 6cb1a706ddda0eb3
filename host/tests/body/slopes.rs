//! Stairs are ironed out, and slopes are not trailed.

use dollygrip_host_lib::files::level::{Layer, Part};

use crate::*;

const EYES: &str = "behaviour = 'first_person'\nlook.pitch = 0";

/// The height of ground that is level up to z = -6, and then slopes for `length`.
fn ground(z: f64, degrees: f64, length: f64) -> f64 {
    (-6.0 - z).clamp(0.0, length) * degrees.to_radians().tan()
}

fn along(way: f64, degrees: f64, length: f64) -> Input<'static> {
    Input::new([0.0, ground(-way, degrees, length), -way])
}

#[test]
fn the_eyes_keep_their_height_on_a_steady_slope() {
    for (degrees, speed, hz) in [(25.0, 7.0, 60.0), (-25.0, 7.0, 30.0), (45.0, 12.0, 240.0), (-40.0, 3.0, 60.0)] {
        let mut shoot = Shoot::new(&Set::void(), one_camera(EYES)).at_hz(hz);
        let view = shoot.play(5.0, |t| along(run_up(t, speed), degrees, 1000.0));
        assert_near(eye_height(&view), 1.55, 0.01);
        assert!(most(shoot.views.iter().map(|view| (eye_height(view) - 1.55).abs())) <= 0.4);
    }
    // A gentle slope is left to the lag, which costs less than half a riser.
    for degrees in [2.0, 4.0, 6.0, 8.0, 12.0] {
        let view = Shoot::new(&Set::void(), one_camera(EYES)).play(5.0, |t| along(run_up(t, 5.0), degrees, 1000.0));
        assert_near(eye_height(&view), 1.55, 0.08);
    }
}

#[test]
fn a_follow_camera_looks_at_the_path_up_a_slope() {
    for (degrees, speed) in [(25.0, 7.0), (-35.0, 4.0)] {
        let mut shoot = Shoot::new(&Set::void(), one_camera(""));
        shoot.play(5.0, |t| along(run_up(t, speed), degrees, 1000.0));
        let target = target_of(&shoot);
        assert_near(target.y - ground(target.z, degrees, 1000.0), 1.5, 0.01);
    }
}

#[test]
fn the_end_of_a_slope_is_passed_by_less_than_a_riser_and_a_kerb_hardly_at_all() {
    for (degrees, length, speed, limit) in [(30.0, 10.0, 6.0, 0.18), (40.0, 5.0, 3.0, 0.18), (80.0, 0.035, 4.0, 0.005)]
    {
        let mut shoot = Shoot::new(&Set::void(), one_camera(""));
        let end = shoot.play(8.0, |t| along(run_up(t, speed), degrees, length));
        let passed = most(shoot.views.iter().map(|view| eye(view).y)) - eye(&end).y;
        assert!(passed < limit, "{passed} m after {degrees} degrees");
    }
}

#[test]
fn the_eyes_glide_up_and_down_stairs() {
    for (rise, tread, speed, hz) in
        [(0.18, 0.28, 5.0, 60.0), (-0.2, 0.3, 6.0, 120.0), (0.17, 0.3, 3.0, 240.0), (0.18, 0.28, 2.0, 60.0)]
    {
        let mut shoot = Shoot::new(&Set::void(), one_camera(EYES)).at_hz(hz);
        shoot.play(4.0, |t| Input::new([0.0, (run_up(t, speed) / tread).round() * rise, -run_up(t, speed)]));
        let off_line = |view: &View| eye(view).y + eye(view).z * rise / tread - 1.55;
        let settled = || shoot.views[2 * hz as usize..].iter().map(off_line);
        let (highest, lowest) = (most(settled()), -most(settled().map(|off| -off)));
        assert!(
            highest - lowest < rise.abs() / 7.0 && highest.abs() < 0.04,
            "{lowest} to {highest} on steps of {rise}"
        );
    }
}

#[test]
fn the_boom_is_as_long_on_stairs_taken_a_step_at_a_time_as_when_the_feet_glide() {
    for (rise, tread, speed, hz) in [(-0.18, 0.34, 3.8, 60.0), (-0.15, 0.3, 2.0, 144.0), (0.18, 0.34, 3.8, 60.0)] {
        let stair = |set: Set, step: i32| {
            let step = f64::from(step);
            set.block([-1.5, -20.0, -(step + 1.0) * tread], [1.5, step * rise, -step * tread])
        };
        let set = (0..60).fold(Set::void().block([-9.0, -20.0, 0.0], [9.0, 0.0, 9.0]), stair);
        let shortest = |stepped: fn(f64) -> f64| {
            let mut shoot = Shoot::new(&set, Rig::third_person()).at_hz(hz);
            shoot.play(4.5, |t| Input::new([0.0, stepped(run_up(t, speed) / tread) * rise, -run_up(t, speed)]));
            -most(shoot.views.iter().map(|view| -eye(view).distance(DVec3::from(view.hero()) + DVec3::Y * 1.5)))
        };
        let (stepping, gliding) = (shortest(f64::floor), shortest(|steps| steps));
        assert!(stepping > gliding - 0.5 && stepping > 3.0, "{stepping} and {gliding} m on steps of {rise}");
    }
}

#[test]
fn the_eyes_stay_under_the_ceiling_of_a_tunnel_that_goes_down() {
    for (height, degrees, speed) in [(2.0, -30.0, 6.0), (1.9, -45.0, 9.0), (1.8, -20.0, 14.0)] {
        let corner = |x: f64, z: f64| dvec3(x, height + ground(z, degrees, 1000.0), z);
        let panel = |[near, far]: [f64; 2]| {
            let [a, b, c, d] = [corner(-9.0, near), corner(9.0, near), corner(9.0, far), corner(-9.0, far)];
            [[a, b, c], [a, c, d]]
        };
        let triangles = [[9.0, -6.0], [-6.0, -90.0]].map(panel).concat();
        let roof = Part { name: "roof".into(), triangles, layer: Layer::Solid, mover: false, origin: DVec3::ZERO };
        let mut shoot = Shoot::new(&Set(vec![roof]), one_camera(EYES));
        shoot.play(4.0, |t| along(run_up(t, speed), degrees, 1000.0));
        assert!(most(shoot.views.iter().map(|view| eye(view).y - corner(0.0, eye(view).z).y)) < -0.1);
        assert_eq!(shoot.camera.view().cuts(), 0);
        assert_clear(&shoot.figures());
    }
}
