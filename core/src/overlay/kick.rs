//! A passing change of the field of view.

use crate::input::FovKick;
use crate::math::{Dt, Real, Seconds, Turn};
use crate::schema::state;

state! {
    pub(super) struct FovKickState {
        from: Turn,
        peak: Turn,
        elapsed: Seconds,
        /// When the rise, the hold and the fall end.
        ends: [Real; 3],
    }
}

impl FovKickState {
    pub fn is_still(&self) -> bool {
        let [.., end] = self.ends;
        end == Real::ZERO && self.from == Turn::ZERO && self.peak == Turn::ZERO
    }

    pub fn start(&mut self, kick: &FovKick) {
        let ends = [kick.rise, kick.rise + kick.hold, kick.rise + kick.hold + kick.fall].map(Seconds::to_real);
        *self = Self { from: self.value(), peak: kick.fov, elapsed: Seconds::ZERO, ends };
    }

    pub fn step(&mut self, dt: Dt) -> Turn {
        let [.., end] = self.ends;
        if self.is_still() {
            return Turn::ZERO;
        }
        self.elapsed += dt;
        if self.elapsed.to_real() >= end {
            *self = Self::default();
            return Turn::ZERO;
        }
        self.value()
    }

    fn value(&self) -> Turn {
        match (self.elapsed.to_real(), self.ends) {
            (now, [risen, ..]) if now < risen => self.from.lerp(self.peak, now.share_of(risen).smooth()),
            (now, [_, held, _]) if now <= held => self.peak,
            (now, [_, held, end]) => self.peak * now.ramp(held, end).smooth().rest(),
        }
    }
}
