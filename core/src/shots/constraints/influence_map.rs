//! Placing the eye by where the hero stands.

use crate::fields::{Rank, Shift};
use crate::math::{HalfLife, Point, Ratio, Real};
use crate::scene::Scene;
use crate::schema::{List, settings};
use crate::shots::{Stage, Take};
use crate::{half_life, real};

/// Added to each distance, so that a hero right on a point gives it a large weight, not an endless one.
const ON_POINT: Real = real!(0.01);

settings! {
    /// Places for the hero, each with a place for the eye. The eye goes to their mean, weighted by how near the hero
    /// is to each. Away from them all, the camera is left alone.
    pub struct InfluenceMap {
        /// The places, spaced in any way.
        points: List<Influence> = List::EMPTY;
        /// How far from a point the hero feels it. Within half of this, the map has its full effect. With less than
        /// the points' spacing, the eye dwells at each and hurries between them.
        reach: Real = real!(6), 0.01..=1000 "m";
        /// The half-life of the move. With too much, the eye trails its place while the hero runs.
        ease: HalfLife = half_life!(0.2), 0..=10 "s";
    }
    rules |it, _rig| {
        (1..=256).contains(&it.points.len()) => points "must have 1 to 256 entries";
    }

    /// One point of an influence map.
    pub struct Influence {
        /// Where the hero's feet are.
        hero: Point = Point::ORIGIN;
        /// Where the eye then is.
        eye: Point = Point::ORIGIN;
    }
}

impl Stage for InfluenceMap {
    type State = Shift;

    fn step(&self, shift: &mut Shift, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (hero, eye) = (&scene.subjects.hero, take.shot.eye());
        let feet = scene.frame.to_rig(hero.lagged + (hero.feet - hero.pivot));
        let (mut mean, mut total, mut nearest) = (eye, Real::ZERO, self.reach);
        for point in scene.rig.items(self.points).filter(|point| !(point.hero - feet).exceeds(self.reach)) {
            // Weights by inverse distance give a straight line between two points, and each point its own place.
            let distance = point.hero.distance(feet);
            let weight = self.hold(distance).to_real() / (distance + ON_POINT) + Real::EPSILON;
            (total, nearest) = (total + weight, nearest.min(distance));
            mean = mean.lerp(scene.frame.rig_point(point.eye), weight.share_of(total));
        }
        shift.ease_to(eye.lerp(mean, self.hold(nearest)), self.ease, Rank::Aid, take, scene);
    }
}

impl InfluenceMap {
    fn hold(&self, distance: Real) -> Ratio {
        distance.ramp(self.reach, self.reach.half()).smooth()
    }
}
