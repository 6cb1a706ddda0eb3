//! Named things besides the hero.

use crate::math::{Point, Quat, Real};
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
        radius: Real = crate::real!(0.5), 0..=1000 "m";
        /// How much it counts. At 0 it is never framed, but things can still ride on it.
        weight: Real = Real::ONE, 0..=1000 "";
    }
}
