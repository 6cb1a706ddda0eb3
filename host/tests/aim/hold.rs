//! A held aim, under every kind of constraint and motion controller.

use dollygrip::core::internal::{Setting, Type};
use dollygrip::core::shots::Constraint;

use crate::*;

/// Every built-in kind, with settings under which it has work to do in `yard`.
const CONSTRAINTS: [&str; 26] = [
    "'whiskers'",
    "'anticipate'",
    "{ kind = 'safe_zone', x = [-0.2, 0.2] }",
    "'distance_band'",
    "{ kind = 'orientation_band', pitch = [-60, 30] }",
    "'zoom'",
    "{ kind = 'pitch_curve', points = [{ pitch = -60, distance = 1.5 }, { pitch = 30, distance = 0.5, fov = 10 }] }",
    "{ kind = 'autolook', reticle = 'reticle' }",
    "'arc'",
    "{ kind = 'repel', radius = 5 }",
    "'cone'",
    "'look_ahead'",
    "'reorient'",
    "'terrain'",
    "'hints'",
    "'ray_grid'",
    "'colliders'",
    "{ kind = 'keep_away', layers = ['solid'], distance = 1.5 }",
    "{ kind = 'confine', shape = { kind = 'sphere', centre = [0, 2, 0], radius = 7 }, spring = 4 }",
    "'fields'",
    "{ kind = 'influence_map', reach = 12, points = [{ hero = [0, 0, 0], eye = [2, 4, 4] }] }",
    "'potential'",
    "'histogram'",
    "'viewpoint'",
    "{ kind = 'bounds', rooms = [{ corners = [[-9, 0, -3], [9, 0, -3], [9, 9, -3], [-9, 9, -3]] }] }",
    "{ kind = 'look_at', target = 'reticle' }",
];
const MOTIONS: [&str; 5] = ["direct", "proportional", "mpc", "average", "flyby"];

/// Pillars, a wall and a bank round a path.
fn yard() -> Set {
    let set = Set::floor().block([-9.0, 0.0, -9.0], [9.0, 1.0, -4.0]).block([5.0, 0.0, -9.0], [6.0, 5.0, 9.0]);
    [-3.0, 0.5, 3.0].iter().fold(set, |set, x| set.block([*x, 0.0, 3.2], [x + 0.6, 5.0, 3.8]))
}

fn stroll(t: f64) -> DVec3 {
    dvec3(4.0 * (0.9 * t).sin(), 0.0, -2.0 * (1.3 * t).sin())
}

fn in_yard(fields: &str, hz: f64) -> Shoot {
    let text = format!("camera = [{{ name = 'c', {fields} }}]\nfield = [{{ name = 'f', centre = [1, 2, 5] }}]");
    Shoot::new(&yard(), rig(&text)).at_hz(hz)
}

fn stroll_tick(shoot: &mut Shoot, mouse: DVec2) -> View {
    let (t, reticle) = (shoot.t, [Target::new("reticle", [-9.0, 0.0, 1.0])]);
    shoot.tick(&Input::new(stroll(t)).mouse(mouse).targets(&reticle))
}

/// The hero strolls, and from `touch` on the mouse moves in fits and starts. Gives the furthest that the view then gets
/// from the sum of the mouse's movements, in degrees.
fn aim_error(fields: &str, hz: f64, touch: f64) -> f64 {
    let mut shoot = in_yard(fields, hz);
    while shoot.t < touch {
        stroll_tick(&mut shoot, DVec2::ZERO);
    }
    let mut aim = heading(&shoot.camera.view());
    most((0..(5.0 * hz) as u32).map(|tick| {
        let t = f64::from(tick) / hz;
        let mouse = if t % 2.5 < 0.3 { dvec2(70.0 * (2.0 * t).cos(), 5.0) / hz } else { DVec2::ZERO };
        aim += dvec2(-mouse.x, mouse.y);
        off(&stroll_tick(&mut shoot, mouse), aim)
    }))
}

