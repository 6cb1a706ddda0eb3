//! Splines with arc length.
//!
//! A rig stores only the knots, so whatever takes a distance from the rail's start measures every span.

pub(crate) mod cursor;
mod span;

pub(crate) use cursor::{Cursor, RailMark};

use crate::math::{Dir, Point, Real};
use crate::real;
use crate::rig::Rig;
use crate::schema::{Label, List, settings};
use span::RailSpan;

/// Bounds every loop over a rail.
const MOST_KNOTS: usize = 256;

settings! {
    /// A smooth path through knots, in the rig's coordinates.
    pub struct Rail {
        /// What cameras call it.
        name: Label = Label::NONE;
        /// The points that it passes through, in order. They may be unevenly spaced, or repeated.
        knots: List<Knot> = List::EMPTY;
        /// Whether it runs on from the last knot to the first.
        closed: bool = false;
    }
    rules |it, rig| {
        (2..=MOST_KNOTS).contains(&it.knots.len()) => knots "must have 2 to 256 entries";
        it.spans(rig).all(|span| span.length() < real!(2000)) => knots "must be less than 2 km apart along the rail";
        it.length(rig) > Real::ZERO => knots "must not all be in one place";
        it.length(rig) < real!(16000) => knots "must make a rail shorter than 16 km";
    }

    /// A point that a rail passes through.
    pub struct Knot {
        /// Where it is.
        position: Point = Point::ORIGIN;
        /// How far from the rail a camera in a tube may roam here. Keep the tube clear of walls.
        radius: Real = Real::ONE, 0..=1000 "m";
    }
}

/// A place on a rail, in the rig's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RailPoint {
    /// Where it is.
    pub position: Point,
    /// The way that the rail runs, from earlier knots to later ones.
    pub tangent: Dir,
    /// The tube's radius.
    pub radius: Real,
}

impl Rail {
    /// Its length, all the way round if it is closed.
    pub fn length(&self, rig: &Rig<'_>) -> Real {
        self.spans(rig).fold(Real::ZERO, |sum, span| sum + span.length())
    }

    /// The place `distance` from the first knot. An open rail stops at its ends, and a closed one wraps.
    pub fn at(&self, rig: &Rig<'_>, distance: Real) -> RailPoint {
        self.cursor(rig, distance).point()
    }

    /// The distance along the rail of its nearest place to `point`.
    pub fn nearest(&self, rig: &Rig<'_>, point: Point) -> Real {
        self.cursor_near(rig, point).mark().distance()
    }

    /// The same, but found by sliding at most `reach` from the distance `from`, so it never hops across a bend.
    pub fn nearest_from(&self, rig: &Rig<'_>, point: Point, from: Real, reach: Real) -> Real {
        let mut cursor = self.cursor(rig, from);
        cursor.approach(point, reach);
        cursor.mark().distance()
    }

    fn span_count(&self) -> usize {
        self.knots.len().min(MOST_KNOTS).saturating_sub(usize::from(!self.closed))
    }

    fn spans(&self, rig: &Rig<'_>) -> impl Iterator<Item = RailSpan> {
        (0..self.span_count()).map(move |index| self.span(rig, index))
    }

    /// From knot `index` to the next.
    fn span(&self, rig: &Rig<'_>, index: usize) -> RailSpan {
        let count = self.knots.len().min(MOST_KNOTS);
        let knot = |index: usize| {
            let index = if self.closed { index.checked_rem(count)? } else { index };
            rig.item(self.knots, index)
        };
        let index = index.min(MOST_KNOTS);
        let [from, to] = [index, index + 1].map(|index| knot(index).unwrap_or_default());
        if !span::apart(from.position, to.position) {
            return RailSpan::between(None, from, from, None);
        }
        let lap = if self.closed { count } else { 0 };
        let before = (1..count).map_while(|back| knot((index + lap).checked_sub(back)?));
        let after = (1..count).map_while(|on| knot(index + 1 + on));
        let before = before.map(|knot| knot.position).find(|point| span::apart(*point, from.position));
        let after = after.map(|knot| knot.position).find(|point| span::apart(*point, to.position));
        RailSpan::between(before, from, to, after)
    }
}
