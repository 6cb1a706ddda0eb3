//! Saving and restoring.

use dollygrip_core::math::Turn;
use dollygrip_core::{Director, LoadError};

use super::Camera;

/// # Saving and restoring
///
/// A snapshot is the camera's state as bytes, for a saved game or the network. To roll back within one program, keep a
/// clone instead.
impl Camera {
    /// Returns the state after the last tick, as bytes.
    ///
    /// It leaves out the rig and the space. It also leaves out queued commands and mouse movement, which are input to
    /// the next tick.
    #[cfg(feature = "std")]
    pub fn snapshot(&self) -> Vec<u8> {
        crate::recording::snapshot(&self.director)
    }

    /// Returns how many bytes a snapshot takes now.
    pub fn snapshot_len(&self) -> usize {
        self.director.snapshot_len()
    }

    /// Writes a snapshot at the start of `bytes`, and returns that part. Gives `None` if they are fewer than
    /// [`Self::snapshot_len`].
    pub fn snapshot_into<'a>(&self, bytes: &'a mut [u8]) -> Option<&'a [u8]> {
        self.director.snapshot_into(bytes)
    }

    /// Goes back to a snapshot. Bytes that are refused change nothing.
    ///
    /// Queued commands and mouse movement are dropped, since they were meant for a tick that will not happen. The rig
    /// stays. If the snapshot was taken with another rig, the next tick blends as after an edit.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), LoadError> {
        self.director = Director::load(snapshot)?;
        self.commands.clear();
        (self.overflowed, self.mouse) = (false, [Turn::ZERO; 2]);
        Ok(())
    }

    /// Returns a hash of the state after the last tick, which is the same on every CPU.
    ///
    /// Compare it at each tick: a damped camera converges, so a final hash can hide an earlier difference.
    pub fn state_hash(&self) -> u64 {
        self.director.state_hash()
    }
}
