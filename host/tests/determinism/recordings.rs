//! Recording, and verifying with no level.

use std::io::{self, Write};

use dollygrip::core::Director;
use dollygrip::core::internal::{HEADER_LEN, SNAPSHOT_FORMAT};
use dollygrip::core::math::{Point, Ratio, Real, Turn};
use dollygrip::core::query::Answer;
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Memory, Take};
use dollygrip::recording::{Difference, Entry, Header, Mismatch, Recorder, ReplayError, verify};
use dollygrip::{Camera, Input, Name, OpenSpace};

use crate::game::{Game, aged, entries, planted, ticks, written};
use crate::studio::rig;

fn outcome(recording: &[u8]) -> (u64, bool, Option<Difference>) {
    let verdict = verify(recording, &()).unwrap();
    (verdict.ticks, verdict.whole, verdict.difference)
}

fn difference(recording: &[u8]) -> Difference {
    outcome(recording).2.expect("the change went unnoticed")
}

fn nudged(point: Point) -> Point {
    let [x, y, z] = point.to_bits();
    Point::from_bits([x ^ 1, y, z])
}

#[test]
fn a_recording_holds_what_the_camera_did_and_verifies_with_no_level() {
    for seed in 300..330 {
        let game = Game::new(seed, 120);
        let (mut camera, (past, rest)) = (game.camera(), game.ticks.split_at(20));
        game.play(&mut camera, past);
        let unrecorded = game.play(&mut camera.clone(), rest);
        let mut recorder = Recorder::start(&camera, Vec::new());
        game.film(&mut recorder, &mut camera, rest);
        let recording = recorder.finish().unwrap();
        assert_eq!(outcome(&recording), (100, true, None), "seed {seed}");
        for ((stored, given), (view, hash)) in ticks(&recording).iter().zip(rest).zip(unrecorded) {
            assert_eq!((stored.input(), &stored.view, stored.hash), (given.input(), &view, hash));
        }
    }
}

#[test]
fn a_new_rig_a_restore_a_clone_put_back_and_missed_ticks_are_recorded() {
    let game = Game::new(5, 70);
    let (mut camera, mut parts) = (game.camera(), game.ticks.chunks(10));
    let mut recorder = Recorder::start(&camera, Vec::new());
    let mut film = |camera: &mut Camera| game.film(&mut recorder, camera, parts.next().unwrap());
    film(&mut camera);
    let (snapshot, clone) = (camera.snapshot(), camera.clone());
    camera.set_rig(Game::new(6, 0).rig);
    film(&mut camera);
    camera.restore(&snapshot).unwrap();
    film(&mut camera);
    camera = clone;
    film(&mut camera);
    game.play(&mut camera, &game.ticks[..5]);
    film(&mut camera);
    camera.snap();
    camera.add_mouse([3.0, 1.0]).unwrap();
    film(&mut camera);
    let recording = recorder.finish().unwrap();
    assert_eq!(outcome(&recording), (60, true, None));
    let count = |is: fn(&&Entry) -> bool| entries(&recording).iter().filter(is).count();
    assert_eq!((count(|it| matches!(it, Entry::Rig(_))), count(|it| matches!(it, Entry::Restore(_)))), (3, 4));
}

#[test]
fn one_bit_of_a_view_a_query_or_a_hash_is_caught_and_named() {
    let recording = Game::plain(40).recording(60);
    let at = 10 + ticks(&recording)[9..].iter().position(|tick| tick.queries.len() > 1).unwrap();
    let told = |change: fn(&mut _)| difference(&planted(&recording, at, change)).to_string();
    let near = told(|tick| tick.view.lens.near = Real::from_bits(tick.view.lens.near.to_bits() ^ 1));
    assert!(near.starts_with(&format!("tick {at}: the view differs in `lens.near`")), "{near}");
    let query = told(|tick| tick.queries[1].0.from = nudged(tick.queries[1].0.from));
    assert!(query.starts_with(&format!("tick {at}: query 2 differs in `from`")), "{query}");
    assert!(told(|tick| tick.queries.truncate(1)).starts_with(&format!("tick {at}: the recording has 1 queries")));
    assert_eq!(told(|tick| tick.hash ^= 1 << 40), format!("tick {at}: the state differs"));
}

#[test]
fn one_bit_of_input_is_caught_in_its_tick_and_traced_to_the_state() {
    let recording = Game::plain(40).recording(1);
    let found = difference(&planted(&recording, 1, |tick| tick.reading.hero.feet = nudged(tick.reading.hero.feet)));
    let (tick, field) = found.state.unwrap();
    assert_eq!((found.tick, tick), (1, 1));
    assert!(field.path.starts_with("frame.") || field.path.starts_with("subjects.hero."), "{field}");
}

