//! The stages' way to the world: queries in stage space, with their answers checked and their number bounded.

use crate::frame::Placement;
use crate::math::{Dir, Dt, Point, Quat, Ratio, Real, Vec3};
use crate::query::{Answer, Layers, World};
use crate::real;
use crate::schema::{settings, state};
use crate::view::Warnings;

/// The room left after touching a surface: more than a back end's error, and much less than the guard's skin.
pub(crate) const GAP: Real = real!(0.002);

settings! {
    /// The soft queries (whiskers, fans, probes) that all cameras in play share. When they want more, each gets the
    /// same share of what it asks for, and reacts later. The guard's own queries are not counted here.
    pub struct Budget {
        /// Rays and sweeps a second.
        per_second: Real = real!(600), 0..=30000 "queries/s";
        /// Rays and sweeps in any one tick.
        per_tick: u32 = 12, 0..=1024 "queries";
    }
}

state! {
    /// Spreads a number of soft queries a second over ticks of any length.
    #[derive(Copy)]
    pub(crate) struct Rota {
        owed: Real,
        next: u32,
    }
}

/// Asks the world, in stage space.
pub struct Probe<'a> {
    world: &'a dyn World,
    placement: &'a Placement,
    dt: Dt,
    /// How many more queries may be made.
    allowance: u32,
    /// What is left of the budget while the guard's own queries are being made.
    set_aside: u32,
    /// How many more queries of any kind the tick may make, and how many of those are kept for a later step.
    left: u32,
    kept_back: u32,
    /// Whether a query has been refused since some were last kept back.
    ran_out: bool,
    /// Of what each rota asks for.
    share: Ratio,
    /// Queries a second asked for in this tick.
    demand: Real,
    pub(crate) warnings: Warnings,
}

impl<'a> Probe<'a> {
    pub(crate) fn new(world: &'a dyn World, placement: &'a Placement, dt: Dt) -> Self {
        Self {
            world,
            placement,
            dt,
            allowance: u32::MAX,
            set_aside: 0,
            left: u32::MAX,
            kept_back: 0,
            ran_out: false,
            share: Ratio::ONE,
            demand: Real::ZERO,
            warnings: Warnings::NONE,
        }
    }

    /// It will make no more queries than this. A further one is not made, and counts as blocked.
    pub(crate) fn limited_to(self, most: u32) -> Self {
        Self { left: most, ..self }
    }

    /// Keeps this many of those for later steps that matter more.
    pub(crate) fn keep_back(&mut self, count: u32) {
        (self.kept_back, self.ran_out) = (count, false);
    }

    /// Whether a query has counted as blocked for that reason, since the last [`Self::keep_back`].
    pub(crate) fn ran_out(&self) -> bool {
        self.ran_out
    }

    /// From here on queries draw on the budget, shared out by what was asked for in the last tick.
    pub(crate) fn open_budget(&mut self, budget: &Budget, last_demand: Real) {
        self.allowance = budget.per_tick;
        let most = Real::from_int(budget.per_tick as i32);
        if last_demand > budget.per_second || last_demand * self.dt > most {
            self.share = budget.per_second.min(most / self.dt).share_of(last_demand).unit();
            self.warnings |= Warnings::OVER_BUDGET;
        }
    }

    /// From here on queries are the guard's.
    pub(crate) fn close_budget(&mut self) {
        self.set_aside = core::mem::replace(&mut self.allowance, u32::MAX);
    }

    /// Lets `ask` draw on what was left of the budget when it closed.
    pub(crate) fn on_budget(&mut self, ask: impl FnOnce(&mut Self)) {
        self.allowance = self.set_aside;
        ask(self);
        self.close_budget();
    }

    /// What has been asked of the budget in this tick, in queries a second.
    pub(crate) fn demand(&self) -> Real {
        self.demand
    }

