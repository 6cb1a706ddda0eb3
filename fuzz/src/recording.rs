//! Recordings. Whatever is read of one is verified, re-run, and written again as the same entries.

use dollygrip::internal::Writer;
use dollygrip::recording::{Entry, Reader, Recorder, Rerun, verify};
use dollygrip::{Camera, OpenSpace};

use crate::draw::{self, Dice};
use crate::play::{self, InconsistentWorld};

pub fn specimen(seed: u64) -> Vec<u8> {
    let dice = &mut Dice::seeded(seed);
    let (mut camera, world) = (Camera::new(draw::rig(dice)), InconsistentWorld::new(dice.word()));
    let ticks = play::ticks(dice, 16);
    let (past, rest) = ticks.split_at(dice.below(12) as usize);
    for tick in past {
        camera.update_fixed(&tick.input(), &world, &()).unwrap();
    }
    let (mut recorder, save) = (Recorder::start(&camera, Vec::new()).checkpoint_every(3), camera.clone());
    for tick in &rest[..4] {
        match dice.below(16) {
            0 => camera.set_rig(draw::rig(dice)),
            1 => camera = save.clone(),
            _ => {}
        }
        recorder.update_fixed(&mut camera, &tick.input(), &world, &()).unwrap();
    }
    recorder.finish().unwrap()
}

pub fn check(bytes: &[u8]) {
    match verify(bytes, &()) {
        Ok(verdict) => assert!(verdict.difference.is_none_or(|found| found.tick <= verdict.ticks)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    let Ok(reader) = Reader::open(bytes) else { return };
    let mut writer = Writer::new(Vec::new(), reader.header()).unwrap();
    let entries: Vec<Entry> = reader.map_while(Result::ok).collect();
    entries.iter().for_each(|entry| writer.write(entry).unwrap());
    let rewritten = writer.finish().unwrap();
    assert_eq!(Reader::open(&rewritten[..]).unwrap().collect::<Result<Vec<_>, _>>().unwrap(), entries);

    let through = (entries.len() % 2 == 1).then(|| draw::name(0));
    let mut rerun = Rerun::new(None, through).unwrap();
    for entry in &entries {
        let Ok(view) = rerun.take(entry, &OpenSpace, &()) else { return };
        assert_eq!(view.is_some(), matches!(entry, Entry::Tick(_)));
    }
}
