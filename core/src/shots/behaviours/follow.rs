//! The third-person camera.

use crate::math::{Ratio, Real};
use crate::real;
use crate::schema::settings;
use crate::shots::Scene;
use crate::shots::{ShotStage, Take, Wheel};

settings! {
    /// A boom on the hero that the player swings round.
    pub struct Follow {
        /// The boom's length.
        distance: Real = real!(4), 0..=1000 "m";
        /// How strongly it drifts behind the way that the hero runs. At 1 it trails as if towed; at 0 its heading holds.
        drift: Real = real!(1), 0..=10 "";
        /// Whether the input's `boom_length` replaces `distance`.
        player_distance: bool = true;
    }
}

impl ShotStage for Follow {
    type State = Wheel;

    fn step(&self, wheel: &mut Wheel, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        let distance = wheel.length(self.distance, self.player_distance, take.fresh, scene);
        take.tow(distance, self.drift);
        (take.shot.distance, take.shot.sight) = (distance, Ratio::ONE);
    }
}
