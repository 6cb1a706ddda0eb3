//! Jump correction: a height that holds while the hero is in the air.

use super::lag::Lags;
use super::{Subject, TargetSettings};
use crate::math::{Coord, Dt, Ratio, Real};
use crate::motion::{Mpc, proportional_coord};
use crate::real;
use crate::schema::state;

/// How hard the height sets off after a higher landing.
const LIFT: Real = real!(15);
/// A hero who rises faster than this is taken to be so many seconds higher, so that a launch is followed in time.
const BRISK: Real = real!(5);
const FORESIGHT: Real = real!(0.15);
/// This near the hero's own heights, it has caught up.
const CAUGHT_UP: Coord = Coord::lit("0.00002");

state! {
    /// The pivot's height as it would be with no jumps, from take-off until it has caught up with the hero.
    #[derive(Copy)]
    pub(crate) struct JumpCorrection {
        /// At take-off, or the lowest since; on the ground, the pivot's own.
        level: Coord,
        /// What is still to be made up of a higher landing, and how fast that changes.
        owed: Coord,
        speed: Real,
        airborne: bool,
        /// After the first of the hero's two lags, and after both.
        trailing: Coord,
        pub lagged: Coord,
        pub lagged_speed: Real,
    }
}

impl JumpCorrection {
    pub(super) fn take_off(hero: &Subject) -> Self {
        Self { level: hero.pivot.y, trailing: hero.trailing.y, lagged: hero.lagged.y, ..Self::default() }
    }

    /// Without lag.
    pub fn height(&self) -> Coord {
        self.level - self.owed
    }

    /// Gives up a share of its lags.
    pub(super) fn shed_lag(&mut self, share: Ratio) {
        [self.trailing, self.lagged] = [self.trailing, self.lagged].map(|height| height.lerp(self.height(), share));
    }

    /// Nothing once it has caught up.
    pub(super) fn advanced(
        mut self,
        hero: &Subject,
        airborne: bool,
        (lags, settings): (&Lags, &TargetSettings),
        dt: Dt,
    ) -> Option<Self> {
        let (before, pivot) = (self, hero.pivot.y);
        if airborne || self.airborne {
            let coming = (hero.velocity.y - BRISK).max(Real::ZERO) * FORESIGHT;
            self.level = self.level.max(pivot + (coming - settings.jump_height).into() + self.owed).min(pivot);
        }
        if !airborne {
            self.owed += if self.airborne { pivot - self.level } else { Coord::ZERO };
            self.level = pivot;
        }
        self.airborne = airborne;
        let lift = Mpc { half_life: settings.landing_lag, acceleration: LIFT };
        lift.step_coord(&mut self.owed, &mut self.speed, Coord::ZERO, Real::ZERO, dt);

        self.trailing = proportional_coord(self.trailing, before.height(), self.height(), lags.first, dt);
        self.lagged = lags.lagged_height(self.lagged, before.trailing, self.trailing, dt);
        self.lagged_speed = dt.speed(self.lagged - before.lagged);
        (airborne || self.owed.abs().max((self.lagged - hero.lagged.y).abs()) > CAUGHT_UP).then_some(self)
    }
}
