//! A game camera that never clips, never pops and replays bit for bit.
#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

mod rig;
#[cfg(feature = "std")]
pub mod rig_file;

pub use dollygrip_collision as collision;
pub use dollygrip_core as core;
pub use rig::Rig;
