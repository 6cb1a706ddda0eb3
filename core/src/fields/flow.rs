//! Sparse arrows that bend the path of a passing eye.

use crate::fields::Site;
use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::schema::{Label, List, settings};
use crate::{real, vec3};

settings! {
    /// Arrows that bend the path of a passing eye toward their own direction, on cameras with the `fields` constraint.
    /// They act in proportion to its speed, and only across its path, so they cannot hold it back.
    pub struct Flow {
        /// What constraints call it.
        name: Label = Label::NONE;
        /// The arrows, spaced in any way.
        arrows: List<Arrow> = List::EMPTY;
        /// How far from an arrow it is felt. With less than their spacing, the flow has holes.
        reach: Real = real!(3), 0.01..=1000 "m";
        /// At 1 the eye's path turns about as far as a nearby arrow does, for arrows up to 30° off it.
        strength: Real = Real::ONE, 0..=10 "";
        /// Whether it also guides an eye that goes against the arrows.
        two_way: bool = false;
    }
    rules |it, _rig| {
        (1..=256).contains(&it.arrows.len()) => arrows "must have 1 to 256 entries";
    }

    /// One arrow of a flow.
    pub struct Arrow {
        /// Where it is.
        at: Point = Point::ORIGIN;
        /// Which way it points.
        direction: Vec3 = vec3!(0, 0, -1), -1..=1 "";
    }
    rules |it, _rig| {
        it.direction != Vec3::ZERO => direction "must not be zero";
    }
}

impl Flow {
    /// The way that an eye going along `heading` drifts for each metre, and how far inside the flow it is, 0 to 1.
    pub(crate) fn bend(&self, eye: Point, heading: Option<Dir>, site: &Site<'_>) -> (Vec3, Ratio) {
        let (eye, mut drift, mut total) = (site.frame.to_rig(eye), Vec3::ZERO, Real::ZERO);
        for arrow in site.rig.items(self.arrows).filter(|arrow| !(arrow.at - eye).exceeds(self.reach)) {
            let weight = arrow.at.distance(eye).ramp(self.reach, Real::ZERO).smooth().to_real();
            total += weight;
            let (Some(heading), Some(way)) = (heading, (site.frame.inward() * arrow.direction).dir()) else {
                continue;
            };
            let along = way.dot(heading);
            if self.two_way || along > Ratio::ZERO {
                drift += (way * (weight * along)).across(heading);
            }
        }
        (drift / total.max(Real::ONE) * self.strength, total.min(Real::ONE).to_ratio())
    }
}
