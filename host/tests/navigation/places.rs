//! Flow fields and influence maps.

use crate::*;

/// Out to the right before z = -10, and back after it.
fn round_a_pillar(two_way: bool) -> String {
    let arrows = [(-6, 0.6), (-8, 0.4), (-10, 0.0), (-12, -0.4), (-14, -0.6)]
        .map(|(z, x)| format!("{{ at = [0, 2.5, {z}], direction = [{x}, 0, -1] }}"));
    format!("[[flow]]\nname = 'round'\ntwo_way = {two_way}\narrows = [{}]", arrows.join(", "))
}

#[test]
fn a_flow_takes_the_eye_round_a_place_and_back_at_any_speed() {
    for speed in [1.5, 4.0] {
        let [off, on] = ["", "'fields'"].map(|it| {
            walk(&Set::void(), held(it, &round_a_pillar(false)), 3.0 + 22.0 / speed, north(DVec3::ZERO, speed))
        });
        println!("beside the place at {speed} m/s: {:.2} off, {:.2} on", passing(&off, -10.0).x, passing(&on, -10.0).x);
        assert!(passing(&off, -10.0).x == 0.0 && passing(&on, -10.0).x > 1.2);
        assert!(last_eye(&on).distance(last_eye(&off)) < 0.05);
        assert_clear_and_smooth(on);
    }
}

#[test]
fn only_a_two_way_flow_guides_an_eye_that_goes_against_it() {
    let [one_way, two_way] = [false, true].map(|two_way| {
        let feet = |t: f64| DVec3::Z * (run_up(t, 3.0) - 22.0);
        most(&walk(&Set::void(), held("'fields'", &round_a_pillar(two_way)), 5.0, feet), |view| eye(view).x)
    });
    assert!(one_way == 0.0 && two_way > 1.2, "{one_way} {two_way}");
}

#[test]
fn arrows_that_meet_head_on_do_not_hold_the_eye_back() {
    let arrows = "[{ at = [0, 2.5, -4], direction = [0, 0, -1] }, { at = [0, 2.5, -5], direction = [0, 0, 1] }]";
    let flow = format!("[[flow]]\nname = 'clash'\ntwo_way = true\nstrength = 10\narrows = {arrows}");
    let [off, on] = ["", "'fields'"].map(|it| walk(&Set::void(), held(it, &flow), 4.0, north(DVec3::ZERO, 4.0)));
    assert!(off.views.iter().zip(&on.views).all(|(off, on)| eye(off).distance(eye(on)) < 0.001));
}

const MAP: &str = "{ kind = 'influence_map', reach = 8, points = [\
    { hero = [0, 0, 0], eye = [4, 3, 2] }, { hero = [0, 0, -4], eye = [2, 5, -6] }] }";

#[test]
fn an_influence_map_gives_each_point_its_eye_and_interpolates_between() {
    let stands =
        |z: f64, constraints: &str| last_eye(&walk(&Set::void(), held(constraints, ""), 0.1, |_| DVec3::Z * z));
    for z in [0.0, -1.0, -2.0, -4.0] {
        let expected = dvec3(4.0, 3.0, 2.0).lerp(dvec3(2.0, 5.0, -6.0), z / -4.0);
        assert!(stands(z, MAP).distance(expected) < 0.03, "{z}: {}", stands(z, MAP));
        assert!(stands(z, "").distance(expected) > 3.0);
    }
    assert_eq!(stands(8.1, MAP), stands(8.1, ""));
}

#[test]
fn a_run_through_an_influence_map_is_smooth() {
    let shoot = walk(&Set::void(), held(MAP, ""), 9.0, north(DVec3::Z * 10.0, 4.0));
    assert!(most(&shoot, |view| eye(view).x) > 3.0 && last_eye(&shoot).x.abs() < 0.01);
    assert_clear_and_smooth(shoot);
}
