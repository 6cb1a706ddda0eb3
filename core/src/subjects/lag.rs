//! The two lags that trail a pivot, and the climb that the second must not trail.

use super::{HeroSettings, Subject};
use crate::math::{Coord, Dt, HalfLife, Point, Ratio, Real};
use crate::motion::{proportional, proportional_coord};
use crate::schema::state;
use crate::{half_life, ratio, real};

/// Of each of the two lags that find the steady part of a climb. Shorter ones would let the steps of a stair through.
const STEADYING: HalfLife = half_life!(0.1);
/// Rise over run. A hero who climbs more steeply is on no slope or stair.
const STEEPEST: Real = real!(2);
/// The shares of `height_slack` between which a trail comes to be made up. A single kerb stays below them, and so is
/// not overshot.
const WORTHWHILE: [Ratio; 2] = [ratio!(0.125), ratio!(0.375)];
/// The share of `height_slack` by which the view has passed the hero when the end of a slope is noticed twice as fast.
const PASSED: Ratio = ratio!(0.25);

/// How a pivot is trailed.
#[derive(Clone, Copy)]
pub(super) struct Lags {
    /// On every axis.
    pub first: HalfLife,
    /// After that, on height alone.
    pub height: HalfLife,
    pub slack: Real,
    /// The steady speed upward, which the height lag keeps up with.
    pub climb: Real,
}

impl Lags {
    pub fn of(hero: &Subject, settings: &HeroSettings) -> Self {
        let (first, height, slack) = (settings.lag, settings.height_lag, settings.height_slack);
        Self { first, height, slack, climb: hero.climb.worthwhile(settings) }
    }

    /// The points after the first lag and after both, `dt` later, behind a pivot that moves from `from` to `to`.
    pub fn trail(&self, [trailing, lagged]: [Point; 2], from: Point, to: Point, dt: Dt) -> [Point; 2] {
        let next = proportional(trailing, from, to, self.first, dt);
        [next, Point { y: self.lagged_height(lagged.y, trailing.y, next.y, dt), ..next }]
    }

    /// Where `height` gets to in `dt`, with the second lag, after a goal that moves from `start` to `goal`.
    pub fn lagged_height(&self, mut height: Coord, start: Coord, goal: Coord, dt: Dt) -> Coord {
        let (mut from, mut elapsed) = (start, Dt::ZERO);
        if height == goal && from == goal {
            return goal;
        }
        for step in dt.steps() {
            elapsed += step;
            let to = if elapsed == dt { goal } else { start.lerp(goal, elapsed.share_of(dt)) };
            let stretch = (from - height).to_real() / self.slack;
            let half_life = self.height.hastened(Real::ONE + stretch * stretch);
            let lead = self.lead(half_life).into();
            (height, from) = (proportional_coord(height, from + lead, to + lead, half_life, step), to);
        }
        height
    }

    /// How far a lag with this half-life would trail the climb.
    pub fn lead(&self, half_life: HalfLife) -> Real {
        if self.climb == Real::ZERO { Real::ZERO } else { self.climb * half_life.delay() }
    }
}

state! {
    /// The hero's speed up a slope or a stair, without its steps.
    #[derive(Copy)]
    pub(crate) struct Climb {
        /// After the first of two lags, and after both.
        rough: Real,
        steady: Real,
        /// A tick that ends a jump is no part of a climb.
        airborne: bool,
    }
}

impl Climb {
    /// For a hero whose velocity is this tick's, and whose lags are still the last tick's.
    pub fn advanced(self, hero: &Subject, airborne: bool, settings: &HeroSettings, dt: Dt) -> Self {
        let rise = if airborne || self.airborne { Real::ZERO } else { hero.velocity.y };
        if [rise, self.rough, self.steady] == [Real::ZERO; 3] {
            return Self { airborne, ..self };
        }
        let above = (hero.lagged.y - hero.trailing.y).to_real();
        let passed = if self.steady < Real::ZERO { -above } else { above }.max(Real::ZERO);
        let stretch = passed / (settings.height_slack * PASSED);
        // Passing the hero only ever takes from the climb. If it hastened the lags, each step would count for more.
        let (closed, kept) = (STEADYING.closed(dt), STEADYING.hastened(stretch * stretch).left(dt));
        let chase = |from: Real, to: Real| (from * kept).lerp(to, closed).toward(to, Real::EPSILON);
        let most = hero.lagged_velocity.flat().length() * STEEPEST;
        let rough = chase(self.rough, rise).limited(most * 2);
        Self { rough, steady: chase(self.steady, rough).limited(most), airborne }
    }

    fn worthwhile(&self, settings: &HeroSettings) -> Real {
        if self.steady == Real::ZERO {
            return Real::ZERO;
        }
        let trail = self.steady.abs() * (settings.lag.delay() + settings.height_lag.delay());
        let [from, to] = WORTHWHILE.map(|share| settings.height_slack * share);
        self.steady * trail.ramp(from, to).smooth()
    }
}
