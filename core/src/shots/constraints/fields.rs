//! `fields`.

use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::{Stage, Take};

settings! {
    /// Not built yet.
    pub struct Fields {}
}

impl Stage for Fields {
    type State = ();

    fn step(&self, (): &mut (), _: &mut Take<'_>, _: &mut Scene<'_>) {}
}
