//! Sweeping the ways that a blend might take.

use super::Ends;
use super::curve::Curve;
use crate::blend::{BlendContext, Timer};
use crate::math::{Point, Ratio, Real, Seconds};
use crate::route::detour::Obstacle;
use crate::{ratio, real, seconds};

/// The hero is trusted to go on as they are going for no longer than this.
const FURTHEST_RUN: Seconds = seconds!(1);
/// A curve that comes nearer than this to a hero whom both cameras look at goes through them.
const BESIDE_HERO: Real = real!(1);
/// Where an arc or a curve is sampled.
const WEIGHTS: [Ratio; 4] = [ratio!(0.2), ratio!(0.4), ratio!(0.6), ratio!(0.8)];

/// Asks the world about one blend, in one tick.
pub(super) struct Scout<'a, 'b> {
    pub ends: Ends<'a>,
    pub timer: &'a Timer,
    /// Where the eye is, and where it will come to.
    pub from: Point,
    pub to: Point,
    /// Of the guard's sphere.
    pub radius: Real,
    /// Whether both cameras look at the hero.
    pub round_hero: bool,
    pub context: &'a mut BlendContext<'b>,
}

impl Scout<'_, '_> {
    /// Whether the eye gets from one point to another. The guard slides it past what it only grazes, and stops it short
    /// of a wall that its place is too near.
    fn passes(&mut self, from: Point, to: Point) -> bool {
        let free = self.context.probe.sweep(from, to - from, self.radius.half(), self.context.obstacles.solid).free();
        free > Ratio::ZERO && !((to - from) * free.rest()).exceeds(self.radius) || from == to
    }

    pub fn sees(&mut self, eye: Point, point: Point) -> bool {
        self.context.probe.ray(eye, point - eye, self.context.obstacles.sight).is_clear()
    }

    /// Whether the boom from this point to the incoming eye is free.
    pub fn has_room(&mut self, point: Point) -> bool {
        self.context.probe.is_free(point, self.to, self.radius, self.context.obstacles.sight)
    }

    /// Whether a curve leaves the hero in front of the eye. The view turns as it would on the arc.
    fn frames_hero(&self, curve: &Curve) -> bool {
        let run = self.context.subjects.hero.velocity.flat() * self.timer.duration.min(FURTHEST_RUN);
        WEIGHTS.into_iter().all(|weight| {
            let mut shot = self.ends.at(weight, self.timer);
            shot.target += run * weight;
            shot.place_eye(curve.at(self.from, self.to, weight));
            shot.distance > BESIDE_HERO && shot.screen.iter().all(|off_centre| off_centre.abs() < shot.lens.fov_y)
        })
    }

    pub fn is_arc_clear(&mut self, timer: &Timer) -> bool {
        let (ends, mut last, to) = (self.ends, self.from, self.to);
        let mut points = WEIGHTS.into_iter().map(|weight| ends.at(weight, timer).eye()).chain([to]);
        points.all(|point| self.passes(core::mem::replace(&mut last, point), point))
    }

    /// The shortest that the boom must be on a timer's side.
    pub fn least_room(&mut self, timer: &Timer) -> Real {
        let (pivot, sight) = (self.context.subjects.hero.pivot, self.context.obstacles.sight);
        WEIGHTS.into_iter().fold(Real::MAX, |least, weight| {
            let shot = self.ends.at(weight, timer);
            match self.context.probe.reach(pivot, shot.boom() * shot.distance, self.radius, sight, 0) {
                Some((_, free)) if free < Ratio::ONE => least.min(shot.distance * free),
                _ => least,
            }
        })
    }

    pub fn curve(&mut self, points: impl IntoIterator<Item = Point>) -> Option<Curve> {
        self.check(Curve::through(self.from, points, self.to)?)
    }

    fn is_fit(&self, curve: &Curve) -> bool {
        !curve.doubles_back(self.from, self.to) && (!self.round_hero || self.frames_hero(curve))
    }

    pub fn check(&mut self, curve: Curve) -> Option<Curve> {
        let is_clear = self.is_fit(&curve) && curve.legs(self.from, self.to).all(|(from, to)| self.passes(from, to));
        is_clear.then_some(curve)
    }

    pub fn trail(&mut self, ages: &[usize]) -> Option<Curve> {
        let (trail, pivot) = (&self.context.subjects.trail, self.context.subjects.hero.pivot);
        let crumbs = ages.iter().filter_map(|age| trail.crumb(*age));
        if self.to.distance(pivot) <= self.from.distance(pivot) { self.curve(crumbs) } else { self.curve(crumbs.rev()) }
    }

    pub fn detour(&mut self, way: u32) -> Option<Curve> {
        let (probe, solid) = (&mut self.context.probe, self.context.obstacles.solid);
        let obstacle = Obstacle::between(probe, self.from, self.to, self.radius * ratio!(0.9), solid)?;
        let point = (way..way + 2).find_map(|way| obstacle.pass(probe, way))?;
        Curve::through(self.from, [point], self.to).filter(|curve| self.is_fit(curve))
    }
}
