//! Dynamic and rail cameras among walls, and the limit on their turning.

use crate::screen::*;
use crate::spline::track;
use crate::studio::*;

/// Four walls and a ceiling, so far from the origin.
fn room(half: f64, height: f64) -> Set {
    let out = half + 1.0;
    let walls = [-out, half].into_iter().fold(Set::floor(), |set, at| {
        set.block([at, 0.0, -out], [at + 1.0, height, out]).block([-out, 0.0, at], [out, height, at + 1.0])
    });
    walls.block([-out, height, -out], [out, height + 1.0, out])
}

fn one_camera(lines: &str) -> Rig {
    rig(&format!("[[camera]]\nname = 'main'\n{lines}"))
}

/// The fastest that the view turns, in degrees a second.
fn fastest_turn(shoot: &Shoot) -> f64 {
    let forward = |view: &View| DVec3::from(view.forward());
    let turns = shoot.views.windows(2).map(|pair| forward(&pair[0]).angle_between(forward(&pair[1])));
    turns.fold(0.0, f64::max).to_degrees() * shoot.hz
}

#[test]
fn in_a_small_room_the_arena_preset_stays_inside_and_comes_to_rest() {
    let foes = [Target::new("grunt", [2.0, 1.0, -2.0]), Target::new("ogre", [-2.5, 1.0, 1.0])];
    for (half, height, hz) in [(4.5, 4.0, 60.0), (3.0, 2.8, 30.0), (6.0, 9.0, 120.0)] {
        let mut shoot = Shoot::new(&room(half, height), Rig::arena()).at_hz(hz);
        shoot.play(25.0, |t| {
            let angle =
                1.5 * (t.min(8.0) - (t.min(8.0) * std::f64::consts::FRAC_PI_4).sin() / std::f64::consts::FRAC_PI_4);
            Input::new(dvec3(angle.sin(), 0.0, angle.cos()) * half * 0.5).targets(&foes)
        });
        assert!(shoot.views.iter().all(|view| eye(view).abs().cmplt(dvec3(half, height, half)).all()));
        assert!(is_still(&shoot, 60), "in a room of {half} m");
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
        assert_eq!((figures.hidden_pct, figures.off_screen_pct), (0.0, 0.0));
        assert!(figures.jitter_per_s < 0.5, "{}", figures.jitter_per_s);
    }
}

#[test]
fn it_gives_up_distance_first_and_then_its_angle() {
    let lines = "behaviour = { kind = 'dynamic', distance_band = { min = 6, max = 8 }, \
        orientation_band = { yaw = [0, 0], pitch = [-15, -15] } }";
    let [nearer, turned] = [4.0, 0.8].map(|wall| {
        let set = Set::floor().block([-30.0, 0.0, wall], [30.0, 30.0, wall + 1.0]);
        Shoot::new(&set, one_camera(lines)).play(6.0, |_| Input::new(DVec3::ZERO))
    });
    assert!((3.5..4.1).contains(&boom(&nearer)) && yaw(&nearer).abs() < 0.01, "{}", boom(&nearer));
    assert!(boom(&turned) > 2.4 && yaw(&turned).abs() > 45.0, "{} at {}", boom(&turned), yaw(&turned));
}

#[test]
fn the_boom_grows_back_once_the_wall_is_passed() {
    let lines = "behaviour = { kind = 'dynamic', distance_band = { min = 6, max = 8 }, \
        orientation_band = { yaw = [0, 0], pitch = [-15, -15] } }";
    let mut shoot = Shoot::new(&Set::floor().block([6.0, 0.0, 3.0], [12.0, 9.0, 4.0]), one_camera(lines));
    let view = shoot.play(8.0, |t| Input::new(DVec3::X * run_up(t, 4.0)));
    assert!(shoot.views.iter().any(|view| eye(view).z < 3.0) && boom(&view) > 6.0);
    let figures = shoot.figures();
    assert_smooth(&figures);
    assert_eq!(figures.hidden_pct, 0.0);
}

#[test]
fn a_rail_camera_leaves_its_rail_rather_than_film_a_wall() {
    let rail = track(&[[-20.0, 3.0, 6.0], [40.0, 3.0, 6.0]], false);
    let [by_default, blind] = ["", "keep_sight = false"].map(|sight| {
        let lines = format!("{sight}\nbehaviour = {{ kind = 'rail', rail = 'track' }}\n{rail}");
        let mut shoot = Shoot::new(&Set::floor().block([6.0, 0.0, 3.0], [14.0, 9.0, 4.0]), one_camera(&lines));
        let view = shoot.play(12.0, |t| Input::new(DVec3::X * run_up(t, 3.0)));
        assert_near(eye(&view).z, 6.0, 0.002);
        shoot.figures()
    });
    assert_clear(&by_default);
    assert_smooth(&by_default);
    assert!(
        by_default.hidden_pct < 0.5 && blind.hidden_pct > 10.0,
        "{} and {}",
        by_default.hidden_pct,
        blind.hidden_pct
    );
}

