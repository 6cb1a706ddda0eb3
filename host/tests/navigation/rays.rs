//! The ray grid, colliders, and layers.

use crate::*;

/// The ticks until a hero who walks to the right goes behind the end of a wall, midway along the boom.
fn hidden_at_a_corner(constraints: &str) -> usize {
    let set = Set::floor().block([0.6, 0.0, 1.9], [9.0, 6.0, 2.0]);
    // With no guard, what is measured is the aid alone.
    let feet = |t: f64| DVec3::X * (run_up(t - 0.2, 1.0).min(5.0) - 2.5);
    let shoot = walk(&set, held(constraints, "guard = false"), 6.0, feet);
    let hidden = |view: &&View| {
        let (eye, hero) = (eye(view), DVec3::from(view.hero()));
        hero.lerp(eye, (1.9 - hero.z) / (eye.z - hero.z)).x > 0.6
    };
    shoot.views.iter().take_while(|view| !hidden(view)).count()
}

#[test]
fn the_grid_and_colliders_keep_the_hero_in_sight_for_longer_at_a_corner() {
    let [off, grid, colliders] = ["", "'ray_grid'", "'colliders'"].map(hidden_at_a_corner);
    println!("ticks until the corner hides the hero: {off} off, {grid} grid, {colliders} colliders");
    assert!(grid >= off + 8 && colliders >= off + 8);
}

fn wall_on_the_right(add: fn(Set, [f64; 3], [f64; 3]) -> Set) -> Set {
    add(Set::floor(), [0.4, 0.0, -20.0], [0.6, 6.0, 20.0])
}

#[test]
fn the_grid_and_colliders_step_away_from_a_wall() {
    let [off, grid, colliders] =
        ["", "'ray_grid'", "'colliders'"].map(|it| settled(&wall_on_the_right(Set::block), held(it, "")).x);
    println!("x beside a wall: {off:.2} off, {grid:.2} grid, {colliders:.2} colliders");
    assert!(off == 0.0 && grid < -0.8 && colliders < -0.5);
}

#[test]
fn colliders_take_the_eye_toward_the_middle_of_a_corridor_and_not_across_it() {
    for width in [1.6, 2.0, 3.0] {
        let start = width / 2.0 - 0.5;
        let x = last_eye(&walk(&corridor(width), held("'colliders'", ""), 3.0, |_| DVec3::X * start)).x;
        assert!((-0.05..start * 0.7).contains(&x), "{width}: {x}");
    }
}

#[test]
fn a_collider_minds_an_obstacle_more_the_nearer_the_hero_its_ray_is_stopped() {
    // Each screen hides the same three colliders, and touches none.
    let [by_the_hero, by_the_eye] = [1.0, 3.3].map(|z| {
        -settled(&Set::floor().block([0.14 * z, 0.0, z], [9.0, 6.0, z + 0.01]), held("'colliders'", "guard = false")).x
    });
    println!("sidestep for a screen: {by_the_hero:.2} by the hero, {by_the_eye:.2} by the eye");
    assert!(by_the_eye > 0.5 && by_the_hero > by_the_eye * 1.3);
}

#[test]
fn colliders_react_further_from_a_corner_the_faster_the_hero_runs() {
    let set = Set::floor().block([0.0, 0.0, 1.9], [9.0, 6.0, 2.0]);
    let warning = |lead: f64, speed: f64| {
        let rig = held(&format!("{{ kind = 'colliders', lead = {lead}, ease = 0, rate = 120 }}"), "guard = false");
        let shoot = walk(&set, rig, 1.0 + 9.0 / speed, |t| DVec3::X * (run_up(t, speed) - 9.0));
        let turned = shoot.views.iter().find(|view| yaw(view).abs() > 1.0).unwrap();
        -DVec3::from(turned.hero()).x
    };
    let [walking, running, unled] = [warning(0.3, 1.5), warning(0.3, 6.0), warning(0.0, 6.0)];
    println!("from the corner: {walking:.2} walking, {running:.2} running, {unled:.2} running with no lead");
    assert!(running > walking + 0.2 && running > unled + 0.5);
}

#[test]
fn colliders_duck_under_a_beam_that_hides_the_hero_from_the_top_of_the_ring() {
    let set = Set::floor().block([-9.0, 2.25, 1.9], [9.0, 4.0, 2.1]);
    let [off, on] = ["", "'colliders'"].map(|it| settled(&set, held(it, "")));
    assert!(on.y < off.y - 0.5 && on.x.abs() < 0.01, "{off} {on}");
}

#[test]
fn the_grid_gathers_over_ticks_so_that_a_passing_post_counts_for_little() {
    let set = Set::floor().block([0.3, 0.0, -8.3], [0.9, 6.0, -8.0]);
    let [at_once, gathered] = [1.0, 0.1].map(|trust| {
        let rig = held(&format!("{{ kind = 'ray_grid', trust = {trust} }}"), "");
        most(&walk(&set, rig, 4.0, north(DVec3::ZERO, 6.0)), |view| eye(view).x.abs())
    });
    println!("sidestep for a post: {at_once:.2} at once, {gathered:.2} gathered");
    assert!(gathered > 0.0 && gathered < at_once * 0.6);
}

#[test]
fn a_layer_counts_for_as_much_as_its_rule_says() {
    let hedge = wall_on_the_right(Set::thin);
    let step = |rule: &str| -settled(&hedge, held("'ray_grid'", rule)).x;
    let weighted = |weight: f64| step(&format!("[[layer]]\nlayers = 'thin'\nweight = {weight}"));
    let (whole, quarter) = (weighted(1.0), weighted(0.25));
    println!("sidestep from a hedge: {whole:.2} at weight 1, {quarter:.2} at 0.25");
    assert_near(whole, -settled(&wall_on_the_right(Set::block), held("'ray_grid'", "")).x, 0.001);
    assert_near(quarter / whole, 0.25, 0.03);
    assert_eq!((weighted(0.0), step("")), (0.0, 0.0));
}

#[test]
fn keep_away_holds_the_eye_off_its_layers_and_no_others() {
    let gap = |set: &Set, constraints: &str| 0.4 - settled(set, held(constraints, "")).x;
    assert_near(gap(&wall_on_the_right(Set::thin), ""), 0.4, 0.001);
    assert_near(gap(&wall_on_the_right(Set::thin), "'keep_away'"), 1.0, 0.01);
    assert_near(gap(&wall_on_the_right(Set::block), "'keep_away'"), 0.4, 0.001);
    let creature = "{ kind = 'keep_away', layers = 'character', distance = 1.5 }";
    assert_near(gap(&wall_on_the_right(Set::character), creature), 1.5, 0.01);
}

#[test]
fn keep_away_takes_the_middle_where_there_is_too_little_room() {
    let set = wall_on_the_right(Set::thin).thin([-1.2, 0.0, -20.0], [-1.0, 6.0, 20.0]);
    assert_near(settled(&set, held("'keep_away'", "")).x, -0.3, 0.01);
}
