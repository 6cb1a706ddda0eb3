//! The third-person camera.

use crate::math::{Ratio, Real};
use crate::real;
use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::{Stage, Take};

settings! {
    /// A boom on the hero that the player swings round.
    pub struct Follow {
        /// The boom's length.
        distance: Real = real!(4), 0..=1000 "m";
        /// How strongly it drifts behind the way that the hero runs. At 1 it trails as if towed; at 0 its heading holds.
        drift: Real = real!(1), 0..=10 "";
    }
}

impl Stage for Follow {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        take.tow(self.distance, self.drift);
        (take.shot.distance, take.shot.sight) = (self.distance, Ratio::ONE);
    }
}
