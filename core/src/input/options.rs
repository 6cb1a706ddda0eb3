//! What a player sets in the options menu.

use super::Controls;
use crate::math::{Ratio, Real, Turn, YawPitch};
use crate::schema::settings;
use crate::{ratio, real};

settings! {
    /// The player's preferences. They hold for every camera until the next such command.
    pub struct Options {
        /// Multiplies the stick's rate of turn, sideways and up.
        stick_sensitivity: [Real; 2] = [Real::ONE; 2], 0..=10 "";
        /// Multiplies the mouse's turn, sideways and up.
        mouse_sensitivity: [Real; 2] = [Real::ONE; 2], 0..=100 "";
        /// Pushing right turns left.
        invert_x: bool = false;
        /// Pushing up looks down.
        invert_y: bool = false;
        /// How far the stick moves, on each axis, before anything turns. Too little lets a worn stick drift.
        dead_zone: Ratio = ratio!(0.15), 0..=0.9 "";
        /// The stick's response beyond the dead zone: 0 is linear, 1 is cubic and finer near the centre.
        curve: Ratio = Ratio::ZERO, 0..=1 "";
        /// The vertical field of view of cameras that allow it.
        fov: Option<Turn> = None, 1..=170 "degrees";
        /// How much of shakes and impulses is shown.
        shake: Ratio = Ratio::ONE, 0..=1 "";
        /// Whether the horizon may tilt.
        roll: bool = true;
        /// Whether FOV kicks are shown.
        fov_kicks: bool = true;
        /// Whether cameras may turn by themselves while the player does not steer.
        auto_turn: bool = true;
    }
}

/// The look controls, as the options make them. Right and up are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Steering {
    /// The look stick, in full deflections.
    pub stick: [Real; 2],
    /// The mouse's turn in this tick.
    pub mouse: [Turn; 2],
}

impl Steering {
    /// Whether the look stick is out of its dead zone.
    pub fn stick_is_pushed(&self) -> bool {
        self.stick != [Real::ZERO; 2]
    }

    /// Whether the mouse has moved in this tick.
    pub fn mouse_has_moved(&self) -> bool {
        self.mouse != [Turn::ZERO; 2]
    }

    /// Whether both are at rest.
    pub fn is_idle(&self) -> bool {
        !self.stick_is_pushed() && !self.mouse_has_moved()
    }

    /// The turn of the view that the mouse asks for.
    pub(crate) fn mouse_turn(&self) -> YawPitch {
        let [right, up] = self.mouse;
        YawPitch::new(-right, up)
    }

    /// With this share taken off both controls.
    pub(crate) fn slowed(self, by: Ratio) -> Self {
        if by == Ratio::ZERO {
            return self;
        }
        Self { stick: self.stick.map(|push| push * by.rest()), mouse: self.mouse.map(|turn| turn * by.rest()) }
    }
}

impl Options {
    pub(crate) fn steering(&self, controls: &Controls) -> Steering {
        let response = |push: Ratio, sensitivity: Real, sign: Real| {
            if push.abs() <= self.dead_zone {
                return Real::ZERO;
            }
            let linear = push.abs().ramp(self.dead_zone, Ratio::ONE);
            let size = linear.lerp(linear * linear * linear, self.curve).to_real();
            (if push < Ratio::ZERO { -size } else { size }) * sensitivity * sign
        };
        let turn =
            |by: Turn, sensitivity: Real, sign: Real| if by == Turn::ZERO { by } else { by * (sensitivity * sign) };
        let [x, y] = [self.invert_x, self.invert_y].map(|inverted| if inverted { real!(-1) } else { real!(1) });
        let ([stick_x, stick_y], [mouse_x, mouse_y]) = (self.stick_sensitivity, self.mouse_sensitivity);
        let [right, up] = controls.mouse;
        Steering {
            stick: [response(controls.stick.x, stick_x, x), response(controls.stick.y, stick_y, y)],
            mouse: [turn(right, mouse_x, x), turn(up, mouse_y, y)],
        }
    }
}
