//! Answers the camera's rays and sphere sweeps.
//!
//! By default the crate is `no_std`, heap-free and float-free: a [`Mesh`] is a view over baked bytes, and a [`Group`]
//! places several of them. The feature `bake` makes those bytes, and `rapier` asks a rapier3d world instead.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]
#![deny(clippy::float_arithmetic, clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(any(feature = "bake", feature = "rapier"))]
extern crate alloc;

#[cfg(feature = "bake")]
mod bake;
mod mesh;
#[cfg(feature = "rapier")]
mod rapier;
#[cfg(any(feature = "bake", feature = "rapier"))]
mod refusal;
mod scene;

#[cfg(feature = "bake")]
pub use bake::{MeshBuilder, OwnedMesh};
pub use mesh::{Exhaustive, Mesh, Triangle};
#[cfg(feature = "rapier")]
pub use rapier::{RapierLevel, RapierWorld};
#[cfg(feature = "rapier")]
/// The version of rapier3d that [`RapierWorld`] takes.
pub use rapier3d;
#[cfg(any(feature = "bake", feature = "rapier"))]
pub use refusal::BakeError;
pub use scene::{Both, Group, Placed};
