//! Attractors, repulsors, potential fields, and opposed ones in a corridor.

use crate::*;

/// A field with its centre at `offset` from where the eye would be.
fn field(name: &str, offset: DVec3, more: &str) -> String {
    format!("[[field]]\nname = '{name}'\ncentre = {}\n{}\n", BOOM + offset, more.replace("; ", "\n"))
}

/// How far one field moves the eye of a hero who stands still.
fn moved(offset: DVec3, more: &str) -> DVec3 {
    settled(&Set::void(), held("'fields'", &field("one", offset, more))) - BOOM
}

#[track_caller]
fn assert_at(found: DVec3, expected: DVec3) {
    assert!(found.distance(expected) < 0.005, "{found} is not {expected}");
}

/// At half of the default reach, a field has half of the default strength.
const HALF: f64 = 0.75;

#[test]
fn each_form_pulls_toward_its_core_or_pushes_away() {
    let forms = [
        ("form = 'sphere'", dvec3(1.5, 0.0, 0.0)),
        ("form = 'cylinder'", dvec3(1.5, 4.0, 0.0)),
        ("form = 'cylinder'; axis = [0, 0, 1]", dvec3(1.5, 0.0, -4.0)),
        ("form = 'plane'; axis = [-1, 0, 0]", dvec3(1.5, 3.0, 3.0)),
    ];
    for (form, offset) in forms {
        assert_at(moved(offset, form), DVec3::X * HALF);
        assert_at(moved(offset, &format!("{form}; effect = 'repel'")), DVec3::X * -HALF);
        assert_at(moved(offset + DVec3::X * 1.6, form), DVec3::ZERO);
    }
    assert_at(moved(dvec3(1.5, 8.1, 0.0), "form = 'cylinder'"), DVec3::ZERO);
    assert_at(settled(&Set::void(), held("", &field("one", DVec3::X, ""))), BOOM);
}

#[test]
fn an_attractor_never_pulls_past_its_core() {
    assert_at(moved(DVec3::X * 0.5, "strength = 20"), DVec3::X * 0.5);
}

#[test]
fn a_field_can_respond_to_the_hero_and_push_one_way() {
    let beside_hero = dvec3(1.5, 1.5, 0.0) - BOOM;
    assert_at(moved(beside_hero, "direction = [0, 1, 0]"), DVec3::ZERO);
    assert_at(moved(beside_hero, "direction = [0, 1, 0]; responds_to = 'hero'"), DVec3::Y * HALF);
    assert_at(moved(beside_hero, "responds_to = 'hero'"), beside_hero.normalize() * HALF);
}

#[test]
fn a_field_rides_on_a_target_turns_with_it_and_goes_when_it_does() {
    let mut shoot = Shoot::new(&Set::void(), held("'fields'", &field("one", DVec3::Z - BOOM, "rides = 'cart'")));
    // A quarter turn to the left takes the target's +Z to +X.
    let cart = [Target::new("cart", BOOM + DVec3::X * 0.5).rotation(DQuat::from_rotation_y(90f64.to_radians()))];
    assert_at(eye(&shoot.play(1.0, |_| Input::new(DVec3::ZERO))), BOOM);
    assert_at(eye(&shoot.play(3.0, |_| Input::new(DVec3::ZERO).targets(&cart))), BOOM + DVec3::X * HALF);
    assert_at(eye(&shoot.play(3.0, |_| Input::new(DVec3::ZERO))), BOOM);
    assert_clear_and_smooth(shoot);
}

#[test]
fn a_field_lets_go_of_a_camera_that_is_leaving() {
    let [holding, letting_go] = [false, true].map(|lets_go| {
        let rig = held("'fields'", &field("one", dvec3(1.0, 0.0, -6.0), &format!("reach = 5; lets_go = {lets_go}")));
        let shoot = walk(&Set::void(), rig, 6.0, north(DVec3::ZERO, 2.0));
        [-4.5, -8.0].map(|z| passing(&shoot.views, BOOM.z + z).x)
    });
    println!("pull before and after an attractor: {holding:.2?} holding, {letting_go:.2?} letting go");
    assert_near(letting_go[0], holding[0], 0.001);
    assert!(letting_go[1] < holding[1] * 0.5);
}

#[test]
fn a_camera_obeys_only_the_fields_that_it_names() {
    let both = field("left", DVec3::X * -1.5, "") + &field("right", DVec3::X * 1.5, "");
    assert_at(settled(&Set::void(), held("{ kind = 'fields', only = 'left' }", &both)), BOOM - DVec3::X * HALF);
    let text = format!("version = 1\n{both}[[camera]]\nname = 'a'\nconstraints = {{ kind = 'fields', only = 'lfet' }}");
    assert!(Rig::from_toml(&text).unwrap_err().to_string().contains("only must name only fields"));
}

#[test]
fn a_field_waits_while_the_player_steers_and_the_mouse_turns_one_for_one() {
    let mut shoot = Shoot::new(&Set::void(), held("'fields'", &field("one", DVec3::X * 1.5, "")));
    let before = yaw(&shoot.play(3.0, |_| Input::new(DVec3::ZERO)));
    let after = yaw(&shoot.play(1.0, |_| Input::new(DVec3::ZERO).mouse([0.5, 0.0])));
    assert_near(turn(before, after), -30.0, 0.01);
}