#[test]
fn the_list_here_has_every_kind_of_constraint() {
    let listed = |word: &str| word == "custom" || CONSTRAINTS.iter().any(|it| it.contains(&format!("'{word}'")));
    let Type::Kinds(kinds) = Constraint::TYPE else { panic!("a constraint is one of several kinds") };
    let missing: Vec<_> = kinds.iter().map(|kind| kind.name).filter(|word| !listed(word)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn no_constraint_or_motion_controller_turns_a_held_aim() {
    for (index, constraint) in CONSTRAINTS.iter().enumerate() {
        for (other, motion) in MOTIONS.iter().enumerate() {
            let behaviour = ["follow", "shoulder", "follow", "lock_on"][(index + other) % 4];
            let (hz, touch) = [(30.0, 0.9), (60.0, 1.7), (120.0, 0.5)][(index + other) % 3];
            let fields = format!("behaviour = '{behaviour}', constraints = [{constraint}], motion = '{motion}'");
            let error = aim_error(&fields, hz, touch);
            assert!(error < 0.005, "{error} degrees with {fields}");
        }
    }
}

#[test]
fn nor_do_many_together_though_they_turn_an_aim_that_is_not_held() {
    for many in CONSTRAINTS.chunks(CONSTRAINTS.len().div_ceil(2)) {
        let error = |hold: &str| {
            aim_error(&format!("look.hold_aim = '{hold}', constraints = [{}]", many.join(", ")), 60.0, 1.0)
        };
        assert!(error("always") < 0.005 && error("with_mouse") < 0.005 && error("never") > 10.0);
    }
}

#[test]
fn the_eye_comes_round_behind_an_aim_that_a_constraint_had_turned() {
    let map = "{ kind = 'influence_map', points = [{ hero = [0, 0, 0], eye = [3, 3, 2] }] }";
    for constraint in [CONSTRAINTS[7], map] {
        let reticle = [Target::new("reticle", [-9.0, 0.0, 1.0])];
        let mut shoot = Shoot::new(&Set::floor(), cameras(&[&format!("name = 'c', constraints = [{constraint}]")]));
        let turned = shoot.play(3.0, |_| standing().targets(&reticle));
        assert!(yaw(&turned).abs() > 20.0);
        shoot.tick(&standing().mouse([0.1, 0.0]).targets(&reticle));
        let held = shoot.play(5.0, |_| standing().targets(&reticle));
        assert!(off(&held, heading(&turned) - dvec2(0.1, 0.0)) < 0.005);
        assert!(project(&held, DVec3::Y * 1.5).length() < 0.01);

        // The stick lets go of it again.
        shoot.play(0.1, |_| standing().stick([0.3, 0.0]).targets(&reticle));
        shoot.play(3.0, |_| standing().targets(&reticle));
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn a_band_stops_the_players_turn() {
    let fields = "name = 'c', constraints = [{ kind = 'orientation_band', yaw = [-30, 30] }]";
    let mut shoot = Shoot::new(&Set::floor(), cameras(&[fields]));
    assert_near(yaw(&shoot.play(1.0, |_| standing().mouse([2.0, 0.0]))), -30.0, 0.001);
    assert_near(yaw(&shoot.tick(&standing().mouse([-2.0, 0.0]))), -28.0, 0.001);
    shoot.camera.add_mouse([10.0, 10.0]).unwrap();
    assert!(off(&shoot.camera.sample(1.0, &dollygrip::OpenSpace).unwrap(), dvec2(-30.0, -15.0)) < 0.005);
}

#[test]
fn commands_turn_a_held_aim_even_under_a_resting_hand() {
    for (behaviour, tremor) in [("follow", 0.0), ("follow", 0.05), ("shoulder", 0.0), ("first_person", 0.3)] {
        let fields = format!("name = 'c', behaviour = '{behaviour}', constraints = ['reorient', 'hints']");
        let mut shoot = Shoot::new(&Set::floor(), cameras(&[&fields]));
        let resting = |t: f64| standing().facing([-1.0, 0.0, 0.0]).mouse([tremor * (t * 60.0 * PI).cos(), 0.0]);
        shoot.tick(&standing().mouse([1.0, 0.0]));
        shoot.play(0.5, resting);
        shoot.camera.look_hint([30.0, 1.5, 0.0], 5.0).unwrap();
        assert_near(yaw(&shoot.play(5.0, resting)), -80.0, 1.0);
        shoot.camera.reorient();
        assert_near(yaw(&shoot.play(2.0, resting)), 90.0, 1.0);
        shoot.camera.set_look([0.0, 0.0, -1.0]).unwrap();
        assert!(off(&shoot.tick(&standing()), DVec2::ZERO) < 0.005);
    }
}

#[test]
fn a_flight_to_another_hero_still_lands_smoothly_on_their_heading() {
    let mut shoot = Shoot::new(&Set::floor(), cameras(&["name = 'c', motion = 'flyby'"]));
    shoot.play(0.5, |_| standing().hero("a").mouse([0.1, 0.0]));
    let landed = shoot.play(6.0, |_| Input::new([15.0, 0.0, -15.0]).hero("b").facing([1.0, 0.0, 0.0]));
    assert_near(yaw(&landed), -90.0, 0.02);
    assert_smooth(&shoot.figures());
}
