//! Flying to a new hero, as in Full Spectrum Warrior. Between flights it is the modified proportional controller.
//!
//! This file decides when to take off, land and cut. `flight` moves and turns the eye, `survey` feels round it,
//! `way` chooses where it heads, and `avoid` keeps it from passing too near the hero.

mod avoid;
mod flight;
mod survey;
mod way;

pub use avoid::Avoidance;

use self::flight::Flight;
use super::Mpc;
use crate::math::{Ratio, Real, Seconds, Turn, TurnRate, YawPitch};
use crate::schema::{Sink, Wire, Words, settings, write_field};
use crate::shot::Shot;
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees, degrees_per_second, real, seconds};

/// The gap and the turn that are left to the controller at the end of a flight.
const ARRIVED: (Real, Turn) = (real!(0.15), degrees!(1.5));
/// The same, for a flight that is ended early: so near, a cut would look like a fault.
const NEARLY: (Real, Turn) = (real!(0.8), degrees!(10));

settings! {
    /// When the hero changes, flies to the new one and ends looking the way that they face. At an obstacle it takes a
    /// route through the rig's rooms, or goes round or over, or else turns, flies up to it, cuts beyond it and flies on.
    pub struct Flyby {
        /// How it moves between flights.
        follow: Mpc = Mpc::new();
        /// To a hero who is this near and in plain sight it only glides: the heading stays, and the player steers on.
        short: Real = real!(5), 0..=1000 "m";
        /// To a hero who is further off than this, it cuts.
        cut_beyond: Real = real!(60), 0..=10000 "m";
        /// For this long the controls are ignored. After that, a touch of either stick or the mouse cuts to the end.
        lockout: Seconds = seconds!(0.4), 0..=600 "s";
        /// A flight that has taken this long cuts to the end, unless it is nearly there.
        longest: Seconds = seconds!(6), 0.1..=600 "s";
        /// The top speed.
        speed: Real = real!(20), 1..=30 "m/s";
        /// How hard it accelerates. It plans to brake half as hard. Above about 45 the guard holds it back near walls.
        acceleration: Real = real!(32), 1..=1000 "m/s²";
        /// The fastest that it pans. Above about 210 that is seen as a whip.
        turn_speed: TurnRate = degrees_per_second!(190), 1..=3600 "degrees/s";
        /// How it keeps from passing so near the hero that the view whips round.
        avoidance: Avoidance = Avoidance::Velocity;
        /// The distance over the ground at which it means to pass them.
        berth: Real = real!(2.8), 0.1..=100 "m";
        /// Two rays run from the hero to points this far to either side of the eye.
        side_reach: Real = real!(2), 0..=100 "m";
        /// How fast it drifts away from a wall that cuts one of them off. Too much weaves along a street.
        side_speed: Real = real!(5), 0..=100 "m/s";
        /// How near it comes to a wall before it cuts beyond it.
        wall_gap: Real = real!(1), 0.2..=100 "m";
        /// The speed at which it takes a square corner between rooms, or flies on after a cut. With too much it scrapes along doorposts.
        door_speed: Real = real!(4), 0.5..=30 "m/s";
    }
    rules |it, _rig| {
        it.short <= it.cut_beyond => short "must not be more than cut_beyond";
    }
}

type DampedState = <Mpc as ShotStage>::State;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FlybyState {
    Following(DampedState),
    Flying(Flight),
}

impl Default for FlybyState {
    fn default() -> Self {
        Self::Following(DampedState::default())
    }
}

impl Wire for FlybyState {
    fn read(words: &mut Words<'_>) -> Self {
        if words.read() { Self::Flying(words.read()) } else { Self::Following(words.read()) }
    }

    fn write(&self, sink: &mut dyn Sink) {
        matches!(self, Self::Flying(_)).write(sink);
        match self {
            Self::Following(momentum) => write_field("following", momentum, sink),
            Self::Flying(flight) => write_field("flying", flight, sink),
        }
    }
}

impl ShotStage for Flyby {
    type State = FlybyState;

