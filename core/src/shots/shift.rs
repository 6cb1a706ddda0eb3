//! The two ways in which a navigation aid moves a camera: an eased offset of the goal, and a turn of the orbit.

use crate::math::{Coord, Dir, Dt, HalfLife, Point, Ratio, Real, Turn, TurnRate, YawPitch};
use crate::schema::state;
use crate::shot::{STEEPEST, Shot};
use crate::shots::{Scene, Take};
use crate::{degrees, real};

/// Two lags in a row, each this much quicker than a half-life, close half of a gap in that half-life.
const HASTE: Real = real!(2.42);
/// Added to the speeds of yaw, pitch and length, so that they arrive.
const LANDING: [Real; 3] = [real!(0.1), real!(0.1), real!(0.01)];
const WHOLE: Real = real!(360);
/// A swing's rate is the turn left times this, and it ends this near.
const SWING_GAIN: i32 = 4;
const SWING_END: Turn = degrees!(1);

state! {
    /// An eased offset of the goal: yaw and pitch in degrees, and the boom's length.
    ///
    /// It arcs round the target, so the eye never passes through that, and the mouse turns the view one for one. Aids
    /// feel the world from the goal before it is shifted. With no loop through the shift, they cannot oscillate.
    #[derive(Copy)]
    pub(crate) struct Shift {
        /// After the first of two lags. The second makes it start without a jolt.
        pub leading: [Real; 3],
        pub now: [Real; 3],
    }
}

/// Whether a shift gives way to the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rank {
    /// Its turn stays as it is while the player steers, and is given up while the camera holds its aim.
    Aid,
    /// It moves the eye whatever the player does.
    Limit,
}

impl Shift {
    /// Eases the eye toward `place`.
    pub fn ease_to(&mut self, place: Point, ease: HalfLife, rank: Rank, take: &mut Take<'_>, scene: &Scene<'_>) {
        let (shot, mut goal) = (&take.shot, [Real::ZERO; 3]);
        let eye = shot.eye();
        if place != eye {
            let YawPitch { yaw, pitch } = shot.turn_between(shot.target - eye, shot.target - place);
            goal = [in_degrees(yaw), in_degrees(pitch), shot.target.distance(place) - shot.distance];
        }
        self.follow(goal, ease, rank, take, scene);
    }

    /// Eases the eye so far to its right and up, round the target.
    pub fn sidestep(&mut self, [right, up]: [Real; 2], ease: HalfLife, take: &mut Take<'_>, scene: &Scene<'_>) {
        let turn = |way: Real| in_degrees(Turn::atan2(way, take.shot.distance.max(Real::ONE)));
        self.follow([turn(right), turn(-up), Real::ZERO], ease, Rank::Aid, take, scene);
    }

    fn follow(&mut self, mut goal: [Real; 3], ease: HalfLife, rank: Rank, take: &mut Take<'_>, scene: &Scene<'_>) {
        let yields = rank == Rank::Aid && take.is_steered();
        let mut freedom = if yields { take.orbit.auto } else { Ratio::ONE };
        if yields && take.orbit.holds_aim() {
            self.give_up_turn(take, scene);
        }
        let [yaw, pitch, _] = &mut goal;
        if yields && (take.orbit.holds_aim() || !scene.options.auto_turn) {
            (*yaw, *pitch, freedom) = (Real::ZERO, Real::ZERO, Ratio::ONE);
        }
        if take.starts_over(scene) {
            (*yaw, *pitch) = (*yaw * freedom, *pitch * freedom);
            *self = Self { leading: goal, now: goal };
        } else if scene.dt > Dt::ZERO {
            self.unwind(*yaw);
            scene.dt.steps().for_each(|dt| self.advance(goal, [freedom, freedom, Ratio::ONE], ease, dt));
        }
        self.apply(&mut take.shot);
    }

    /// Hands the turn to the orbit. A camera in its first tick has inherited it already, with the view.
    fn give_up_turn(&mut self, take: &mut Take<'_>, scene: &Scene<'_>) {
        let [yaw, pitch, _] = self.now;
        let turn = YawPitch::new(yaw, pitch).map(as_turn);
        let taken = if take.last.is_some() && !turn.is_zero() { take.adopt_swing(turn, scene) } else { turn };
        for ((leading, now), left) in self.leading.iter_mut().zip(&mut self.now).zip((turn - taken).each()) {
            *now = in_degrees(left);
            *leading = *now;
        }
    }

    /// Adds or takes a whole turn, so that the way to `goal` is the short one.
    fn unwind(&mut self, goal: Real) {
        let ([leading, ..], [now, ..]) = (&mut self.leading, &mut self.now);
        if (goal - *leading).abs() > WHOLE.half() {
            let whole = if goal > *leading { WHOLE } else { -WHOLE };
            (*leading, *now) = (*leading + whole, *now + whole);
        }
    }

    fn advance(&mut self, goal: [Real; 3], freedom: [Ratio; 3], ease: HalfLife, dt: Dt) {
        if self.leading == goal && self.now == goal {
            return;
        }
        let lag = ease.hastened(HASTE);
        let (left, trailed) = (lag.left(dt), lag.trailed(dt));
        let parts = self.leading.iter_mut().zip(&mut self.now).zip(goal).zip(freedom).zip(LANDING);
        for ((((leading, now), goal), freedom), landing) in parts {
            let (before, landing) = (*leading, (landing * dt).max(Real::EPSILON));
            *leading = before.lerp(goal, left.rest() * freedom).toward(goal, landing * freedom);
            *now = (*leading - (before - *now) * left - (*leading - before) * trailed).toward(*leading, landing);
        }
    }

    fn apply(&self, shot: &mut Shot) {
        if self.now == [Real::ZERO; 3] {
            return;
        }
        let ([yaw, pitch, length], sight) = (self.now, shot.pole.inverse() * -shot.boom());
        let pitch = (sight.pitch() + as_turn(pitch)).limited(STEEPEST);
        let boom = -(shot.pole * Dir::looking(sight.yaw() + as_turn(yaw), pitch));
        shot.orbit_to(shot.target + boom * (shot.distance + length).max(Real::ZERO));
    }
}

fn in_degrees(turn: Turn) -> Real {
    turn.to_number().to_real()
}

fn as_turn(degrees: Real) -> Turn {
    Turn::from_number(Coord::from(degrees))
}

impl Take<'_> {
    /// Asks for an automatic turn that closes `turn`, no faster than `speed`. False once that is too small to matter.
    pub(crate) fn swing_by(&mut self, turn: Turn, speed: TurnRate, scene: &Scene<'_>) -> bool {
        let worthwhile = turn.abs() > SWING_END;
        if worthwhile && scene.dt > Dt::ZERO {
            self.orbit.nudge(TurnRate::from_radians(turn.radians() * SWING_GAIN).limited(speed), TurnRate::ZERO);
        }
        if worthwhile {
            self.orbit.note_swing();
        }
        worthwhile
    }
}