#[test]
fn a_potential_settles_where_a_wall_or_a_charge_balances_its_spring() {
    // From 0.4 m, x = 0.5 (1.5 / (0.4 + x) - 1) gives 0.417 m.
    let plane = field("one", DVec3::X * 0.4, "effect = 'charge'; form = 'plane'; axis = [-1, 0, 0]");
    let plane = plane + "reach = 1.5\nstrength = 0.5";
    assert_at(settled(&Set::void(), held("'potential'", &plane)), BOOM - DVec3::X * 0.417);
    assert_at(settled(&Set::void(), held("'fields'", &plane)), BOOM);
    let point = field("one", DVec3::Y * 0.4, "effect = 'charge'; reach = 1.5; strength = 0.5");
    assert_at(settled(&Set::void(), held("'potential'", &point)), BOOM - DVec3::Y * 0.417);

    let wall = Set::floor().block([0.4, 0.0, -20.0], [0.6, 6.0, 20.0]);
    let [off, on] = ["", "'potential'"].map(|it| 0.4 - settled(&wall, held(it, "")).x);
    println!("gap to a wall: {off:.2} off, {on:.2} with a potential");
    assert!(off < 0.41 && on > 0.8);
}

#[test]
fn opposed_fields_in_a_corridor_neither_oscillate_nor_trap_the_camera() {
    let walls = |effect: &str| {
        let plane = |name: &str, side: f64| {
            let axis = format!("form = 'plane'; axis = [{}, 0, 0]; extent = 100", -side);
            field(name, DVec3::X * side, &format!("effect = '{effect}'; {axis}; reach = 2; strength = 1"))
        };
        plane("left", -1.0) + &plane("right", 1.0)
    };
    // Across the way too: one pushes the eye back, and the next on.
    let gate = |name: &str, z: f64, way: f64| {
        field(name, DVec3::Z * z, &format!("effect = 'repel'; form = 'plane'; axis = [0, 0, {way}]"))
    };
    let rigs = [
        ("repulsors", held("'fields'", &walls("repel"))),
        ("gates", held("'fields'", &(walls("repel") + &gate("far", -9.0, 1.0) + &gate("near", -7.0, -1.0)))),
        ("attractors", held("'fields'", &walls("attract"))),
        ("charges", held("{ kind = 'potential', strength = 0 }", &walls("charge"))),
        ("surfaces", held("{ kind = 'potential', strength = 20, reach = 2 }", "")),
        ("everything", held("'ray_grid', 'colliders', 'fields', 'potential'", &walls("repel"))),
    ];
    for (name, rig) in rigs {
        // The hero runs 16 m off the middle, and stands for four seconds.
        let feet = |t: f64| dvec3(0.4, 0.0, run_up(t - 4.2, 4.0) - run_up(t - 0.2, 4.0));
        let shoot = walk(&corridor(2.0), rig, 8.5, feet);
        let (swings, longest) = (reversals(shoot.views.iter().map(|view| eye(view).x), 0.02), most(&shoot, boom));
        println!("{name}: {swings} reversals, longest boom {longest:.2}, at rest {:.3}", last_eye(&shoot));
        assert!(swings <= 2 && longest < 5.5, "{name}");
        assert!(last_eye(&shoot).distance(feet(9.0) + BOOM) < 1.2, "{name}");
        assert!(shoot.views[480..].iter().all(|view| eye(view) == last_eye(&shoot)), "{name} is not at rest");
        assert_clear_and_smooth(shoot);
    }
}

#[test]
fn fields_together_move_the_eye_no_further_than_the_most() {
    let both = field("one", DVec3::X * 1.5, "") + &field("two", DVec3::X * 1.5, "");
    assert_at(settled(&Set::void(), held("'fields'", &both)), BOOM + DVec3::X * 2.0 * HALF);
    assert_at(settled(&Set::void(), held("{ kind = 'fields', most = 1 }", &both)), BOOM + DVec3::X);
}

#[test]
fn more_charges_in_reach_than_there_is_room_for_raise_a_warning() {
    let [full, over] = [14, 15].map(|count| {
        let charges = String::from_iter((0..count).map(|it| field(&format!("n{it}"), DVec3::X, "effect = 'charge'")));
        walk(&Set::void(), held("'potential'", &charges), 0.1, |_| DVec3::ZERO).warned(Warnings::LIST_FULL)
    });
    assert!(!full && over);
}

#[test]
fn a_field_that_makes_no_sense_is_refused_by_name() {
    let faults = [
        ("axis = [0, 0, 0]", "field[0].axis must not be zero"),
        ("direction = [0, 0, 0]", "field[0].direction must not be zero"),
        ("effect = 'charge'; lets_go = true", "field[0].effect cannot be \"charge\" with"),
    ];
    for (setting, message) in faults {
        let text = format!("version = 1\n[[camera]]\nname = 'a'\n{}", field("one", DVec3::ZERO, setting));
        let error = Rig::from_toml(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn fields_move_with_the_origin() {
    let mut shoot = walk(&Set::void(), held("'fields'", &field("one", DVec3::X * 1.5, "")), 3.0, |_| DVec3::ZERO);
    let shift = dvec3(-4096.0, 0.0, 8192.0);
    shoot.camera.shift_origin(shift).unwrap();
    assert_at(eye(&shoot.play(2.0, |_| Input::new(shift))), shift + BOOM + DVec3::X * HALF);
}
