//! Prioritised framing, and the camera head that the dynamic and rail cameras share.

mod bands;
mod head;
mod tiers;

pub(super) use bands::Bands;
pub(super) use head::{Head, Mount, Pace};
pub(super) use tiers::{Framer, Tiers};
