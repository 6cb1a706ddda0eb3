//! Writes a tape, which `benches/firmware` reads.

use dollygrip::core::Input;
use dollygrip::core::internal::{Sink, Wire};
use dollygrip::core::math::Rigid;

/// A baked rig, baked meshes and the input of every tick.
pub struct Tape {
    head: Bytes,
    changes: u32,
    rigs: Bytes,
    ticks: u32,
    body: Bytes,
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Sink for Bytes {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }
}

impl Bytes {
    fn baked(&mut self, bytes: &[u8]) {
        self.word(bytes.len() as u32);
        self.0.extend(bytes);
    }

    fn list(&mut self, items: &[impl Wire]) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| item.write(self));
    }
}

impl Tape {
    /// The rig is to be loaded with the features of these names, or if there are none with all.
    pub fn new(rig: &[u8], features: &[&str], meshes: &[&[u8]]) -> Self {
        let mut head = Bytes::default();
        head.baked(rig);
        head.baked(features.join(" ").as_bytes());
        head.word(meshes.len() as u32);
        meshes.iter().for_each(|mesh| head.baked(mesh));
        Self { head, changes: 0, rigs: Bytes::default(), ticks: 0, body: Bytes::default() }
    }

    /// `places` has a pose for each mesh.
    pub fn push(&mut self, input: &Input<'_>, places: &[Rigid]) {
        self.ticks += 1;
        input.reading.write(&mut self.body);
        self.body.list(input.targets);
        self.body.list(input.poses);
        self.body.list(input.commands);
        self.body.list(places);
    }

    /// Has the next tick, and those after it, use this rig.
    pub fn change_rig(&mut self, rig: &[u8]) {
        self.changes += 1;
        self.rigs.word(self.ticks);
        self.rigs.baked(rig);
    }

    pub fn bytes(&self) -> Vec<u8> {
        [&self.head.0[..], &self.changes.to_le_bytes(), &self.rigs.0, &self.ticks.to_le_bytes(), &self.body.0].concat()
    }
}
