//! Where the hero has been.

use super::Subject;
use crate::math::{Point, Real};
use crate::schema::state;

const SPACING: Real = crate::real!(0.35);

state! {
    /// The last few metres of the hero's path, oldest first. Each crumb is a place with room for the eye.
    pub(crate) struct Trail {
        crumbs: heapless::Vec<Point, 16>,
    }
}

impl Trail {
    pub(super) fn update(&mut self, hero: &Subject) {
        if hero.switched || hero.jumped {
            self.crumbs.clear();
        }
        if self.crumbs.last().is_none_or(|crumb| (hero.pivot - *crumb).exceeds(SPACING)) {
            crate::lists::push_evicting(&mut self.crumbs, hero.pivot);
        }
    }

    /// The crumb with `age` newer ones.
    pub fn crumb(&self, age: usize) -> Option<Point> {
        self.crumbs.iter().nth_back(age).copied()
    }
}
