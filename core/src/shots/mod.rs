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
mod environment;
mod fan;
mod focus;
mod framing;
mod hand;
mod hold;
mod leash;
mod lens;
mod modifier;
mod orbit;
mod preview;
mod pursuit;
mod shot;
mod stage;
mod wheel;
mod wishes;

pub use behaviours::*;
pub use camera::{Camera, FovAxis};
pub(crate) use cast::{Live, Slot};
pub use constraints::*;
pub use controllers::*;
pub use custom::{Custom, Extensions, Memory};
pub(crate) use environment::Environment;
pub(crate) use fan::Fan;
pub use fan::LayerRule;
pub(crate) use focus::Focus;
pub use hold::HoldAim;
pub use lens::Lens;
pub use modifier::Modifier;
pub(crate) use modifier::Modifiers;
pub use orbit::{Look, Orbit};
pub use shot::{Pose, Shot};
pub(crate) use shot::{STEEPEST, USUAL_BOOM, boom_scale};
pub use stage::Take;
pub(crate) use stage::{Stage, Taken, stages};
pub(crate) use wheel::Wheel;
pub use wishes::ShoulderSide;
pub(crate) use wishes::Wishes;

/// This stage's commands, which [`crate::input`] exports.
pub(crate) mod commands {
    pub use super::focus::{Lock, SetZoom};
    pub use super::modifier::SwitchModifier;
    pub use super::orbit::SetLook;
    pub use super::wishes::{LookHint, StartReorient, SwapShoulder};
}
