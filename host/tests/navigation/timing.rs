//! What every aid owes: the same path at any tick rate, no change without time, and the bound on queries.

use crate::*;

const PLACED: &str = "[[field]]\nname = 'lamp'\ncentre = [-1, 2.5, -2]\n\
    [[flow]]\nname = 'bend'\narrows = { at = [0, 2.5, 1], direction = [-0.5, 0, -1] }\n\
    [[doorway]]\nname = 'arch'\ncentre = [-0.5, 1.1, -6]";

const AIDS: [&str; 9] = [
    "'ray_grid'",
    "'colliders'",
    "{ kind = 'keep_away', layers = 'solid' }",
    "'fields'",
    "'potential'",
    "{ kind = 'histogram', crowded = 0.15, open = 0.1 }",
    "{ kind = 'viewpoint', poor = 0.9 }",
    "{ kind = 'confine', shape = { kind = 'sphere', radius = 5 } }",
    "{ kind = 'influence_map', points = { hero = [0, 0, -4], eye = [-3, 3, 0] } }",
];

/// A wall that the hero comes up beside, with a low fin that hides their hips from behind at the start.
fn street() -> Set {
    Set::floor().block([0.5, 0.0, -30.0], [1.0, 6.0, 2.0]).block([-0.2, 0.0, 0.4], [0.5, 1.2, 0.6])
}

fn feet(t: f64) -> DVec3 {
    DVec3::NEG_Z * run_up(t - 1.0, 3.0)
}

#[test]
fn every_aid_takes_nearly_the_same_path_at_30_and_240_hz() {
    let run = |aid: &str, hz: f64| {
        let mut shoot = Shoot::new(&street(), held(aid, PLACED)).at_hz(hz);
        shoot.play(4.0, |t| Input::new(feet(t)));
        shoot
    };
    let (plain, mut failures) = (run("", 30.0), Vec::new());
    for aid in AIDS {
        let [slow, fast] = [30.0, 240.0].map(|hz| run(aid, hz));
        let gaps = slow.views.iter().zip(fast.views.iter().step_by(8)).map(|(a, b)| eye(a).distance(eye(b)));
        let unaided = slow.views.iter().zip(&plain.views).map(|(a, b)| eye(a).distance(eye(b)));
        let (apart, effect) = (gaps.fold(0.0, f64::max), unaided.fold(0.0, f64::max));
        println!("{aid}: moves {effect:.2}, {apart:.3} apart");
        failures.extend((effect < 0.2 || apart > 0.15 * effect.max(1.0)).then_some(aid));
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn a_tick_with_no_time_leaves_the_eye_where_it_is() {
    for aid in AIDS {
        let mut shoot = walk(&street(), held(aid, PLACED), 2.0, feet);
        let (before, input) = (last_eye(&shoot), Input::new(feet(shoot.t - 1.0 / 60.0)));
        for _ in 0..10 {
            // A command makes the stages run.
            shoot.camera.command(dollygrip::core::input::Options::new()).unwrap();
            let view = shoot.stage.with(|world| shoot.camera.update(0.0, &input, world)).unwrap();
            assert_eq!(eye(&view), before, "{aid}");
        }
    }
}

#[test]
fn all_the_aids_and_the_cylinder_together_make_at_most_32_queries_in_a_tick() {
    let aids = format!("{}, 'whiskers', 'anticipate'", AIDS[..7].join(", "));
    let set = corridor(1.0).mover([-0.5, 4.0, -2.1], [0.5, 8.0, -2.0]);
    let rig = held(&aids, &format!("{PLACED}\n[guard]\ncylinder = [0.6, 1.5]\n[budget]\nper_second = 30000"));
    let mut shoot = Shoot::new(&set, rig).at_hz(20.0);
    while shoot.t < 6.0 {
        shoot.place(3, DVec3::NEG_Y * ((shoot.t - 2.0) * 20.0).clamp(0.0, 4.0));
        shoot.tick(&Input::new(feet(shoot.t)).stick([if shoot.t > 4.0 { 1.0 } else { 0.0 }, 0.0]));
    }
    let busiest = shoot.queries.iter().map(|(sweeps, rays)| sweeps + rays).max().unwrap();
    assert!((16..=32).contains(&busiest) && shoot.warned(Warnings::OVER_BUDGET), "{busiest}");
    assert_clear(&shoot.figures());
}
