//! `dynamic`.

use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::{Stage, Take};

settings! {
    /// Not built yet.
    pub struct Dynamic {}
}

impl Stage for Dynamic {
    type State = ();

    fn step(&self, (): &mut (), _: &mut Take<'_>, _: &mut Scene<'_>) {}
}
