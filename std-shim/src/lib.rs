//! A deterministic game camera that follows, frames, blends and avoids walls.
//!
//! This crate wraps the fixed-point [`core`] for a game that works in floats, in its own axes and units.
//!
//! ```
//! use dollygrip::{Camera, Input, Rig};
//! # fn draw(_: [f32; 3], _: [f32; 4], _: f32) {}
//! # let (dt, hero_feet, stick, mouse, level) = (0.016f32, [0f32; 3], [0f32; 2], [0f32; 2], dollygrip::OpenSpace);
//!
//! let mut camera = Camera::new(Rig::third_person());
//! // each frame
//! let view = camera.update(dt, &Input::new(hero_feet).stick(stick).mouse(mouse), &level)?;
//! draw(view.position(), view.rotation(), view.fov_y());
//! # Ok::<(), dollygrip::Error>(())
//! ```
//!
//! The level is a baked mesh or a rapier world from [`collision`], or your own [`Physics`].
#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

mod camera;
#[cfg(feature = "check")]
pub mod check;
mod clock;
mod convert;
pub mod debug;
mod error;
mod input;
mod input_fields;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod internal;
mod mention;
mod physics;
#[cfg(feature = "std")]
pub mod recording;
mod rig;
#[cfg(feature = "std")]
pub mod rig_file;
mod space;
mod target;
mod view;
#[cfg(feature = "std")]
mod words;

pub use camera::Camera;
pub use clock::{Clock, Frame};
pub use convert::Scalar;
pub use dollygrip_collision as collision;
pub use dollygrip_core as core;
pub use dollygrip_core::query::{Layers, OpenSpace, Surface};
pub use dollygrip_core::rig::Chunk;
pub use dollygrip_core::shots::ShoulderSide;
pub use dollygrip_core::view::{Event, Happening, Warnings};
pub use dollygrip_core::{Name, World};
pub use error::Error;
pub use input::{CameraPose, Input, ModifierWeight};
pub use mention::Mention;
pub use physics::{Contact, OwnPhysics, Physics};
pub use rig::Rig;
pub use space::{Axis, Space};
pub use target::Target;
pub use view::View;
