//! The way that the eye took within a tick.

use crate::math::{Point, Ratio, Real, Vec3};
use crate::schema::state;

state! {
    /// Straight legs, each of them swept. A chord across them could cut a corner, so frames drawn between ticks keep
    /// to them.
    pub(crate) struct EyePath {
        legs: heapless::Vec<Vec3, 4>,
        /// Whether the last leg is a push by a moving surface, which went on all through the tick.
        pushed: bool,
    }
}

impl EyePath {
    pub(super) fn is_pushed(&self) -> bool {
        self.pushed
    }

    pub(super) fn add(&mut self, leg: Vec3) {
        if self.pushed {
            self.lengthen(leg);
        } else if leg != Vec3::ZERO {
            let _ = self.legs.push(leg);
        }
    }

    pub(super) fn lengthen(&mut self, push: Vec3) {
        let leg = self.legs.pop().unwrap_or_default();
        let _ = self.legs.push(leg + push);
        self.pushed = true;
    }

    pub fn is_bent(&self) -> bool {
        self.legs.len() > 1
    }

    /// The point that is `share` of the way along.
    pub fn point(&self, from: Point, to: Point, share: Ratio) -> Point {
        if !self.is_bent() || share >= Ratio::ONE {
            return from.lerp(to, share);
        }
        let mut left = self.legs.iter().fold(Real::ZERO, |sum, leg| sum + leg.length()) * share;
        self.legs.iter().fold(from, |point, leg| {
            let part = leg.limited(left.max(Real::ZERO));
            left -= leg.length();
            point + part
        })
    }
}
