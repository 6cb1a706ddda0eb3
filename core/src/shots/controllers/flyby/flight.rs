//! Moving and turning the eye in flight.
//!
//! The eye and the way that it looks move apart from each other. The shot's target is only a point that is carried
//! along in front, so that the guard and any blend see a boom that never jumps.

use super::Flyby;
use crate::input::Command;
use crate::math::{Angle, Dir, Dt, Point, Ratio, Real, Seconds, Turn, TurnRate, Vec3, YawPitch};
use crate::probe::QuerySchedule;
use crate::schema::state;
use crate::shot::Shot;
use crate::shots::{Fan, Orbit, Scene, Take};
use crate::{degrees, degrees_per_second, motion, real};

/// How fast the carried target moves to its place on screen, and to its distance.
const REFRAME: (TurnRate, Real) = (degrees_per_second!(60), real!(8));
/// Before a wall, it stays put while it has further to turn than the first, and is under way from the second.
const PIVOT: [Turn; 2] = [degrees!(50), degrees!(20)];
/// Between these distances from the end, the side rays lose their say.
const APPROACH: [Real; 2] = [real!(1), real!(6)];
/// Below this speed a flight is getting nowhere.
const STALLED: Real = real!(0.5);

state! {
    pub(crate) struct Flight {
        pub(super) elapsed: Seconds,
        /// What the orbit is held at.
        pitch: Turn,
        yaw: Angle,
        pub(super) velocity: Vec3,
        rates: YawPitch<TurnRate>,
        /// The longest boom for which there is room at the end.
        pub(super) boom: Real,
        /// The surface ahead, and how far it is from the eye's sphere.
        pub(super) normal: Dir,
        pub(super) room: Real,
        pub(super) sides: Fan<2>,
        pub(super) schedule: QuerySchedule,
        /// For how many seconds it has got nowhere.
        pub(super) stalled: Real,
        /// Whether it is flying up to a wall, to cut beyond it.
        pub(super) walled: bool,
        /// Whether it has asked for a route.
        pub(super) routed: bool,
        /// How far off an obstacle is, if one lies before the next waypoint.
        pub(super) gap: Option<Real>,
        /// How many ways past it have been tried, and the point of one that is free.
        pub(super) tried: u32,
        pub(super) detour: Option<Point>,
        pub(super) detour_schedule: QuerySchedule,
    }
}

/// Moves a shot's target so that its eye is at `eye`.
pub(super) fn carry_to(shot: &mut Shot, eye: Point) {
    shot.target = eye - shot.boom() * shot.distance;
}

impl Flight {
    /// Moving as the camera did from one shot to the next.
    pub(super) fn after(before: &Shot, now: &Shot, dt: Dt) -> Self {
        if dt == Dt::ZERO {
            return Self::default();
        }
        let rates = YawPitch::between((before.yaw, before.pitch), (now.yaw, now.pitch)) / dt;
        Self { velocity: now.eye().velocity_from(before.eye(), dt), rates, ..Self::default() }
    }

    /// Moving as this one is.
    pub(super) fn diverted(&self) -> Self {
        Self { velocity: self.velocity, rates: self.rates, ..Self::default() }
    }

    pub(super) fn head_for(&mut self, goal: &Shot, orbit: &Orbit) {
        (self.yaw, self.pitch, self.boom, self.room) = (orbit.yaw, orbit.pitch, goal.distance, Real::MAX);
    }

    /// Takes back whatever the player and automatic turning have done to the orbit. The game's own word stands.
    pub(super) fn hold_heading(&mut self, take: &mut Take<'_>, scene: &Scene<'_>) {
        if scene.commands().any(|command| matches!(command, Command::SetLook(_))) {
            (self.yaw, self.pitch) = take.orbit.heading();
        }
        if take.is_steered() {
            take.end_steering();
            take.turn(YawPitch::between(take.orbit.heading(), (self.yaw, self.pitch)));
        }
        take.orbit.halt();
        take.orbit.note_swing();
    }

    /// Where the flight ends.
    pub(super) fn end(&self, goal: &Shot) -> Point {
        goal.target + goal.boom() * goal.distance.min(self.boom)
    }

    pub(super) fn is_within(&self, (gap, turn): (Real, Turn), shot: &Shot, goal: &Shot) -> bool {
        !(self.end(goal) - shot.eye()).exceeds(gap)
            && (goal.yaw - shot.yaw).abs() + (goal.pitch - shot.pitch).abs() < turn
    }

    /// Replaces the goal in `take` with where the flight has got to.
    pub(super) fn advance(&mut self, flyby: &Flyby, last: &Shot, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (goal, mut eye) = (take.shot, last.eye());
        let shot = &mut take.shot;
        (shot.yaw, shot.pitch, shot.sight) = (last.yaw, last.pitch, Ratio::ZERO);
        if scene.dt > Dt::ZERO {
            let facing = (self.view_from(eye, &goal).0 - shot.yaw).abs().ramp(PIVOT[0], PIVOT[1]);
            if let Some(beyond) = self.survey(flyby, eye, &goal, facing == Ratio::ONE, scene) {
                (eye, take.cut) = (beyond, true);
                self.velocity = (self.end(&goal) - eye).limited(Real::ONE) * flyby.door_speed;
                (shot.yaw, shot.pitch) = self.view_from(eye, &goal);
            }
            eye = self.fly(flyby, (eye, shot), (&goal, take.velocity), facing, scene);
        }
        let ([right, up], [goal_right, goal_up], step) = (last.screen, goal.screen, REFRAME.0 * scene.dt);
        shot.screen = [right.toward(goal_right, step), up.toward(goal_up, step)];
        shot.distance = last.distance.toward(goal.distance.min(self.boom), REFRAME.1 * scene.dt);
        carry_to(shot, eye);
    }

