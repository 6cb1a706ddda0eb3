//! What the game has asked of the player's cameras.

use crate::schema::{settings, state};

settings! {
    /// Not built yet.
    pub struct TurnBehind {}
    /// Not built yet.
    pub struct SwapShoulder {}
    /// Not built yet.
    pub struct LookHint {}
}

state! {
    pub(crate) struct Wishes {}
}

impl Wishes {
    pub fn update(
        &mut self,
        _: &crate::input::Input<'_>,
        _: &crate::frame::Frame,
        _: crate::math::Dt,
        _restarted: bool,
    ) {
    }
}
