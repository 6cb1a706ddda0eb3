//! Look-ahead, the choice of motion controller, and the history of views.

use std::f64::consts::{LN_2, TAU};

use dollygrip::core::math::Seconds;
use dollygrip::core::seconds;

use crate::*;

#[test]
fn look_ahead_shows_more_of_the_way_and_gives_it_back() {
    let east = |t: f64| Input::new([run_up(t, 4.0) - run_up(t - 3.0, 4.0), 0.0, 0.0]);
    let [on, off] = ["'look_ahead'", ""].map(|constraints| {
        let mut shoot = Shoot::new(&Set::floor(), held(constraints));
        let (moving, resting) = (shoot.play(3.0, east), shoot.play(5.0, east));
        assert_near(eye(&resting).x, 12.0, 0.002);
        assert_eq!(yaw(&moving), 0.0);
        assert_clear_and_smooth(shoot);
        eye(&moving).x
    });
    assert_near(on - off, 4.0 * 0.25, 0.02);
}

#[test]
fn smoothing_keeps_a_change_of_direction_from_throwing_the_view() {
    let weave =
        |t: f64| Input::new([run_up(t, 4.0) - 2.0 * run_up(t - 1.0, 4.0) + 2.0 * run_up(t - 2.0, 4.0), 0.0, 0.0]);
    let [smoothed, raw] = ["'look_ahead'", "{ kind = 'look_ahead', half_life = 0, acceleration = 10000 }"].map(|it| {
        let mut shoot = Shoot::new(&Set::floor(), held(it));
        shoot.play(3.0, weave);
        shoot.figures()
    });
    println!("the eye's acceleration: {} m/s², unsmoothed {}", smoothed.accel_rms, raw.accel_rms);
    assert!(smoothed.accel_rms < raw.accel_rms / 2.0);
    assert_smooth(&smoothed);
}

fn moved_by(motion: &str) -> Shoot {
    let fields = format!("behaviour = {{ drift = 0 }}\ntracking = {{ lag = 0 }}\nmotion = {motion}");
    Shoot::new(&Set::floor(), one_camera(&fields))
}

#[test]
fn each_motion_controller_trails_a_steady_run_as_its_formula_says() {
    for (motion, delay) in [("'direct'", 0.0), ("'proportional'", 0.12 / LN_2), ("'mpc'", 0.0), ("'average'", 0.125)] {
        let view = moved_by(motion).play(3.0, |t| running(t, DVec3::X * 4.0));
        assert_near(DVec3::from(view.hero()).x - eye(&view).x, 4.0 * delay, 0.005);
    }
}

#[test]
fn the_average_cancels_a_bob_of_its_own_period() {
    let [on, off] = ["{ kind = 'average', window = 0.5 }", "'direct'"].map(|motion| {
        let mut shoot = moved_by(motion);
        shoot.play(3.0, |t| Input::new([0.0, 0.1 * (t * TAU / 0.5).sin(), 0.0]));
        let heights = || shoot.views[60..].iter().map(|view| eye(view).y);
        most(heights()) - least(heights())
    });
    println!("a bob of {off:.3} m is shown as {on:.3} m");
    assert!(on < off / 10.0);
}

#[test]
fn the_history_gives_past_views_and_their_mean_at_any_tick_rate() {
    for hz in [30.0, 60.0, 240.0] {
        let mut shoot = Shoot::new(&Set::floor(), held("")).at_hz(hz);
        let now = shoot.play(2.0, |t| running(t, DVec3::X * 4.0));
        let history = shoot.camera.director().history();
        let behind = |age: Seconds| number(history.at(seconds!(0)).unwrap().eye.x - history.at(age).unwrap().eye.x);
        assert_near(behind(seconds!(0.33)), 4.0 * 0.33, 0.005);
        assert_near(behind(seconds!(60)), 4.0 * 0.5, 0.005);
        let [mean, _] = shoot.camera.average_view(0.4).unwrap().unwrap().map(DVec3::from);
        assert!(mean.distance(eye(&now) - DVec3::X * 4.0 * 0.2) < 0.005, "{mean}");
    }
}

#[test]
fn the_mean_yaw_crosses_the_seam_and_never_spans_a_cut() {
    let mut shoot = Shoot::new(&Set::floor(), held(""));
    assert_eq!(shoot.camera.average_view::<f64>(0.5), Ok(None));
    // From 165° to 195° in the last half second.
    shoot.play(3.25, |_| standing().mouse([-1.0, 0.0]));
    let [_, forward] = shoot.camera.average_view(0.5).unwrap().unwrap().map(DVec3::from);
    assert!(forward.x.abs() < 0.001 && forward.z > 0.9, "{forward}");

    shoot.camera.snap();
    let view = shoot.tick(&Input::new([100.0, 0.0, 0.0]));
    assert_eq!(shoot.camera.average_view::<f64>(0.5).unwrap().unwrap()[0], eye(&view).to_array());
}
