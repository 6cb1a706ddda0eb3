//! The [`dollygrip`] game camera as a Bevy plugin.
//!
//! Add [`DollygripPlugin`], put [`Hero`] on the player and [`DollyCamera`] on the camera, and mark the level with
//! [`CameraCollider`]. Cameras tick in the fixed schedule, and are sampled in each frame that is drawn.
//!
//! The feature `avian` adds `AvianWorld`, by which cameras meet the colliders of avian3d. The feature `gizmos` draws
//! [`DebugLines`].
#![forbid(unsafe_code)]

#[cfg(feature = "avian")]
mod avian;
mod camera;
mod collider;
mod debug;
mod draw;
#[cfg(feature = "gizmos")]
mod gizmos;
mod lens;
mod level;
mod pace;
mod plugin;
mod problem;
mod rig;
mod subjects;
mod tick;
mod world;

#[cfg(feature = "avian")]
pub use avian::{AvianLayers, AvianWorld};
pub use camera::{Controls, DollyCamera};
pub use collider::CameraCollider;
pub use debug::DebugLines;
pub use dollygrip;
pub use level::CameraLevel;
pub use plugin::{DollygripPlugin, DollygripPluginWith, DollygripSystems};
pub use problem::CameraProblem;
pub use rig::{RigAsset, RigHandle};
pub use subjects::{CameraTarget, Hero, HeroModel, name_of};
pub use tick::CameraEvent;
pub use world::CameraWorld;

// One of the manual's samples needs avian3d.
#[cfg(all(doctest, feature = "avian"))]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;
