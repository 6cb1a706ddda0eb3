//! The camera that chases a car, a boat or a plane.

use crate::math::{Angle, Dir, Dt, HalfLife, Quat, Ratio, Real, Turn, TurnRate, YawPitch};
use crate::motion::proportional_turn;
use crate::schema::{settings, state};
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees, degrees_per_second, half_life, ratio, real};

/// The gap at which a lag is halved. It goes on tightening, so no roll or loop can get half a turn ahead.
const SLACK: Turn = degrees!(25);
/// A slip beyond this is a spin rather than a drift, and draws the view no further.
const MOST_SLIP: Turn = degrees!(45);
/// Between these speeds ahead, the way that it travels comes to count.
const UNDER_WAY: [Real; 2] = [real!(1), real!(8)];
/// The half-life with which the boom and the lens answer to the speed.
const SURGE: HalfLife = half_life!(0.4);
/// The rate at which a look round returns, for each radian that it has to go.
const RETURN_GAIN: i32 = 3;
/// A smaller gap, of about 0.0001°, is rounding.
const CAUGHT_UP: Turn = Turn::from_bits(1024);

settings! {
    /// A boom behind a vehicle, whose whole orientation is the input's facing and up. The player can look round, and the
    /// view returns to `look.pitch` and to `look.yaw`, which is measured from straight ahead: 180 looks back.
    pub struct Vehicle {
        /// The boom's length at rest.
        distance: Real = real!(5.5), 0..=1000 "m";
        /// The half-life of each of the two lags of its heading. With too much, a bend is seen from the side.
        heading_lag: HalfLife = half_life!(0.045), 0..=10 "s";
        /// The same for its pitch. With too little, each bump nods the view.
        pitch_lag: HalfLife = half_life!(0.07), 0..=10 "s";
        /// The same for its roll.
        roll_lag: HalfLife = half_life!(0.1), 0..=10 "s";
        /// How far it looks from the way that the vehicle faces toward the way that it travels, unless that is backward.
        drift: Ratio = ratio!(0.4), 0..=1 "";
        /// The speed at which the boom and the lens have grown in full.
        top_speed: Real = real!(50), 0.1..=10000 "m/s";
        /// How much longer the boom is then.
        stretch: Real = real!(1), 0..=1000 "m";
        /// How much wider the field of view is then. Above about 20 the vehicle shrinks to a speck.
        widen: Turn = degrees!(12), 0..=90 "degrees";
        /// The fastest that its heading turns, as when the vehicle spins. Above about 240 that is seen as a whip.
        turn_speed: TurnRate = degrees_per_second!(200), 1..=3600 "degrees/s";
    }
}

state! {
    pub(crate) struct VehicleState {
        /// The orientation that it chases, then that after one lag, and after both.
        orientations: [Quat; 3],
        /// The yaw of the last of those, about its own up.
        heading: Angle,
        /// The speed, lagged, as a share of the top speed.
        surge: Ratio,
    }
}

impl ShotStage for Vehicle {
    type State = VehicleState;

    fn step(&self, state: &mut VehicleState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let [was_goal, was_first, was_second] = state.orientations.map(|it| scene.frame.turn_left_behind() * it);
        let (goal, surge) =
            (self.goal(was_goal, scene), scene.subjects.hero.velocity.length().ramp(Real::ZERO, self.top_speed));
        if take.starts_over(scene) {
            (state.orientations, state.surge) = ([goal; 3], surge);
        } else if scene.dt > Dt::ZERO {
            let first = self.chase(was_first, [was_goal, goal], scene.dt);
            state.orientations = [goal, first, self.chase(was_second, [was_first, first], scene.dt)];
            state.surge = state
                .surge
                .lerp(surge, SURGE.closed(scene.dt))
                .toward(surge, ratio!(0.001) * scene.dt.share_of(Dt::LONGEST));
        }

        let [.., lagged] = state.orientations;
        let (pole, heading) = tilt_and_heading(lagged);
        take.orbit.point_at((take.orbit.yaw + (heading - state.heading), take.orbit.pitch));
        (take.shot.pole, state.heading) = (pole, heading);
        look_round(heading, take, scene);

        let shot = &mut take.shot;
        (shot.distance, shot.sight) = (self.distance + self.stretch * state.surge, Ratio::ONE);
        shot.lens = shot.lens.with_fov(shot.lens.fov_y + self.widen * state.surge);
    }
}

