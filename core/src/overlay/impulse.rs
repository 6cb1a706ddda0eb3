//! Impulses: a shove from somewhere in the world, which rings and dies away.

use heapless::Vec;

use super::Jolt;
use crate::math::{Dir, Dt, Point, Ratio, Real, Seconds, Turn, Vec3};
use crate::scene::Scene;
use crate::schema::{settings, state};
use crate::shots::Pose;
use crate::view::Warnings;
use crate::{degrees, real, seconds};

settings! {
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
}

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
    /// With the list full, the weakest is dropped, which may be the new one.
    pub fn add(&mut self, impulse: &Impulse, eye: Point, scene: &mut Scene<'_>) {
        let away = impulse.position.and_then(|source| (eye - scene.frame.world_point(source)).split());
        let distance = away.map_or(Real::ZERO, |(_, distance)| distance);
        let near =
            if distance <= impulse.radius { Ratio::ONE } else { distance.ramp(impulse.radius, impulse.reach).rest() };
        if near == Ratio::ZERO {
            return;
        }
        let given = impulse.direction.and_then(Vec3::dir).map(|direction| scene.frame.inward() * direction);
        let new = Pulse {
            direction: given.or(away.map(|(away, _)| away)).unwrap_or(-Dir::UP) * Real::ONE,
            size: impulse.size * (near * near),
            radians: (impulse.turn * (near * near)).radians(),
            duration: impulse.duration.to_real(),
            swings: impulse.swings,
            progress: Ratio::ZERO,
        };
        if let Err(new) = self.ringing.push(new) {
            scene.warn(Warnings::LIST_FULL);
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
            let (turn, [left, up, _]) = (Turn::from_radians(pulse.radians) * wave, &mut jolt.turn);
            *left -= turn * local.x;
            *up += turn * (local.y + local.z).limited(Real::ONE);
            pulse.progress < Ratio::ONE
        });
    }
}
