//! Ways round a post or over a low wall, found by a few sweeps and with no rooms.

use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::probe::Probe;
use crate::query::{Answer, Layers};
use crate::real;

/// How far each way passes from the straight line: to the side that the surface faces, and above. Short ways come first.
const OFFSETS: [[Real; 2]; Obstacle::WAYS as usize] = [
    [real!(1), Real::ZERO],
    [real!(-1), Real::ZERO],
    [Real::ZERO, real!(1.5)],
    [real!(2.5), Real::ZERO],
    [real!(-2.5), Real::ZERO],
    [Real::ZERO, real!(3)],
    [real!(4.5), Real::ZERO],
    [real!(-4.5), Real::ZERO],
    // For tight places, and to duck under a lintel.
    [real!(0.5), Real::ZERO],
    [real!(-0.5), Real::ZERO],
    [Real::ZERO, real!(0.6)],
    [Real::ZERO, real!(-0.7)],
    [real!(1.6), Real::ZERO],
    [real!(-1.6), Real::ZERO],
];
/// The most that an offset is widened to clear both ends of a deep obstacle.
const WIDEST: Real = real!(2);

/// What blocks a straight way.
pub(crate) struct Obstacle {
    from: Point,
    to: Point,
    radius: Real,
    layers: Layers,
    /// The point of the straight way that is halfway through it.
    middle: Point,
    /// Square to the way, and as long as an offset of 1 m must be at the middle.
    side: Vec3,
    up: Vec3,
}

impl Obstacle {
    /// How many ways past it there are to try.
    pub const WAYS: u32 = 14;

    /// Feels for it from both ends, in two queries. Gives nothing if the way is clear, or an end is in a surface.
    pub fn between(probe: &mut Probe<'_>, from: Point, to: Point, radius: Real, layers: Layers) -> Option<Self> {
        let way = (to - from).dir()?;
        let Answer::Hit { fraction: before, normal, .. } = probe.sweep(from, to - from, radius, layers) else {
            return None;
        };
        let Answer::Hit { fraction: after, .. } = probe.sweep(to, from - to, radius, layers) else { return None };
        let middle = before.lerp(after.rest(), Ratio::HALF);
        let widening = |leg: Ratio, free: Ratio| (Real::ONE / free.share_of(leg).unit()).within(Real::ONE, WIDEST);
        let scale = widening(middle, before).max(widening(middle.rest(), after));
        let right = way.cross(Dir::UP).unwrap_or(Dir::RIGHT);
        let side = if normal.dot(right) < Ratio::ZERO { -right } else { right };
        let up = right.cross(way).unwrap_or(Dir::BACK);
        Some(Self { from, to, radius, layers, middle: from.lerp(to, middle), side: side * scale, up: up * scale })
    }

    /// Tries one of the ways past it, in at most two queries.
    pub fn pass(&self, probe: &mut Probe<'_>, way: u32) -> Option<Point> {
        let [aside, above] = *OFFSETS.get(way as usize)?;
        let point = self.middle + self.side * aside + self.up * above;
        [self.from, self.to].into_iter().all(|end| probe.is_free(end, point, self.radius, self.layers)).then_some(point)
    }
}
