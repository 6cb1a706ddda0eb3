//! Where the hero has been.

use super::Subject;
use crate::math::{Point, Ratio, Real, Vec3};
use crate::probe::Probe;
use crate::rig::Contents;
use crate::schema::state;

const SPACING: Real = crate::real!(0.35);
/// A leg is kept in 1024ths of a metre, so it reaches 32 m each way.
const GRAIN: i32 = 64;
/// How much of the way to a wall a lagged point may go.
pub(crate) const SHORT_OF_WALL: Ratio = crate::ratio!(0.9);
/// Of the hero's clearance: how far from a line their path may stray, and still show that the line is clear.
const ALONGSIDE: Ratio = crate::ratio!(0.7);

state! {
    /// The last few metres of the hero's path. Each crumb is a place with room for the eye.
    pub(crate) struct Trail {
        newest: Option<Point>,
        /// From each crumb to the next, oldest first.
        legs: heapless::Vec<[i16; 3], 15>,
    }
}

fn offset(leg: [i16; 3]) -> Vec3 {
    Vec3::from_bits(leg.map(|part| i32::from(part) * GRAIN))
}

impl Trail {
    pub(super) fn update(&mut self, hero: &Subject) {
        if let Some(newest) = self.newest.as_mut().filter(|_| !hero.is_elsewhere()) {
            let way = hero.pivot - *newest;
            if !way.exceeds(SPACING) {
                return;
            }
            if let [Ok(x), Ok(y), Ok(z)] = way.to_bits().map(|part| i16::try_from(part / GRAIN)) {
                *newest += offset([x, y, z]);
                crate::lists::push_evicting(&mut self.legs, [x, y, z]);
                return;
            }
        }
        *self = Self { newest: Some(hero.pivot), ..Self::default() };
    }

    /// Whether the line from the hero's pivot along `way` is known to be clear with no query: it lies within their
    /// clearance of the pivot, or of the path by which they came.
    pub fn covers(&self, pivot: Point, way: Vec3, clearance: Real) -> bool {
        if !way.exceeds(clearance) {
            return true;
        }
        let (Some(newest), Some((dir, length))) = (self.newest, way.split()) else { return false };
        let (mut crumb, mut legs, near) = (newest - pivot, self.legs.iter().rev(), clearance * ALONGSIDE);
        while !crumb.across(dir).exceeds(near) {
            if crumb.along(dir) + near >= length {
                return true;
            }
            let Some(leg) = legs.next() else { break };
            crumb -= offset(*leg);
        }
        false
    }

    /// Draws a pivot's two lagged points toward it, if a wall stands between it and the second.
    pub(super) fn on_side_of(
        &self,
        pivot: Point,
        points: [Point; 2],
        rig: &Contents,
        probe: &mut Probe<'_>,
    ) -> [Point; 2] {
        let [_, lagged] = points;
        if self.covers(pivot, lagged - pivot, rig.hero.clearance) {
            return points;
        }
        let answer = probe.ray(pivot, lagged - pivot, rig.guard.sight_layers);
        if answer.is_clear() { points } else { points.map(|point| pivot.lerp(point, answer.free() * SHORT_OF_WALL)) }
    }

    /// The crumb with `age` newer ones.
    pub fn crumb(&self, age: usize) -> Option<Point> {
        let legs = self.legs.get(self.legs.len().checked_sub(age)?..)?;
        Some(self.newest? - legs.iter().fold(Vec3::ZERO, |sum, leg| sum + offset(*leg)))
    }
}
