//! Commands that shake and kick the view.

use crate::math::{HalfLife, Point, Real, Seconds, Turn, Vec3};
use crate::rig::entries::Shake;
use crate::schema::{Ref, settings};
use crate::{degrees, half_life, real, seconds};

settings! {
    /// Starts a shake. If it is running, this sets its strength and renews its duration. Four can run at once.
    pub struct StartShake {
        /// Which.
        shake: Ref<Shake> = Ref::NONE;
        /// Multiplies its size.
        strength: Real = Real::ONE, 0..=100 "";
    }

    /// Fades a shake out.
    pub struct StopShake {
        /// Which; unset means all.
        shake: Option<Ref<Shake>> = None;
    }

    /// Shoves the view, as a blast or a landing does. It swings to and fro and dies away. Three can ring at once.
    pub struct Impulse {
        /// Where it comes from, in the world. Unset, it is felt in full.
        position: Option<Point> = None;
        /// Which way it shoves first, in the world. Unset, away from `position`, or else down.
        direction: Option<Vec3> = None, -1..=1 "";
        /// How far it moves the eye, before it starts to die away.
        size: Real = real!(0.15), 0..=10 "m";
        /// How far it turns the view the same way. Far things move on screen only by this.
        turn: Turn = degrees!(1), 0..=45 "degrees";
        /// An eye this near feels all of it.
        radius: Real = real!(3), 0..=10000 "m";
        /// An eye this far feels none of it. Halfway from `radius` it feels a quarter.
        reach: Real = real!(30), 0..=10000 "m";
        /// How long it rings.
        duration: Seconds = seconds!(0.5), 0.01..=60 "s";
        /// How often it swings to and fro in that time. At 0.5 it is one bump.
        swings: Real = real!(2.5), 0.5..=100 "";
    }
    rules |it, _rig| {
        it.radius <= it.reach => reach "must not be less than radius";
    }

    /// Widens the field of view for a moment, as for a dash. A second kick takes over from wherever the first has got to.
    pub struct FovKick {
        /// What it adds to the vertical field of view. Negative punches in.
        fov: Turn = degrees!(10), -90..=90 "degrees";
        /// How long it takes to get there.
        rise: Seconds = seconds!(0.1), 0..=600 "s";
        /// How long it stays.
        hold: Seconds = Seconds::ZERO, 0..=600 "s";
        /// How long it takes to come back.
        fall: Seconds = seconds!(0.4), 0..=600 "s";
    }

    /// Throws the view and the aim off, and lets them recover. The rounds of a burst add up, to at most 45 degrees.
    pub struct Recoil {
        /// How far up.
        pitch: Turn = degrees!(1.5), -45..=45 "degrees";
        /// How far to the left.
        yaw: Turn = Turn::ZERO, -45..=45 "degrees";
        /// The half-life with which it gets there.
        rise: HalfLife = half_life!(0.015), 0..=1 "s";
        /// How long recovery waits. With more than the time between rounds, a burst climbs all the way.
        hold: Seconds = seconds!(0.08), 0..=60 "s";
        /// The half-life of recovery.
        recovery: HalfLife = half_life!(0.12), 0..=60 "s";
    }
}
