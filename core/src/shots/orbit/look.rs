//! How the player turns a camera, as a designer sets it.

use super::HoldAim;
use crate::input::Steering;
use crate::math::{HalfLife, Seconds, Turn, TurnRate, YawPitch};
use crate::query::Layers;
use crate::schema::settings;
use crate::{degrees, degrees_per_second, half_life, seconds};

/// Near a limit, the rate of turn is at most the room left times this, so that the view does not stop with a jerk.
const LIMIT_GAIN: i32 = 8;

settings! {
    /// How the player turns a camera. Their input outranks every automatic turn.
    pub struct Look {
        /// The yaw to start with, if the view is not inherited. Unset, it starts behind the hero, or on their +Z side.
        yaw: Option<Turn> = None, -360..=360 "degrees";
        /// The pitch to start with. Down is negative.
        pitch: Turn = degrees!(-15), -89..=89 "degrees";
        /// The lowest and the highest pitch.
        pitch_limits: [Turn; 2] = [degrees!(-70), degrees!(35)], -89..=89 "degrees";
        /// The yaw from which, turning left, and up to which it may go.
        yaw_limits: Option<[Turn; 2]> = None, -720..=720 "degrees";
        /// The rate of yaw at full stick.
        yaw_speed: TurnRate = degrees_per_second!(180), 0..=3600 "degrees/s";
        /// The rate of pitch at full stick.
        pitch_speed: TurnRate = degrees_per_second!(90), 0..=3600 "degrees/s";
        /// How fast the rate of turn may change. Much more than the default jolts the eye. On a boom of over 4 m it
        /// is lowered in proportion, so that the eye is jolted no harder.
        acceleration: TurnRate = degrees_per_second!(700), 1..=100000 "degrees/s²";
        /// The half-life with which the rate of turn closes on what the stick asks for. Too much feels sluggish.
        resistance: HalfLife = half_life!(0.01), 0..=2 "s";
        /// How long after the player last steered automatic turning begins.
        rest: Seconds = seconds!(0.5), 0..=600 "s";
        /// How long it then takes to reach full strength.
        resume: Seconds = seconds!(1), 0..=600 "s";
        /// The half-life that smooths automatic turning.
        auto_lag: HalfLife = half_life!(0.035), 0..=10 "s";
        /// When nothing but the player, a command or recoil turns it. Unset, shoulder, first-person and free cameras
        /// always hold their aim, and others do with the mouse. No camera does while it is locked on.
        hold_aim: Option<HoldAim> = None;
        /// How far a hand that rests on the mouse may wander. Within this it does not disturb a lock-on, and within a
        /// quarter of it a reorientation or a held aim's hint. With too much, a slow glance from an enemy is ignored.
        tremor: Turn = degrees!(2), 0..=45 "degrees";
        /// Whether a blend to this camera keeps the point that was at the centre of the view there, rather than the
        /// view's direction. The camera must inherit the view and hold its aim.
        keep_crosshair: bool = false;
        /// The surfaces on which that point is looked for. The hero's own body must not be on them.
        crosshair_layers: Layers = Layers::SOLID.with(Layers::CHARACTER);
    }
    rules |it, _rig| {
        { let [low, high] = it.pitch_limits; low <= high } => pitch_limits "must give the lower limit first";
        it.yaw_limits.is_none_or(|[from, to]| from <= to && to - from < Turn::WHOLE)
            => yaw_limits "must give the lower limit first, and span less than 360 degrees";
    }
}

impl Look {
    /// The rates of turn that the stick asks for.
    pub(super) fn stick_rates(&self, steering: &Steering) -> YawPitch<TurnRate> {
        let [right, up] = steering.stick;
        YawPitch::new(-(self.yaw_speed * right), self.pitch_speed * up)
    }

    /// The fastest turn that can still ease to a stop within `room`.
    pub(super) fn fastest_within(&self, room: Turn) -> TurnRate {
        if room >= Turn::WHOLE {
            return TurnRate::MAX;
        }
        let (room, braking) = (room.max(Turn::ZERO).radians(), (self.acceleration * seconds!(1)).radians());
        TurnRate::from_radians((room * LIMIT_GAIN).min(braking.times(room).sqrt()))
    }
}
