//! Why a call was refused.

use core::fmt;

use crate::Mention;

/// Why a call was refused. Nothing has changed, and the last good view stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// A number is not finite, or is far outside its range.
    BadNumber {
        /// Which input.
        name: &'static str,
        /// What it was.
        value: f64,
        /// The least and the most that it may be.
        range: [f64; 2],
    },
    /// A direction or a rotation has no length.
    NoLength {
        /// Which input.
        name: &'static str,
    },
    /// The rig has no such entry.
    Unknown {
        /// What was looked for: a table of the rig, such as "camera".
        what: &'static str,
        /// By which name.
        name: Mention,
    },
    /// There are more of something than one tick takes.
    TooMany {
        /// Of what.
        what: &'static str,
        /// How many it takes.
        most: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadNumber { name, value, range: [least, most] } => {
                write!(out, "{name} is {value:?}, and must be from {least:?} to {most:?}")
            }
            Self::NoLength { name } => write!(out, "{name} has no length"),
            Self::Unknown { what, name } => write!(out, "the rig has no {what} named {name}"),
            Self::TooMany { what, most } => write!(out, "one tick takes at most {most} {what}"),
        }
    }
}

impl core::error::Error for Error {}
