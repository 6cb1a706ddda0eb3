//! Shakes and kicks.

use dollygrip_core::input::{FovKick, Impulse, Recoil, StartShake, StopShake};
use dollygrip_core::math::Real;

use super::Camera;
use crate::convert::{Scalar, checked, degrees, float, real, seconds, widened};
use crate::{Error, Mention};

/// # Shakes and kicks
///
/// These move the picture for a short time, on top of whichever camera is shown. Each of these queues a command, which
/// takes effect with the next tick. For the settings that they leave at their defaults, use [`Self::command`].
impl Camera {
    /// Starts one of the rig's shakes, at `strength` times its size. If it is running, this renews it.
    pub fn shake(&mut self, shake: impl Into<Mention>, strength: impl Scalar) -> Result<(), Error> {
        let strength = real("the shake's strength", strength.into(), [0.0, 100.0])?;
        self.command(StartShake::new().shake(self.entry(shake)?).strength(strength))
    }

    /// Fades a shake out.
    pub fn stop_shake(&mut self, shake: impl Into<Mention>) -> Result<(), Error> {
        self.command(StopShake::new().shake(self.entry(shake)?))
    }

    /// Shoves the view away from a blast at `position`.
    ///
    /// The view moves by `size` close to the blast, and not at all from `reach` away.
    pub fn impulse<S: Scalar>(&mut self, position: impl Into<[S; 3]>, size: S, reach: S) -> Result<(), Error> {
        let metres = |name, length: S, most| {
            let length = self.space.length(name, length.into())?;
            checked(name, float(length.into()), [0.0, most]).map(|_| length)
        };
        let (size, reach) = (metres("the impulse's size", size, 10.0)?, metres("the impulse's reach", reach, 1e4)?);
        let (usual, position) = (Impulse::new(), self.space.point("the impulse's position", widened(position))?);
        // The turn and the radius keep the proportions that the defaults have.
        let turn = usual.turn * (size / usual.size).min(Real::from_int(45));
        self.command(
            usual.position(position).size(size).turn(turn).radius(reach / (usual.reach / usual.radius)).reach(reach),
        )
    }

    /// Widens the field of view by `fov_degrees` and lets it return, within `duration` seconds.
    pub fn fov_kick(&mut self, fov_degrees: impl Scalar, duration: impl Scalar) -> Result<(), Error> {
        let fov = degrees("the kick", fov_degrees.into(), [-90.0, 90.0])?;
        let duration = checked("the kick's duration", duration.into(), [0.0, 600.0])?;
        let part = |share: f64| seconds("the kick's duration", duration * share);
        self.command(FovKick::new().fov(fov).rise(part(0.2)?).fall(part(0.8)?))
    }

    /// Throws the view and the aim to the right and up by `turn_degrees`, and lets them recover.
    pub fn recoil<S: Scalar>(&mut self, turn_degrees: impl Into<[S; 2]>) -> Result<(), Error> {
        let [right, up] = widened(turn_degrees).map(|turn| degrees("the recoil", turn, [-45.0, 45.0]));
        self.command(Recoil::new().yaw(-right?).pitch(up?))
    }
}