const SIDE_ON: &str = "behaviour = { kind = 'dynamic', distance_band = { min = 12, max = 12 }, \
    orientation_band = { yaw = [90, 90], pitch = [-10, -10] } }";

#[test]
fn with_bands_of_no_width_a_level_run_changes_neither_height_nor_angle() {
    for way in [DVec3::NEG_Z, DVec3::X, dvec3(-0.6, 0.0, 0.8)] {
        let mut shoot = Shoot::new(&Set::floor(), one_camera(SIDE_ON));
        let start = shoot.tick(&Input::new(DVec3::ZERO));
        shoot.play(10.0, |t| Input::new(way * run_up(t, 7.0)));
        assert!(most_in(&shoot, |view| (eye(view).y - eye(&start).y).abs()) < 0.05, "{way}");
        assert!(fastest_turn(&shoot) < 0.01);
    }
}

#[test]
fn with_no_width_of_distance_it_keeps_its_place_and_the_wall_fades() {
    let walk = |t| Input::new(DVec3::NEG_Z * run_up(t, 4.0));
    let [mut open, mut walled] = [Set::floor(), Set::floor().block([3.0, 0.0, -14.0], [4.0, 9.0, -6.0])]
        .map(|set| Shoot::new(&set, one_camera(SIDE_ON)));
    open.play(8.0, walk);
    let view = walled.play(8.0, walk);
    assert!(open.views.iter().zip(&walled.views).all(|(open, walled)| eye(open) == eye(walled)));
    assert!(walled.views.iter().any(|view| view.occluders().any(|(id, fade)| id == 1 && fade > 0.5)));
    assert_eq!(view.occluders().count(), 0);
}

#[test]
fn neither_a_spawn_behind_the_eye_nor_a_run_under_it_turns_the_view_faster_than_its_limit() {
    let spawn = [Target::new("boss", [1.0, 1.0, 14.0]).tier(200)];
    for limit in [90.0, 170.0] {
        let mut dynamic = shoot(&format!("behaviour = {{ kind = 'dynamic', turn_speed = {limit} }}"));
        dynamic.play(6.0, |t| Input::new(DVec3::ZERO).targets(if t > 1.0 { &spawn } else { &[] }));
        let rail = track(&[[-20.0, 4.0, 0.1], [20.0, 4.0, 0.1]], false);
        let mut under =
            shoot(&format!("behaviour = {{ kind = 'rail', rail = 'track', turn_speed = {limit} }}\n{rail}"));
        let view = under.play(6.0, |t| Input::new(DVec3::Z * (run_up(t, 6.0).min(12.0) - 6.0)));
        assert!(project(&view, pivot(&view)).abs().max_element() < 0.6);
        for fastest in [&dynamic, &under].map(fastest_turn) {
            assert!(fastest > 20.0 && fastest < limit * 1.01, "{fastest} for {limit}");
        }
    }
}

#[test]
fn a_rail_camera_starts_on_the_side_that_the_view_comes_from() {
    for side in [-1.0, 1.0] {
        let text = format!(
            "[[camera]]\nname = 'a'\nbehaviour = {{ kind = 'fixed', position = [{}, 3, 1] }}\n[[camera]]\nname = 'b'\n\
             behaviour = {{ kind = 'rail', rail = 'track', distance_band = {{ min = 4, max = 5 }} }}\n{}",
            side * 8.0,
            track(&[[-20.0, 2.5, 0.5], [20.0, 2.5, 0.5]], false)
        );
        let mut shoot = Shoot::new(&Set::floor(), rig(&text));
        shoot.play(0.5, |_| Input::new(DVec3::ZERO));
        shoot.camera.request("b").unwrap();
        assert!(eye(&shoot.play(2.0, |_| Input::new(DVec3::ZERO))).x * side > 3.0);
    }
}

#[test]
fn a_landing_from_a_long_fall_does_not_drive_the_eye_under_the_hero() {
    for fastest in [30.0, 60.0] {
        let mut shoot = Shoot::new(&Set::floor(), Rig::arena());
        let height = |t: f64| (200.0 - run_up(t, fastest)).max(0.0);
        shoot.play(10.0, |t| Input::new(DVec3::Y * height(t)).airborne(height(t) > 0.0));
        assert!(shoot.views.iter().all(|view| eye(view).y > 1.0));
        let figures = shoot.figures();
        assert_clear(&figures);
        assert!(figures.off_screen_pct < 1.0, "{}", figures.off_screen_pct);
    }
}
