//! Snaps, jitter, the aim, and the player's own turn, each on frames with a planted fault.

use std::f64::consts::TAU;

use dollygrip_host_lib::scoring::{Figures, Frame, Scorer, Trouble};
use glam::{DQuat, DVec2, DVec3, dvec2, dvec3};

use crate::score::{STILL, kinds, score};

/// Scores a minute in which the mouse has moved by `mouse_at(t)` in all.
fn score_with_mouse(fps: u32, mouse_at: impl Fn(f64) -> DVec2, frame_at: impl Fn(f64) -> Frame) -> Figures {
    let (mut scorer, mut moved) = (Scorer::new(&[]), DVec2::ZERO);
    for t in (0..=60 * fps).map(|n| f64::from(n) / f64::from(fps)) {
        scorer.push_mouse(t, mouse_at(t) - std::mem::replace(&mut moved, mouse_at(t)));
        scorer.push(&Frame { t, ..frame_at(t) }).unwrap();
    }
    scorer.finish()
}

/// On a boom of 4 m round the chest, turned by these degrees right and up.
fn orbit(turn: DVec2) -> Frame {
    let rotation = DQuat::from_rotation_y(-turn.x.to_radians()) * DQuat::from_rotation_x(turn.y.to_radians());
    Frame { eye: DVec3::Y * 1.25 + rotation * DVec3::Z * 4.0, rotation, ..STILL }
}

/// From 0 to 1 at a steady rate.
fn ramp(t: f64, start: f64, seconds: f64) -> f64 {
    ((t - start) / seconds).clamp(0.0, 1.0)
}

/// 60° to the right in the second second.
fn pan(t: f64) -> DVec2 {
    DVec2::X * 60.0 * ramp(t, 1.0, 1.0)
}

#[test]
fn a_jump_along_the_boom_is_a_snap_if_it_is_long_and_not_a_cut() {
    for fps in [60, 120] {
        let jump =
            |metres: f64, cuts: u32| {
                score(&[], fps, |t| {
                    if t < 30.0 { STILL } else { Frame { eye: STILL.eye.with_z(4.0 - metres), cuts, ..STILL } }
                })
            };
        // 30 m/s for one sixtieth of a second in 3,600.
        let figures = [jump(0.5, 0), jump(0.39, 0), jump(0.5, 1)];
        assert_eq!(
            figures.each_ref().map(|it| (it.snaps_per_min, it.boom_speed_rms)),
            [(1.0, 0.5), (0.0, 0.39), (0.0, 0.0)]
        );
        assert_eq!(kinds(&figures[0]), [Trouble::Pop, Trouble::Snap]);
    }
}

#[test]
fn a_turn_that_the_mouse_did_not_ask_for_is_the_aim_error() {
    for (fps, thrown) in [(60, dvec2(3.0, 0.0)), (144, dvec2(-3.0, 0.0)), (60, dvec2(0.0, -3.0))] {
        let figures = score_with_mouse(fps, pan, |t| orbit(pan(t) + thrown * ramp(t, 30.0, 0.2)));
        assert_eq!((figures.aim_error_deg, kinds(&figures)), (Some(3.0), vec![Trouble::AimError]));
        assert!((30.0..30.06).contains(&figures.incidents[0].start_s));
    }
}

#[test]
fn lateness_a_pitch_limit_and_turns_before_the_first_touch_are_no_aim_error() {
    let lifted = |t: f64| pan(t) + DVec2::Y * 80.0 * ramp(t, 5.0, 1.0);
    let error = |view: &dyn Fn(f64) -> DVec2| score_with_mouse(60, lifted, |t| orbit(view(t))).aim_error_deg;
    assert_eq!(error(&|t| lifted(t - 0.015)), Some(0.0));
    assert_eq!(error(&|t| lifted(t).min(dvec2(99.0, 35.0))), Some(0.0));
    assert_eq!(error(&|t| lifted(t) + DVec2::X * 20.0 * ramp(t, 0.2, 0.5)), Some(0.0));
    assert_eq!(score_with_mouse(60, |_| DVec2::ZERO, |t| orbit(pan(t))).aim_error_deg, None);
}

