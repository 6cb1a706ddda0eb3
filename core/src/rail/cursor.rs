//! Moving along a rail.
//!
//! To follow a rail from tick to tick, keep a [`RailMark`] and resume a [`Cursor`] from it: that costs the same on any rail.

use super::span::RailSpan;
use super::{Rail, RailPoint};
use crate::math::{Point, Ratio, Real};
use crate::rig::Rig;
use crate::schema::state;

/// A search looks at this many places on its way out, and then at up to as many again to close in.
const STEPS: i32 = 4;

state! {
    /// A place on a rail that can be kept from one tick to the next.
    #[derive(Copy)]
    pub struct RailMark {
        /// The checksum of the rig in which the rest was measured.
        rig: u32,
        span: u16,
        /// From the first knot to the span's start.
        start: Real,
        along: Real,
        length: Real,
    }
}

impl RailMark {
    /// How far it is from the first knot.
    pub fn distance(&self) -> Real {
        self.start + self.along
    }

    /// The whole rail's length.
    pub fn length(&self) -> Real {
        self.length
    }

    /// Its distance as a share of that length.
    pub fn share(&self) -> Ratio {
        self.distance().share_of(self.length).unit()
    }
}

/// A place on a rail, with the span there worked out. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    rig: &'a Rig<'a>,
    rail: Rail,
    mark: RailMark,
    span: RailSpan,
}

impl Rail {
    /// A cursor `distance` from the first knot. An open rail stops at its ends, and a closed one wraps.
    #[doc(hidden)]
    pub fn cursor<'a>(&self, rig: &'a Rig<'a>, distance: Real) -> Cursor<'a> {
        let length = self.length(rig);
        let mark = RailMark { rig: rig.checksum(), length, ..RailMark::default() };
        let mut cursor = Cursor { rig, rail: *self, mark, span: self.span(rig, 0) };
        let wrapped = distance.to_bits().checked_rem_euclid(length.to_bits()).filter(|_| self.closed);
        cursor.advance(wrapped.map_or(distance, Real::from_bits));
        cursor
    }

    /// A cursor at a mark made on this rail. After an edit of the rig it keeps the mark's distance.
    #[doc(hidden)]
    pub fn resume<'a>(&self, rig: &'a Rig<'a>, mark: RailMark) -> Cursor<'a> {
        if mark.rig != rig.checksum() || mark.length <= Real::ZERO {
            return self.cursor(rig, mark.distance());
        }
        Cursor { rig, rail: *self, mark, span: self.span(rig, mark.span.into()) }
    }

    /// A cursor at the nearest place to `point`.
    pub(crate) fn cursor_near<'a>(&self, rig: &'a Rig<'a>, point: Point) -> Cursor<'a> {
        let (mut best, mut least) = (self.cursor(rig, Real::ZERO), Real::MAX);
        for (distance, mark, length) in self.least_of_each_span(rig, |position| position.distance(point)) {
            // No place in a span is further than this from one of its samples.
            let spacing = length * crate::ratio!(0.125);
            if distance - spacing < least {
                let mut cursor = self.resume(rig, mark);
                cursor.approach(point, spacing * 2);
                let distance = cursor.point().position.distance(point);
                if distance < least {
                    (best, least) = (cursor, distance);
                }
            }
        }
        best
    }

    /// For each span, the least `cost` of nine places in it, a mark there, and the span's length.
    pub(crate) fn least_of_each_span<'a, Cost: Ord + Copy>(
        &self,
        rig: &'a Rig<'a>,
        cost: impl Fn(Point) -> Cost,
    ) -> impl Iterator<Item = (Cost, RailMark, Real)> {
        let (length, mut end) = (self.length(rig), Real::ZERO);
        (0..self.span_count()).filter_map(move |index| {
            let span = self.span(rig, index);
            if span.length() <= Real::ZERO {
                return None;
            }
            let (cost, along) = span.samples().map(|(along, position)| (cost(position), along)).min()?;
            let mark = RailMark { rig: rig.checksum(), span: index as u16, start: end, along, length };
            end += span.length();
            Some((cost, mark, span.length()))
        })
    }
}

