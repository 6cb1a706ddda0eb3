//! A smooth curve between two moving eyes, through a few fixed points.

use heapless::Vec;

use crate::math::{Point, Ratio, Real, Vec3};
use crate::schema::state;

/// A way with more bends than this is too long for a blend.
pub(super) const MOST_POINTS: usize = 5;

state! {
    pub(super) struct Curve {
        /// Each point, with how far along the straight legs it lay at the start.
        points: Vec<(Point, Real), MOST_POINTS>,
        length: Real,
    }
}

impl Curve {
    /// Nothing if there are too many points.
    pub fn through(from: Point, points: impl IntoIterator<Item = Point>, to: Point) -> Option<Self> {
        let (mut curve, mut last) = (Self::default(), from);
        for point in points {
            curve.length += point.distance(core::mem::replace(&mut last, point));
            curve.points.push((point, curve.length)).ok()?;
        }
        curve.length += to.distance(last);
        Some(curve)
    }

    pub fn length(&self) -> Real {
        self.length
    }

    /// The straight legs that it follows.
    pub fn legs(&self, from: Point, to: Point) -> impl Iterator<Item = (Point, Point)> {
        let points = || self.points.iter().map(|(point, _)| *point);
        [from].into_iter().chain(points()).zip(points().chain([to]))
    }

    /// Whether it turns by more than a right angle at any point, which no eye takes smoothly at a blend's speed.
    pub fn doubles_back(&self, from: Point, to: Point) -> bool {
        let ways = || self.legs(from, to).filter_map(|(start, end)| (end - start).dir());
        ways().zip(ways().skip(1)).any(|(before, after)| before.dot(after) < Ratio::ZERO)
    }

    /// The place at this share of its length: a Catmull-Rom spline, which bends outside each corner and never cuts it.
    pub fn at(&self, from: Point, to: Point, share: Ratio) -> Point {
        let knot = |index: usize| match index.checked_sub(1) {
            Some(index) => self.points.get(index).copied().unwrap_or((to, self.length)),
            None => (from, Real::ZERO),
        };
        let along = self.length * share;
        let leg = self.points.iter().take_while(|(_, at)| *at <= along).count();
        let ((start, start_at), (end, end_at)) = (knot(leg), knot(leg + 1));
        let tangent = |index: usize| -> Vec3 {
            let ((before, before_at), (after, after_at)) = (knot(index.saturating_sub(1)), knot(index + 1));
            (after - before) * (end_at - start_at).share_of(after_at - before_at)
        };
        let t = along.ramp(start_at, end_at);
        let bend = (tangent(leg) * t.rest() - tangent(leg + 1) * t) * (t * t.rest());
        start.lerp(end, t.smooth()) + bend
    }
}
