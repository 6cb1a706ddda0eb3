//! Which layers of the world count for a camera.

use crate::query::Layers;
use crate::schema::state;

state! {
    /// The layers that count for one camera, or for a blend of several.
    #[derive(Copy)]
    pub(crate) struct Obstacles {
        /// What the eye never enters.
        pub solid: Layers,
        /// What hides the hero and shortens the boom.
        pub sight: Layers,
    }
}

impl Obstacles {
    /// What counts for both. A blend between their cameras may pass through the rest.
    pub fn shared_with(self, other: Self) -> Self {
        Self { solid: self.solid & other.solid, sight: self.sight & other.sight }
    }
}
