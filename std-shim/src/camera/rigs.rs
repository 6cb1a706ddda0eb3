//! Changing the rig.

use super::Camera;
use crate::convert::{Scalar, widened};
use crate::{Chunk, Error, Rig};

/// # Changing the rig
///
/// A rig can be replaced while the game runs. An open world can also add chunks to it, which are small rigs that come
/// and go with parts of the level.
impl Camera {
    /// Returns the rig, with any chunks.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Replaces the rig, as after an edit. The next tick starts a blend to what the new one shows.
    pub fn set_rig(&mut self, rig: Rig) {
        self.rig = rig;
    }

    /// Makes a chunk for `set_chunks`, with its rig's origin at `origin`.
    ///
    /// That is measured as the base rig's own places are, so a later shift of the origin does not change it.
    pub fn chunk<'a, S: Scalar>(
        &self,
        name: &'a str,
        rig: &'a Rig,
        origin: impl Into<[S; 3]>,
    ) -> Result<Chunk<'a>, Error> {
        Ok(Chunk::new(name, rig.fixed(), self.space.point("a chunk's origin", widened(origin))?))
    }

    /// Replaces the rig's chunks with these.
    ///
    /// If a camera that is in play leaves with its chunk, the view blends away from it. Nothing else in play is
    /// disturbed.
    #[cfg(feature = "std")]
    #[allow(clippy::result_large_err)]
    pub fn set_chunks(&mut self, chunks: &[Chunk<'_>]) -> Result<(), dollygrip_core::rig::RigError> {
        self.rig.with_chunks(chunks).map(|rig| self.set_rig(rig))
    }
}
