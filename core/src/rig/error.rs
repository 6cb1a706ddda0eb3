//! Why a rig was refused.

use core::fmt;

use crate::schema::Range;
use crate::stored::LoadError;

/// Why a rig was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant)]
pub enum RigError {
    /// The bytes are not a whole baked rig.
    Bytes(LoadError),
    /// A setting is wrong.
    Setting {
        /// Which.
        path: Path,
        /// What is wrong with it.
        problem: Problem,
    },
    /// The builder was lent too few bytes.
    NoRoom {
        /// How many it needs.
        needed: usize,
    },
    /// A list has more than 65,535 items.
    LongList,
    /// It needs the feature of this name, which is not among the [`Features`](super::Features) that it was loaded with.
    NotLinked(&'static str),
    /// A chunk cannot be joined to the rig.
    Chunk {
        /// Its place in the list, counted from 0.
        index: usize,
        /// What it must be.
        rule: &'static str,
    },
}

/// The way to a setting from the top of the rig, as a slice of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(pub(super) heapless::Vec<Step, 10>);

impl core::ops::Deref for Path {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

/// One step of the way to a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Into this field.
    Field(&'static str),
    /// Into this item of a list, counted from 0.
    Item(u16),
}

/// What is wrong with a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// A number is outside this range.
    OutOfRange(&'static Range),
    /// It names no entry of this table.
    Unknown(&'static str),
    /// A name is missing.
    Unnamed,
    /// An earlier entry has the same name, or one with the same hash.
    Duplicate,
    /// It breaks this rule.
    Rule(&'static str),
    /// Its stored words make no sense.
    Malformed,
}

impl From<LoadError> for RigError {
    fn from(error: LoadError) -> Self {
        Self::Bytes(error)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(Range { min, max, unit }) => {
                write!(out, "must be from {} to {}{}{unit}", min.0, max.0, if unit.is_empty() { "" } else { " " })
            }
            Self::Unknown(table) => write!(out, "names no {table} of this rig"),
            Self::Unnamed => write!(out, "must be given"),
            Self::Duplicate => write!(out, "is the name of an earlier entry, or has the same hash as one"),
            Self::Rule(rule) => out.write_str(rule),
            Self::Malformed => write!(out, "is malformed"),
        }
    }
}

impl fmt::Display for RigError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes(error) => error.fmt(out),
            Self::Setting { path, problem } => {
                out.write_str("rig")?;
                for step in path.iter() {
                    match step {
                        Step::Field(name) => write!(out, ".{name}")?,
                        Step::Item(index) => write!(out, "[{index}]")?,
                    }
                }
                write!(out, " {problem}")
            }
            Self::NoRoom { needed } => write!(out, "the rig needs a buffer of {needed} bytes"),
            Self::NotLinked(name) => {
                write!(out, "the rig needs the feature `{name}`, which the program has not linked")
            }
            Self::Chunk { index, rule } => write!(out, "chunk {index} {rule}"),
            Self::LongList => write!(out, "a list of the rig has more than 65,535 items"),
        }
    }
}

impl core::error::Error for RigError {}
