//! The movement basis, held across changes of camera.

use crate::input::Steering;
use crate::math::{Angle, Dir, Dt, Ratio, Seconds, Turn, Vec2, Vec3};
use crate::schema::{settings, state};
use crate::{ratio, seconds};

settings! {
    /// When the camera changes or swings round by itself, the movement stick keeps its meaning until it moves.
    pub struct MovementSettings {
        /// A stick this near the centre is released, and takes the new camera's meaning at once.
        release: Ratio = ratio!(0.2), 0..=1 "";
        /// A held stick may wander this far, and the hero's heading does not change.
        dead_zone: Ratio = ratio!(0.25), 0..=1.9 "";
        /// Once it has moved further, its meaning turns to the new camera's over this time.
        hand_back: Seconds = seconds!(0.25), 0..=10 "s";
    }
}

state! {
    #[derive(Copy)]
    struct Hold {
        stick: Vec2,
        /// Since the stick left the dead zone.
        moved: Option<Seconds>,
    }

    pub(crate) struct MovementBasis {
        /// The yaw that the stick pushed up means.
        yaw: Angle,
        stick: Vec2,
        hold: Option<Hold>,
        swinging: bool,
    }
}

/// How the view has turned in this tick.
pub(super) struct ViewTurn {
    /// Its yaw now.
    pub yaw: Angle,
    /// The mouse's part of the turn.
    pub mouse: Turn,
    /// Whether it has cut, or another camera has become the live one.
    pub changes: bool,
    /// Whether the live camera is swinging round by itself.
    pub swinging: bool,
    /// Whether no blend is under way.
    pub settled: bool,
}

impl MovementBasis {
    /// `stick` is the movement stick, and `look` the look controls.
    pub(super) fn update(
        &mut self,
        turn: &ViewTurn,
        stick: Vec2,
        look: &Steering,
        settings: &MovementSettings,
        real_dt: Dt,
    ) {
        let ViewTurn { yaw: view, mouse, changes, swinging, settled } = *turn;
        let changing = changes || swinging && !self.swinging;
        self.swinging = swinging;
        let pushed = |stick: Vec2| stick != Vec2::ZERO && stick.length() > settings.release;
        if changing && pushed(self.stick) && self.hold.is_none_or(|hold| hold.moved.is_some()) {
            self.hold = Some(Hold { stick: self.stick, moved: None });
        }
        // Where the view has come back to the held heading, there is nothing left to hold.
        let needless = settled && !changing && !swinging && (view - self.yaw).abs() < crate::degrees!(0.5);
        let Some(hold) = self.hold.as_mut().filter(|_| pushed(stick) && !needless) else {
            (self.yaw, self.stick, self.hold) = (view, stick, None);
            return;
        };
        self.yaw += mouse;
        let steering = look.stick_is_pushed();
        if hold.moved.is_none() && !steering && (stick - hold.stick).length() <= settings.dead_zone {
            return;
        }
        let before = hold.moved.unwrap_or_default();
        let share = real_dt.seconds().ramp(Seconds::ZERO, (settings.hand_back - before).max(Seconds::ZERO));
        self.yaw += (view - self.yaw) * share;
        self.stick = Vec2::new(self.stick.x.lerp(stick.x, share), self.stick.y.lerp(stick.y, share));
        hold.moved = Some(before + real_dt);
        self.hold = self.hold.filter(|_| share < Ratio::ONE);
    }

    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    /// Forward, right and the stick, in stage space.
    pub fn directions(&self, turn: Turn) -> (Dir, Dir, Vec3) {
        let right = Dir::right_of(self.yaw + turn);
        let forward = Dir { x: right.z, z: -right.x, ..right };
        if self.stick == Vec2::ZERO {
            return (forward, right, Vec3::ZERO);
        }
        (forward, right, forward * self.stick.y.to_real() + right * self.stick.x.to_real())
    }
}
