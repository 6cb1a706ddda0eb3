//! Prioritised framing, and what the dynamic and rail cameras share: a pan and tilt, a mount with momentum, and
//! fitting the shot between walls.

mod alone;
mod bands;
mod mount;
mod pan_tilt;
mod swing;
mod tiers;
mod walls;

pub use alone::{FramedSphere, Framing};
pub(super) use bands::Bands;
pub(super) use mount::{Mount, Pace};
pub(super) use pan_tilt::{PanTilt, TurnLimits};
pub(super) use tiers::{Framer, Tiers};
pub(super) use walls::{FreeShot, WallFit};
