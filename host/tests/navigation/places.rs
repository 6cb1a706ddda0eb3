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
        println!(
            "beside the place at {speed} m/s: {:.2} off, {:.2} on",
            passing(&off.views, -10.0).x,
            passing(&on.views, -10.0).x
        );
        assert!(passing(&off.views, -10.0).x == 0.0 && passing(&on.views, -10.0).x > 1.2);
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

/// An influence map of these places for the hero and the eye.
fn map(points: impl IntoIterator<Item = (DVec3, DVec3)>, more: &str) -> Rig {
    let points = Vec::from_iter(points.into_iter().map(|(hero, eye)| format!("{{ hero = {hero}, eye = {eye} }}")));
    held(&format!("{{ kind = 'influence_map', {more} points = [{}] }}", points.join(", ")), "")
}

/// Places on the ground, `reach` of them to each side of the origin.
fn grid(spacing: f64, reach: i32) -> impl Iterator<Item = DVec3> {
    (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |z| dvec3(x.into(), 0.0, z.into()) * spacing))
}

#[test]
fn an_even_grid_gives_an_even_speed_along_any_line() {
    for spacing in [2.0, 3.0, 4.0, 5.0] {
        for (start, way) in [(0.0, DVec3::NEG_Z), (0.5, DVec3::NEG_Z), (0.2, dvec3(0.6, 0.0, -0.8))] {
            let rig = map(grid(spacing, 6).map(|hero| (hero, hero * 0.6 + dvec3(0.0, 9.0, 14.0))), "");
            let feet = |t: f64| DVec3::X * start * spacing + way * (2.0 * t - 7.0);
            let shoot = walk(&Set::void(), rig, 7.0, feet);
            let speeds = shoot.views[120..].windows(2).map(|pair| eye(&pair[0]).distance(eye(&pair[1])) * 60.0 / 1.2);
            let (slowest, fastest) = speeds.fold((9f64, 0f64), |(low, high), it| (low.min(it), high.max(it)));
            println!("{spacing} m apart: {slowest:.2} to {fastest:.2} of the even speed");
            assert!(slowest > 0.9 && fastest < 1.1);
        }
    }
}

#[test]
fn points_behind_a_wall_do_not_count() {
    let own_eye = |hero: DVec3| dvec3(6.0 * hero.x.signum(), 3.0, 0.0);
    let wall = Set::floor().block([-0.1, 0.0, -9.0], [0.1, 5.0, 9.0]);
    for spacing in [1.5, 3.0, 5.0] {
        let points = || grid(spacing, 3).map(|it| it + DVec3::X * spacing / 2.0).map(|hero| (hero, own_eye(hero)));
        for feet in [dvec3(0.5, 0.0, 1.5), dvec3(-0.45, 0.0, 0.0)] {
            let [open, walled] = [&Set::floor(), &wall].map(|set| walk(set, map(points(), ""), 2.0, |_| feet));
            assert!(most(&walled, |view| eye(view).distance(own_eye(feet))) < 0.01, "{spacing} {feet}");
            assert!(last_eye(&open).distance(own_eye(feet)) > 1.0);
        }
    }
}

#[test]
fn points_on_another_storey_do_not_count_and_a_jump_changes_no_storey() {
    let (below, above) = (dvec3(5.0, 2.0, 0.0), dvec3(-5.0, 5.0, 0.0));
    let points = || grid(3.0, 1).flat_map(|hero| [(hero, below), (hero + DVec3::Y * 3.0, above)]);
    let stands = |y: f64, more: &str| last_eye(&walk(&Set::void(), map(points(), more), 2.0, |_| dvec3(1.0, y, 1.0)));
    assert!(stands(0.0, "").distance(below) < 0.01 && stands(3.0, "").distance(above) < 0.01);
    assert!(stands(0.0, "storey = 9,").distance(below) > 2.0);

    let mut shoot = Shoot::new(&Set::void(), map(points(), ""));
    shoot.play(3.0, |t| {
        let height = (8.0 * (t - 1.0) * (2.0 - t)).max(0.0);
        Input::new(dvec3(1.0, height, 1.0)).airborne(height > 0.0)
    });
    assert!(least(&shoot, |view| eye(view).x) > 4.5);
}

#[test]
fn a_walk_through_a_door_takes_the_eye_smoothly_to_the_next_rooms_points() {
    let wall = Set::floor().block([-9.0, 0.0, -0.1], [-0.7, 2.0, 0.1]).block([0.7, 0.0, -0.1], [9.0, 2.0, 0.1]);
    let own_eye = |hero: DVec3| dvec3(0.0, 8.0, 4.0 + 2.0 * hero.z.signum());
    let points = grid(3.0, 3).map(|it| it + DVec3::Z * 1.5).map(|hero| (hero, own_eye(hero)));
    let shoot = walk(&wall, map(points, ""), 7.0, |t| DVec3::Z * (7.0 - run_up(t, 3.0) + run_up(t - 4.5, 3.0)));
    assert!(last_eye(&shoot).distance(dvec3(0.0, 8.0, 2.0)) < 0.01, "{}", last_eye(&shoot));
    assert_clear_and_smooth(shoot);
}