#[test]
fn one_bit_of_an_answer_is_caught_in_its_tick() {
    let stage = crate::studio::Set::floor().block([-5.0, 0.0, 2.0], [5.0, 9.0, 3.0]).stage();
    let recording = Game { stage, ..Game::plain(3) }.recording(1);
    let found = difference(&planted(&recording, 1, |tick| {
        let hit = tick.queries.iter_mut().find_map(|(query, answer)| match answer {
            Answer::Hit { fraction, .. } if query.radius.is_some() => Some(fraction),
            _ => None,
        });
        let fraction = hit.expect("the boom meets the wall");
        *fraction = Ratio::from_bits(fraction.to_bits() ^ (Ratio::HALF.to_bits() >> 3));
    }));
    assert_eq!(found.tick, 1);
    assert!(found.state.is_some(), "{found}");
}

#[test]
fn every_bit_of_state_counts_in_the_hash_and_a_changed_one_is_named() {
    let game = Game::new(9, 30);
    let mut camera = game.camera();
    game.play(&mut camera, &game.ticks);
    let flipped = |snapshot: &[u8], bit: usize| {
        let mut payload = snapshot[HEADER_LEN..].to_vec();
        payload[bit / 8] ^= 1 << (bit % 8);
        [&SNAPSHOT_FORMAT.header(&payload)[..], &payload].concat()
    };
    let snapshot = camera.snapshot();
    let loaded =
        (0..8 * (snapshot.len() - HEADER_LEN)).step_by(3).flat_map(|bit| Director::load(&flipped(&snapshot, bit)));
    let changed = loaded.filter(|director| director != camera.director()).map(|director| director.state_hash());
    assert!(changed.inspect(|hash| assert_ne!(*hash, camera.state_hash())).count() > snapshot.len());

    // After the count of fields come `tick`, `cuts` and `events`; the last shows in no view until something happens.
    let mut recorder = Recorder::start(&camera, Vec::new());
    game.film(&mut recorder, &mut camera, &game.ticks);
    let mut entries = entries(&recorder.finish().unwrap());
    entries[1] = Entry::Restore(flipped(&snapshot, 3 * 32 + 20));
    let found = difference(&written(Header::current(), &entries));
    let (tick, field) = found.state.unwrap();
    assert_eq!((found.tick, tick, &*field.path, field.replayed - field.recorded), (1, 30, "events", 1 << 20));
}

#[test]
fn a_games_own_stages_are_lent_to_the_replay() {
    struct Roll;
    impl Extensions for Roll {
        fn step(&self, _: Name, _: &[Real], _: &mut Memory, take: &mut Take<'_>, _: &mut Scene<'_>) -> bool {
            take.shot.roll = Turn::QUARTER;
            true
        }
    }
    let mut camera = Camera::new(rig("camera = { name = 'a', constraints = { kind = 'custom', id = 'roll' } }"));
    let mut recorder = Recorder::start(&camera, Vec::new());
    recorder.update_with(&mut camera, 0.01, &Input::new([0.0; 3]), &OpenSpace, &Roll).unwrap();
    assert!(recorder.update(&mut camera, f64::NAN, &Input::new([0.0; 3]), &OpenSpace).is_err());
    let recording = recorder.finish().unwrap();
    let verdict = verify(&recording[..], &Roll).unwrap();
    assert_eq!((verdict.ticks, verdict.difference), (1, None));
    assert!(matches!(difference(&recording).mismatch, Mismatch::View(_)));
}

#[test]
fn a_full_disk_is_reported_and_leaves_the_camera_and_the_earlier_ticks_intact() {
    struct Disk<'a>(&'a mut Vec<u8>, usize);
    impl Write for Disk<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            match bytes.len().min(self.1 - self.0.len()) {
                0 => Err(io::ErrorKind::StorageFull.into()),
                room => self.0.write(&bytes[..room]),
            }
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let game = Game::plain(50);
    let (whole, expected) = (game.recording(60), game.play(&mut game.camera(), &game.ticks)[49].1);
    for room in [0, whole.len() / 2] {
        let (mut camera, mut bytes) = (game.camera(), Vec::new());
        let mut recorder = Recorder::start(&camera, Disk(&mut bytes, room));
        game.film(&mut recorder, &mut camera, &game.ticks);
        assert_eq!(recorder.error().map(io::Error::kind), Some(io::ErrorKind::StorageFull));
        assert!(recorder.finish().is_err());
        assert_eq!((camera.state_hash(), &bytes[..]), (expected, &whole[..room]));
    }
}

#[test]
fn another_builds_recording_shows_its_views_and_declines_only_verification() {
    let recording = Game::plain(20).recording(60);
    assert_eq!(ticks(&aged(&recording)), ticks(&recording));
    let reason = verify(&aged(&recording)[..], &()).unwrap_err().to_string();
    assert!(reason.contains(&format!("behaviour version {}", Header::current().behaviour_version - 1)), "{reason}");

    let mut small = Header::current();
    small.capacities[0] = 2;
    let error = verify(&written(small, &entries(&recording))[..], &()).unwrap_err();
    assert!(matches!(error, ReplayError::OtherBuild(_)) && error.to_string().contains("capacities [2,"), "{error}");
}
