//! Fade hints for what blocks the view.

use crate::scene::Scene;
use crate::schema::{settings, state};

settings! {
    /// Not built yet.
    pub struct FadeSettings {}
}

state! {
    pub(crate) struct Fades {}
}

impl Fades {
    pub fn update(&mut self, _: &mut Scene<'_>) {}
}
