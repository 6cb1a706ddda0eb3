//! How hard the eye may accelerate among walls. A shot's own jolts are smoothed there, but the eye still has to keep up
//! with the target and with the mouse.

use super::{GuardSettings, Seen};
use crate::blend::Blended;
use crate::math::{Dt, Point, Real, Vec3};
use crate::real;
use crate::schema::state;
use crate::shot::Shot;

/// A target that accelerates hard takes the eye with it at up to this many times the guard's own limit.
const DRAGGED: Real = real!(1.25);
/// The eye makes up for jolts of this much within about 0.25 m. Any more is passed on.
const ABSORBED: Real = real!(7);

state! {
    /// The velocities that drag the eye along.
    pub(super) struct Drag {
        target: Vec3,
        /// Of an eye that the mouse swings round the target.
        swing: Vec3,
        /// How much of the target's jolts the eye has still to make up.
        owed: Real,
    }
}

impl Drag {
    /// The most by which the velocity of the eye may change in this tick.
    pub fn most_change(
        &mut self,
        blended: &Blended,
        last: Option<&Seen>,
        eye: Point,
        settings: &GuardSettings,
        dt: Dt,
    ) -> Real {
        let (shot, direct, limit) = (&blended.shot, blended.direct, settings.acceleration * dt);
        let Some(last) = last.filter(|_| dt > Dt::ZERO) else { return limit };
        let target = shot.target.velocity_from(last.target, dt);
        let jolt = target - core::mem::replace(&mut self.target, target);
        let dragged = if jolt.exceeds(limit) { jolt.length() } else { limit };

        let mut swing = Vec3::ZERO;
        if !direct.is_zero() {
            let (length, unturned) = (
                eye.distance(last.target),
                Shot { yaw: shot.yaw - direct.yaw, pitch: shot.pitch - direct.pitch, ..*shot },
            );
            swing = (eye + shot.boom() * length).velocity_from(eye + unturned.boom() * length, dt);
        }
        let swung = swing - core::mem::replace(&mut self.swing, swing);
        let usual = dragged.min(limit * DRAGGED);
        let owed = self.owed + if dragged > limit { dragged - usual } else { -limit };
        self.owed = owed.within(Real::ZERO, ABSORBED);
        usual + (owed - ABSORBED).max(Real::ZERO) + if swung == Vec3::ZERO { Real::ZERO } else { swung.length() }
    }
}
