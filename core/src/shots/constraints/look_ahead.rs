//! Showing more of where the hero is going.

use crate::debug::{Pen, Tone, Topic};
use crate::math::{HalfLife, Point, Ratio, Real, Seconds, Vec3};
use crate::motion::Mpc;
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::leash::{LEAST_ROOM, shown_share};
use crate::shots::{ShotStage, Take, Taken};
use crate::{half_life, real, seconds};

settings! {
    /// Moves the eye the way that the hero runs, without turning it, so that more of the way ahead is in frame. The
    /// boom still hangs from the hero, so a lead never carries it through a wall. List it before `anticipate`.
    pub struct LookAhead {
        /// It leads by the way that the hero covers in this time.
        time: Seconds = seconds!(0.25), 0..=10 "s";
        /// The longest lead, which is also never more than half the boom, or than `tracking.frame` has room for.
        most: Real = real!(1.2), 0..=100 "m";
        /// How much of the lead along the view is used. At 0 it leads only across the frame, and the hero's size holds.
        depth: Ratio = Ratio::HALF, 0..=1 "";
        /// The half-life with which the lead arrives. With too little, each change of direction throws the view.
        half_life: HalfLife = half_life!(0.3), 0..=10 "s";
        /// How hard the lead may accelerate.
        acceleration: Real = real!(5), 0.1..=10000 "m/s²";
    }
}

state! {
    pub(crate) struct LookAheadState {
        /// An offset, kept as a point for its finer steps.
        offset: Point,
        velocity: Vec3,
    }
}

impl ShotStage for LookAhead {
    type State = LookAheadState;

    fn step(&self, lead: &mut LookAheadState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.cut {
            *lead = LookAheadState::default();
        }
        let goal = (take.velocity.flat() * self.time).limited(self.most);
        let mpc = Mpc { half_life: self.half_life, acceleration: self.acceleration };
        mpc.step(&mut lead.offset, &mut lead.velocity, goal.into(), Vec3::ZERO, scene.dt);

        let offset = lead.offset - Point::ORIGIN;
        if offset != Vec3::ZERO {
            let right = crate::math::Dir::right_of(take.shot.yaw);
            let offset = (right * offset.along(right)).lerp(offset, self.depth).limited(take.shot.distance.half());
            // It leaves the hero's lags the room that they are always given.
            let shown = shown_share(take.leash(scene).exact_strain(-offset) / LEAST_ROOM.rest());
            take.shot.place_eye(take.shot.eye() + offset * shown);
        }
    }

    fn draw(&self, lead: &LookAheadState, taken: &Taken<'_>, pen: &mut Pen<'_>) {
        pen.take(Topic::LookAhead, Tone::Plain).arrow(taken.shot.target, lead.offset - Point::ORIGIN);
    }
}
