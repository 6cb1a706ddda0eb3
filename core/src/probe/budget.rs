//! How many queries a tick may make, and who gets them.

use core::ops::Range;

use crate::math::{Dt, Ratio, Real};
use crate::query::Answer;
use crate::real;
use crate::schema::{settings, state};
use crate::view::Warnings;

settings! {
    /// The soft queries (whiskers, fans, probes) that all cameras in play share. When they want more, each gets the
    /// same share of what it asks for, and reacts later. Only `tick_cap` counts the guard's own queries.
    pub struct Budget {
        /// Rays and sweeps a second.
        per_second: Real = real!(600), 0..=30000 "queries/s";
        /// Rays and sweeps in any one tick.
        per_tick: u32 = 12, 0..=1024 "queries";
        /// Caps a tick's work: the rays and sweeps in it, the guard's too. The cameras get what the guard left of this in
        /// the last tick. The guard may go up to 12 beyond it, and always has enough to keep the eye out of walls. With
        /// too few, cameras see walls late.
        tick_cap: Option<u32> = None, 0..=1024 "queries";
    }
}

state! {
    /// Spreads a number of soft queries a second over ticks of any length. Hand it to [`due`](super::Probe::due) in each tick.
    #[derive(Copy)]
    pub struct QuerySchedule {
        owed: Real,
        next: u32,
    }
}

impl QuerySchedule {
    /// The schedule that [`Self::to_words`] gave these for. Zeros give a new one.
    pub fn from_words([owed, next]: [i32; 2]) -> Self {
        Self { owed: Real::from_bits(owed), next: next as u32 }
    }

    /// For keeping it in the memory of a game's own stage.
    pub fn to_words(self) -> [i32; 2] {
        [self.owed.to_bits(), self.next as i32]
    }
}

/// One tick's account of queries. Every stage's probe draws on it.
pub(crate) struct QueryAccount {
    /// The tick's time on the clock by which schedules run.
    dt: Dt,
    /// How many more queries the budget allows; no limit while it is closed.
    allowance: u32,
    /// What was left of the budget when it closed.
    set_aside: u32,
    /// How many more queries of any kind the tick may make, and how many of those are kept for a later step.
    left: u32,
    kept_back: u32,
    /// Whether a query has been refused since some were last kept back.
    ran_out: bool,
    /// How much each schedule gets of what it asks for.
    share: Ratio,
    /// Soft queries a second asked for in this tick.
    demand: Real,
    warnings: Warnings,
}

impl QueryAccount {
    /// Past `most` queries, a further one is not made and counts as blocked.
    pub fn new(most: u32, dt: Dt) -> Self {
        Self {
            dt,
            allowance: u32::MAX,
            set_aside: 0,
            left: most,
            kept_back: 0,
            ran_out: false,
            share: Ratio::ONE,
            demand: Real::ZERO,
            warnings: Warnings::NONE,
        }
    }

    /// With no limit, for queries outside a tick.
    pub fn unlimited() -> Self {
        Self::new(u32::MAX, Dt::ZERO)
    }

    /// Keeps this many queries for later steps that matter more.
    pub fn keep_back(&mut self, count: u32) {
        (self.kept_back, self.ran_out) = (count, false);
    }

    /// Whether a query has counted as blocked for lack of them, since the last [`Self::keep_back`].
    pub fn ran_out(&self) -> bool {
        self.ran_out
    }

    /// From here on queries draw on the budget, shared out by what was asked for in the last tick.
    pub fn open_budget(&mut self, budget: &Budget, last_demand: Real) {
        self.allowance = budget.per_tick;
        let most = Real::from_int(budget.per_tick as i32);
        if last_demand > budget.per_second || last_demand * self.dt > most {
            self.share = budget.per_second.min(most / self.dt).share_of(last_demand).unit();
            self.warnings |= Warnings::OVER_BUDGET;
        }
    }

    /// From here on queries are the guard's.
    pub fn close_budget(&mut self) {
        self.set_aside = core::mem::replace(&mut self.allowance, u32::MAX);
    }

    /// What has been asked of the budget in this tick, in queries a second.
    pub fn demand(&self) -> Real {
        self.demand
    }

    /// How many more queries of any kind the tick may make.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// How many more queries would be made, rather than have an answer stand in for them.
    pub fn remaining(&self) -> u32 {
        self.allowance.min(self.left.saturating_sub(self.kept_back))
    }

    pub fn warnings(&self) -> Warnings {
        self.warnings
    }

    pub(super) fn warn(&mut self, warning: Warnings) {
        self.warnings |= warning;
    }

    /// Opens what was left of the budget when it closed.
    pub(super) fn reopen_budget(&mut self) {
        self.allowance = self.set_aside;
    }

    /// Sets how many more queries the budget allows, and gives what it allowed before.
    pub(super) fn replace_allowance(&mut self, allowance: u32) -> u32 {
        core::mem::replace(&mut self.allowance, allowance)
    }

    pub(super) fn due(&mut self, schedule: &mut QuerySchedule, rate: Real, cost: u32) -> Range<u32> {
        /// Divisible by most counts of places, so that they keep their order when the turns start again.
        const CYCLE: u32 = 720_720;
        self.demand += rate * cost as i32;
        let owed = schedule.owed + rate * self.share * self.dt;
        let count = ((owed + Real::ONE.half()).floor().max(0) as u32).min(self.allowance / cost.max(1)).min(CYCLE);
        let first = schedule.next % CYCLE;
        *schedule = QuerySchedule { owed: (owed - Real::from_int(count as i32)).min(Real::ONE), next: first + count };
        first..first + count
    }

    /// If there are too few left, gives the answer that stands in for theirs.
    pub(super) fn spend(&mut self, count: u32) -> Result<(), Answer> {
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
}
