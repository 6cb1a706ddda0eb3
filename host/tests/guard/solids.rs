//! Solids that come to the eye: fast movers, and the still world as seen from a fast platform.

use dollygrip::{CameraPose, OpenSpace};

use crate::studio::*;

const UPRIGHT: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

fn is_within(point: DVec3, low: [f64; 3], high: [f64; 3]) -> bool {
    point.cmpgt(low.into()).all() && point.cmplt(high.into()).all()
}

#[test]
fn a_block_that_drops_on_the_eye_never_holds_it() {
    let (low, high) = ([-2.0, 0.0, 2.0], [2.0, 3.0, 6.0]);
    for (speed, hz) in [(2.0, 60.0), (14.0, 60.0), (14.0, 30.0), (40.0, 30.0), (40.0, 120.0)] {
        for mouse in [0.0, 0.01] {
            let mut shoot = Shoot::new(&Set::floor().mover(low, high), Rig::third_person()).at_hz(hz);
            while shoot.t < 4.0 {
                let lift = DVec3::Y * (4.0 - speed * (shoot.t - 1.0)).clamp(0.0, 4.0);
                shoot.place(1, lift);
                let view = shoot.tick(&Input::new(DVec3::ZERO).mouse([mouse, 0.0]));
                assert!(!is_within(eye(&view) - lift, low, high), "at {speed} m/s and {hz} Hz: {view:?}");
            }
            assert!(shoot.camera.view().cuts() <= 1, "at {speed} m/s and {hz} Hz, with {mouse} degrees of mouse");
        }
    }
}

#[test]
fn a_car_that_passes_between_eye_and_hero_causes_no_cut() {
    let mut shoot = Shoot::new(&Set::floor().mover([-22.0, 0.0, 1.5], [-20.0, 3.0, 2.5]), Rig::third_person());
    while shoot.t < 2.0 {
        shoot.place(1, DVec3::X * 25.0 * shoot.t);
        assert_eq!(shoot.tick(&Input::new(DVec3::ZERO)).cuts(), 0);
    }
    assert!(shoot.figures().hidden_pct > 0.0);
}

#[test]
fn a_fixed_camera_leaves_its_place_to_a_mover_and_then_returns() {
    let (low, high, place) = ([-2.0, 0.0, 6.0], [2.0, 4.0, 10.0], dvec3(0.0, 2.0, 8.0));
    let tripod = rig("camera = [{ name = 'a', behaviour = { kind = 'fixed', position = [0, 2, 8] } }]");
    let mut shoot = Shoot::new(&Set::floor().mover(low, high), tripod).at_hz(30.0);
    while shoot.t < 8.0 {
        let lift = DVec3::Y * (40.0 * ((shoot.t - 3.0).abs() - 2.0)).clamp(0.0, 9.0);
        shoot.place(1, lift);
        assert!(!is_within(eye(&shoot.tick(&Input::new(DVec3::ZERO))) - lift, low, high), "at {} s", shoot.t);
    }
    assert_eq!(shoot.camera.view().cuts(), 1);
    assert_near(eye(&shoot.camera.view()).distance(place), 0.0, 0.01);
}

/// Rides the movers of `set` along -Z for five seconds.
fn ride(set: &Set, speed: f64, hz: f64, stick: f64) -> Shoot {
    let mut shoot = Shoot::new(set, Rig::third_person()).at_hz(hz);
    let movers: Vec<usize> = (0..set.0.len()).filter(|id| set.0[*id].mover).collect();
    while shoot.t < 5.0 {
        let car = DVec3::NEG_Z * speed * shoot.t;
        movers.iter().for_each(|id| shoot.place(*id, car));
        shoot.tick(&Input::new(car).platform("car", car, UPRIGHT).stick([stick, 0.0]));
    }
    shoot
}

#[test]
fn a_flatcar_never_carries_the_eye_into_a_hill_or_through_a_beam() {
    for (speed, hz, roof) in [(8.0, 60.0, 2.0), (20.0, 60.0, 2.2), (40.0, 30.0, 2.4), (33.0, 120.0, 1.9)] {
        for depth in [0.05, 400.0] {
            let (low, high) = ([-20.0, roof, -3.03 * speed - depth], [20.0, 9.0, -3.03 * speed]);
            let shoot = ride(&Set::void().block(low, high).mover([-1.5, -0.5, -8.0], [1.5, 0.0, 8.0]), speed, hz, 0.0);
            assert!(shoot.views.iter().all(|view| !is_within(eye(view), low, high)), "at {speed} m/s");
            assert_clear(&shoot.figures());
        }
    }
}

#[test]
fn the_walls_of_a_fast_cabin_cause_no_cut() {
    let cabin = Set::void()
        .mover([-1.5, -0.1, -1.5], [1.5, 0.0, 1.5])
        .mover([-1.5, 0.0, 1.4], [1.5, 3.0, 1.5])
        .mover([-1.5, 0.0, -1.5], [1.5, 3.0, -1.4]);
    for (speed, hz) in [(5.0, 60.0), (40.0, 30.0), (40.0, 120.0)] {
        let (still, moving) = (ride(&cabin, 0.0, hz, 0.6), ride(&cabin, speed, hz, 0.6));
        assert_eq!(moving.camera.view().cuts(), 0);
        for (still, moving) in still.views.iter().zip(&moving.views) {
            assert_near((eye(moving) - DVec3::from(moving.hero())).distance(eye(still)), 0.0, 0.05);
        }
    }
}

#[test]
fn a_cut_lands_on_the_heros_side_of_a_surface_that_the_target_is_beyond() {
    // The modifier lifts the target, and the eye with it, above the ceiling.
    let text = "camera = [{ name = 'a' }]\nmodifier = [{ name = 'high', height = 2 }]";
    let mut shoot = Shoot::new(&Set::floor().block([-20.0, 2.2, -20.0], [20.0, 2.3, 20.0]), rig(text));
    shoot.camera.switch_modifier("high", true).unwrap();
    assert!(eye(&shoot.tick(&Input::new(DVec3::ZERO))).y < 2.2);
}

#[test]
fn samples_do_not_flip_as_a_supplied_pose_passes_the_vertical() {
    let mut camera = Camera::new(rig("camera = [{ name = 'a', behaviour = 'supplied' }]"));
    let looping = |tick: f64| DQuat::from_rotation_y(0.4) * DQuat::from_rotation_x((7.0 * tick).to_radians());
    for tick in (0..110).map(f64::from) {
        let poses = [CameraPose::new("a", [0.0, 9.0, 0.0], looping(tick))];
        camera.update(1.0 / 60.0, &Input::new(DVec3::ZERO).poses(&poses), &OpenSpace).unwrap();
        for alpha in [0.25, 0.5, 0.75].into_iter().filter(|_| tick > 0.0) {
            let drawn = DQuat::from_array(camera.sample(alpha, &OpenSpace).unwrap().rotation());
            // A pose within a degree of the vertical is tilted off it.
            assert_near(drawn.angle_between(looping(tick - 1.0 + alpha)).to_degrees(), 0.0, 1.0);
        }
    }
}
