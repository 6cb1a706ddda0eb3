//! Where the hero has been.

use super::Subject;
use crate::math::{Point, Real, Vec3};
use crate::schema::state;

const SPACING: Real = crate::real!(0.35);
/// A leg is kept in 1024ths of a metre, so it reaches 32 m each way.
const GRAIN: i32 = 64;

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
        if let Some(newest) = self.newest.as_mut().filter(|_| !hero.switched && !hero.jumped) {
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

    /// The crumb with `age` newer ones.
    pub fn crumb(&self, age: usize) -> Option<Point> {
        let legs = self.legs.get(self.legs.len().checked_sub(age)?..)?;
        Some(self.newest? - legs.iter().fold(Vec3::ZERO, |sum, leg| sum + offset(*leg)))
    }
}
