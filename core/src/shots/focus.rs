//! What the player has locked on to, and how far they have zoomed.

use crate::schema::{settings, state};

settings! {
    /// Not built yet.
    pub struct Lock {}
    /// Not built yet.
    pub struct SetZoom {}
}

state! {
    pub(crate) struct Focus {}
}

impl Focus {
    pub fn update(&mut self, _: &crate::input::Input<'_>, _restarted: bool) {}
}
