//! Reads a tape, which `host/examples/tapes` writes.
//!
//! It is little-endian words: a baked rig, the names of its features, a list of baked meshes, a list of later rigs, each
//! after the number of ticks that come before it, and a list of ticks. A list starts with its length, and baked bytes with
//! their number.

use core::fmt;

use dollygrip_core::input::{CameraPose, Reading};
use dollygrip_core::internal::{Wire, Words};
use dollygrip_core::math::Rigid;
use dollygrip_core::rig::{Features, RigError};
use dollygrip_core::subjects::Target;
use dollygrip_core::{Command, Input, LoadError};
use heapless::Vec;

pub const MOST_MESHES: usize = 32;

/// Why a tape could not be played.
pub enum Error {
    Tape,
    Rig(RigError),
    Stored(LoadError),
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tape => out.write_str("the tape is cut short, is malformed or has too long a list"),
            Self::Rig(error) => error.fmt(out),
            Self::Stored(error) => error.fmt(out),
        }
    }
}

pub struct Tape<'a> {
    pub rig: &'a [u8],
    pub features: Features,
    pub meshes: Vec<&'a [u8], MOST_MESHES>,
    pub later_rigs: Vec<(u32, &'a [u8]), 16>,
    pub ticks: u32,
    words: Words<'a>,
}

/// One tick's input, and where each mesh is.
pub struct Tick {
    reading: Reading,
    targets: Vec<Target, 64>,
    poses: Vec<CameraPose, 8>,
    commands: Vec<Command, 32>,
    pub places: Vec<Rigid, MOST_MESHES>,
}

impl<'a> Tape<'a> {
    pub fn open(mut rest: &'a [u8]) -> Option<Self> {
        let (rig, names, mut meshes) = (baked(&mut rest)?, str::from_utf8(baked(&mut rest)?).ok()?, Vec::new());
        let features =
            if names.is_empty() { Features::ALL } else { names.split(' ').try_fold(Features::NONE, Features::with)? };
        for _ in 0..word(&mut rest)? {
            meshes.push(baked(&mut rest)?).ok()?;
        }
        let mut later_rigs = Vec::new();
        for _ in 0..word(&mut rest)? {
            later_rigs.push((word(&mut rest)?, baked(&mut rest)?)).ok()?;
        }
        Some(Self { rig, features, meshes, later_rigs, ticks: word(&mut rest)?, words: Words::new(rest) })
    }

    pub fn next_tick(&mut self) -> Option<Tick> {
        let words = &mut self.words;
        let tick = Tick {
            reading: Wire::read(words),
            targets: Wire::read(words),
            poses: Wire::read(words),
            commands: Wire::read(words),
            places: Wire::read(words),
        };
        (!words.failed()).then_some(tick)
    }
}

impl Tick {
    pub fn input(&self) -> Input<'_> {
        let mut input = Input::default();
        input.reading = self.reading;
        (input.targets, input.poses, input.commands) = (&self.targets, &self.poses, &self.commands);
        input
    }
}

fn word(rest: &mut &[u8]) -> Option<u32> {
    rest.split_off(..4)?.try_into().ok().map(u32::from_le_bytes)
}

fn baked<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = word(rest)? as usize;
    rest.split_off(..length)
}
