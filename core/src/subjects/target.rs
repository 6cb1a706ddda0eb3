//! How targets count, and how a joint is damped.

use crate::input::Target;
use crate::math::{Dt, HalfLife, Real, Seconds, Vec3};
use crate::schema::settings;
use crate::{half_life, real, seconds};

/// How many times faster a joint draws its target at the outer sphere than at the inner.
const TAUT: Real = real!(8);
/// More than the rounding of a length and a direction.
const SLACK: Real = Real::from_bits(4);

settings! {
    /// How targets and the hero count in framing.
    pub struct TargetSettings {
        /// The radius of the hero's sphere, round the pivot.
        hero_radius: Real = real!(0.5), 0..=1000 "m";
        /// The hero's weight in the boom target.
        hero_weight: Real = Real::ONE, 0.01..=1000 "";
        /// The hero's tier. Targets in a higher one may push the hero out of frame.
        hero_tier: u32 = 100, 0..=255 "";
        /// The distances from the hero at which a target starts to fade, and at which it no longer counts.
        fade: [Real; 2] = [real!(12), real!(20)], 0..=10000 "m";
        /// How long a target takes to ease out from the hero when it appears, and back when it goes. With too little,
        /// each spawn jerks the camera.
        ease_time: Seconds = seconds!(1.2), 0..=600 "s";
        /// The half-life with which a joint just outside its inner sphere draws its target after it.
        joint_lag: HalfLife = half_life!(0.25), 0..=10 "s";
        /// The highest jump that jump correction hides. Above the pivot's height less the hero's clearance, the point
        /// that is looked at may be inside the ledge that they jump on to.
        jump_height: Real = real!(1.25), 0..=100 "m";
        /// The half-life with which jump correction catches up after a higher landing.
        landing_lag: HalfLife = half_life!(0.15), 0..=10 "s";
        /// A target that moves further than this in one tick has respawned: it eases out of the old place and into the
        /// new one. Unset, it is followed at once.
        teleport: Option<Real> = None, 0.1..=10000 "m";
    }
    rules |it, _rig| {
        { let [start, end] = it.fade; start <= end } => fade "must give the nearer distance first";
    }
}

impl Target {
    /// Two-sphere damping: where a target at `place` gets to in `dt`, with its joint at `joint`.
    pub(super) fn damped(&self, place: Vec3, joint: Vec3, lag: HalfLife, dt: Dt) -> Vec3 {
        let outer = self.outer - SLACK;
        if outer <= Real::ZERO {
            return joint;
        }
        let (inner, offset) = (self.inner.min(outer - SLACK).max(Real::ZERO), place - joint);
        let free = if dt > Dt::ZERO { inner + SLACK } else { self.outer };
        let Some((away, gap)) = offset.exceeds(free).then(|| offset.split()).flatten() else { return place };
        let mut excess = gap - inner;
        for step in dt.steps() {
            let lag = lag.hastened(Real::ONE.lerp(TAUT, excess.ramp(Real::ZERO, outer - inner)));
            excess = (excess * lag.left(step)).toward(Real::ZERO, SLACK);
        }
        joint + away * (inner + excess).min(outer)
    }
}
