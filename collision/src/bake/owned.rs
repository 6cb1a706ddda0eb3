//! A mesh that owns its bytes.

use alloc::vec::Vec;
use core::fmt;

use dollygrip_core::LoadError;
use dollygrip_core::internal::HEADER_LEN;
use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use crate::Mesh;

/// Baked bytes that are known to be sound.
#[derive(Clone, PartialEq, Eq)]
pub struct OwnedMesh(pub(super) Vec<u8>);

impl OwnedMesh {
    /// Checks baked bytes and keeps them.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, LoadError> {
        let bytes = bytes.into();
        Mesh::load(&bytes)?;
        Ok(Self(bytes))
    }

    /// The bytes to store, for [`Mesh::load`] or [`Self::from_bytes`].
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// A view of it, for the cost of reading a header.
    #[inline]
    pub fn mesh(&self) -> Mesh<'_> {
        self.0.get(HEADER_LEN..).and_then(Mesh::over).unwrap_or(Mesh::EMPTY)
    }
}

impl World for OwnedMesh {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.mesh().ray(from, delta, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.mesh().sweep(from, delta, radius, layers)
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.mesh().fan(from, deltas, layers, answers);
    }
}

impl fmt::Debug for OwnedMesh {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mesh().fmt(out)
    }
}
