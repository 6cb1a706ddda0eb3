//! The `vehicle` preset.

use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::{self, Settings};

use crate::*;

const PRESET: &str = include_str!("../../../core/presets/vehicle.toml");

fn lap(rig: &str, tick_hz: f64) -> dollygrip_host_lib::scoring::Figures {
    let (scene, settings) = (scenes::named("circuit").unwrap(), Settings { tick_hz, fps: FPS, ..Settings::default() });
    simulation::score(&scene.level, scene.walk(), &Rig::from_toml(rig).unwrap(), &settings).unwrap().0
}

#[test]
fn the_lap_has_no_clip_cut_or_snap() {
    for hz in [30.0, 60.0, 240.0] {
        let figures = lap(PRESET, hz);
        assert_clear(&figures);
        let troubles = (figures.cuts_per_min, figures.snaps_per_min, figures.hidden_pct, figures.off_screen_pct);
        assert_eq!(troubles, (0.0, 0.0, 0.0, 0.0), "at {hz} Hz: {:?}", figures.incidents);
    }
}

#[test]
fn up_must_be_let_turn_fast_for_a_loop() {
    let slow = lap(&PRESET.replace("up_speed = 3600", ""), 60.0);
    assert!(slow.cuts_per_min + slow.hidden_pct + slow.snaps_per_min > 0.0);
}

#[test]
fn the_view_goes_round_the_loop_and_the_roll_with_no_flip() {
    let scene = scenes::named("circuit").unwrap();
    let (views, rows) = (views_of(&scene, PRESET, 60.0), Vec::from_iter(scene.walk().rows.map(Result::unwrap)));
    let ups = views.iter().zip(&rows).map(|(view, row)| (DVec3::from(view.up()), row.orientation() * DVec3::Y));
    assert!(most(ups.clone().map(|(seen, car)| seen.angle_between(car).to_degrees())) < 65.0);
    let upside_down = Vec::from_iter(ups.map(|(seen, _)| seen.y < -0.9));
    assert_eq!(upside_down.windows(2).filter(|pair| pair[1] && !pair[0]).count(), 2);
    // The car turns by up to 344° a second in the loop.
    let rotations = Vec::from_iter(views.iter().map(|view| DQuat::from_array(view.rotation())));
    assert!(most(rotations.windows(2).map(|pair| pair[0].angle_between(pair[1]).to_degrees() / DT)) < 360.0);
}

fn steady(velocity: DVec3, facing: DVec3) -> View {
    last(play(&mut Camera::new(Rig::vehicle()), 6.0, |t| Input::new(velocity * t).facing(facing)))
}

#[test]
fn it_looks_between_the_facing_and_the_travel_and_stays_behind_in_reverse() {
    let left = DQuat::from_rotation_y(30f64.to_radians()) * DVec3::NEG_Z;
    assert_near(yaw(&steady(DVec3::NEG_Z * 25.0, left)), 30.0 * 0.6, 0.01);
    assert_near(yaw(&steady(dvec3(3.0, 0.0, 9.0), DVec3::NEG_Z)), 0.0, 0.01);
    let unfaced = play(&mut Camera::new(Rig::vehicle()), 3.0, |t| Input::new(left * 20.0 * t));
    assert_near(yaw(&last(unfaced)), 30.0, 0.01);
}

#[test]
fn the_boom_and_the_lens_grow_with_speed() {
    for (speed, length, fov) in [(0.0, 5.5, 60.0), (25.0, 6.0, 66.0), (90.0, 6.5, 72.0)] {
        let view = steady(DVec3::NEG_Z * speed, DVec3::NEG_Z);
        assert_near(eye(&view).distance(DVec3::from(view.hero()) + DVec3::Y * 1.2), length, 0.01);
        assert_near(view.fov_y_degrees().into(), fov, 0.01);
    }
}

#[test]
fn heading_pitch_and_roll_each_have_their_own_lag() {
    for (slow, axis) in [("heading_lag", DVec3::Y), ("pitch_lag", DVec3::X), ("roll_lag", DVec3::Z)] {
        let lags =
            ["heading_lag", "pitch_lag", "roll_lag"].map(|lag| format!("{lag} = {}", f64::from(lag == slow) * 0.1));
        let fields = format!("look.pitch = 0, behaviour = {{ kind = 'vehicle', {} }}", lags.join(", "));
        for turned in [DVec3::X, DVec3::Y, DVec3::Z] {
            let at = |t: f64| DQuat::from_axis_angle(turned, 10f64.to_radians() * t);
            let input = |t| Input::new(DVec3::ZERO).facing(at(t) * DVec3::NEG_Z).up(at(t) * DVec3::Y);
            let view = last(play(&mut lone(&fields, ""), 3.0, input));
            // Each of the two lags trails a steady turn by its half-life over ln 2.
            let expected = if turned == axis { 2.0 * 10.0 * 0.1 / 2f64.ln() } else { 0.0 };
            assert_near(DQuat::from_array(view.rotation()).angle_between(at(3.0)).to_degrees(), expected, 0.05);
        }
    }
}

#[test]
fn the_player_looks_round_and_the_view_returns() {
    let (mut camera, car) = (Camera::new(Rig::vehicle()), |t: f64| Input::new(DVec3::X * 20.0 * t).facing(DVec3::X));
    let glanced = last(play(&mut camera, 1.0, |t| car(t).mouse([1.0, 0.2])));
    assert_near(turn(-90.0, yaw(&glanced)), -59.0, 0.01);
    let rested = last(play(&mut camera, 5.0, |t| car(1.0 + t)));
    assert_near(yaw(&rested), -90.0, 0.1);
    assert_near(pitch(&rested), -11.0, 0.1);

    camera.request("look_back").unwrap();
    let back = last(play(&mut camera, DT, |t| car(6.0 + t)));
    assert_near(yaw(&back), 90.0, 0.01);
    camera.release("look_back").unwrap();
    let ahead = last(play(&mut camera, DT, |t| car(6.0 + DT + t)));
    assert_near(yaw(&ahead), -90.0, 0.01);
    assert_eq!((back.cuts(), ahead.cuts()), (1, 2));
}
