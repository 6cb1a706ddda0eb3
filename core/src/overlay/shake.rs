//! Shakes: noise on the eye's place and on the view's angles.

use heapless::Vec;

use super::Jolt;
use super::noise::noise;
use crate::input::{StartShake, StopShake};
use crate::math::{Dt, Ratio, Real, Seconds, Turn, Vec3};
use crate::overlay::{OverlayContext, Wobble};
use crate::pose::Pose;
use crate::schema::{Label, Name, settings, state};
use crate::view::Warnings;
use crate::{degrees, ratio, real, seconds};

/// Not a whole number, so that the two layers of noise never fall into step.
const FINE_PACE: Real = real!(2.3);

settings! {
    /// Noise that the game can lay over any camera. It does not move the aim, and stops short of walls.
    pub struct Shake {
        /// What commands call it.
        name: Label = Label::NONE;
        /// The most that the eye moves to its own right, up and back. Above about 0.1 near things swim.
        offset: Vec3 = Vec3::ZERO, 0..=10 "m";
        /// The most that the view turns sideways. Above about 3 the player loses track of what they aim at.
        yaw: Turn = degrees!(1), 0..=45 "degrees";
        /// The most that it turns up or down.
        pitch: Turn = degrees!(1), 0..=45 "degrees";
        /// The most that the horizon tilts. Of all the parts, this is the first to make players ill.
        roll: Turn = Turn::ZERO, 0..=45 "degrees";
        /// How often it changes course: about 1 for a hand-held camera, 15 for a blast. More than half the tick rate
        /// cannot be shown.
        frequency: Real = real!(12), 0.01..=100 "Hz";
        /// How much of it is finer, faster noise.
        roughness: Ratio = ratio!(0.25), 0..=1 "";
        /// How long it runs before it fades out. Unset, it runs until it is stopped.
        duration: Option<Seconds> = None, 0..=3600 "s";
        /// How long it takes to reach full strength.
        fade_in: Seconds = seconds!(0.05), 0..=600 "s";
        /// How long it takes to die away.
        fade_out: Seconds = seconds!(0.3), 0..=600 "s";
        /// Picks the noise. With the same seed it moves in the same way every time.
        seed: u32 = 0;
    }
}

state! {
    struct Running {
        name: Name,
        strength: Real,
        /// How far it has faded in.
        level: Ratio,
        /// The age at which it starts to fade out.
        until: Real,
        age: Seconds,
    }

    pub(super) struct Shakes {
        running: Vec<Running, 4>,
    }
}

impl Shakes {
    pub fn is_still(&self) -> bool {
        self.running.is_empty()
    }

    /// With the list full, the weakest makes way.
    pub fn start(&mut self, start: &StartShake, context: &mut OverlayContext<'_>) {
        let name = start.shake.name();
        let Some(shake) = context.rig.find::<Shake>(name) else {
            *context.warnings |= Warnings::UNKNOWN_NAME;
            return;
        };
        let until = |age: Seconds| shake.duration.map_or(Real::MAX, |duration| (age + duration).to_real());
        if let Some(running) = self.running.iter_mut().find(|running| running.name == name) {
            (running.strength, running.until) = (start.strength, until(running.age));
            return;
        }
        let new = Running { name, strength: start.strength, until: until(Seconds::ZERO), ..Running::default() };
        if let Err(new) = self.running.push(new) {
            *context.warnings |= Warnings::LIST_FULL;
            if let Some(weakest) = self.running.iter_mut().min_by_key(|running| running.strength * running.level) {
                *weakest = new;
            }
        }
    }

    pub fn stop(&mut self, stop: &StopShake, context: &mut OverlayContext<'_>) {
        let name = stop.shake.map(Name::from);
        context.warnings.raise_unless(
            name.is_none_or(|name| context.rig.position::<Shake>(name).is_some()),
            Warnings::UNKNOWN_NAME,
        );
        for running in self.running.iter_mut().filter(|running| name.is_none_or(|name| name == running.name)) {
            running.until = running.until.min(running.age.to_real());
        }
    }

    pub fn step(&mut self, jolt: &mut Jolt, pose: &Pose, context: &OverlayContext<'_>) {
        self.running.retain_mut(|running| {
            context.rig.find::<Shake>(running.name).is_some_and(|shake| {
                let alive = running.advance(&shake, context.dt);
                shake.add_to(jolt, running.strength * running.level.smooth(), running.age, pose);
                alive
            })
        });
    }
}

impl Running {
    /// False once it has died away.
    fn advance(&mut self, shake: &Shake, dt: Dt) -> bool {
        let (dt, endless) = (dt.seconds(), self.until == Real::MAX);
        let left = if endless { Seconds::MAX } else { Seconds::from_number(self.until.to_number()) - self.age };
        let rising = left.within(Seconds::ZERO, dt);
        for (time, fade, goal) in [(rising, shake.fade_in, Ratio::ONE), (dt - rising, shake.fade_out, Ratio::ZERO)] {
            if time > Seconds::ZERO {
                self.level = if time >= fade { goal } else { self.level.toward(goal, time.share_of(fade)) };
            }
        }
        self.age += dt;
        left >= dt || self.level > Ratio::ZERO
    }
}

impl Shake {
    fn add_to(&self, jolt: &mut Jolt, size: Real, age: Seconds, pose: &Pose) {
        let time = age * self.frequency;
        let wave = |channel: u32| {
            let fine = noise(self.seed, !channel, time * FINE_PACE);
            size * noise(self.seed, channel, time).lerp(fine, self.roughness)
        };
        if self.offset != Vec3::ZERO {
            let Vec3 { x, y, z } = self.offset;
            jolt.offset += pose.rotation() * Vec3::new(x * wave(0), y * wave(1), z * wave(2));
        }
        let Wobble { left, up, anticlockwise } = &mut jolt.turn;
        for (turn, most, channel) in [(left, self.yaw, 3), (up, self.pitch, 4), (anticlockwise, self.roll, 5)] {
            if most != Turn::ZERO {
                *turn += most * wave(channel);
            }
        }
    }
}