impl Vehicle {
    /// The vehicle's orientation, turned part of the way to its travel. With no facing it goes by the travel alone.
    fn goal(&self, last: Quat, scene: &Scene<'_>) -> Quat {
        let (reading, inward, velocity) = (&scene.input.reading, scene.frame.inward(), scene.subjects.hero.velocity);
        let [moving, fast] = UNDER_WAY;
        let travel = velocity.dir().filter(|_| velocity.flat().exceeds(moving));
        let facing = reading.hero.facing.map(|facing| inward * facing).or(travel).unwrap_or(last * -Dir::BACK);
        let tilt = reading.up.map_or(Quat::IDENTITY, |up| Quat::between(Dir::UP, inward * up));
        let facing = tilt.inverse() * facing;
        let body = tilt * Quat::from_angles(facing.yaw(), facing.pitch(), Turn::ZERO);

        let local = body.inverse() * velocity;
        let share = self.drift * (-local.z).ramp(moving, fast);
        let [left, up] = [-local.x, local.y].map(|slip| Turn::atan2(slip, -local.z).limited(MOST_SLIP) * share);
        (body * Quat::from_angles(left.angle(), up, Turn::ZERO)).normalised()
    }

    /// Where `at` gets to in `dt`, after an orientation that turns from the first of `goal` to the second.
    fn chase(&self, at: Quat, goal @ [_, to]: [Quat; 2], dt: Dt) -> Quat {
        let [was, now] = goal.map(|goal| Gap::of(at.inverse() * goal));
        let step = |was: Turn, now: Turn, lag: HalfLife| {
            let stretch = now.radians() / SLACK.radians();
            proportional_turn(
                Turn::ZERO,
                was,
                was + (now - was).wrapped(),
                lag.hastened(Real::ONE + stretch * stretch),
                dt,
            )
        };
        let step = Gap {
            heading: step(was.heading, now.heading, self.heading_lag).limited(self.turn_speed * dt),
            pitch: step(was.pitch, now.pitch, self.pitch_lag),
            roll: step(was.roll, now.roll, self.roll_lag),
        };
        let left = (now.heading - step.heading).abs() + (now.pitch - step.pitch).abs() + (now.roll - step.roll).abs();
        if left < CAUGHT_UP { to } else { (at * step.rotation()).normalised() }
    }
}

/// Lets the player turn the view, and brings it back once they rest.
fn look_round(heading: Angle, take: &mut Take<'_>, scene: &Scene<'_>) {
    let look = &take.camera.look;
    let rest = (heading + look.yaw.unwrap_or_default(), look.pitch);
    take.steer(scene);
    if take.fresh && (!take.camera.inherit || scene.shown.is_none()) {
        take.orbit.point_at(rest);
        (take.shot.yaw, take.shot.pitch) = rest;
    }
    let rates =
        YawPitch::between(take.orbit.heading(), rest).map(|gap| TurnRate::from_radians(gap.radians() * RETURN_GAIN));
    take.orbit.nudge(rates.yaw, rates.pitch);
}

/// A rotation as the smallest one that gives its up, and the yaw that comes before that.
fn tilt_and_heading(rotation: Quat) -> (Quat, Angle) {
    let tilt = Quat::between(Dir::UP, rotation * Dir::UP);
    (tilt, (tilt.inverse() * rotation * -Dir::BACK).yaw())
}

/// A rotation about the vehicle's own axes. Unlike yaw, pitch and roll in turn, it has no pole short of upside down.
#[derive(Clone, Copy)]
struct Gap {
    heading: Turn,
    pitch: Turn,
    roll: Turn,
}

impl Gap {
    fn of(rotation: Quat) -> Self {
        let (tilt, heading) = tilt_and_heading(rotation);
        let (axis, angle) = tilt.axis_angle().unwrap_or((Dir::RIGHT, Turn::ZERO));
        Self { heading: heading.signed(), pitch: angle * axis.x, roll: angle * axis.z }
    }

    fn rotation(&self) -> Quat {
        let axis = Dir::toward([self.pitch.to_bits(), 0, self.roll.to_bits()]).unwrap_or(Dir::RIGHT);
        Quat::about(axis, self.pitch * axis.x + self.roll * axis.z) * Quat::about(Dir::UP, self.heading)
    }
}
