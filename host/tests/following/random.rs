//! Seeded random worlds, walks and input.

use dollygrip::OpenSpace;
use dollygrip::core::guard::MOST_HARD_QUERIES;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::studio::*;

fn config(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0xd011),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

/// What the player does for a spell: its length, the velocity wanted, the stick, and the mouse in each tick.
type Spell = (u32, [f64; 2], [f64; 2], [f64; 2]);

fn spells(speed: f64) -> impl Strategy<Value = Vec<Spell>> {
    let pair = |size: f64| [-size..size, -size..size];
    let mouse = prop_oneof![6 => Just([0.0; 2]), 2 => pair(3.0), 1 => pair(40.0)];
    prop::collection::vec((3..50u32, pair(speed), prop_oneof![Just([0.0; 2]), pair(1.0)], mouse), 24)
}

/// Corners of boxes: pillars, walls, beams and blocks.
fn boxes() -> impl Strategy<Value = Vec<(DVec3, DVec3, bool)>> {
    let size = || prop_oneof![0.02..0.4, 0.4..6.0];
    let one = ([-9.0..9.0, -2.0..3.5, -9.0..9.0], [size(), size(), size()], prop::bool::weighted(0.15));
    prop::collection::vec(
        one.prop_map(|(min, size, thin)| (min.into(), DVec3::from(min) + DVec3::from(size), thin)),
        10..70,
    )
}

fn body_fits(feet: DVec3, boxes: &[(DVec3, DVec3, bool)]) -> bool {
    let (low, high) = (feet - dvec3(0.3, 0.0, 0.3), feet + dvec3(0.3, 1.8, 0.3));
    feet.abs().max_element() < 10.0 && boxes.iter().all(|(min, max, _)| low.cmpge(*max).any() || high.cmple(*min).any())
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn no_frame_clips_in_a_world_of_boxes(
        mut boxes in boxes(),
        spells in spells(6.0),
        hz in prop::sample::select(vec![20.0, 30.0, 60.0, 120.0]),
        aspect in prop::sample::select(vec![0.9, 1.778, 3.556]),
    ) {
        boxes.retain(|one| body_fits(DVec3::ZERO, &[*one]));
        let set = boxes.iter().fold(Set::floor(), |set, (min, max, thin)| {
            (if *thin { Set::thin } else { Set::block })(set, min.to_array(), max.to_array())
        });
        let (mut shoot, mut feet, mut velocity) = (Shoot::new(&set, Rig::third_person()).at_hz(hz), DVec3::ZERO, DVec3::ZERO);
        for (ticks, [x, z], stick, mouse) in spells {
            for _ in 0..ticks {
                velocity = velocity.move_towards(dvec3(x, 0.0, z), 30.0 / hz);
                for axis in [DVec3::X, DVec3::Z] {
                    feet = Some(feet + velocity * axis / hz).filter(|next| body_fits(*next, &boxes)).unwrap_or(feet);
                }
                shoot.tick(&Input::new(feet).stick(stick).mouse(mouse).aspect(aspect));
            }
        }
        prop_assert!(!shoot.warned(Warnings::TRAPPED | Warnings::BAD_ANSWER));
        prop_assert!(shoot.queries.iter().all(|(sweeps, rays)| sweeps + rays <= 12 + MOST_HARD_QUERIES));
        let figures = shoot.figures();
        assert_clear(&figures);
    }

    #[test]
    fn in_open_space_the_guard_returns_the_shot(spells in spells(60.0), steps in prop::collection::vec(0.0..0.1, 7)) {
        let [mut guarded, mut bare] = [true, false].map(|guard| {
            Camera::new(rig(&format!("camera = [{{ name = 'a', guard = {guard}, constraints = ['whiskers', 'anticipate'] }}]")))
        });
        let (mut feet, mut steps) = (DVec3::ZERO, steps.iter().chain(&[0.0, 0.25]).cycle());
        for (ticks, [x, y], stick, mouse) in spells {
            for dt in steps.by_ref().take(ticks as usize) {
                feet += dvec3(x, y, x - y) * *dt;
                let input = Input::new(feet).stick(stick).mouse(mouse);
                let [guarded, bare] = [&mut guarded, &mut bare].map(|camera| camera.update(*dt, &input, &OpenSpace).unwrap());
                // Under a mouse the two forecast the boom by different queries, so a long tick may be over budget in just one.
                let [guarded, bare] = [guarded, bare].map(|view| {
                    let mut view = view.fixed().clone();
                    view.report.warnings |= Warnings::OVER_BUDGET;
                    view
                });
                prop_assert_eq!(guarded, bare);
            }
        }
    }
}

#[test]
fn the_default_rig_keeps_to_its_mean_queries() {
    let scene = dollygrip_host::scenes::named("tour").unwrap();
    let tally = dollygrip_host_lib::simulation::run(
        &scene.level,
        scene.walk(),
        &Rig::third_person(),
        &Default::default(),
        &mut (),
    )
    .unwrap();
    assert!(tally.sweeps_per_tick <= 5.0 && tally.rays_per_tick <= 4.0 && tally.most_queries <= 32, "{tally}");
}

#[test]
fn soft_queries_share_one_budget_at_any_tick_rate() {
    for hz in [30.0, 240.0] {
        let greedy = "budget = { per_second = 90 }\nhero = { lag = 0 }\n[fade]\n[[camera]]\nname = 'a'\nguard = false\nconstraints = ['whiskers', 'anticipate']";
        let mut shoot = Shoot::new(&Set::floor(), rig(greedy)).at_hz(hz);
        shoot.play(10.0, |t| Input::new(crate::running(t)));
        assert_near(f64::from(shoot.queries.iter().map(|(sweeps, rays)| sweeps + rays).sum::<u32>()), 900.0, 20.0);
        assert!(shoot.warned(Warnings::OVER_BUDGET));
    }
}