    /// Moves the eye and turns the shot, toward a goal with this velocity. Gives where the eye gets to.
    fn fly(
        &mut self,
        flyby: &Flyby,
        (mut eye, shot): (Point, &mut Shot),
        (goal, goal_velocity): (&Shot, Vec3),
        facing: Ratio,
        scene: &Scene<'_>,
    ) -> Point {
        let pace = if self.walled { facing } else { Ratio::ONE };
        let ([waypoint, next], searching) = (self.waypoints(scene), self.is_searching(scene));
        for dt in scene.dt.steps() {
            let wanted = match waypoint {
                _ if searching => self.velocity.limited(flyby.door_speed),
                Some(point) => self.toward_waypoint(flyby, point - eye, next.unwrap_or(self.end(goal)) - point),
                None => self.toward_end(flyby, eye, goal, goal_velocity, dt) * pace,
            };
            let from = eye;
            eye = eye.advanced(self.accelerate(flyby, wanted, dt), dt);
            self.turn(flyby, shot, [from, eye].map(|eye| self.view_from(eye, goal)), dt);
        }
        self.elapsed += scene.dt;
        self.stalled =
            if self.velocity.exceeds(STALLED) { Real::ZERO } else { self.stalled + scene.dt.seconds().to_real() };
        eye
    }

    /// The yaw and pitch that put the hero where the goal has them on screen.
    fn view_from(&self, eye: Point, goal: &Shot) -> (Angle, Turn) {
        let turn = goal.turn_between(-goal.boom() * real!(16), goal.target - eye);
        (goal.yaw + turn.yaw, goal.pitch + turn.pitch)
    }

    /// Along `way`, slowing for the turn onto the leg `onward`, and for the end of that leg.
    fn toward_waypoint(&self, flyby: &Flyby, way: Vec3, onward: Vec3) -> Vec3 {
        let Some((way, distance)) = way.split() else { return self.velocity };
        let braking = |to: Real, within: Real| (to.squared() + flyby.acceleration.times(within)).sqrt();
        // The speed that the turn throws sideways is held to `door_speed`.
        let cornering = match onward.split() {
            Some((onward, length)) if onward.dot(way) > Ratio::ZERO => {
                let sine = (way * Real::ONE).across(onward).length();
                (flyby.door_speed / sine.max(real!(0.01))).min(braking(flyby.door_speed, length))
            }
            _ => flyby.door_speed,
        };
        way * braking(cornering, distance).min(flyby.speed)
    }

    fn toward_end(&self, flyby: &Flyby, eye: Point, goal: &Shot, end_velocity: Vec3, dt: Dt) -> Vec3 {
        let gap = self.end(goal) - eye;
        let Some((way, distance)) = gap.split() else { return end_velocity };
        let arriving = distance * flyby.follow.half_life.closed(dt) / dt;
        let speed = flyby.acceleration.times(distance).sqrt().min(arriving).min(flyby.speed);
        if self.walled {
            return way * speed;
        }
        let [left, right] = self.sides.blocked();
        let drift = flyby.side_speed * ((left - right) * distance.ramp(APPROACH[0], APPROACH[1]));
        let aside = (goal.target - eye).cross(Dir::UP).dir().map_or(Vec3::ZERO, |right| right * drift);
        (flyby.avoid(way * speed, gap, goal.target - eye) + aside + end_velocity).limited(flyby.speed)
    }

    /// Changes the velocity toward `wanted`, less what would be too fast for the surface ahead.
    fn accelerate(&mut self, flyby: &Flyby, wanted: Vec3, dt: Dt) -> Vec3 {
        let allowed = flyby.acceleration.times(self.room.max(Real::ZERO)).sqrt();
        let wanted = wanted + self.normal * (-wanted.along(self.normal) - allowed).max(Real::ZERO);
        self.velocity = self.velocity.toward(wanted, flyby.acceleration * dt);
        self.room += self.velocity.along(self.normal) * dt;
        self.velocity
    }

    fn turn(&mut self, flyby: &Flyby, shot: &mut Shot, [before, (yaw, pitch)]: [(Angle, Turn); 2], dt: Dt) {
        let turning =
            motion::Mpc { half_life: flyby.follow.turn_half_life, acceleration: flyby.follow.turn_acceleration };
        let (mut next, YawPitch { yaw: pan, pitch: tilt }) = ((shot.yaw, shot.pitch), &mut self.rates);
        let (fastest_pan, fastest_tilt) = (flyby.turn_speed, flyby.turn_speed.half());
        turning.step_angle(&mut next.0, pan, yaw, ((yaw - before.0) / dt).limited(fastest_pan), dt);
        turning.step_turn(&mut next.1, tilt, pitch, ((pitch - before.1) / dt).limited(fastest_tilt), dt);
        (*pan, *tilt) = (pan.limited(fastest_pan), tilt.limited(fastest_tilt));
        shot.yaw += (next.0 - shot.yaw).limited(fastest_pan * dt);
        shot.pitch += (next.1 - shot.pitch).limited(fastest_tilt * dt);
    }
}