impl Cursor<'_> {
    /// To resume from.
    pub fn mark(&self) -> RailMark {
        self.mark
    }

    /// The place that it is at.
    pub fn point(&self) -> RailPoint {
        self.span.at(self.mark.along)
    }

    /// Moves along the rail, backward if `by` is negative, and gives the way that it went: less at an open rail's
    /// end, or after a whole lap.
    pub fn advance(&mut self, by: Real) -> Real {
        let (count, mut mark, mut span) = (self.rail.span_count(), self.mark, self.span);
        mark.along += by;
        let mut left_over = mark.along - mark.along.within(Real::ZERO, span.length());
        // Each turn enters another span, and a lap ends in the one that it began in.
        for _ in 0..=count {
            let index = usize::from(mark.span);
            let next = if mark.along < Real::ZERO {
                index.checked_sub(1).or(count.checked_sub(1).filter(|_| self.rail.closed))
            } else if mark.along > span.length() || span.length() == Real::ZERO {
                Some(index + 1).filter(|next| *next < count).or(self.rail.closed.then_some(0))
            } else {
                None
            };
            let Some(next) = next else { break };
            let entered = self.rail.span(self.rig, next);
            if mark.along < Real::ZERO {
                mark.start = if next < index { mark.start } else { mark.length } - entered.length();
                mark.along += entered.length();
            } else {
                mark.start = if next > index { mark.start + span.length() } else { Real::ZERO };
                mark.along -= span.length();
            }
            (mark.span, span) = (next as u16, entered);
            // It never rests on a repeated knot, which has no tangent.
            if span.length() > Real::ZERO {
                (self.mark, self.span) = (mark, span);
                left_over = mark.along - mark.along.within(Real::ZERO, span.length());
            }
        }
        if span.length() > Real::ZERO {
            self.mark = mark;
        } else if left_over > Real::ZERO {
            self.mark.along = self.span.length();
        } else if left_over < Real::ZERO {
            self.mark.along = Real::ZERO;
        }
        self.mark.along = self.mark.along.within(Real::ZERO, self.span.length());
        by - left_over
    }

    /// Slides toward `point` for as long as that brings it nearer, but by at most `reach`. Gives the way that it went.
    pub fn approach(&mut self, point: Point, reach: Real) -> Real {
        self.descend(reach, |place| (point - place.position).along(place.tangent))
    }

    /// Slides the way that `pull` says, forward if it is positive, to the first place where that changes sign, but
    /// by at most `reach`. Gives the way that it went.
    fn descend(&mut self, reach: Real, pull: impl Fn(&RailPoint) -> Real) -> Real {
        let (mut went, mut here) = (Real::ZERO, pull(&self.point()));
        if here.abs() <= Real::EPSILON * 4 {
            return went;
        }
        let sign = if here > Real::ZERO { 1 } else { -1 };
        let stride = Real::from_bits(reach.max(Real::ZERO).to_bits() / STEPS) * sign;
        for _ in 0..STEPS {
            let mut ahead = *self;
            let mut gap = ahead.advance(stride);
            let mut there = pull(&ahead.point());
            if there * sign > Real::ZERO {
                (*self, went, here) = (ahead, went + gap, there);
                continue;
            }
            // False position: the answer stays between this cursor and `gap` beyond it.
            let mut step = Real::ZERO;
            for _ in 0..STEPS {
                ahead = *self;
                step = ahead.advance(gap * here.share_of(here - there).unit());
                let between = pull(&ahead.point());
                if between.abs() <= Real::EPSILON * 4 {
                    break;
                } else if between * sign > Real::ZERO {
                    (*self, went, here, gap, step) = (ahead, went + step, between, gap - step, Real::ZERO);
                } else {
                    (gap, there) = (step, between);
                }
            }
            *self = ahead;
            return went + step;
        }
        went
    }
}
