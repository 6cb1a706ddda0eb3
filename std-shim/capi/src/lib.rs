//! The dollygrip camera for C and C++. `include/dollygrip.h` is generated from these files, so items have their C names.
//!
//! # Safety
//!
//! Every function has the same contract, which the top of the header states: a pointer is null or points at as much as
//! its type, `size` or length says; text ends with a NUL; baked bytes outlive what was made from them and do not
//! change; and nothing is used by one thread while another changes it.
#![cfg_attr(not(feature = "std"), no_std)]
#![allow(non_camel_case_types, clippy::missing_safety_doc)]
#![allow(clippy::result_large_err, reason = "an error holds its message, as there is no heap to put it on")]

// The header lists things in this order.
mod status;

mod mesh;
mod rig;
mod space;

mod camera;
mod clock;
mod input;
mod snapshot;
mod view;
mod world;

mod commands;
mod effects;
mod player;

mod baking;
mod debug;
mod memory;
#[cfg(all(feature = "panic-handler", not(feature = "std")))]
mod panic;

pub use baking::*;
pub use camera::*;
pub use clock::*;
pub use commands::*;
pub use debug::*;
pub use effects::*;
pub use input::*;
pub use mesh::*;
pub use player::*;
pub use rig::*;
pub use snapshot::*;
pub use space::*;
pub use status::*;
pub use view::*;
pub use world::*;
