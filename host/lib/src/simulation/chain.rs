//! One hash for a whole run.

use anyhow::Result;
use dollygrip::core::internal::{Hasher, Wire};
use dollygrip::{Camera, View};

use super::{Cues, Watcher};

/// Chains each tick's view and state hash, so that a difference in any tick shows at the end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chain(Hasher);

impl Chain {
    /// The hash of the ticks so far.
    pub fn hash(&self) -> u64 {
        self.0.0
    }
}

impl Watcher for Chain {
    fn tick(&mut self, _: f64, _: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        view.fixed().write(&mut self.0);
        camera.state_hash().write(&mut self.0);
        Ok(())
    }
}
