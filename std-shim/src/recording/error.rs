//! Why a recording cannot be read or verified.

use std::{fmt, io};

use dollygrip_core::LoadError;
use dollygrip_core::rig::RigError;

use super::Header;

/// Why a recording cannot be read or verified.
/// A replay that differs is no error, but a [`Difference`](super::Difference).
#[derive(Debug)]
#[non_exhaustive]
pub enum ReplayError {
    /// The source could not be read.
    Io(io::Error),
    /// The bytes are refused.
    Bytes {
        /// What is wrong with them.
        error: LoadError,
        /// Where the chunk at fault starts.
        offset: u64,
        /// How many whole ticks come before it.
        ticks: u64,
    },
    /// It was made by a build whose bits differ, so it cannot be verified. It can still be read and re-run.
    OtherBuild(Header),
    /// This build refuses one of its rigs.
    Rig(Box<RigError>),
    /// This build refuses one of its snapshots.
    Snapshot(LoadError),
    /// The rig has no camera of the name to look through.
    UnknownCamera,
}

impl From<io::Error> for ReplayError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<RigError> for ReplayError {
    fn from(error: RigError) -> Self {
        Self::Rig(Box::new(error))
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ours = Header::current();
        match self {
            Self::Io(error) => error.fmt(out),
            Self::Bytes { error, offset: 0, .. } => error.fmt(out),
            Self::Bytes { error, offset, ticks } => {
                write!(out, "{error} (in the chunk at byte {offset}, after {ticks} whole ticks)")
            }
            Self::OtherBuild(theirs) if theirs.behaviour_version != ours.behaviour_version => write!(
                out,
                "it was recorded with behaviour version {} and this build has {}, so their bits may differ",
                theirs.behaviour_version, ours.behaviour_version
            ),
            Self::OtherBuild(theirs) => write!(
                out,
                "it was recorded with capacities {:?} and this build has {:?}, so their bits may differ",
                theirs.capacities, ours.capacities
            ),
            Self::Rig(error) => write!(out, "in the recording, {error}"),
            Self::Snapshot(error) => write!(out, "in the recording, {error}"),
            Self::UnknownCamera => write!(out, "the rig has no camera of that name"),
        }
    }
}

impl std::error::Error for ReplayError {}
