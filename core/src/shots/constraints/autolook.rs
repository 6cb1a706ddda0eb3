//! Looking round corners, as in Full Spectrum Warrior.

use crate::math::{Dir, HalfLife, Point, Ratio, Real, Turn, TurnRate};
use crate::motion::Mpc;
use crate::schema::{Name, settings, state};
use crate::shot::Shot;
use crate::shots::{Fan, Scene, ShotStage, Take};
use crate::{degrees, degrees_per_second, half_life, ratio, real};

/// Of half the view's width, in pairs: left, then right.
const PLACES: [Ratio; 8] =
    [ratio!(0.2), ratio!(-0.2), ratio!(0.7), ratio!(-0.7), ratio!(0.45), ratio!(-0.45), ratio!(0.95), ratio!(-0.95)];
/// How much sooner the view turns for a reticle that is leaving it.
const URGENCY: Real = real!(5);
/// As the boom shortens from the second length to the first, the hero comes back to the middle of the frame.
const CLOSE: [Real; 2] = [real!(0.6), real!(2)];

settings! {
    /// A level fan of rays across the view, which turns it away from the side that walls fill. The eye does not move.
    /// It suits a reticle that lies in the world, not one that is fixed on screen. List it after whatever moves the eye.
    pub struct Autolook {
        /// The length of the rays: about the distance at which play takes place.
        reach: Real = real!(14), 0.1..=1000 "m";
        /// The turn with one side shut and the other open. Too much makes the view sway along a street.
        strength: Turn = degrees!(52), 0..=180 "degrees";
        /// The half-life of the turn. With too little, each lamp post jerks the view.
        half_life: HalfLife = half_life!(0.35), 0..=10 "s";
        /// How hard the turn may accelerate.
        acceleration: TurnRate = degrees_per_second!(90), 1..=10000 "degrees/s²";
        /// How far from the centre, as a share of the angle to the frame's side, it lets the hero and the reticle go.
        keep_within: Ratio = ratio!(0.65), 0..=1 "";
        /// A target to keep in view, even at the hero's expense, for as long as the game lists it.
        reticle: Option<Name> = None;
        /// The furthest that the view turns for the reticle's sake.
        reticle_turn: Turn = degrees!(45), 0..=80 "degrees";
        /// Rays a second, over all eight.
        rate: Real = real!(40), 1..=2000 "rays/s";
    }
}

state! {
    pub(crate) struct AutolookState {
        fan: Fan<8>,
        /// To the left.
        turn: Turn,
        rate: TurnRate,
    }
}

impl ShotStage for Autolook {
    type State = AutolookState;

    fn step(&self, state: &mut AutolookState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (shot, eye) = (take.shot, take.shot.eye());
        let half_width = Turn::atan2(shot.lens.slope() * scene.aspect, Real::ONE);
        let mut wanted = Turn::ZERO;
        if scene.options.auto_turn && !take.orbit.holds_aim() {
            // The fan is centred on the view as it would be, so that the turn does not feed back.
            state.fan.cast(self.rate, scene, |index| {
                let yaw = shot.yaw + half_width * PLACES.get(index).copied().unwrap_or_default();
                (eye, shot.pole * Dir::looking(yaw, Turn::ZERO) * self.reach)
            });
            let blocked = state.fan.blocked();
            let pairs = blocked.as_chunks().0.iter();
            let imbalance = pairs.fold(Ratio::ZERO, |sum, [left, right]| sum + (*right - *left) * ratio!(0.25));
            // While the player steers, the turn holds, and so neither adds to theirs nor takes from it.
            let say = if take.is_steered() { take.orbit.auto } else { Ratio::ONE };
            wanted = state.turn.lerp(self.strength * imbalance, say);
        }

        let slack = half_width * self.keep_within;
        let (hero, leeway) = (bearing(&shot, eye, shot.target), slack * shot.distance.ramp(CLOSE[0], CLOSE[1]));
        wanted = wanted.within((hero - leeway).min(Turn::ZERO), (hero + leeway).max(Turn::ZERO));
        let mut filter = Mpc { half_life: self.half_life, acceleration: self.acceleration };
        if let Some(reticle) = self.reticle.filter(|_| !take.orbit.holds_aim()).and_then(|name| scene.target(name)) {
            let reticle = bearing(&shot, eye, reticle.position);
            let kept = wanted.within(reticle - slack, reticle + slack);
            wanted = kept.limited(self.reticle_turn.max(wanted.abs()));
            let urgency = Real::ONE.lerp(URGENCY, (reticle - state.turn).abs().ramp(slack, half_width));
            filter = Mpc { half_life: self.half_life.hastened(urgency), acceleration: self.acceleration * urgency };
        }
        filter.step_turn(&mut state.turn, &mut state.rate, wanted, TurnRate::ZERO, scene.dt);

        take.shot.face(shot.yaw + state.turn, shot.pitch);
    }
}

/// How far to the left of the view a point lies.
fn bearing(shot: &Shot, eye: Point, point: Point) -> Turn {
    let sight = shot.pole.inverse() * (point - eye);
    if sight.flat().exceeds(real!(0.01)) { sight.yaw() - shot.yaw } else { Turn::ZERO }
}
