//! `safe_zone`.

use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::{Stage, Take};

settings! {
    /// Not built yet.
    pub struct SafeZone {}
}

impl Stage for SafeZone {
    type State = ();

    fn step(&self, (): &mut (), _: &mut Take<'_>, _: &mut Scene<'_>) {}
}
