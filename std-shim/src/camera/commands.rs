//! Other commands.

use dollygrip_core::Command;
use dollygrip_core::rig::{Entry, Ref};

use super::Camera;
use crate::{Error, Mention};

/// # Other commands
///
/// The methods above cover the usual settings of each command. This one reaches all of them.
impl Camera {
    /// Queues any command for the next tick, in fixed point and glTF's space.
    ///
    /// Only a camera [without a heap](Self::without_heap) can refuse it, when its queue is full.
    pub fn command(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        self.commands.push(command.into())
    }

    /// For a command that can only be refused for want of room.
    pub(super) fn queue(&mut self, command: impl Into<Command>) {
        self.overflowed |= self.command(command).is_err();
    }

    /// The entry of this name, if the rig has one.
    pub(crate) fn entry<T: Entry>(&self, name: impl Into<Mention>) -> Result<Ref<T>, Error> {
        let name = name.into();
        let found = self.rig.fixed().position::<T>(name.name());
        found.map(|_| Ref::to(name.name())).ok_or(Error::Unknown { what: T::TABLE, name })
    }
}
