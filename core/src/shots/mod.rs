//! The third stage: each camera in play makes a shot.
//!
//! Its behaviour proposes a goal, its constraints adjust that from the lowest priority to the highest, and its motion
//! controller moves toward the result.

mod behaviours;
mod camera;
mod cast;
mod constraints;
mod controllers;
mod custom;
mod fan;
mod focus;
mod framing;
mod lens;
mod modifier;
mod orbit;
mod shot;
mod stage;
mod wishes;

pub use behaviours::*;
pub use camera::{Camera, FovAxis};
pub(crate) use cast::{Live, Slot};
pub use constraints::*;
pub use controllers::*;
pub use custom::{Custom, Extensions, Memory};
pub(crate) use fan::Fan;
pub use fan::LayerRule;
pub use focus::*;
pub use lens::Lens;
pub(crate) use modifier::Modifiers;
pub use modifier::{Modifier, SwitchModifier};
pub use orbit::{Look, Orbit, SetLook};
pub(crate) use shot::STEEPEST;
pub use shot::{Pose, Shot};
pub use stage::Take;
pub(crate) use stage::{Stage, Taken, stages};
pub use wishes::*;
