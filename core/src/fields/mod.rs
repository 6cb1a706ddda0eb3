//! Forces that a designer places.

use crate::schema::settings;

settings! {
    /// Not built yet.
    pub struct Field {
        /// Its name.
        name: crate::schema::Label = crate::schema::Label::NONE;
    }
}
