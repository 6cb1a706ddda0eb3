//! What dollygrip's other crates and its tests need of this one. It is outside the compatibility promise: anything
//! here may change or go in any release.

pub use crate::debug::layout::{rail_lines, shape_lines};
pub use crate::director::keyed::keyed_poses;
pub use crate::director::snapshot::SNAPSHOT_FORMAT;
pub use crate::input::declare::{Column, InputField};
pub use crate::input::reading::{INPUT_FIELDS, PerInputField};
pub use crate::rail::cursor::{Cursor, RailMark};
pub use crate::rig::Checked;
pub use crate::route::room::MOST_LINKS;
pub use crate::route::search::{LINKS_A_STEP, Route, Search};
pub use crate::schema::{
    Breach, Entry, Field, Hasher, Kind, Label, List, Name, Number, Range, Record, Ref, Setting, Sink, SliceSink, Type,
    Wire, Words, word_count,
};
pub use crate::stored::{Format, HEADER_LEN, Opened};

/// The integer arithmetic under the fixed-point types.
pub mod kernel {
    pub use crate::math::kernel::{
        atan2, cross, difference, divide, dot, halve, long_division, multiply, multiply_long, narrow, normalise,
        normalise_short, round_product, round_shift, rounded, rounded_dot, sin_cos, sqrt, sums, wide,
    };
}

/// The format of a baked rig.
pub const RIG_FORMAT: Format = crate::rig::FORMAT;
