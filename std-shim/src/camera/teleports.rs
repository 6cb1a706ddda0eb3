//! Respawns, portals and origin shifts.

use dollygrip_core::input::{ShiftOrigin, Snap, Warp};

use super::Camera;
use crate::Error;
use crate::convert::{Scalar, widened};

/// # Respawns, portals and origin shifts
///
/// These tell the camera that the hero or the world has jumped. Each of these queues a command, which takes effect with
/// the next tick.
impl Camera {
    /// Cuts to what a new camera would show, as after a respawn.
    pub fn snap(&mut self) {
        self.queue(Snap::new());
    }

    /// Carries the camera through a portal with the hero.
    ///
    /// The portal takes `from` to `to`, and turns by `rotation` (x, y, z, w). The camera cuts only if that leaves it in
    /// a wall or behind one.
    pub fn warp<S: Scalar>(
        &mut self,
        from: impl Into<[S; 3]>,
        to: impl Into<[S; 3]>,
        rotation: impl Into<[S; 4]>,
    ) -> Result<(), Error> {
        let warp = Warp::new()
            .from(self.space.point("the warp's entrance", widened(from))?)
            .to(self.space.point("the warp's exit", widened(to))?)
            .rotation(self.space.quat("the warp's rotation", widened(rotation))?);
        self.command(warp)
    }

    /// Tells the camera that the game has added `offset` to every position in its world. Nothing changes on screen.
    pub fn shift_origin<S: Scalar>(&mut self, offset: impl Into<[S; 3]>) -> Result<(), Error> {
        self.command(ShiftOrigin::new().offset(self.space.point("the origin's shift", widened(offset))?))
    }
}
