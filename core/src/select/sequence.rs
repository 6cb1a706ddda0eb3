//! Timed sequences of shots.

use crate::scene::Scene;
use crate::schema::{settings, state};

settings! {
    /// Not built yet.
    pub struct Play {}
    /// Not built yet.
    pub struct Stop {}
    /// Not built yet.
    pub struct Sequence {
        /// Its name.
        name: crate::schema::Label = crate::schema::Label::NONE;
    }
}

state! {
    pub(crate) struct Sequences {}
}

impl Sequences {
    /// Requests and releases cameras. Gives the length of the blend, if it starts one and overrides the rig's.
    pub fn update(
        &mut self,
        _: &mut super::submissions::Submissions,
        _tick: u32,
        _: &mut Scene<'_>,
    ) -> Option<crate::math::Seconds> {
        None
    }
}
