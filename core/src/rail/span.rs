//! The cubic from one knot to the next.
//!
//! Its tangent at a knot bisects the two chords there, so it never doubles back however uneven the knots are. The
//! tangent's size is that which best fits a circle, and depends on this span's chord alone: spans meet in direction
//! but not in speed, which arc length makes up for.

use super::{Knot, RailPoint};
use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::{ratio, real};

const THIRD: Ratio = ratio!(0.333333333);
const QUARTER: Ratio = ratio!(0.25);
const FIFTH: Ratio = ratio!(0.2);

/// Knots that are not apart count as one.
pub(super) fn apart(a: Point, b: Point) -> bool {
    (a - b).exceeds(real!(0.002))
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RailSpan {
    start: Point,
    /// Of t, t² and t³, for t from 0 to 1.
    curve: [Vec3; 3],
    /// The speed as a quartic in u = 2t - 1, lowest power first. Its integral is the arc length, with no more roots.
    speed: [Real; 5],
    /// That integral at the start.
    lead: Real,
    length: Real,
    radii: [Real; 2],
}

impl RailSpan {
    pub fn between(before: Option<Point>, from: Knot, to: Knot, after: Option<Point>) -> Self {
        let mut span = Self { start: from.position, radii: [from.radius, to.radius], ..Self::default() };
        let chord = to.position - from.position;
        let Some((ahead, reach)) = chord.split() else { return span };
        let bisect = |other: Vec3| {
            let sum = other.dir()? * real!(1024) + ahead * real!(1024);
            // A rail that turns right back has no bisector.
            if sum.exceeds(Real::ONE) { sum.dir() } else { Some(ahead) }
        };
        let mirror = |dir: Dir| (ahead * (real!(2048) * dir.dot(ahead)) - dir * real!(1024)).dir();
        let leaving = before.and_then(|before| bisect(from.position - before));
        let arriving = after.and_then(|after| bisect(after - to.position));
        let ends = [leaving.or_else(|| mirror(arriving?)), arriving.or_else(|| mirror(leaving?))];
        let [(out, first), (into, last)] = ends.map(|dir| {
            let dir = dir.unwrap_or(ahead);
            let speed = reach / (Ratio::HALF + dir.dot(ahead).unit().half());
            (dir * speed, speed)
        });
        span.curve = [out, chord * 3 - out * 2 - into, out + into - chord * 2];

        let [early, middle, late] = [QUARTER, Ratio::HALF, QUARTER.rest()].map(|t| span.velocity(t).length());
        let (near_even, far_even) = ((late + early).half() - middle, (last + first).half() - middle);
        let (near_odd, far_odd) = ((late - early).half(), (last - first).half());
        let (linear, square) = ((near_odd * 8 - far_odd) * THIRD, (near_even * 16 - far_even) * THIRD);
        span.speed = [middle, linear, square, far_odd - linear, far_even - square];
        span.lead = span.integral(-Ratio::ONE);
        span.length = (span.integral(Ratio::ONE) - span.lead).max(Real::ZERO);
        span
    }

    pub fn length(&self) -> Real {
        self.length
    }

    /// The place `along` from its start.
    pub fn at(&self, along: Real) -> RailPoint {
        let share = along.share_of(self.length).unit();
        let mut u = share - share.rest();
        // The speed varies little, so three steps of Newton's method reach the last place.
        for _ in 0..3 {
            let error = self.integral(u) - self.lead - along;
            if error == Real::ZERO {
                break;
            }
            let speed = self.speed.iter().rfold(Real::ZERO, |sum, term| sum * u + *term);
            u = (u - (error * 2).share_of(speed)).limited(Ratio::ONE);
        }
        let t = u.half() + Ratio::HALF;
        let [from, to] = self.radii;
        let tangent = self.velocity(t).dir().unwrap_or_default();
        RailPoint { position: self.position(t), tangent, radius: from.lerp(to, share.smooth()) }
    }

    /// Nine places from end to end, each with its distance from the start.
    pub fn samples(&self) -> impl Iterator<Item = (Real, Point)> {
        (0..=8).map(|step| Ratio::of(step, 8)).map(|t| (self.integral(t - t.rest()) - self.lead, self.position(t)))
    }

    fn position(&self, t: Ratio) -> Point {
        let [a, b, c] = self.curve;
        self.start + ((c * t + b) * t + a) * t
    }

    fn velocity(&self, t: Ratio) -> Vec3 {
        let [a, b, c] = self.curve;
        (c * t * 3 + b * 2) * t + a
    }

    /// The arc length from the middle to `u`.
    fn integral(&self, u: Ratio) -> Real {
        let [a, b, c, d, e] = self.speed;
        [a, b.half(), c * THIRD, d * QUARTER, e * FIFTH].iter().rfold(Real::ZERO, |sum, term| (sum + *term) * u).half()
    }
}
