//! Runs that must agree.

use std::collections::{BTreeSet, VecDeque};

use dollygrip::core::input::Request;
use dollygrip::core::internal::{Setting, Sink, Type, Wire};
use dollygrip::core::math::Dt;
use dollygrip::core::rig::Contents;
use dollygrip::core::{Command, shots};
use dollygrip::{Camera, Input, OpenSpace, Rig};

use crate::draw::{self, Dice};
use crate::game::Game;

/// Each field that is entered, with the words up to the next.
#[derive(Default)]
struct Fields(Vec<(&'static str, Vec<u32>)>);

impl Sink for Fields {
    fn word(&mut self, word: u32) {
        self.0.last_mut().into_iter().for_each(|(_, words)| words.push(word));
    }

    fn enter(&mut self, field: &'static str) {
        self.0.push((field, Vec::new()));
    }
}

#[test]
fn drawn_rigs_hold_every_kind_of_stage_and_every_table() {
    let (mut seen, mut filled) = (Fields::default(), BTreeSet::new());
    let Type::Record(contents) = Contents::TYPE else { panic!("a rig is a record") };
    for seed in 0..100 {
        let rig = draw::rig(&mut Dice::seeded(seed));
        let rig = rig.fixed();
        for camera in rig.items(rig.contents().camera) {
            camera.write(&mut seen);
            rig.items(camera.constraints).for_each(|constraint| constraint.write(&mut seen));
        }
        // A list's count is in its second word.
        let mut fields = Fields::default();
        rig.contents().write(&mut fields);
        filled.extend(fields.0.iter().filter(|(_, words)| words.len() == 2 && words[1] != 0).map(|(name, _)| *name));
    }
    for shape in [shots::Behaviour::TYPE, shots::Constraint::TYPE, shots::Motion::TYPE] {
        let Type::Kinds(kinds) = shape else { panic!("stages come in kinds") };
        kinds.iter().for_each(|kind| {
            assert!(seen.0.iter().any(|(name, _)| *name == kind.name), "no rig has a `{}`", kind.name)
        });
    }
    for table in contents.fields.iter().filter(|field| matches!(field.shape, Type::List(_))) {
        assert!(filled.contains(table.name), "no rig has a `{}`", table.name);
    }
}

#[test]
fn any_rig_keeps_the_invariants_of_a_tick() {
    for seed in 500..560 {
        let (game, mut checker) = (Game::new(seed, 150), dollygrip::check::Checker::new());
        println!("seed {seed}");
        for tick in &game.ticks {
            game.stage.with(|world| checker.tick(&game.rig.fixed(), &tick.input(), world, &())).unwrap();
        }
    }
}

#[test]
fn two_runs_give_the_same_view_and_hash_on_every_tick() {
    for seed in 0..40 {
        let [first, second] =
            [(); 2].map(|()| Game::new(seed, 150)).map(|game| game.play(&mut game.camera(), &game.ticks));
        assert!(first == second, "seed {seed}");
        assert!(BTreeSet::from_iter(first.iter().map(|(_, hash)| hash)).len() > 100, "seed {seed}");
    }
}

#[test]
fn a_snapshot_restored_into_a_new_camera_gives_the_same_future() {
    for seed in 100..140 {
        let game = Game::new(seed, 150);
        let (past, future) = game.ticks.split_at(Dice::seeded(seed).below(120) as usize);
        let (mut original, mut restored) = (game.camera(), game.camera());
        game.play(&mut original, past);
        restored.restore(&original.snapshot()).unwrap();
        assert_eq!((restored.director(), restored.view().fixed()), (original.director(), original.view().fixed()));
        assert!(game.play(&mut original, future) == game.play(&mut restored, future), "seed {seed}");
    }
}

#[test]
fn the_order_of_submissions_within_a_tick_does_not_matter() {
    let mut contested = 0;
    for seed in 200..240 {
        let (game, dice) = (Game::new(seed, 60), &mut Dice::seeded(seed));
        let (mut forward, mut shuffled) = (game.camera(), game.camera());
        for mut tick in game.ticks.iter().cloned() {
            tick.commands.clear();
            for name in (0..draw::ENTRIES).map(draw::name) {
                tick.commands
                    .extend(dice.one_in(5).then(|| Command::from(draw::setting::<Request>(dice).camera(name))));
            }
            let expected = game.step(&mut forward, &tick);
            for last in 1..tick.commands.len() {
                tick.commands.swap(last, dice.below(last as u32) as usize);
            }
            assert_eq!(game.step(&mut shuffled, &tick), expected, "seed {seed}");
            contested += usize::from(tick.commands.len() > 1 && forward.director().submissions().len() > 1);
        }
    }
    assert!(contested > 300, "{contested}");
}

#[test]
fn rolling_back_eight_ticks_on_each_of_ten_thousand_repeats_hashes_and_events() {
    let mut game = Game::new(7, 10_000);
    game.rig = crate::studio::rig(
        "default_camera = 'e0'
        camera = [
            { name = 'e0', constraints = ['whiskers', 'anticipate'] },
            { name = 'e1', priority = 1, blend_time = 0.3, behaviour = { kind = 'fixed', position = [5, 5, 5] } },
            { name = 'e2', priority = 1, blend_time = 0, behaviour = { kind = 'follow', distance = 2 } },
        ]",
    );
    let (mut camera, mut window, mut events) = (game.camera(), VecDeque::new(), Vec::new());
    for tick in &game.ticks {
        let before = camera.snapshot();
        let outcome = game.step(&mut camera, tick);
        events.extend(outcome.0.report.events().iter().map(|event| event.sequence));
        window.push_back((before, tick, outcome));
        if window.len() == 8 {
            camera.restore(&window[0].0).unwrap();
            window.iter().for_each(|(_, tick, outcome)| assert_eq!(game.step(&mut camera, tick), *outcome));
            window.pop_front();
        }
    }
    assert!(events.len() > 100 && events.iter().copied().eq(0..events.len() as u32));
}

#[test]
fn a_restore_drops_queued_commands_and_mouse_movement_and_a_clone_keeps_them() {
    fn shareable<T: Clone + Send + Sync>(camera: &T) -> T {
        camera.clone()
    }
    let step = |camera: &mut Camera| {
        camera
            .update_fixed(&dollygrip::core::Input::new(Dt::from_hz(60), Default::default()), &OpenSpace, &())
            .unwrap();
        camera.state_hash()
    };
    let mut camera = Camera::new(Rig::third_person());
    camera.update(0.01, &Input::new([0.0; 3]), &OpenSpace).unwrap();
    let (snapshot, mut quiet) = (camera.snapshot(), camera.clone());
    camera.snap();
    camera.add_mouse([30.0, 0.0]).unwrap();
    assert_eq!(camera.snapshot(), snapshot);
    let mut clone = shareable(&camera);
    camera.restore(&snapshot).unwrap();
    assert_eq!(step(&mut camera), step(&mut quiet));
    assert_ne!(step(&mut clone), quiet.state_hash());

    let mut room = vec![0; camera.snapshot_len()];
    assert_eq!(camera.snapshot_into(&mut room[1..]), None);
    assert_eq!(camera.snapshot_into(&mut room), Some(&camera.snapshot()[..]));
}
