//! `lock_on`.

use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::{Stage, Take};

settings! {
    /// Not built yet.
    pub struct LockOn {}
}

impl Stage for LockOn {
    type State = ();

    fn step(&self, (): &mut (), _: &mut Take<'_>, _: &mut Scene<'_>) {}
}
