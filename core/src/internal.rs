//! What dollygrip's other crates and its tests need of this one. It is outside the compatibility promise: anything
//! here may change or go in any release.

pub use crate::director::snapshot::SNAPSHOT_FORMAT;
pub use crate::input::declare::{Column, InputField};
pub use crate::input::reading::{INPUT_FIELDS, PerInputField};
pub use crate::rail::cursor::{Cursor, Mark};
pub use crate::rig::Checked;
pub use crate::route::room::MOST_LINKS;
pub use crate::route::search::{LINKS_A_STEP, Route, Search};
pub use crate::schema::*;
pub use crate::stored::{Format, HEADER_LEN, Opened};

/// The integer arithmetic under the fixed-point types.
pub mod kernel {
    pub use crate::math::kernel::*;
}

/// The format of a baked rig.
pub const RIG_FORMAT: Format = crate::rig::FORMAT;
