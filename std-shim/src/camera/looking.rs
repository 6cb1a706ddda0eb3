//! Turning and aiming.

use dollygrip_core::Name;
use dollygrip_core::input::{Lock, LookHint, SetLook, SetZoom, StartReorient, SwapShoulder};
use dollygrip_core::math::Seconds;
use dollygrip_core::shots::ShoulderSide;

use super::Camera;
use crate::Error;
use crate::convert::{Scalar, degrees, real, seconds, widened};

/// # Turning and aiming
///
/// These turn the view for the player. Each of these queues a command, which takes effect with the next tick.
impl Camera {
    /// Points the cameras that the player steers along `direction`, at once.
    pub fn set_look<S: Scalar>(&mut self, direction: impl Into<[S; 3]>) -> Result<(), Error> {
        let direction = self.space.dir("the direction to look in", widened(direction))?;
        self.command(SetLook::new().yaw(direction.yaw().signed()).pitch(direction.pitch()))
    }

    /// Sets the pitch of the cameras that the player steers, at once, and leaves their yaw. Down is negative.
    pub fn set_pitch_degrees(&mut self, pitch: impl Scalar) -> Result<(), Error> {
        self.command(SetLook::new().pitch(degrees("pitch", pitch.into(), [-89.0, 89.0])?))
    }

    /// Swings cameras that have the `reorient` constraint round behind the hero.
    pub fn reorient(&mut self) {
        self.queue(StartReorient::new());
    }

    /// Turns cameras that have the `hints` constraint toward a point, for `duration` seconds.
    pub fn look_hint<S: Scalar>(&mut self, point: impl Into<[S; 3]>, duration: impl Scalar) -> Result<(), Error> {
        let point = self.space.point("the hint's point", widened(point))?;
        self.command(LookHint::new().point(point).duration(seconds("duration", duration.into())?))
    }

    /// Turns cameras that have the `hints` constraint toward one of the input's targets, wherever it goes.
    pub fn look_hint_at(&mut self, target: impl Into<Name>, duration: impl Scalar) -> Result<(), Error> {
        self.command(LookHint::new().target(target.into()).duration(seconds("duration", duration.into())?))
    }

    /// Ends a look hint early.
    pub fn end_look_hint(&mut self) {
        self.queue(LookHint::new().duration(Seconds::ZERO));
    }

    /// Makes `lock_on` cameras frame the input's target of this name.
    pub fn lock(&mut self, target: impl Into<Name>) {
        self.queue(Lock::new().target(target.into()));
    }

    /// Lets go of the locked target.
    pub fn unlock(&mut self) {
        self.queue(Lock::new());
    }

    /// Makes cameras that have the `zoom` constraint magnify by `factor`, from 1 to 100.
    pub fn zoom(&mut self, factor: impl Scalar) -> Result<(), Error> {
        self.command(SetZoom::new().factor(real("the zoom", factor.into(), [1.0, 100.0])?))
    }

    /// Moves shoulder cameras to the hero's other side.
    pub fn swap_shoulder(&mut self) {
        self.queue(SwapShoulder::new());
    }

    /// Moves shoulder cameras to the given side of the hero.
    pub fn set_shoulder(&mut self, side: ShoulderSide) {
        self.queue(SwapShoulder::new().side(side));
    }
}
