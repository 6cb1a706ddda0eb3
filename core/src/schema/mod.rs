//! Settings and state, each declared once.
//!
//! A declaration yields the struct, its stored form ([`Wire`]) and, for settings, a description of every field
//! ([`Type`]). Parsing, baking, validation, the reference page, snapshots and hashing all work from those.

mod declare;
mod handle;
mod initial;
mod types;
mod wire;

pub(crate) use declare::{choice, closed_state, first, kinds, range, settings, state, stored_fields};
pub use handle::{Entry, Label, List, Name, Ref};
pub(crate) use initial::Initial;
pub use types::{Breach, Field, Kind, Number, Range, Record, Setting, Type};
pub use wire::{Hasher, Sink, SliceSink, Wire, Words, word_count};
pub(crate) use wire::{fill_field, write_field};
