//! Rigs, commands and input, drawn from the descriptions of their settings, so that a new one is drawn as soon as it
//! is declared. The tests draw from a seed, and the fuzz targets from their bytes.
#![allow(dead_code, unused_imports, reason = "the tests and the fuzz targets each use a part")]

mod dice;
mod play;
mod setting;
mod trees;

pub use dice::Dice;
pub use play::{answer, tick};
pub use setting::{ENTRIES, name, rig, rig_keeping, setting};
pub use trees::tree_fuzzer;
