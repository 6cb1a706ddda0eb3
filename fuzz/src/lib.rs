//! The bodies of the fuzz targets, a module each, so that they are compiled once.

pub mod blend;
pub mod level;
pub mod recording;
pub mod rig;
pub mod snapshot;
pub mod stored;
pub mod ticks;

#[path = "../../host/tests/determinism/draw/mod.rs"]
mod draw;
mod play;
