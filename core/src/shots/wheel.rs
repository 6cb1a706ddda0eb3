//! The length of boom that the player asks for, as with a mouse wheel.

use crate::math::{Coord, Real};
use crate::motion::Mpc;
use crate::schema::state;
use crate::shots::Scene;
use crate::{half_life, real};

/// As hard as `anticipate` reels by default, so that it can follow, and well short of a jolt.
const EASING: Mpc<Real> = Mpc { half_life: half_life!(0.08), acceleration: real!(45) };

state! {
    pub(crate) struct Wheel {
        /// What is added to the rig's length.
        extra: Coord,
        speed: Real,
    }
}

impl Wheel {
    /// The length to show, for a camera whose rig gives it `own`. With `fresh` it starts where the player wants it.
    pub fn length(&mut self, own: Real, obeys: bool, fresh: bool, scene: &Scene<'_>) -> Real {
        let wanted = scene.input.reading.controls.boom_length.filter(|_| obeys);
        let goal = wanted.map_or(Coord::ZERO, |length| (length.within(Real::ZERO, real!(1000)) - own).into());
        if fresh {
            self.extra = goal;
        } else if self.extra != goal || self.speed != Real::ZERO {
            EASING.step_coord(&mut self.extra, &mut self.speed, goal, Real::ZERO, scene.eye_dt());
        }
        (own + self.extra.to_real()).max(Real::ZERO)
    }
}
