//! Look-at avoidance: an eye that passes close to what it looks at must whip round.

use super::Flyby;
use crate::math::{Dir, Ratio, Real, Turn, Vec3};
use crate::schema::choice;
use crate::{ratio, real};

/// The share of `turn_speed` at which the eye goes round the hero.
const ROUNDING: Ratio = ratio!(0.6);
/// A line that misses the hero by less than this has no side of its own.
const DEAD_ON: Real = real!(0.01);

choice! {
    /// How a flyby keeps from passing too near the hero.
    pub enum Avoidance {
        /// It slows, and heads for the side of a circle round them.
        Velocity = "velocity",
        /// They push it away and aside, in inverse proportion to the distance.
        Repulsion = "repulsion",
        /// It flies straight.
        Off = "off",
    }
}

impl Flyby {
    /// Changes the velocity `wanted` for the way `gap` to the end, with the hero at the offset `hero`.
    pub(super) fn avoid(&self, wanted: Vec3, gap: Vec3, hero: Vec3) -> Vec3 {
        let (Some((way, length)), Some((inward, distance))) = (gap.flat().split(), hero.flat().split()) else {
            return wanted;
        };
        // The end itself must lie outside the circle.
        let berth = self.berth.min((gap - hero).flat().length() * ratio!(0.9));
        let (ahead, right) = (hero.along(way), way.cross(Dir::UP).unwrap_or(Dir::RIGHT));
        let miss = hero.along(right);
        if ahead <= Real::ZERO || ahead >= length || miss.abs() >= berth {
            return wanted;
        }
        let (leftward, speed) = (miss > -DEAD_ON, wanted.flat().length());
        let level = match self.avoidance {
            Avoidance::Velocity => {
                let wide = Turn::asin(berth.ramp(Real::ZERO, distance));
                let tangent = (distance.squared() - berth.squared().min(distance.squared())).sqrt();
                let round = berth * (self.turn_speed * ROUNDING * crate::seconds!(1)).radians();
                let slowed = (round.squared() + self.acceleration.times(tangent)).sqrt().min(speed);
                (inward * slowed).yawed(if leftward { wide } else { -wide })
            }
            Avoidance::Repulsion => {
                // As strong as the flight at the berth, and gone at five times that.
                let push = speed * ((berth / distance - real!(0.2)) * real!(1.25)).within(Real::ZERO, real!(2));
                let aside = if leftward { -right } else { right };
                (wanted.flat() + aside * push - inward * push).limited(speed)
            }
            Avoidance::Off => return wanted,
        };
        level + Vec3::up(wanted.y)
    }
}
