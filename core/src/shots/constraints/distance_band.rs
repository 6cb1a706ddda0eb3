//! Limits on the target's size on screen.

use crate::math::{Real, Turn};
use crate::schema::settings;
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::{ratio, real};

settings! {
    /// Limits on the distance from the eye to the plane through the target that faces the camera, and so on the
    /// target's size on screen. The eye moves along the boom.
    pub struct DistanceBand {
        /// The least distance.
        min: Real = real!(5), 0.01..=1000 "m";
        /// The greatest.
        max: Real = real!(9), 0.01..=1000 "m";
    }
    rules |it, _rig| {
        it.min <= it.max => max "must not be less than min";
    }
}

impl DistanceBand {
    pub(crate) fn hold(&self, depth: Real) -> Real {
        depth.within(self.min, self.max)
    }
}

impl ShotStage for DistanceBand {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, _: &mut Scene<'_>) {
        let shot = &mut take.shot;
        let [across, upright] = shot.screen.map(Turn::sin_cos).map(|(_, cos)| cos);
        let ahead = (across * upright).max(ratio!(0.05));
        let depth = shot.distance * ahead;
        if self.hold(depth) != depth {
            shot.distance = self.hold(depth) / ahead;
        }
    }
}
