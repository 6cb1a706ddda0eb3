//! Player options.

use dollygrip_core::Command;
use dollygrip_core::input::Options;
use dollygrip_core::math::Real;

use super::Camera;
use crate::Error;
use crate::convert::{Scalar, degrees, ratio, real, widened};

/// # Player options
///
/// These are the settings of a game's options menu. A change takes effect with the next tick.
impl Camera {
    /// Returns the player's options, with any changes that the next tick will take.
    pub fn options(&self) -> Options {
        let queued = self.commands.iter().rev().find_map(|command| match command {
            Command::Options(options) => Some(*options),
            _ => None,
        });
        queued.unwrap_or(*self.director.options())
    }

    /// Replaces all of the player's options. The `set_` methods below change one each, and leave the rest.
    pub fn set_options(&mut self, options: Options) {
        self.overflowed |= self.try_options(options).is_err();
    }

    fn try_options(&mut self, options: Options) -> Result<(), Error> {
        // A whole menu of changes takes one place in the queue.
        self.commands.retain(|command| !matches!(command, Command::Options(_)));
        self.command(options)
    }

    /// Multiplies the look stick's rate of turn, sideways and up, by factors from 0 to 10.
    pub fn set_stick_sensitivity<S: Scalar>(&mut self, factors: impl Into<[S; 2]>) -> Result<(), Error> {
        self.try_options(self.options().stick_sensitivity(pair("stick sensitivity", widened(factors), 10.0)?))
    }

    /// Multiplies the mouse's turn, sideways and up, by factors from 0 to 100.
    pub fn set_mouse_sensitivity<S: Scalar>(&mut self, factors: impl Into<[S; 2]>) -> Result<(), Error> {
        self.try_options(self.options().mouse_sensitivity(pair("mouse sensitivity", widened(factors), 100.0)?))
    }

    /// Sets whether the stick and the mouse are inverted, sideways and up.
    pub fn set_inverted(&mut self, [x, y]: [bool; 2]) {
        self.set_options(self.options().invert_x(x).invert_y(y));
    }

    /// Sets how far the look stick must move on each axis before anything turns, from 0 to 0.9.
    pub fn set_dead_zone(&mut self, size: impl Scalar) -> Result<(), Error> {
        self.try_options(self.options().dead_zone(ratio("the dead zone", size.into(), [0.0, 0.9])?))
    }

    /// Sets the look stick's response, from 0 for linear to 1 for cubic, which is finer near the centre.
    pub fn set_response_curve(&mut self, curve: impl Scalar) -> Result<(), Error> {
        self.try_options(self.options().curve(ratio("the response curve", curve.into(), [0.0, 1.0])?))
    }

    /// Sets the vertical field of view of cameras that allow it, from 1 to 170. `None` goes back to the rig's own.
    pub fn set_fov_degrees(&mut self, fov_y: Option<f32>) -> Result<(), Error> {
        let fov = fov_y.map(|fov| degrees("the field of view", fov.into(), [1.0, 170.0])).transpose()?;
        self.try_options(self.options().fov(fov))
    }

    /// Sets how much of each shake and impulse is shown, from 0 to 1.
    pub fn set_shake_strength(&mut self, strength: impl Scalar) -> Result<(), Error> {
        self.try_options(self.options().shake(ratio("the shake's strength", strength.into(), [0.0, 1.0])?))
    }

    /// Sets whether the horizon may tilt.
    pub fn set_roll_allowed(&mut self, allowed: bool) {
        self.set_options(self.options().roll(allowed));
    }

    /// Sets whether kicks of the field of view are shown.
    pub fn set_fov_kicks_allowed(&mut self, allowed: bool) {
        self.set_options(self.options().fov_kicks(allowed));
    }

    /// Sets whether cameras may turn by themselves while the player does not steer.
    pub fn set_auto_turn_allowed(&mut self, allowed: bool) {
        self.set_options(self.options().auto_turn(allowed));
    }
}

fn pair(name: &'static str, [x, y]: [f64; 2], most: f64) -> Result<[Real; 2], Error> {
    Ok([real(name, x, [0.0, most])?, real(name, y, [0.0, most])?])
}
