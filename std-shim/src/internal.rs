//! What dollygrip's own program and tests need of this crate. It is outside the compatibility promise: anything here
//! may change or go in any release.

pub use crate::input_fields::{InputValues, input_bounds, with_input_values};
pub use crate::recording::chunk::FORMAT as RECORDING_FORMAT;
pub use crate::recording::favour::favouring;
pub use crate::recording::writer::Writer;
pub use crate::rig_file::load::level_of;
pub use crate::rig_file::outline::{Control, Knob, outline};
pub use crate::rig_file::reference::reference;
pub use crate::rig_file::text::read_text;
pub use crate::rig_file::tune::with_number;
