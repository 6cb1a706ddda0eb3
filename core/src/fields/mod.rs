//! Forces that a designer places.

mod shift;

pub(crate) use shift::{Rank, Shift};

use crate::schema::settings;

settings! {
    /// Not built yet.
    pub struct Field {
        /// Its name.
        name: crate::schema::Label = crate::schema::Label::NONE;
    }
}
