//! Going to the goal: at once, by the proportional controller, or by the modified one.
//!
//! They move the target, the boom's length, the yaw and the pitch apart, so the eye arcs round the target. A turn of
//! the mouse is never smoothed.

use super::tether::Tether;
use crate::math::{Angle, Coord, Dt, HalfLife, Point, Real, Turn, TurnRate, Vec3, YawPitch};
use crate::motion::{self, proportional, proportional_angle, proportional_coord, proportional_turn};
use crate::schema::{settings, state};
use crate::shot::Shot;
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees_per_second, half_life, real};

settings! {
    /// Shows the goal as it is.
    pub struct Direct {}

    /// Closes a share of the gap in each moment. It arrives gracefully, but sets off with a jerk and trails a moving
    /// goal.
    pub struct Proportional {
        /// The half-life of the target and the boom's length. Above about 0.3 a running hero nears the frame's edge.
        half_life: HalfLife = half_life!(0.12), 0..=10 "s";
        /// The half-life of yaw and pitch.
        turn_half_life: HalfLife = half_life!(0.06), 0..=10 "s";
    }

    /// The modified proportional controller: it sets off within an acceleration limit, and does not trail a moving
    /// goal. It overshoots a goal that stops harder than it can, but brakes harder rather than lose the hero.
    pub struct Mpc {
        /// The half-life of the target and the boom's length as they arrive.
        half_life: HalfLife = half_life!(0.12), 0..=10 "s";
        /// How hard they may accelerate. With too little, the camera runs past a hero who stops.
        acceleration: Real = real!(45), 0.1..=10000 "m/s²";
        /// The half-life of yaw and pitch as they arrive.
        turn_half_life: HalfLife = half_life!(0.08), 0..=10 "s";
        /// How hard they may accelerate.
        turn_acceleration: TurnRate = degrees_per_second!(900), 1..=100000 "degrees/s²";
    }
}

state! {
    /// The parts of a shot that are damped.
    #[derive(Copy)]
    pub(crate) struct DampedShot {
        target: Point,
        distance: Coord,
        yaw: Angle,
        pitch: Turn,
    }

    pub(crate) struct DampedState {
        goal: DampedShot,
        /// Finer than the shot's own, which would stall short.
        distance: Coord,
        velocity: Vec3,
        speed: Real,
        yaw_rate: TurnRate,
        pitch_rate: TurnRate,
        tether: Tether,
    }
}

impl DampedShot {
    fn of(shot: &Shot) -> Self {
        Self { target: shot.target, distance: shot.distance.into(), yaw: shot.yaw, pitch: shot.pitch }
    }

    fn turned(self, turn: YawPitch) -> Self {
        Self { yaw: self.yaw + turn.yaw, pitch: self.pitch + turn.pitch, ..self }
    }
}

impl DampedState {
    /// Lets `advance` move the camera, given where it is and where the goal was and is.
    fn run(
        &mut self,
        take: &mut Take<'_>,
        scene: &mut Scene<'_>,
        advance: impl FnOnce(&mut Self, &mut DampedShot, DampedShot, DampedShot),
    ) {
        let (goal, dt) = (DampedShot::of(&take.shot), scene.dt);
        let Some(last) = take.last.filter(|_| !take.jumps()) else {
            let tether = Tether::new(take);
            *self = Self { goal, distance: goal.distance, velocity: take.velocity, tether, ..Self::default() };
            return;
        };
        let mut at = DampedShot { distance: self.distance, ..DampedShot::of(last) }
            .turned(take.orbit.direct())
            .turned(take.taken_over);
        self.goal = self.goal.turned(take.orbit.direct()).turned(take.taken_over);
        at.target += self.tether.hidden;
        let moved = goal.target - self.goal.target;
        let jump = self.tether.jump(moved, take, scene);
        if dt > Dt::ZERO {
            let before = core::mem::replace(&mut self.goal, goal);
            advance(self, &mut at, before, goal);
        }
        self.distance = at.distance.max(Coord::ZERO);
        take.shot =
            Shot { target: at.target, distance: self.distance.to_real(), yaw: at.yaw, pitch: at.pitch, ..take.shot };
        if self.tether.hold(goal.target, jump, take, scene)
            && let Some(outward) = (at.target - goal.target).dir()
        {
            self.velocity -= outward * (self.velocity - moved / dt).along(outward).max(Real::ZERO);
        }
    }

    /// The acceleration that the target needs in this tick: `usual`, or more to stay in bounds.
    fn braking(&self, usual: Real, take: &Take<'_>, scene: &Scene<'_>) -> Real {
        let moved = take.shot.target - self.goal.target;
        match take.last {
            Some(last) if scene.dt > Dt::ZERO && self.tether.jump(moved, take, scene) == Vec3::ZERO => {
                let gap = self.goal.target - last.target - self.tether.hidden;
                self.tether.braking(usual, gap, self.velocity - moved / scene.dt, take, scene)
            }
            _ => usual,
        }
    }
}

impl ShotStage for Direct {
    type State = ();

    fn step(&self, (): &mut (), _: &mut Take<'_>, _: &mut Scene<'_>) {}
}

impl ShotStage for Proportional {
    type State = DampedState;

    fn step(&self, state: &mut DampedState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let dt = scene.dt;
        state.run(take, scene, |_, at, from, to| {
            at.target = proportional(at.target, from.target, to.target, self.half_life, dt);
            at.distance = proportional_coord(at.distance, from.distance, to.distance, self.half_life, dt);
            at.yaw = proportional_angle(at.yaw, from.yaw, to.yaw, self.turn_half_life, dt);
            at.pitch = proportional_turn(at.pitch, from.pitch, to.pitch, self.turn_half_life, dt);
        });
    }
}

impl ShotStage for Mpc {
    type State = DampedState;

    fn step(&self, state: &mut DampedState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let dt = scene.dt;
        let moving = motion::Mpc { half_life: self.half_life, acceleration: self.acceleration };
        let braking = motion::Mpc { acceleration: state.braking(self.acceleration, take, scene), ..moving };
        let turning = motion::Mpc { half_life: self.turn_half_life, acceleration: self.turn_acceleration };
        state.run(take, scene, |it, at, from, to| {
            braking.step(&mut at.target, &mut it.velocity, to.target, to.target.velocity_from(from.target, dt), dt);
            moving.step_coord(&mut at.distance, &mut it.speed, to.distance, dt.speed(to.distance - from.distance), dt);
            turning.step_angle(&mut at.yaw, &mut it.yaw_rate, to.yaw, (to.yaw - from.yaw) / dt, dt);
            turning.step_turn(&mut at.pitch, &mut it.pitch_rate, to.pitch, (to.pitch - from.pitch) / dt, dt);
        });
    }
}