#[test]
fn a_camera_that_ignores_the_mouse_and_a_turn_by_the_stick_have_an_aim_error_but_no_incident() {
    // 60°/s for a quarter second, less 0.02 s of slack at each end.
    let fixed = score_with_mouse(60, pan, |_| STILL);
    assert_eq!((fixed.aim_error_deg, kinds(&fixed)), (Some(12.6), vec![]));
    let pushed = |t: f64| Frame { stick_x: f64::from((10.0..11.0).contains(&t)), ..orbit(pan(t) + pan(t - 9.0) / 2.0) };
    let stick = score_with_mouse(60, pan, pushed);
    assert_eq!((stick.aim_error_deg, kinds(&stick)), (Some(7.5), vec![]));
}

#[test]
fn a_flick_is_a_pop_and_a_whip_only_if_the_player_did_not_make_it() {
    for (fps, degrees, seconds) in [(30, 90.0, 0.1), (60, 200.0, 0.01), (144, -170.0, 0.1)] {
        let flick = |t: f64| dvec2(degrees, 20.0) * ramp(t, 30.0, seconds);
        // The camera turns about a pivot that trails the hero by a metre.
        let view = |t: f64| Frame { hero: DVec3::X, ..orbit(flick(t)) };
        let (own, unasked) = (score_with_mouse(fps, flick, view), score(&[], fps, view));
        assert_eq!((own.pops_per_min, own.whips_per_min), (0.0, 0.0));
        assert!(unasked.pops_per_min >= 1.0 && unasked.whips_per_min == 1.0, "{unasked}");
        assert_eq!(own.accel_rms, unasked.accel_rms);
    }
}

#[test]
fn a_pop_or_a_whip_in_the_middle_of_a_pan_still_counts() {
    let steady = |t: f64| DVec2::X * 120.0 * t;
    let hop = |t: f64| Frame { eye: orbit(steady(t)).eye + DVec3::Y * 0.2 * ramp(t, 30.0, 0.01), ..orbit(steady(t)) };
    assert_eq!(kinds(&score_with_mouse(60, steady, hop)), [Trouble::Pop]);
    let whips = |extra: f64| score_with_mouse(60, steady, |t| orbit(steady(t) + DVec2::X * extra * ramp(t, 30.0, 1.0)));
    assert_eq!([230.0, 250.0].map(|extra| whips(extra).whips_per_min), [0.0, 1.0]);
}

#[test]
fn a_shudder_of_the_eye_or_the_view_reverses_twice_a_cycle_at_any_frame_rate() {
    let wave = |t: f64| (TAU * 10.0 * t).sin();
    for fps in [60, 144, 500] {
        let eye = score(&[], fps, |t| Frame { eye: STILL.eye.with_x(0.005 * wave(t)), ..STILL });
        let view = score(&[], fps, |t| Frame { rotation: orbit(DVec2::Y * 0.2 * wave(t)).rotation, ..STILL });
        for figures in [eye, view] {
            assert!((figures.jitter_per_s - 20.0).abs() < 0.05, "{} at {fps} fps", figures.jitter_per_s);
            assert_eq!(kinds(&figures), [Trouble::Jitter]);
        }
    }
}

#[test]
fn a_sway_a_single_jolt_and_a_shaky_hand_are_not_jitter() {
    let sway = score(&[], 144, |t| Frame { eye: STILL.eye.with_x(0.1 * (TAU * 2.0 * t).sin()), ..STILL });
    let jolt = score(&[], 60, |t| Frame { eye: STILL.eye.with_x(f64::from(t == 30.0) * 0.05), ..STILL });
    let tremor = |t: f64| DVec2::splat(0.5 * (TAU * 10.0 * t).sin());
    let hand = score_with_mouse(144, tremor, |t| orbit(tremor(t)));
    assert_eq!([sway, jolt, hand].map(|figures| figures.jitter_per_s), [0.0; 3]);
    assert!(score(&[], 144, |t| orbit(tremor(t))).jitter_per_s > 19.0);
}

#[test]
fn a_crouching_hero_is_scored_at_their_lowered_height() {
    let parapet = [dvec3(-9.0, 1.0, 0.5), dvec3(9.0, 1.0, 0.5), dvec3(0.0, -9.0, 0.5)];
    let ducks = |t: f64| Frame { stature: if t < 45.0 { 1.0 } else { 0.5 }, ..STILL };
    assert!((score(&[parapet], 60, ducks).hidden_pct - 25.0).abs() < 0.05);
    // From straight above, the chest drops by 0.625 m in a frame while the eye stays still.
    let above = score(&[], 60, |t| Frame { eye: DVec3::Y * 2.0, ..ducks(t) });
    assert_eq!((above.snaps_per_min, above.boom_speed_rms, above.crowded_pct.round()), (0.0, 0.0, 75.0));
}
