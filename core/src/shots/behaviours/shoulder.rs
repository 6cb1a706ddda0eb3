//! The view over the hero's shoulder.

use crate::input::ShoulderSide;
use crate::math::{Coord, Dir, HalfLife, Ratio, Real, Seconds, Vec3};
use crate::motion::Mpc;
use crate::probe::QuerySchedule;
use crate::query::Answer;
use crate::schema::{settings, state};
use crate::shots::{Scene, ShotStage, Take, Wheel};
use crate::{half_life, real, seconds};

/// The room beside the eye is felt for where the hero will be in this time.
const LEAD: Seconds = seconds!(0.2);

settings! {
    /// A short boom to one side of the hero, which leaves the crosshair clear. Beside a wall it gives up its sideways
    /// offset rather than its length. List `anticipate` among its constraints for the walls behind it.
    pub struct Shoulder {
        /// How far behind the pivot the eye is.
        distance: Real = real!(2), 0..=100 "m";
        /// How far to the side. Above about half of `distance` the hero nears the frame's edge. On a screen or a lens
        /// too narrow for it, it shrinks to keep the hero within `tracking.frame`, unless `keep_sight` is false.
        offset: Real = real!(0.6), 0..=10 "m";
        /// How far above the pivot.
        height: Real = real!(0.15), -10..=10 "m";
        /// The side, until the `swap_shoulder` command changes it.
        side: ShoulderSide = ShoulderSide::Right;
        /// How much higher the eye is when right behind the hero, in a swap or a corridor, to see over their head.
        lift: Real = real!(0.2), 0..=10 "m";
        /// The half-life with which the eye arrives at its side. Too much makes a swap drag.
        half_life: HalfLife = half_life!(0.08), 0..=10 "s";
        /// How hard it may accelerate sideways.
        acceleration: Real = real!(20), 0.1..=10000 "m/s²";
        /// The room that it keeps between the eye's sphere and a wall beside it.
        margin: Real = real!(0.06), 0..=2 "m";
        /// How strongly it drifts behind the way that the hero runs. Leave it at 0 for aiming.
        drift: Real = Real::ZERO, 0..=10 "";
        /// Sweeps a second for the room at its side; 0 keeps the whole offset.
        rate: Real = real!(60), 0..=1000 "sweeps/s";
        /// Whether the input's `boom_length` replaces `distance`. Turn it off for a camera that is only for aiming.
        player_distance: bool = true;
    }
}

state! {
    pub(crate) struct ShoulderState {
        /// To the right.
        offset: Coord,
        speed: Real,
        /// How much of the offset is cut off, beside the hero and beside the eye.
        blocked: [Ratio; 2],
        left: bool,
        schedule: QuerySchedule,
        wheel: Wheel,
    }
}

impl ShotStage for Shoulder {
    type State = ShoulderState;

    fn step(&self, state: &mut ShoulderState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let distance = state.wheel.length(self.distance, self.player_distance, take.fresh, scene);
        Self { distance, offset: self.offset_in_frame(distance, take, scene), ..*self }.place(state, take, scene);
    }
}

impl Shoulder {
    /// As much of the offset as leaves the hero in frame from `distance` behind them, with room for their head.
    fn offset_in_frame(&self, distance: Real, take: &Take<'_>, scene: &Scene<'_>) -> Real {
        if take.camera.keep_sight == Some(false) {
            return self.offset;
        }
        let (half, head) =
            (distance * take.shot.lens.slope() * scene.aspect, scene.rig.contents().hero.clearance.half());
        self.offset.min(half * take.camera.tracking.frame).min(half - head).max(Real::ZERO)
    }

    fn place(&self, state: &mut ShoulderState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        take.tow(self.distance, self.drift);

        let (left, afresh) = (scene.intent.on_left(self.side), take.starts_over(scene));
        let turns = scene.probe.due(&mut state.schedule, self.rate, 1);
        let turns = if (afresh || left != state.left) && self.rate > Real::ZERO { 0..2 } else { turns };
        state.left = left;
        for turn in turns.take(2) {
            let [by_hero, by_eye] = &mut state.blocked;
            *(if turn % 2 == 0 { by_hero } else { by_eye }) = self.blocked(left, turn % 2 == 1, take, scene);
        }
        let [by_hero, by_eye] = state.blocked;
        let room = self.offset * by_hero.max(by_eye).rest();
        let goal = Coord::from(if left { -room } else { room });
        if afresh {
            (state.offset, state.speed) = (goal, Real::ZERO);
        }
        let mpc = Mpc { half_life: self.half_life, acceleration: self.acceleration };
        mpc.step_coord(&mut state.offset, &mut state.speed, goal, Real::ZERO, scene.eye_dt());

        // The boom keeps its length, so a swap arcs round the head however short the boom is.
        let (side, length) = (state.offset.to_real(), Vec3::new(self.offset, self.height, self.distance).length());
        let out = side.abs().ramp(Real::ZERO, self.offset);
        let back = (self.distance.squared() + self.offset.squared() - side.squared()).sqrt();
        take.shot.distance = Real::ZERO;
        take.shot.slide(Vec3::new(side, self.height + self.lift * (out * out).rest(), back));
        (take.shot.distance, take.shot.sight) = (length, Ratio::ONE);
    }

    /// How much of the offset a wall cuts off, beside the hero or as far back as the eye last was.
    fn blocked(&self, left: bool, by_eye: bool, take: &Take<'_>, scene: &mut Scene<'_>) -> Ratio {
        let (hero, shot) = (&scene.subjects.hero, &take.shot);
        let right = Dir::right_of(shot.yaw);
        let (outward, radius) = (if left { -right } else { right }, scene.eye_radius(&shot.lens));
        let back =
            if by_eye { take.last.map_or(self.distance, |last| last.distance.min(self.distance)) } else { Real::ZERO };
        let reach = self.offset + self.margin + (hero.velocity.along(outward) * LEAD).max(Real::ZERO);
        match scene.probe.sweep(hero.pivot + shot.boom() * back, outward * reach, radius, scene.obstacles.sight) {
            Answer::Hit { fraction, .. } => (reach * fraction.rest()).ramp(Real::ZERO, self.offset),
            // Already touching: a wall at the side leaves no room, and one behind is not this probe's business.
            Answer::Inside { way_out, .. } if way_out.dot(outward) < -Ratio::HALF => Ratio::ONE,
            _ => Ratio::ZERO,
        }
    }
}
