//! Ways through the volumes that a rig lists.

use crate::schema::{settings, state};

settings! {
    /// Not built yet.
    pub struct Room {
        /// Its name.
        name: crate::schema::Label = crate::schema::Label::NONE;
    }
}

state! {
    pub(crate) struct Route {}
}

impl Route {}