    /// Makes queries that must be answered, whatever is left of the budget.
    pub(crate) fn unbudgeted<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        let allowance = core::mem::replace(&mut self.allowance, u32::MAX);
        let answer = ask(self);
        self.allowance = allowance;
        answer
    }

    /// The turns that a rota may take now, to keep up `rate` turns a second of `cost` queries each. They count on
    /// from tick to tick, so `turn % n` goes round `n` places.
    pub(crate) fn due(&mut self, rota: &mut Rota, rate: Real, cost: u32) -> core::ops::Range<u32> {
        /// Divisible by most counts of places, so that they keep their order when the turns start again.
        const CYCLE: u32 = 720_720;
        self.demand += rate * cost as i32;
        let owed = rota.owed + rate * self.share * self.dt;
        let count = ((owed + Real::ONE.half()).floor().max(0) as u32).min(self.allowance / cost.max(1)).min(CYCLE);
        let first = rota.next % CYCLE;
        *rota = Rota { owed: (owed - Real::from_int(count as i32)).min(Real::ONE), next: first + count };
        first..first + count
    }

    /// The first surface on a segment. Past the tick's budget it is not cast, and counts as clear.
    pub fn ray(&mut self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        if let Err(unasked) = self.spend(1) {
            return unasked;
        }
        let answer = self.world.ray(self.placement.to_world(from), self.placement.rotation() * delta, layers);
        self.checked(answer)
    }

    /// The first surface that a sphere touches. Past the tick's budget it is not swept, and counts as clear.
    pub fn sweep(&mut self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        if let Err(unasked) = self.spend(1) {
            return unasked;
        }
        let answer = self.world.sweep(self.placement.to_world(from), self.placement.rotation() * delta, radius, layers);
        self.checked(answer)
    }

    /// How many more queries would be made, rather than have an answer stand in for them.
    pub(crate) fn remaining(&self) -> u32 {
        self.allowance.min(self.left.saturating_sub(self.kept_back))
    }

    /// Whether a sphere is known to get from one point to another. Past the tick's budget it is not.
    pub(crate) fn is_free(&mut self, from: Point, to: Point, radius: Real, layers: Layers) -> bool {
        self.remaining() > 0 && self.sweep(from, to - from, radius, layers).is_clear()
    }

    /// Rays from one point, an answer for each. `deltas` is left turned into the world's axes.
    pub(crate) fn fan(&mut self, from: Point, deltas: &mut [Vec3], layers: Layers, answers: &mut [Answer]) {
        answers.fill(Answer::Clear);
        if deltas.is_empty() || self.spend(deltas.len() as u32).is_err() {
            return;
        }
        deltas.iter_mut().for_each(|delta| *delta = self.placement.rotation() * *delta);
        self.world.fan(self.placement.to_world(from), deltas, layers, answers);
        answers.iter_mut().for_each(|answer| *answer = self.checked(*answer));
    }

    /// How far a sphere gets along `delta`. One that starts in a surface is first moved out of it, up to `pushes`
    /// times. Gives where it started and the free share of the way, or nothing if it found no clear start.
    pub(crate) fn reach(
        &mut self,
        mut from: Point,
        delta: Vec3,
        radius: Real,
        layers: Layers,
        pushes: u32,
    ) -> Option<(Point, Ratio)> {
        for _ in 0..=pushes {
            match self.sweep(from, delta, radius, layers) {
                Answer::Inside { way_out, depth, .. } => from += way_out * (depth.min(radius) + GAP * 2),
                Answer::Invalid => break,
                answer => return Some((from, answer.free())),
            }
        }
        None
    }

    /// If there are too few left, gives the answer that stands in for theirs.
    fn spend(&mut self, count: u32) -> Result<(), Answer> {
        let Some(allowance) = self.allowance.checked_sub(count) else {
            self.warnings |= Warnings::OVER_BUDGET;
            return Err(Answer::Clear);
        };
        let Some(left) = self.left.checked_sub(count).filter(|left| *left >= self.kept_back) else {
            self.ran_out = true;
            return Err(Answer::Invalid);
        };
        (self.allowance, self.left) = (allowance, left);
        Ok(())
    }

    fn checked(&mut self, answer: Answer) -> Answer {
        let rotation = self.placement.rotation();
        let inward = |dir: Dir| if rotation == Quat::IDENTITY { dir } else { rotation.inverse() * dir };
        match answer {
            Answer::Clear => answer,
            Answer::Hit { fraction, normal, surface } if fraction == fraction.unit() && normal.is_unit() => {
                Answer::Hit { fraction, normal: inward(normal), surface }
            }
            Answer::Inside { way_out, depth, surface } if depth >= Real::ZERO && way_out.is_unit() => {
                Answer::Inside { way_out: inward(way_out), depth, surface }
            }
            _ => {
                self.warnings |= Warnings::BAD_ANSWER;
                Answer::Invalid
            }
        }
    }
}