    fn step(&self, state: &mut FlybyState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let Some(last) = take.last.filter(|_| !take.fresh) else { return self.settle(state, take, scene) };
        if scene.subjects.hero.switched {
            let diverted = matches!(state, FlybyState::Flying(_));
            if self.set_off(state, last, take, scene)
                && let FlybyState::Flying(flight) = state
            {
                if diverted {
                    flight.advance(self, last, take, scene);
                }
                take.shot.sight = Ratio::ZERO;
                take.end_steering();
                take.orbit.note_swing();
            }
            return;
        }
        let flight = match state {
            FlybyState::Following(momentum) => return self.follow.step(momentum, take, scene),
            FlybyState::Flying(flight) => flight,
        };

        let pushed = scene.input.reading.controls.movement.length() > scene.rig.contents().movement.release;
        let wanted_back = flight.elapsed >= self.lockout && (pushed || !scene.steering.is_idle());
        if !wanted_back {
            flight.hold_heading(take, scene);
        }
        let goal = take.shot;
        let ended = wanted_back || flight.elapsed > self.longest;
        let interrupted = ended && !flight.is_within(NEARLY, last, &goal);
        if interrupted || take.is_displaced(scene) {
            take.cut = true;
            return self.settle(state, take, scene);
        }
        flight.advance(self, last, take, scene);
        if ended || flight.is_within(ARRIVED, &take.shot, &goal) {
            // The controller does not damp the place on screen, so that must be the goal's already.
            let eye = take.shot.eye();
            take.shot.screen = goal.screen;
            flight::carry_to(&mut take.shot, eye);
            take.velocity = flight.velocity;
            self.settle(state, take, scene);
        }
    }
}

impl Flyby {
    /// Hands over to the controller, at the shot as it stands.
    fn settle(&self, state: &mut FlybyState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if matches!(state, FlybyState::Flying(flight) if flight.routed) {
            scene.route.iter_mut().for_each(|route| route.forget());
        }
        let mut momentum = DampedState::default();
        take.fresh = true;
        self.follow.step(&mut momentum, take, scene);
        *state = FlybyState::Following(momentum);
    }

    /// Whether a flight begins, rather than a cut or a glide.
    fn set_off(&self, state: &mut FlybyState, last: &Shot, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        let way = take.shot.target - last.target;
        if way.exceeds(self.cut_beyond) {
            face(take, scene);
            self.settle(state, take, scene);
            return false;
        }
        take.cut = false;
        let (eye, layers) = (scene.shown.map_or(last.eye(), |shown| shown.eye), scene.obstacles.sight);
        let ways = [(last.target, take.shot.target), (eye, take.shot.eye())];
        if let FlybyState::Following(momentum) = state
            && !way.exceeds(self.short)
            && ways.into_iter().all(|(from, to)| scene.probe.ray(from, to - from, layers).is_clear())
        {
            self.follow.step(momentum, take, scene);
            return false;
        }

        face(take, scene);
        let goal = core::mem::replace(&mut take.shot, *last);
        let mut flight = match state {
            FlybyState::Following(momentum) => {
                // One tick of coasting shows how the camera was moving, for the flight to carry on from.
                take.orbit.forget_direct_turn();
                self.follow.step(momentum, take, scene);
                let coasting = Flight::after(last, &take.shot, scene.dt);
                take.shot.distance -= shortened_by_guard(last, scene);
                coasting
            }
            FlybyState::Flying(flight) => flight.diverted(),
        };
        flight.head_for(&goal, take.orbit);
        if matches!(state, FlybyState::Flying(_)) {
            take.shot = goal;
        }
        *state = FlybyState::Flying(flight);
        true
    }
}

/// Turns a camera that the player steers to look the way that the hero faces, within its limits.
fn face(take: &mut Take<'_>, scene: &Scene<'_>) {
    if let (Some(facing), Some(room)) = (scene.subjects.hero.facing, take.turn_room()) {
        take.turn(YawPitch::level(room.yaw.fit(facing - take.orbit.yaw)));
    }
}

/// The shot's own eye may lie beyond a wall. If what was shown lies on its boom, a flight starts from there.
fn shortened_by_guard(last: &Shot, scene: &Scene<'_>) -> Real {
    let offset = scene.shown.map(|shown| last.eye() - shown.eye);
    let on_boom = offset.filter(|offset| !offset.across(last.boom()).exceeds(real!(0.5)));
    on_boom.map_or(Real::ZERO, |offset| offset.along(last.boom()).within(Real::ZERO, last.distance))
}
