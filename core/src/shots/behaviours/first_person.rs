//! The view from the hero's eyes.

use crate::math::{Point, Ratio, Real, Vec3};
use crate::schema::settings;
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::subjects::headroom;

/// A lag that leaves the eyes less than this above their place needs no look at the ceiling.
const LEVEL: Real = crate::real!(0.005);

settings! {
    /// The view from the hero's eyes: a boom of no length, so a blend to or from a third-person camera runs along the
    /// boom while the hero fades. Only its height lags, to iron out stairs.
    pub struct FirstPerson {
        /// From the pivot up to the eyes. Outside the hero's clearance, low ceilings push the view about.
        height: Real = crate::real!(0.05), -10..=10 "m";
    }
}

impl FirstPerson {
    /// With no boom there is no frame to keep the hero in. The eyes stay near their place, and well above the feet.
    pub(crate) fn strain(lead: Vec3, scene: &Scene<'_>) -> Real {
        let most = scene.rig.contents().hero.height_slack.min(scene.subjects.hero.pivot_height().half());
        lead.y.abs() / most.max(LEVEL)
    }
}

impl ShotStage for FirstPerson {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        let (hero, shot) = (&scene.subjects.hero, &mut take.shot);
        let (mut place, rig) = (Point { y: shot.target.y, ..hero.pivot }, scene.rig.contents());
        let rise = (place.y - hero.pivot.y).to_real();
        if rise > LEVEL {
            place = hero.pivot.raised(scene.probe.unbudgeted(|probe| headroom(hero.pivot, rise, rig, probe)));
        }
        shot.target = place.raised(self.height);
        (shot.distance, shot.sight) = (Real::ZERO, Ratio::ONE);
        take.velocity = Vec3 { y: take.velocity.y, ..hero.velocity };
    }
}
