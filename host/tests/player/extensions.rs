//! A game's own stages, as the examples write them.

#[path = "../../../std-shim/examples/own_behaviour.rs"]
mod own_behaviour;
#[path = "../../../std-shim/examples/own_constraint.rs"]
mod own_constraint;
#[path = "../../../std-shim/examples/own_motion.rs"]
mod own_motion;

use dollygrip::OpenSpace;
use dollygrip::core::debug::{Tone, Topic};
use dollygrip::core::math::Real;
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Memory, Take};

use crate::*;

/// The hero runs north at 6 m/s for two seconds, and stops dead.
fn play(camera: &mut Camera, ticks: std::ops::Range<u32>, stages: &dyn Extensions) -> Vec<View> {
    let input = |tick: u32| Input::new([0.0, 0.0, -0.1 * f64::from(tick.min(120))]);
    ticks.map(|tick| camera.update_with(1.0 / 60.0, &input(tick), &OpenSpace, stages).unwrap()).collect()
}

fn camera(text: &str) -> Camera {
    Camera::new(Rig::from_toml(text).unwrap())
}

#[test]
fn the_examples_run() {
    own_behaviour::main().and(own_constraint::main()).and(own_motion::main()).unwrap();
}

#[test]
fn a_games_behaviour_places_the_camera() {
    let views = play(&mut camera(own_behaviour::RIG), 0..240, &own_behaviour::Stages);
    assert_near(yaw(&views[239]) - yaw(&views[119]), 60.0, 0.01);
    assert_near(boom(&views[239]), 5.0, 0.001);
}

/// The yaw after each of two seconds' ticks, in all of which the player does the same.
fn steered(text: &str, input: &Input<'_>) -> Vec<f64> {
    let mut camera = camera(text);
    Vec::from_iter(
        (0..120).map(|_| yaw(&camera.update_with(1.0 / 60.0, input, &OpenSpace, &own_behaviour::Stages).unwrap())),
    )
}

#[test]
fn the_player_steers_a_games_behaviour_as_they_do_ours() {
    let follow = "version = 1\n[[camera]]\nname = 'follow'\nlook = { pitch = -20 }\nbehaviour = { kind = 'follow', distance = 5 }";
    for input in [standing().stick([0.4, 0.0]), standing().mouse([0.5, 0.0])] {
        let (own, ours) = (steered(&own_behaviour::RIG.replace("30]", "0]"), &input), steered(follow, &input));
        assert_eq!(own, ours);
        // Its own circling gives way.
        let circling = steered(own_behaviour::RIG, &input);
        assert_near(circling[119] - circling[59], ours[119] - ours[59], 0.001);
        assert!((ours[119] - ours[0]).abs() > 50.0);
    }
}

#[test]
fn a_games_fan_finds_walls_within_the_budget_and_is_drawn() {
    let stage = Set::floor().block([-9.0, 0.0, 3.0], [9.0, 9.0, 4.0]).stage();
    // The boom's length after a few ticks, the tones of the stage's own lines, and whether the budget was short.
    let after = |budget: &str| {
        let (mut camera, mut tones, mut short) =
            (camera(&format!("{}{budget}", own_behaviour::RIG)), Vec::new(), false);
        for _ in 0..4 {
            tones.clear();
            let draw = |mark: dollygrip::debug::Mark| tones.extend((mark.topic == Topic::Custom).then_some(mark.tone));
            let view =
                stage.with(|world| camera.update_drawing(1.0 / 60.0, &standing(), world, &own_behaviour::Stages, draw));
            short |= view.unwrap().warnings().has(Warnings::OVER_BUDGET);
        }
        (number(camera.director().shot("victory").unwrap().distance), tones, short)
    };
    let (length, tones, short) = after("");
    // The wall is 3 m behind the hero, and the boom rises by 20°.
    assert_near(length, 3.0 / 20f64.to_radians().cos(), 0.01);
    assert_eq!((tones, short), (vec![Tone::Bad; 3], false));
    assert_eq!(after("[budget]\nper_tick = 0"), (5.0, vec![Tone::Good; 3], true));
}

#[test]
fn a_games_constraint_adjusts_the_shot() {
    let views = play(&mut camera(own_constraint::RIG), 0..360, &own_constraint::Stages);
    assert_near(views[120].fov_y_degrees().into(), 72.0, 0.2);
    assert_near(views[359].fov_y_degrees().into(), 60.0, 0.01);
}

#[test]
fn a_games_motion_controller_moves_the_camera() {
    let overshoot = |stages: &dyn Extensions| {
        let views = play(&mut camera(own_motion::RIG), 0..360, stages);
        eye(&views[359]).z - least(views.iter().map(|view| eye(view).z))
    };
    assert!(overshoot(&own_motion::Stages) > 0.1 && overshoot(&()) == 0.0);
}

/// Runs other stages, having wiped their memory.
struct Forgetful<'a>(&'a dyn Extensions);

impl Extensions for Forgetful<'_> {
    fn step(&self, id: Name, params: &[Real], memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        *memory = Memory::default();
        self.0.step(id, params, memory, take, scene)
    }
}

#[test]
fn their_state_is_in_snapshots() {
    let examples: [(&str, &dyn Extensions); 3] = [
        (own_behaviour::RIG, &own_behaviour::Stages),
        (own_constraint::RIG, &own_constraint::Stages),
        (own_motion::RIG, &own_motion::Stages),
    ];
    for (text, stages) in examples {
        let (mut original, mut restored) = (camera(text), camera(text));
        play(&mut original, 0..100, stages);
        restored.restore(&original.snapshot()).unwrap();
        let (mut forgotten, mut remembered) = (restored.clone(), restored.clone());
        play(&mut forgotten, 100..101, &Forgetful(stages));
        play(&mut remembered, 100..101, stages);

        let views = play(&mut original, 100..200, stages);
        assert_eq!(play(&mut restored, 100..200, stages), views);
        assert_eq!(restored.state_hash(), original.state_hash());
        assert_ne!(forgotten.state_hash(), remembered.state_hash(), "the state must depend on the memory");
        assert!(!views[0].warnings().has(Warnings::UNKNOWN_NAME));
    }
}

#[test]
fn a_stage_that_the_game_lacks_raises_a_warning() {
    let views = play(&mut camera(own_constraint::RIG), 0..2, &own_motion::Stages);
    assert!(views[1].warnings().has(Warnings::UNKNOWN_NAME));
    assert_near(views[1].fov_y_degrees().into(), 60.0, 0.001);
}

/// Sets the boom's length.
struct Boom;

impl Extensions for Boom {
    fn step(&self, _: Name, params: &[Real], _: &mut Memory, take: &mut Take<'_>, _: &mut Scene<'_>) -> bool {
        take.shot.distance = params[0];
        true
    }
}

#[test]
fn of_two_constraints_that_disagree_the_later_wins() {
    let (long, stage) =
        ("{ kind = 'custom', id = 'boom', params = 6 }", Set::floor().block([-9.0, 0.0, 3.0], [9.0, 9.0, 4.0]).stage());
    let [shortened, lengthened] = [format!("{long}, 'anticipate'"), format!("'anticipate', {long}")].map(|list| {
        let mut camera = Camera::new(held(&list));
        stage.with(|world| camera.update_with(0.01, &standing(), world, &Boom)).unwrap();
        number(camera.director().shot("main").unwrap().distance)
    });
    assert!(shortened < 3.0 && lengthened == 6.0, "{shortened} and {lengthened}");
}
