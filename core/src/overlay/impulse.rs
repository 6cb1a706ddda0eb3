//! Impulses: a shove from somewhere in the world, which rings and dies away.

use heapless::Vec;

use super::Jolt;
use crate::input::Impulse;
use crate::math::{Dir, Dt, Point, Ratio, Real, Seconds, Turn, Vec3};
use crate::overlay::OverlayContext;
use crate::pose::Pose;
use crate::schema::state;
use crate::view::Warnings;

state! {
    struct Pulse {
        /// In stage space.
        direction: Vec3,
        size: Real,
        radians: Real,
        duration: Real,
        swings: Real,
        progress: Ratio,
    }

    pub(super) struct Pulses {
        ringing: Vec<Pulse, 3>,
    }
}

impl Pulse {
    fn envelope(&self) -> Ratio {
        self.progress.rest() * self.progress.rest()
    }

    fn strength(&self) -> Real {
        (self.size + self.radians) * self.envelope()
    }
}

impl Pulses {
    pub fn is_still(&self) -> bool {
        self.ringing.is_empty()
    }

    /// With the list full, the weakest is dropped, which may be the new one.
    pub fn add(&mut self, impulse: &Impulse, eye: Point, context: &mut OverlayContext<'_>) {
        let away = impulse.position.and_then(|source| (eye - context.frame.world_point(source)).split());
        let distance = away.map_or(Real::ZERO, |(_, distance)| distance);
        let near =
            if distance <= impulse.radius { Ratio::ONE } else { distance.ramp(impulse.radius, impulse.reach).rest() };
        if near == Ratio::ZERO {
            return;
        }
        let given = impulse.direction.and_then(Vec3::dir).map(|direction| context.frame.inward() * direction);
        let new = Pulse {
            direction: given.or(away.map(|(away, _)| away)).unwrap_or(-Dir::UP) * Real::ONE,
            size: impulse.size * (near * near),
            radians: (impulse.turn * (near * near)).radians(),
            duration: impulse.duration.to_real(),
            swings: impulse.swings,
            progress: Ratio::ZERO,
        };
        if let Err(new) = self.ringing.push(new) {
            *context.warnings |= Warnings::LIST_FULL;
            let weakest = self.ringing.iter_mut().min_by_key(|pulse| pulse.strength());
            if let Some(weakest) = weakest.filter(|weakest| weakest.strength() < new.strength()) {
                *weakest = new;
            }
        }
    }

    pub fn step(&mut self, jolt: &mut Jolt, pose: &Pose, dt: Dt) {
        self.ringing.retain_mut(|pulse| {
            let duration = Seconds::from_number(pulse.duration.to_number());
            pulse.progress = (pulse.progress + dt.seconds().share_of(duration)).unit();
            let wave = (Turn::WHOLE * pulse.swings * pulse.progress).sin_cos().0 * pulse.envelope();
            jolt.offset += pulse.direction * (pulse.size * wave);
            // A shove from ahead rocks the view back and up.
            let local = pose.rotation().axes().local(pulse.direction);
            let turn = Turn::from_radians(pulse.radians) * wave;
            jolt.turn.left -= turn * local.x;
            jolt.turn.up += turn * (local.y + local.z).limited(Real::ONE);
            pulse.progress < Ratio::ONE
        });
    }
}
