//! Handing over to another camera while the boom is squeezed.

use crate::scene::Scene;
use crate::schema::{settings, state};

settings! {
    /// Not built yet.
    pub struct Handover {}
}

state! {
    pub(crate) struct Squeeze {}
}

impl Squeeze {
    pub fn apply(&mut self, _winners: &mut super::Group, _: &mut Scene<'_>) {}
}
