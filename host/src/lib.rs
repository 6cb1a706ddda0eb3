//! What the `dollygrip` program is made of.
//!
//! This is a library only so that the project's tests and benchmarks can reach it. It is not public API, and any
//! release may change it.
#![doc(hidden)]

pub mod audit;
pub mod cli;
pub mod fault;
pub mod import;
pub mod level;
pub mod output;
mod parallel;
mod paths;
pub mod picture;
#[cfg(feature = "play")]
pub mod play;
pub mod profile;
pub mod report;
pub mod rigs;
pub mod rooms;
pub mod scene;
pub mod score;
pub mod sim;
pub mod spreadsheet;
pub mod trace;
pub mod walk;
pub mod wander;
pub mod world;
mod yaw;
