//! Recoil: a turn of the view and of the aim, which recovers by itself.

use crate::math::{Dt, HalfLife, Seconds, Turn};
use crate::schema::{settings, state};
use crate::{degrees, half_life, seconds};

/// However long the burst, the aim climbs no further.
const MOST: Turn = degrees!(45);
/// Too small to see: what is left is dropped, so that the view comes to rest.
const UNSEEN: Turn = degrees!(0.0005);

settings! {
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

state! {
    /// Pairs are left and up. What is shown is `thrown` less `coming`: both decay exactly, at any tick rate.
    pub(super) struct Muzzle {
        thrown: [Turn; 2],
        coming: [Turn; 2],
        wait: Seconds,
        rise: HalfLife,
        recovery: HalfLife,
    }
}

impl Muzzle {
    pub fn add(&mut self, recoil: &Recoil) {
        for ((thrown, coming), turn) in self.thrown.iter_mut().zip(&mut self.coming).zip([recoil.yaw, recoil.pitch]) {
            let total = (*thrown + turn).limited(MOST);
            (*thrown, *coming) = (total, *coming + (total - *thrown));
        }
        (self.wait, self.rise, self.recovery) = (recoil.hold, recoil.rise, recoil.recovery);
    }

    pub fn step(&mut self, dt: Dt) -> [Turn; 2] {
        if self.thrown == [Turn::ZERO; 2] && self.coming == [Turn::ZERO; 2] {
            return self.thrown;
        }
        if dt > Dt::ZERO {
            let recovering = (dt.seconds() - self.wait).max(Seconds::ZERO).to_dt();
            self.wait = (self.wait - dt).max(Seconds::ZERO);
            let decay =
                |pair: [Turn; 2], left| pair.map(|turn| if turn.abs() > UNSEEN { turn * left } else { Turn::ZERO });
            // What is still coming recovers too, or a slow rise would swing the view the wrong way.
            let kept = if recovering > Dt::ZERO { self.recovery.left(recovering) } else { crate::math::Ratio::ONE };
            (self.thrown, self.coming) = (decay(self.thrown, kept), decay(self.coming, self.rise.left(dt) * kept));
        }
        let ([left, up], [left_coming, up_coming]) = (self.thrown, self.coming);
        [left - left_coming, up - up_coming]
    }
}
