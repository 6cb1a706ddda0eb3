//! Jump correction.

use crate::screen::*;
use crate::studio::*;

/// The height of a 1.2 m jump `t` seconds after take-off, at 20 m/s².
fn arc(t: f64) -> f64 {
    48f64.sqrt() * t - 10.0 * t * t
}

/// A jump on the flat at 1 s, one on to a 1 m ledge at 3 s, and a 30 m fall from 6 s.
fn course(t: f64) -> Input<'static> {
    let (height, airborne) = match t {
        ..1.0 => (0.0, false),
        ..3.0 => (arc(t - 1.0).max(0.0), arc(t - 1.0) > 0.0),
        ..3.4 => (arc(t - 3.0), true),
        ..6.0 => (arc(t - 3.0).max(1.0), arc(t - 3.0) > 1.0),
        _ => (1.0 - (10.0 * (t - 6.0).powi(2)).min(30.0), t < 6.0 + 3f64.sqrt()),
    };
    Input::new([0.0, height, 0.0]).airborne(airborne)
}

#[test]
fn the_eye_holds_through_jumps_eases_up_after_a_landing_and_keeps_a_fall_in_frame() {
    let tight = "{ kind = 'dynamic', safe_zone = { y = [-0.3, 0.3] }, orientation_band = { pitch = [-20, -20] } }";
    for (behaviour, hz) in [("'follow'", 60.0), ("'follow'", 30.0), ("'follow'", 240.0), (tight, 60.0)] {
        let with = |on| shoot(&format!("behaviour = {behaviour}\ntracking = {{ jump_correction = {on} }}")).at_hz(hz);
        let (mut plain, mut shoot) = (with(false), with(true));
        let rest = eye(&shoot.play(0.5, course)).y;
        shoot.play(2.96, course);
        plain.play(3.0, course);
        assert!(most_in(&shoot, |view| (eye(view).y - rest).abs()) < 0.02, "{behaviour}");
        assert!(most_in(&plain, |view| eye(view).y - rest) > 0.25, "{behaviour}");

        let (landed, view) = (shoot.views.len(), shoot.play(2.5, course));
        let climb: Vec<_> = shoot.views[landed..].iter().map(|view| eye(view).y).collect();
        assert!(climb.windows(2).all(|pair| (-1e-4..3.0 / hz).contains(&(pair[1] - pair[0]))), "{behaviour}");
        assert_near(eye(&view).y - rest, 1.0, if behaviour == tight { 0.8 } else { 0.002 });

        shoot.play(4.0, course);
        let furthest = most_in(&shoot, |view| project(view, pivot(view)).abs().max_element());
        assert!(furthest < 1.0, "{behaviour}: {furthest}");
    }
}

#[test]
fn a_jump_too_high_to_hide_is_followed() {
    let mut shoot = shoot("tracking = { jump_correction = true }");
    let launch = |t: f64| (16.0 * (t - 0.5) - 10.0 * (t - 0.5).powi(2)).max(0.0);
    shoot.play(4.0, |t| Input::new([0.0, launch(t), 0.0]).airborne(launch(t) > 0.0));
    assert!(most_in(&shoot, |view| project(view, pivot(view)).y.abs()) < 1.0);
    assert_near(eye(&shoot.camera.view()).y, eye(&shoot.views[0]).y, 0.002);
}
