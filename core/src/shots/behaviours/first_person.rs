//! The view from the hero's eyes.

use crate::math::{Point, Ratio, Real, Vec3};
use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::{Stage, Take};

settings! {
    /// The view from the hero's eyes: a boom of no length, so a blend to or from a third-person camera runs along the
    /// boom while the hero fades. Only its height lags, to iron out stairs.
    pub struct FirstPerson {
        /// From the pivot up to the eyes. Outside the hero's clearance, low ceilings push the view about.
        height: Real = crate::real!(0.05), -10..=10 "m";
    }
}

impl Stage for FirstPerson {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        let (hero, shot) = (&scene.subjects.hero, &mut take.shot);
        shot.target = Point { y: shot.target.y, ..hero.pivot } + Vec3::up(self.height);
        (shot.distance, shot.sight) = (Real::ZERO, Ratio::ONE);
        take.velocity = Vec3 { y: take.velocity.y, ..hero.velocity };
    }
}
