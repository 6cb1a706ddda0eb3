//! The proportional controller: its speed is in proportion to the gap, so it starts abruptly and trails a moving goal.

use crate::math::{Angle, Coord, Dt, HalfLife, Point, Ratio, Real, Turn};

/// What one step does to a gap, the same on every axis.
struct Decay {
    left: Ratio,
    trailed: Ratio,
    /// The way covered at the least speed there is. Halving alone would never arrive.
    creep: Coord,
}

impl Decay {
    /// `None` if no time passes.
    fn over(half_life: HalfLife, dt: Dt) -> Option<Self> {
        let (left, creep) = (half_life.left(dt), dt.travel(Real::EPSILON).max(Coord::EPSILON));
        (dt > Dt::ZERO).then(|| Self { left, trailed: half_life.trailed_leaving(left, dt), creep })
    }

    fn chase(&self, at: Coord, from: Coord, to: Coord) -> Coord {
        if at == to && from == to {
            return to;
        }
        let gap = (from - at) * self.left;
        to - if from == to { gap.toward(Coord::ZERO, self.creep) } else { gap + (to - from) * self.trailed }
    }
}

/// Where `at` gets to in `dt`, chasing a goal that moves steadily from `from` to `to` meanwhile.
///
/// The motion is solved exactly, so at any `dt` it trails a steady goal by [`HalfLife::delay`].
pub fn proportional(at: Point, from: Point, to: Point, half_life: HalfLife, dt: Dt) -> Point {
    Decay::over(half_life, dt).map_or(at, |decay| {
        Point::new(decay.chase(at.x, from.x, to.x), decay.chase(at.y, from.y, to.y), decay.chase(at.z, from.z, to.z))
    })
}

/// [`proportional`] along a line.
pub fn proportional_coord(at: Coord, from: Coord, to: Coord, half_life: HalfLife, dt: Dt) -> Coord {
    Decay::over(half_life, dt).map_or(at, |decay| decay.chase(at, from, to))
}

/// [`proportional`] for an angle that does not wrap, such as a pitch.
pub fn proportional_turn(at: Turn, from: Turn, to: Turn, half_life: HalfLife, dt: Dt) -> Turn {
    Turn(proportional_coord(Coord(at.0), Coord(from.0), Coord(to.0), half_life, dt).0)
}

/// [`proportional`] round a circle. Both the chase and the goal's own move go the shortest way.
pub fn proportional_angle(at: Angle, from: Angle, to: Angle, half_life: HalfLife, dt: Dt) -> Angle {
    from + proportional_turn(at - from, Turn::ZERO, to - from, half_life, dt)
}
