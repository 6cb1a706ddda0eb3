//! Options, reorienting, the shoulder and look hints. Each takes effect with the next tick.

use dollygrip_core::input::{LookHint, Options, SetLook, StartReorient, SwapShoulder};
use dollygrip_core::math::{Real, Seconds};
use dollygrip_core::shots::ShoulderSide;
use dollygrip_core::{Command, Name};

use super::Camera;
use crate::Error;
use crate::convert::{Scalar, degrees, ratio, real, seconds, widened};

impl Camera {
    /// Swings cameras that have the `reorient` constraint round behind the hero.
    pub fn reorient(&mut self) {
        self.queue(StartReorient::new());
    }

    /// Moves shoulder cameras to the other side.
    pub fn swap_shoulder(&mut self) {
        self.queue(SwapShoulder::new());
    }

    /// Moves shoulder cameras to this side.
    pub fn set_shoulder(&mut self, side: ShoulderSide) {
        self.queue(SwapShoulder::new().side(side));
    }

    /// Turns cameras that have the `hints` constraint toward a point, for so many seconds.
    pub fn look_hint<S: Scalar>(&mut self, point: impl Into<[S; 3]>, duration: impl Scalar) -> Result<(), Error> {
        let point = self.space.point("the hint's point", widened(point))?;
        self.command(LookHint::new().point(point).duration(seconds("duration", duration.into())?))
    }

    /// The same toward one of the input's targets, wherever it goes.
    pub fn look_hint_at(&mut self, target: impl Into<Name>, duration: impl Scalar) -> Result<(), Error> {
        self.command(LookHint::new().target(target.into()).duration(seconds("duration", duration.into())?))
    }

    /// Ends the hint early.
    pub fn end_look_hint(&mut self) {
        self.queue(LookHint::new().duration(Seconds::ZERO));
    }

    /// Sets the pitch of the cameras that the player steers, at once, and leaves their yaw. Down is negative.
    pub fn set_pitch_degrees(&mut self, pitch: impl Scalar) -> Result<(), Error> {
        self.command(SetLook::new().pitch(degrees("pitch", pitch.into(), [-89.0, 89.0])?))
    }

    /// The player's options, with any changes that the next tick will take.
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

    /// Multiplies the stick's rate of turn, sideways and up: 0 to 10.
    pub fn set_stick_sensitivity<S: Scalar>(&mut self, factors: impl Into<[S; 2]>) -> Result<(), Error> {
        self.try_options(self.options().stick_sensitivity(pair("stick sensitivity", widened(factors), 10.0)?))
    }

    /// Multiplies the mouse's turn, sideways and up: 0 to 100.
    pub fn set_mouse_sensitivity<S: Scalar>(&mut self, factors: impl Into<[S; 2]>) -> Result<(), Error> {
        self.try_options(self.options().mouse_sensitivity(pair("mouse sensitivity", widened(factors), 100.0)?))
    }

    /// Inverts stick and mouse, sideways and up.
    pub fn set_inverted(&mut self, [x, y]: [bool; 2]) {
        self.set_options(self.options().invert_x(x).invert_y(y));
    }

    /// How far the look stick moves, on each axis, before anything turns: 0 to 0.9.
    pub fn set_dead_zone(&mut self, size: impl Scalar) -> Result<(), Error> {
        self.try_options(self.options().dead_zone(ratio("the dead zone", size.into(), [0.0, 0.9])?))
    }

    /// The look stick's response: 0 is linear, 1 is cubic and finer near the centre.
    pub fn set_response_curve(&mut self, curve: impl Scalar) -> Result<(), Error> {
        self.try_options(self.options().curve(ratio("the response curve", curve.into(), [0.0, 1.0])?))
    }

    /// The vertical field of view of cameras that allow it, 1 to 170, or with `None` the rig's own.
    pub fn set_fov_degrees(&mut self, fov_y: Option<f32>) -> Result<(), Error> {
        let fov = fov_y.map(|fov| degrees("the field of view", fov.into(), [1.0, 170.0])).transpose()?;
        self.try_options(self.options().fov(fov))
    }

    /// How much of shakes and impulses is shown: 0 to 1.
    pub fn set_shake_strength(&mut self, strength: impl Scalar) -> Result<(), Error> {
        self.try_options(self.options().shake(ratio("the shake's strength", strength.into(), [0.0, 1.0])?))
    }

    /// Whether the horizon may tilt.
    pub fn set_roll_allowed(&mut self, allowed: bool) {
        self.set_options(self.options().roll(allowed));
    }

    /// Whether FOV kicks are shown.
    pub fn set_fov_kicks_allowed(&mut self, allowed: bool) {
        self.set_options(self.options().fov_kicks(allowed));
    }

    /// Whether cameras may turn by themselves while the player does not steer.
    pub fn set_auto_turn_allowed(&mut self, allowed: bool) {
        self.set_options(self.options().auto_turn(allowed));
    }
}

fn pair(name: &'static str, [x, y]: [f64; 2], most: f64) -> Result<[Real; 2], Error> {
    Ok([real(name, x, [0.0, most])?, real(name, y, [0.0, most])?])
}
