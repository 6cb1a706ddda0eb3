//! Cameras on rails.

use crate::screen::*;
use crate::spline::{UNEVEN, circle, track, u_bend};
use crate::studio::*;

const STRAIGHT: [[f64; 3]; 2] = [[-40.0, 4.0, 5.0], [40.0, 4.0, 5.0]];

fn on_rail(fields: &str, table: &str) -> Shoot {
    shoot(&format!("behaviour = {{ kind = 'rail', rail = 'track', {fields} }}\n{table}"))
}

fn speeds(shoot: &Shoot) -> impl Iterator<Item = f64> {
    shoot.views.windows(2).map(|pair| eye(&pair[0]).distance(eye(&pair[1])) * shoot.hz)
}

#[test]
fn the_dolly_stays_put_while_the_bands_hold_and_then_goes_no_further_than_it_must() {
    for hz in [30.0, 60.0, 240.0] {
        let mut shoot = on_rail("distance_band = { min = 2, max = 9 }", &track(&STRAIGHT, false)).at_hz(hz);
        let walk = |t| Input::new(DVec3::X * (4.0 * eased(t, 0.0, 1.5) + 20.0 * eased(t, 2.0, 7.0)));
        shoot.play(2.0, walk);
        assert!(speeds(&shoot).all(|speed| speed < 0.01));
        let view = shoot.play(9.0, walk);
        assert_near(seen(&view, pivot(&view)).z, 9.0, 0.02);
        assert!(most_in(&shoot, |view| eye(view).with_x(0.0).distance(dvec3(0.0, 4.0, 5.0))) < 0.001);
        assert!(most_in(&shoot, |view| reach(view, pivot(view), 0.5).max_element()) <= 0.6);
        assert!(is_still(&shoot, 20));
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn where_the_bands_cannot_hold_it_finds_the_place_that_breaks_them_least_and_brakes_for_the_end() {
    let mut shoot = on_rail("distance_band = { min = 2, max = 3 }", &track(&STRAIGHT, false));
    let walk = |t| Input::new(DVec3::X * (20.0 * eased(t, 0.0, 4.0) + 30.0 * eased(t, 7.0, 12.0)));
    assert_near(eye(&shoot.play(7.0, walk)).x, 20.0, 0.02);
    assert_near(eye(&shoot.play(7.0, walk)).x, 40.0, 0.002);
    assert_smooth(&shoot.figures());
}

#[test]
fn a_hero_wobbling_on_the_midline_of_a_bend_or_the_centre_of_a_loop_makes_no_hop() {
    for (knots, closed) in [(u_bend(4.0), false), (circle(6.0, 4.0), true)] {
        for ride in ["locked", "chase", "tube"] {
            let fields = format!("ride = '{ride}', distance_band = {{ min = 1, max = 2 }}");
            let mut shoot = on_rail(&fields, &track(&knots, closed));
            shoot.play(6.0, |t| Input::new(dvec3((t * 9.0).sin(), 0.0, (t * 7.0).sin()) * 0.1));
            let strayed = most_in(&shoot, |view| eye(view).distance(eye(&shoot.views[0])));
            assert!(strayed < 1.2, "{ride}: {strayed}");
            assert_smooth(&shoot.figures());
        }
    }
}

#[test]
fn it_follows_the_hero_round_a_loop_and_over_its_seam() {
    let mut shoot = on_rail("distance_band = { min = 3, max = 5 }", &track(&circle(8.0, 4.0), true));
    shoot.play(14.0, |t| Input::new(DQuat::from_rotation_y(run_up(t, 5.0) / 5.0) * DVec3::X * 5.0));
    assert!(most_in(&shoot, boom) < 7.5, "{}", most_in(&shoot, boom));
    assert!(most_in(&shoot, |view| (eye(view).with_y(0.0).length() - 8.0).abs()) < 0.005);
    assert_smooth(&shoot.figures());
}

#[test]
fn a_cruise_over_uneven_knots_holds_its_speed() {
    for cruise in [2.0, -2.0] {
        let mut shoot = on_rail(&format!("cruise = {cruise}"), &track(&UNEVEN, true));
        shoot.play(20.0, |_| Input::new([10.0, -5.0, 0.0]));
        speeds(&shoot).for_each(|speed| assert_near(speed, 2.0, 0.04));
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn a_chasing_eye_rounds_a_corner_that_a_locked_one_takes() {
    let corner = [[-12.0, 4.0, 0.0], [-1.0, 4.0, 0.0], [0.0, 4.0, 0.0], [0.0, 4.0, 1.0], [0.0, 4.0, 12.0]];
    let [locked, chasing] = ["locked", "chase"].map(|ride| {
        let mut shoot = on_rail(&format!("ride = '{ride}', cruise = 5"), &track(&corner, false));
        let end = shoot.play(8.0, |_| Input::new([-8.0, 0.0, 8.0]));
        assert_near(eye(&end).distance(corner[4].into()), 0.0, 0.002);
        (-most_in(&shoot, |view| -eye(view).distance(corner[2].into())), shoot.figures().accel_rms)
    });
    assert!(locked.0 < 0.05 && chasing.0 > 0.2 && chasing.1 < locked.1, "{locked:?} and {chasing:?}");
}

#[test]
fn an_eye_in_a_tube_roams_as_far_as_each_knots_radius_lets_it() {
    let knots = "[{ position = [0, 3, 6], radius = 0.5 }, { position = [30, 3, 6], radius = 3 }]";
    let bands =
        "ride = 'tube', distance_band = { min = 5, max = 7 }, orientation_band = { yaw = [0, 0], pitch = [-40, 0] }";
    let off_rail = |view: &View| eye(view).with_x(0.0).distance(dvec3(0.0, 3.0, 6.0));
    for (x, radius) in [(0.0, 0.5), (30.0, 3.0)] {
        let mut shoot = on_rail(bands, &format!("[[rail]]\nname = 'track'\nknots = {knots}"));
        let walk = |t| Input::new([x, 0.0, -eased(t, 0.0, 1.0) - 9.0 * eased(t, 3.0, 6.0) + 9.0 * eased(t, 8.0, 11.0)]);
        let view = shoot.play(3.0, walk);
        assert_near(seen(&view, pivot(&view)).z, 7.0, 0.01);
        let pressed = off_rail(&shoot.play(5.0, walk));
        assert!(pressed > radius * 0.9 && most_in(&shoot, off_rail) < radius, "{pressed}");
        assert!(off_rail(&shoot.play(10.0, walk)) < radius * 0.8);
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn a_hero_who_runs_right_under_the_rail_causes_no_whip() {
    let mut shoot =
        on_rail("distance_band = { min = 1, max = 30 }", &track(&[[0.0, 10.0, 0.0], [0.0, 10.0, 0.1]], false));
    let view = shoot.play(6.0, |t| Input::new(DVec3::Z * (24.0 * eased(t, 0.0, 6.0) - 12.0)));
    assert!(reach(&view, pivot(&view), 0.5).max_element() <= 0.6);
    assert!(most_in(&shoot, |view| project(view, pivot(view)).abs().max_element()) < 1.0);
    assert_smooth(&shoot.figures());
}

#[test]
fn the_camera_that_favours_the_direction_of_travel_takes_over_the_average() {
    let camera = |name: &str, yaw: i32| {
        let band = format!(
            "orientation_band = {{ yaw = [{yaw}, {yaw}], pitch = [-80, 0] }}, safe_zone = {{ x = [-0.2, 0.2] }}"
        );
        format!(
            "[[camera]]\nname = '{name}'\nbehaviour = {{ kind = 'rail', rail = 'track', favour = '{name}', {band} }}\n"
        )
    };
    let zone = "[[zone]]\nname = 'all'\naverage = true\ncameras = ['forward', 'backward']\nshape = { kind = 'box', size = [99, 99, 99] }\n";
    let text = [&camera("forward", -30), &camera("backward", 30), zone, &track(&STRAIGHT, false)].concat();
    let mut shoot = Shoot::new(&Set::void(), rig(&text));
    let walk = |t| Input::new(DVec3::X * 16.0 * (eased(t, 0.0, 5.0) - eased(t, 6.0, 11.0)));
    for (leader, expected) in [("forward", -30.0), ("backward", 30.0)] {
        assert_near(yaw(&shoot.play(6.0, walk)), expected, 1.0);
        let (_, part) = shoot.camera.director().shares().find(|(name, _)| *name == Name::of(leader)).unwrap();
        assert!(share(part) > 0.99, "{leader}");
    }
    assert_smooth(&shoot.figures());
}

#[test]
fn a_hero_who_runs_under_the_eye_turns_it_round_without_a_jerk() {
    let table = track(&[[-0.1, 5.0, 0.0], [0.1, 5.0, 0.0]], false);
    let peaks = [3.0, 4.0, 5.0, 6.0].map(|speed| {
        let mut shoot = on_rail("distance_band = { min = 1, max = 99 }", &table);
        let view = shoot.play(7.0, |t| Input::new(dvec3(0.3, 0.0, run_up(t, speed) - 8.0)));
        assert!(reach(&view, pivot(&view), 0.5).max_element() <= 0.6);
        let turns = shoot.views.windows(2).map(|pair| (yaw(&pair[1]) - yaw(&pair[0]) + 540.0) % 360.0 - 180.0);
        turns.fold(0.0, |most, turn| turn.abs().max(most)) * shoot.hz
    });
    assert!(peaks.iter().all(|peak| *peak < 360.0), "{peaks:?}");
}
