//! Every built-in scene, recorded and replayed.

use dollygrip::core::math::Point;
use dollygrip::recording::{Difference, Entry, Header, Recorder, Verifier};
use dollygrip_host::scenes;
use dollygrip_host_lib::simulation;

use crate::game::entries;

/// A second director runs beside the recorded camera, and must keep the invariants and the same hash.
fn recorded(name: &str) -> Vec<Entry> {
    let (scene, mut recorder, mut twin) = (scenes::named(name).unwrap(), None, dollygrip::check::Checker::new());
    let rig = scene.baked_rig().unwrap();
    let settings = simulation::Settings { fps: 1.0, ..Default::default() };
    simulation::run_by(&scene.level, scene.walk(), &rig, &settings, &mut (), |camera, input, world| {
        let recorder = recorder.get_or_insert_with(|| Recorder::start(camera, Vec::new()));
        let view = recorder.update_fixed(camera, input, world, &())?;
        assert_eq!(twin.tick(&camera.rig().fixed(), input, world, &()).unwrap(), *view.fixed(), "{name}");
        assert_eq!(twin.director().state_hash(), camera.state_hash(), "{name}");
        Ok(view)
    })
    .unwrap();
    entries(&recorder.unwrap().finish().unwrap())
}

fn difference(entries: &[Entry]) -> Option<Difference> {
    let mut verifier = Verifier::new(Header::current()).unwrap();
    entries.iter().for_each(|entry| verifier.take(entry, &()).unwrap());
    verifier.difference().cloned()
}

#[test]
fn every_scene_repeats_from_each_of_its_snapshots_and_shows_a_planted_bit() {
    for name in scenes::names() {
        // Each second, the replay goes on with a new director, loaded from a snapshot of the recorded run.
        let restoring = |entry| if let Entry::Checkpoint(bytes) = entry { Entry::Restore(bytes) } else { entry };
        let mut entries = Vec::from_iter(recorded(name).into_iter().map(restoring));
        assert!(entries.iter().filter(|entry| matches!(entry, Entry::Restore(_))).count() > 1, "{name}");
        assert_eq!(difference(&entries), None, "{name}");

        let Entry::Tick(first) = &mut entries[2] else { panic!("a rig and a snapshot come first") };
        let [x, y, z] = first.reading.hero.feet.to_bits();
        first.reading.hero.feet = Point::from_bits([x ^ 1, y, z]);
        assert_eq!(difference(&entries[..3]).map(|found| found.tick), Some(1), "{name}");
    }
}
