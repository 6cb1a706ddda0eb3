//! One-off changes. Each takes effect with the next tick, in the order given.

use dollygrip_core::Command;
use dollygrip_core::input::{
    NextBlend, Release, Request, SetLook, ShiftOrigin, Snap, SwitchModifier, SwitchZone, Warp,
};
use dollygrip_core::rig::{Entry, Ref};

use super::Camera;
use crate::convert::{Scalar, seconds, widened};
use crate::{Error, Mention};

impl Camera {
    /// Queues any command, in fixed point and glTF's space. Only a camera [without a heap](Self::without_heap) refuses.
    pub fn command(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        self.commands.push(command.into())
    }

    /// For a command that can only be refused for want of room.
    pub(super) fn queue(&mut self, command: impl Into<Command>) {
        self.overflowed |= self.command(command).is_err();
    }

    /// Cuts to what a new camera would show, as after a respawn.
    pub fn snap(&mut self) {
        self.queue(Snap::new());
    }

    /// The game has added `offset` to every position in its world. Nothing changes on screen.
    pub fn shift_origin<S: Scalar>(&mut self, offset: impl Into<[S; 3]>) -> Result<(), Error> {
        self.command(ShiftOrigin::new().offset(self.space.point("the origin's shift", widened(offset))?))
    }

    /// The hero has gone through a portal that takes `from` to `to` and turns by `rotation` (x, y, z, w). The camera is
    /// carried along, and cuts only if that leaves it in a wall or behind one.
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

    /// Submits a camera for a script, until it is released or finishes. One that is held already comes forward.
    pub fn request(&mut self, camera: impl Into<Mention>) -> Result<(), Error> {
        self.command(Request::new().camera(self.entry(camera)?))
    }

    /// Submits a camera for a script, for so many seconds.
    pub fn request_for(&mut self, camera: impl Into<Mention>, duration: impl Scalar) -> Result<(), Error> {
        self.command(Request::new().camera(self.entry(camera)?).duration(seconds("duration", duration.into())?))
    }

    /// Submits a camera for a combat move, until it is released or finishes.
    pub fn request_combat(&mut self, camera: impl Into<Mention>) -> Result<(), Error> {
        self.command(Request::new().camera(self.entry(camera)?).combat(true))
    }

    /// Withdraws a request.
    pub fn release(&mut self, camera: impl Into<Mention>) -> Result<(), Error> {
        self.command(Release::new().camera(self.entry(camera)?))
    }

    /// Makes the next change of camera take so many seconds, whatever the rig says. 0 cuts.
    pub fn next_blend(&mut self, time: impl Scalar) -> Result<(), Error> {
        self.command(NextBlend::new().time(seconds("the blend's time", time.into())?))
    }

    /// Switches a zone on or off.
    pub fn switch_zone(&mut self, zone: impl Into<Mention>, on: bool) -> Result<(), Error> {
        self.command(SwitchZone::new().zone(self.entry(zone)?).on(on))
    }

    /// Eases a modifier in or out.
    pub fn switch_modifier(&mut self, modifier: impl Into<Mention>, on: bool) -> Result<(), Error> {
        self.command(SwitchModifier::new().modifier(self.entry(modifier)?).on(on))
    }

    /// Points the cameras that the player steers along `direction`, at once.
    pub fn set_look<S: Scalar>(&mut self, direction: impl Into<[S; 3]>) -> Result<(), Error> {
        let direction = self.space.dir("the direction to look in", widened(direction))?;
        self.command(SetLook::new().yaw(direction.yaw().signed()).pitch(direction.pitch()))
    }

    /// The entry of this name, if the rig has one.
    pub(crate) fn entry<T: Entry>(&self, name: impl Into<Mention>) -> Result<Ref<T>, Error> {
        let name = name.into();
        let found = self.rig.fixed().position::<T>(name.name());
        found.map(|_| Ref::to(name.name())).ok_or(Error::Unknown { what: T::TABLE, name })
    }
}
