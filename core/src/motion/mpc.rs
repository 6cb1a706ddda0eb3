//! The modified proportional controller of Full Spectrum Warrior, in a form that does not overshoot.
//!
//! It works as seen from the goal: on the gap, and on the velocity that closes it. A steadily moving goal is then the
//! same problem as a resting one, and is followed with neither lag nor lead.

use crate::math::{Angle, Coord, Dt, HalfLife, Point, Ratio, Real, Turn, TurnRate, Vec3};

/// A controller that starts gently, brakes in time and keeps up with a moving goal.
///
/// From rest it never passes a resting goal, but for rounding of under 1 µm in 3D. In each method `goal` is where the
/// goal is at the end of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mpc<A> {
    /// The time to close half of a gap that is too small for the acceleration to matter.
    pub half_life: HalfLife,
    /// The most by which the velocity changes in a second. At 0 or below it never changes.
    pub acceleration: A,
}

impl Mpc<Real> {
    /// Advances a position and its velocity by `dt`.
    pub fn step(&self, at: &mut Point, velocity: &mut Vec3, goal: Point, goal_velocity: Vec3, dt: Dt) {
        if dt <= Dt::ZERO {
            return;
        }
        let mut gap = goal.advanced(-goal_velocity, dt).seen_from(*at);
        let mut closing = *velocity - goal_velocity;
        for step in dt.steps() {
            let gain = self.gain(step);
            let wanted = gap.split().and_then(|(dir, distance)| Some(dir * self.speed(distance, gain, step)?));
            closing = closing.toward(wanted.unwrap_or(Vec3::ZERO), gain);
            gap = if wanted.is_none() && closing == Vec3::ZERO { Point::ORIGIN } else { gap.advanced(-closing, step) };
        }
        (*at, *velocity) = (goal.seen_from(gap), goal_velocity + closing);
    }

    /// Advances a place along a line and its speed by `dt`.
    pub fn step_coord(&self, at: &mut Coord, speed: &mut Real, goal: Coord, goal_speed: Real, dt: Dt) {
        if dt <= Dt::ZERO {
            return;
        }
        let mut gap = goal - dt.travel(goal_speed) - *at;
        let mut closing = *speed - goal_speed;
        for step in dt.steps() {
            let gain = self.gain(step);
            let wanted = self.speed(gap.abs(), gain, step).map(|speed| if gap < Coord::ZERO { -speed } else { speed });
            closing = closing.toward(wanted.unwrap_or(Real::ZERO), gain);
            gap = if wanted.is_none() && closing == Real::ZERO { Coord::ZERO } else { gap - step.travel(closing) };
        }
        (*at, *speed) = (goal - gap, goal_speed + closing);
    }

    /// The most that the velocity may change in one step.
    fn gain(&self, step: Dt) -> Real {
        if self.acceleration > Real::ZERO { (self.acceleration * step).max(Real::EPSILON) } else { Real::ZERO }
    }

    /// How fast to close a distance. `None` once it is too small for any speed: 1 µm at 30 Hz.
    fn speed(&self, distance: Coord, gain: Real, step: Dt) -> Option<Real> {
        if distance <= step.travel(Real::EPSILON * 2) {
            return None;
        }
        let closed = self.half_life.closed(step);
        let mut speed = step.speed(distance * closed);
        // At speed² = acceleration × distance, braking takes half the distance. If this step may use up more than the
        // other half, its own travel must count too, or a shorter step after it could not stop in time.
        let allowance = if closed > Ratio::HALF { gain.half() } else { Real::ZERO };
        let room = distance.times(self.acceleration) + allowance.squared();
        if (speed + allowance).squared() > room {
            speed = room.sqrt() - allowance;
        }
        // A last place less, so that rounding never carries it past the goal; but never so slow that it stalls.
        Some((speed - Real::EPSILON).max(Real::EPSILON))
    }
}

impl Mpc<TurnRate> {
    /// Advances an angle that does not wrap, such as a pitch, and its rate by `dt`.
    pub fn step_turn(&self, at: &mut Turn, rate: &mut TurnRate, goal: Turn, goal_rate: TurnRate, dt: Dt) {
        // Turns have the same formats as metres.
        let along_line = Mpc { half_life: self.half_life, acceleration: Real(self.acceleration.0) };
        let (mut place, mut speed) = (Coord(at.0), Real(rate.0));
        along_line.step_coord(&mut place, &mut speed, Coord(goal.0), Real(goal_rate.0), dt);
        (*at, *rate) = (Turn(place.0), TurnRate(speed.0));
    }

    /// Advances a heading and its rate by `dt`, the shortest way round.
    pub fn step_angle(&self, at: &mut Angle, rate: &mut TurnRate, goal: Angle, goal_rate: TurnRate, dt: Dt) {
        let goal_move = goal_rate * dt;
        let start = goal - goal_move;
        let mut turn = *at - start;
        self.step_turn(&mut turn, rate, goal_move, goal_rate, dt);
        *at = start + turn;
    }
}
