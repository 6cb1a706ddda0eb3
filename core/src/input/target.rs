//! Named things besides the hero.

use crate::math::{Point, Quat, Real};
use crate::real;
use crate::schema::{Name, settings};

settings! {
    /// An enemy, a joint, a reticle or any other named thing that the game reports, in world space.
    pub struct Target {
        /// What the rig and commands call it.
        name: Name = Name::NONE;
        /// The centre of its sphere.
        position: Point = Point::ORIGIN;
        /// How it is turned: x, y, z and w.
        rotation: Quat = Quat::IDENTITY, -1..=1 "";
        /// The radius of its sphere.
        radius: Real = real!(0.5), 0..=1000 "m";
        /// How much it counts. At 0 it is never framed, but things can still ride on it.
        weight: Real = Real::ONE, 0..=1000 "";
        /// Where not everything fits in the frame, higher tiers win. The hero's is `targets.hero_tier`.
        tier: u32 = 0, 0..=255 "";
        /// For a joint: how far it may stray before the sphere that is framed moves at all.
        inner: Real = Real::ZERO, 0..=1000 "m";
        /// For a joint: the furthest that it ever gets from that sphere's centre. At 0 there is no damping.
        outer: Real = Real::ZERO, 0..=1000 "m";
    }
}
