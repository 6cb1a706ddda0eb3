//! The stages' way to the world: queries in stage space, with their answers checked and their number bounded.

mod budget;

pub(crate) use budget::QueryAccount;
pub use budget::{Budget, QuerySchedule};

use crate::frame::Placement;
use crate::math::{Dir, Point, Quat, Ratio, Real, Vec3};
use crate::query::{Answer, Layers, World};
use crate::real;
use crate::view::Warnings;

/// The room left after touching a surface: more than a back end's error, and much less than the guard's skin.
pub(crate) const GAP: Real = real!(0.002);

/// Asks the world, in stage space.
pub struct Probe<'a> {
    world: &'a dyn World,
    placement: &'a Placement,
    pub(crate) account: &'a mut QueryAccount,
}

impl<'a> Probe<'a> {
    pub(crate) fn new(world: &'a dyn World, placement: &'a Placement, account: &'a mut QueryAccount) -> Self {
        Self { world, placement, account }
    }

    /// A probe that draws on the same account, for as long as this one is lent.
    pub(crate) fn lend(&mut self) -> Probe<'_> {
        Probe::new(self.world, self.placement, self.account)
    }

    /// After the budget has closed, lets `ask` draw on what was left of it.
    pub(crate) fn on_budget(&mut self, ask: impl FnOnce(&mut Self)) {
        self.account.reopen_budget();
        ask(self);
        self.account.close_budget();
    }

    /// Makes queries that must be answered, whatever is left of the budget.
    pub(crate) fn unbudgeted<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        let allowance = self.account.replace_allowance(u32::MAX);
        let answer = ask(self);
        self.account.replace_allowance(allowance);
        answer
    }

    /// The turns that a schedule may take in this tick, to keep up `rate` turns a second of `cost` queries each. When
    /// the cameras ask for more than the rig's budget, each schedule gets the same share of its rate.
    ///
    /// Turns count on from tick to tick, so `turn % n` goes round `n` places.
    pub fn due(&mut self, schedule: &mut QuerySchedule, rate: Real, cost: u32) -> core::ops::Range<u32> {
        self.account.due(schedule, rate, cost)
    }

    /// The first surface on a segment. Past the tick's budget it is not cast, and counts as clear.
    pub fn ray(&mut self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        if let Err(unasked) = self.account.spend(1) {
            return unasked;
        }
        let answer = self.world.ray(self.placement.to_world(from), self.placement.rotation() * delta, layers);
        self.checked(answer)
    }

    /// The first surface that a sphere touches. Past the tick's budget it is not swept, and counts as clear.
    pub fn sweep(&mut self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        if let Err(unasked) = self.account.spend(1) {
            return unasked;
        }
        let answer = self.world.sweep(self.placement.to_world(from), self.placement.rotation() * delta, radius, layers);
        self.checked(answer)
    }

    /// Whether a sphere is known to get from one point to another. Past the tick's budget it is not.
    pub(crate) fn is_free(&mut self, from: Point, to: Point, radius: Real, layers: Layers) -> bool {
        self.account.remaining() > 0 && self.sweep(from, to - from, radius, layers).is_clear()
    }

    /// Rays from one point, an answer for each. `deltas` is left turned into the world's axes.
    pub(crate) fn fan(&mut self, from: Point, deltas: &mut [Vec3], layers: Layers, answers: &mut [Answer]) {
        answers.fill(Answer::Clear);
        if deltas.is_empty() || self.account.spend(deltas.len() as u32).is_err() {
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
                self.account.warn(Warnings::BAD_ANSWER);
                Answer::Invalid
            }
        }
    }
}
