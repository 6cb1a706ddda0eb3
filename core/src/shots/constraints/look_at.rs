//! Looking at one thing while following another.

use crate::math::{Angle, Dt, HalfLife, Real, Turn, TurnRate, YawPitch};
use crate::motion::Mpc;
use crate::schema::{Name, settings, state};
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees_per_second, half_life};

/// In degrees a second, each second.
const ACCELERATION: TurnRate = degrees_per_second!(700);

settings! {
    /// Turns the view to one of the input's targets, and leaves the eye where it is. While the game does not list that
    /// target, the view turns back.
    pub struct LookAt {
        /// Which.
        target: Name = Name::NONE;
        /// The half-life with which it turns. With too much, a passing target leaves the middle of the frame.
        half_life: HalfLife = half_life!(0.08), 0..=10 "s";
        /// The fastest that it turns, as it must when the target passes right by the eye.
        pan_speed: TurnRate = degrees_per_second!(170), 1..=3600 "degrees/s";
    }
}

state! {
    pub(crate) struct LookAtState {
        /// What it adds to the shot's yaw and pitch, and how fast it is turning the view.
        turn: YawPitch,
        rates: YawPitch<TurnRate>,
        /// The shot's own yaw and pitch in the last tick.
        own: (Angle, Turn),
    }
}

impl ShotStage for LookAt {
    type State = LookAtState;

    fn step(&self, state: &mut LookAtState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (starts_over, shot) = (take.starts_over(scene), &mut take.shot);
        let own = (shot.yaw, shot.pitch);
        let sight = scene.target(self.target).map(|target| shot.pole.inverse() * (target.position - shot.eye()));
        let wanted =
            sight.filter(|sight| sight.exceeds(Real::EPSILON)).map(|it| YawPitch::between(own, (it.yaw(), it.pitch())));
        let own_turn = YawPitch::between(core::mem::replace(&mut state.own, own), own);
        if starts_over {
            (state.turn, state.rates) = (wanted.unwrap_or_default(), YawPitch::STILL);
        } else {
            // While it has a target, whatever turns the shot under it must not drag the view off that.
            state.turn -= wanted.map_or(YawPitch::ZERO, |_| own_turn);
            self.chase(state, wanted.unwrap_or_default(), scene.dt);
        }
        shot.face(shot.yaw + state.turn.yaw, shot.pitch + state.turn.pitch);
    }
}

impl LookAt {
    fn chase(&self, state: &mut LookAtState, wanted: YawPitch, dt: Dt) {
        let easing = Mpc { half_life: self.half_life, acceleration: ACCELERATION };
        for ((turn, rate), wanted) in state.turn.each_mut().zip(state.rates.each_mut()).zip(wanted.each()) {
            let mut step = Turn::ZERO;
            easing.step_turn(&mut step, rate, (wanted - *turn).wrapped(), TurnRate::ZERO, dt);
            (*turn, *rate) = ((*turn + step.limited(self.pan_speed * dt)).wrapped(), rate.limited(self.pan_speed));
        }
    }
}
