//! Splines with arc length.

use crate::schema::settings;

settings! {
    /// Not built yet.
    pub struct Rail {
        /// Its name.
        name: crate::schema::Label = crate::schema::Label::NONE;
    }
}
