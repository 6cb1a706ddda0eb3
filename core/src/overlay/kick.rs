//! A passing change of the field of view.

use crate::math::{Dt, Real, Seconds, Turn};
use crate::schema::{settings, state};
use crate::{degrees, seconds};

settings! {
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
}

state! {
    pub(super) struct Kick {
        from: Turn,
        peak: Turn,
        elapsed: Seconds,
        /// When the rise, the hold and the fall end.
        ends: [Real; 3],
    }
}

impl Kick {
    pub fn start(&mut self, kick: &FovKick) {
        let ends = [kick.rise, kick.rise + kick.hold, kick.rise + kick.hold + kick.fall].map(Seconds::to_real);
        *self = Self { from: self.value(), peak: kick.fov, elapsed: Seconds::ZERO, ends };
    }

    pub fn step(&mut self, dt: Dt) -> Turn {
        let [.., end] = self.ends;
        if end == Real::ZERO && self.from == Turn::ZERO && self.peak == Turn::ZERO {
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
