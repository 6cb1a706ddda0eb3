//! The blend tree's fuzzer, on seeded bytes: it finds nothing, reaches the hard cases, and can fail.

use dollygrip::check::{Action, Fuzzer, Reach, Rule, Step};
use dollygrip::core::math::{Point, Real, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::core::real;
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Memory, Take};
use dollygrip::{Layers, Name, OpenSpace, Rig, World};

use crate::draw::tree_fuzzer;

fn bytes(seed: u64) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    Vec::from_iter((0..Step::BYTES * 64).map(|_| rng.u8(..)))
}

#[test]
fn the_tree_agrees_with_the_model_and_hard_cases_are_common() {
    let runs = std::env::var("PROPTEST_CASES").map_or(10, |cases| cases.parse().unwrap());
    let (mut reach, mut findings) = (Reach::default(), Vec::new());
    for number in 0..=u8::MAX {
        let fuzzer = tree_fuzzer(number);
        for seed in (0..runs).map(|run| run * 256 + u64::from(number)) {
            match fuzzer.run(&bytes(seed), &OpenSpace, &()) {
                Ok(reached) => reach.add(&reached),
                Err(_) if findings.len() < 20 => {
                    findings.push((number, fuzzer.shrink(&fuzzer.steps(&bytes(seed)), &OpenSpace, &())))
                }
                Err(_) => {}
            }
        }
    }
    assert!(findings.is_empty(), "{}", String::from_iter(findings.iter().map(|it| format!("{it:?}\n"))));
    for (what, count) in reach.counts() {
        let percent = 100.0 * count as f64 / reach.ticks as f64;
        println!("{what}: {percent:.1}% of ticks");
        assert!(percent > 0.4, "{what} in only {percent:.2}% of ticks");
    }
}

/// Tells the guard that all is clear, and anyone who asks about a sphere at rest away from the hero that it is in a wall.
struct Treacherous;

impl World for Treacherous {
    fn ray(&self, _: Point, _: Vec3, _: Layers) -> Answer {
        Answer::Clear
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, _: Layers) -> Answer {
        let is_in_wall = delta == Vec3::ZERO && radius < real!(0.1) && from.x.to_real() > real!(5);
        if is_in_wall {
            Answer::Inside { way_out: Default::default(), depth: radius, surface: Default::default() }
        } else {
            Answer::Clear
        }
    }
}

#[test]
fn an_edit_that_drops_the_live_camera_soon_after_a_cut_cuts_to_a_zones() {
    let rig = |first: &str| {
        let cameras = format!("camera = [{{ name = '{first}', priority = 1 }}, {{ name = 'zoned', blend_time = 0 }}]");
        let zone = "zone = [{ name = 'here', shape = { kind = 'sphere', radius = 9 }, cameras = 'zoned' }]";
        Rig::from_toml(&format!("version = 1\n{cameras}\n{zone}")).unwrap()
    };
    let (mut camera, input) = (dollygrip::Camera::new(rig("old")), dollygrip::Input::new([0.0; 3]));
    camera.update(0.01, &input, &OpenSpace).unwrap();
    camera.next_blend(0.0).and(camera.request("old")).unwrap();
    assert_eq!(camera.update(0.01, &input, &OpenSpace).unwrap().cuts(), 1);
    camera.set_rig(rig("new"));
    assert_eq!(camera.update(0.01, &input, &OpenSpace).unwrap().camera(), Name::of("zoned"));
}

#[test]
fn a_finding_is_shrunk_to_the_steps_that_cause_it() {
    let fuzzer = Fuzzer::new(Rig::third_person());
    let steps = (0..)
        .map(|seed| fuzzer.steps(&bytes(seed)))
        .find(|steps| fuzzer.check(steps, &Treacherous, &()).is_err())
        .unwrap();
    let (shrunk, finding) = fuzzer.shrink(&steps, &Treacherous, &()).unwrap();
    assert!(
        steps.len() > 3 && matches!(shrunk[..], [Step { action: Action::Teleport(_), ticks: 1, .. }]),
        "{shrunk:?}"
    );
    assert_eq!((finding.rule, finding.tick), (Rule::Clearance, 1));
    assert_eq!(fuzzer.shrink(&steps, &OpenSpace, &()), None);
}

/// A motion controller with a fault: it leaves a lens that no renderer can use.
struct NoNearPlane;

impl Extensions for NoNearPlane {
    fn step(&self, _: Name, _: &[Real], _: &mut Memory, take: &mut Take<'_>, _: &mut Scene<'_>) -> bool {
        take.shot.lens.near = Real::ZERO;
        true
    }
}

#[test]
fn a_fault_in_a_games_own_stage_is_found() {
    let text = "version = 1\n[[camera]]\nname = 'a'\n[[camera]]\nname = 'b'\nblend_time = 0\nmotion = { kind = 'custom', id = 'own' }";
    let fuzzer = Fuzzer::new(Rig::from_toml(text).unwrap());
    let findings = |stages: &dyn Extensions| {
        Vec::from_iter((0..20).filter_map(|seed| fuzzer.run(&bytes(seed), &OpenSpace, stages).err()))
    };
    assert_eq!(findings(&()), []);
    assert!(findings(&NoNearPlane).iter().filter(|finding| finding.message.contains("the lens")).count() > 10);
}

#[test]
fn a_blend_stays_whole_when_the_mouse_winds_it_up_by_forty_turns() {
    let fixed = "{ name = 'post', blend_time = 3, behaviour = { kind = 'fixed', position = [9, 3, 0] } }";
    let fuzzer = Fuzzer::new(Rig::from_toml(&format!("version = 1\ncamera = [{{ name = 'own' }}, {fixed}]")).unwrap());
    let mut steps = [fuzzer.steps(&[])[0]; 3];
    let request = dollygrip::core::input::Request::new().camera("post");
    (steps[0].ticks, steps[1].ticks, steps[2].ticks) = (1, 1, 120);
    steps[1].action = Action::Command(request.into());
    steps[2].action = Action::Mouse([dollygrip::core::degrees!(120), Default::default()]);
    assert_eq!(fuzzer.check(&steps, &OpenSpace, &()).err(), None);
}
