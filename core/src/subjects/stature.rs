//! A pivot's height as it changes: eased, and below any ceiling.

use super::Subject;
use crate::math::{Coord, Dt, HalfLife, Point, Ratio, Real, Vec3};
use crate::motion::proportional_coord;
use crate::probe::{GAP, Probe};
use crate::query::Answer;
use crate::rig::Contents;
use crate::schema::state;

/// This near the height that is wanted, the easing ends.
const ARRIVED: Real = crate::real!(0.0005);
/// A sinking pivot looks ahead for a lintel by this many of its lag's delays, in which it would have arrived anyway.
const FORESIGHT: Real = crate::real!(4);

state! {
    /// Heights above the feet.
    #[derive(Copy)]
    pub(crate) struct Stature {
        /// One at which the hero is known to have room.
        pub clear: Real,
        /// After the first of two lags, and after both.
        leading: Real,
        pub height: Real,
    }
}

/// How much of `rise` a point can go straight up from `from`, and keep the hero's clearance from a ceiling.
pub(crate) fn headroom(from: Point, rise: Real, rig: &Contents, probe: &mut Probe<'_>) -> Real {
    let (clearance, layers) = (rig.hero.clearance, rig.guard.solid_layers);
    // A little thinner, so as not to catch on a wall that the hero leans against.
    let (radius, way) = (clearance - GAP * 2, rise + GAP * 4);
    let free = match probe.sweep(from, Vec3::up(way), radius, layers) {
        Answer::Inside { .. } => (way + radius) * probe.ray(from, Vec3::up(way + radius), layers).free() - radius,
        answer => way * answer.free(),
    };
    (free - GAP * 4).within(Real::ZERO, rise)
}

impl Stature {
    /// At rest at a height where there is room.
    pub fn at(height: Real) -> Self {
        Self { clear: height, leading: height, height }
    }

    /// Whether it has got to `wanted`.
    pub fn is_at(&self, wanted: Real) -> bool {
        self.height == wanted && self.leading == wanted
    }

    /// Eases toward `wanted`, above a hero whose feet and velocity are this tick's.
    pub fn advance(&mut self, wanted: Real, hero: &Subject, rig: &Contents, probe: &mut Probe<'_>, dt: Dt) {
        self.clear = self.clear.min(wanted);
        let highest = wanted.max(self.height);
        let ceiling = match highest - self.clear {
            rise if rise > Real::ZERO => self.clear + headroom(hero.feet.raised(self.clear), rise, rig, probe),
            _ => highest,
        };
        let (goal, before) = (wanted.min(ceiling), *self);
        self.ease(goal, rig.hero.pivot_lag, dt);
        self.height = self.height.min(ceiling);
        if before.height > wanted {
            self.height = self.height.min(before.height.lerp(goal, self.haste(hero, rig, probe, dt)).max(goal));
        }
        self.leading = self.leading.min(self.height.max(goal));
    }

    fn ease(&mut self, goal: Real, half_life: HalfLife, dt: Dt) {
        let [from, height, to] = [self.leading, self.height, goal].map(Coord::from);
        let leading = proportional_coord(from, to, to, half_life, dt);
        let height = proportional_coord(height, from, leading, half_life, dt);
        [self.leading, self.height] = [leading, height].map(|it| it.to_real().toward(goal, Real::EPSILON));
        if (self.height - goal).abs().max((self.leading - goal).abs()) < ARRIVED {
            (self.leading, self.height) = (goal, goal);
        }
    }

    /// The share of the way down that this tick must make, to pass under what lies ahead.
    fn haste(&self, hero: &Subject, rig: &Contents, probe: &mut Probe<'_>, dt: Dt) -> Ratio {
        let horizon = rig.hero.pivot_lag.delay() * FORESIGHT;
        let way = hero.velocity.flat() * horizon;
        if way == Vec3::ZERO {
            return Ratio::ZERO;
        }
        match probe.sweep(hero.feet.raised(self.height), way, rig.hero.clearance - GAP * 2, rig.guard.solid_layers) {
            Answer::Hit { fraction, .. } => dt.seconds().share_of(horizon * fraction + dt),
            _ => Ratio::ZERO,
        }
    }
}
