//! What a recording holds.

use dollygrip_core::director::{BEHAVIOUR_VERSION, DirectorOf};
use dollygrip_core::input::{CameraPose, ModifierWeight, Reading};
use dollygrip_core::internal::{Sink, Wire, Words};
use dollygrip_core::query::Answer;
use dollygrip_core::subjects::Target;
use dollygrip_core::{Command, Director, Input, View};

use super::Query;

/// What the bits of a recording depend on, besides its entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The [`BEHAVIOUR_VERSION`] of the build that made it.
    pub behaviour_version: u32,
    /// Its director's room for cameras, timers and constraints.
    pub capacities: [u32; 3],
}

impl Header {
    /// That of this build.
    pub fn current() -> Self {
        fn capacities<const A: usize, const B: usize, const C: usize>(_: Option<&DirectorOf<A, B, C>>) -> [u32; 3] {
            [A as u32, B as u32, C as u32]
        }
        Self { behaviour_version: BEHAVIOUR_VERSION, capacities: capacities(None::<&Director>) }
    }
}

/// One step of a recording. A rig and a restore come before the first tick.
///
/// Rigs and snapshots stay bytes, so that the ticks can be read even where this build would refuse those.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Entry {
    /// The baked rig of the ticks that follow.
    Rig(Vec<u8>),
    /// A snapshot that the next tick starts from.
    Restore(Vec<u8>),
    /// A snapshot of what the last tick left, by which a difference in state is traced to its field.
    Checkpoint(Vec<u8>),
    /// A tick.
    Tick(Box<Tick>),
}

/// All that went into one tick and came out of it, in fixed point and glTF's space.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tick {
    /// The time, the hero and the controls.
    pub reading: Reading,
    /// The targets.
    pub targets: Vec<Target>,
    /// The poses of supplied cameras.
    pub poses: Vec<CameraPose>,
    /// The commands, queued ones included.
    pub commands: Vec<Command>,
    /// Each query with its answer, in order. A fan is a row of rays.
    pub queries: Vec<(Query, Answer)>,
    /// The view.
    pub view: View,
    /// The state hash after it.
    pub hash: u64,
    /// The weights of modifiers.
    pub modifiers: Vec<ModifierWeight>,
}

impl Tick {
    /// Its input, as a director takes it.
    pub fn input(&self) -> Input<'_> {
        let mut input = Input::default();
        (input.reading, input.modifiers) = (self.reading, &self.modifiers);
        (input.targets, input.poses, input.commands) = (&self.targets, &self.poses, &self.commands);
        input
    }
}

impl Wire for Tick {
    fn read(words: &mut Words<'_>) -> Self {
        Self {
            reading: words.read(),
            targets: read_list(words),
            poses: read_list(words),
            commands: read_list(words),
            queries: read_list(words),
            view: words.read(),
            hash: words.read(),
            modifiers: if words.remaining() > 0 { read_list(words) } else { Vec::new() },
        }
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.reading.write(sink);
        write_list(&self.targets, sink);
        write_list(&self.poses, sink);
        write_list(&self.commands, sink);
        write_list(&self.queries, sink);
        self.view.write(sink);
        self.hash.write(sink);
        write_list(&self.modifiers, sink);
    }
}

/// Every item takes a word, so a false count ends with the words.
fn read_list<T: Wire>(words: &mut Words<'_>) -> Vec<T> {
    (0..words.word()).map_while(|_| (!words.failed()).then(|| words.read())).collect()
}

fn write_list(items: &[impl Wire], sink: &mut dyn Sink) {
    sink.word(items.len() as u32);
    items.iter().for_each(|item| item.write(sink));
}

pub(crate) fn snapshot(director: &Director) -> Vec<u8> {
    let mut bytes = vec![0; director.snapshot_len()];
    director.snapshot_into(&mut bytes).expect("the bytes are as many as it asked for");
    bytes
}
