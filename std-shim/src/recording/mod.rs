//! Recordings (`.dgp`): everything that a camera was told, asked and showed, so that it replays with no level.
//!
//! ```
//! use dollygrip::recording::{self, Recorder};
//! use dollygrip::{Camera, Input, OpenSpace, Rig};
//!
//! let mut camera = Camera::new(Rig::third_person());
//! let mut recorder = Recorder::start(&camera, Vec::new());
//! for step in 0..100 {
//!     recorder.update(&mut camera, 1.0 / 60.0, &Input::new([0.1 * f64::from(step), 0.0, 0.0]), &OpenSpace)?;
//! }
//! let bytes = recorder.finish()?;
//!
//! let found = recording::verify(bytes.as_slice(), &())?;
//! assert_eq!((found.ticks, found.whole, found.difference), (100, true, None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod chunk;
mod difference;
mod entry;
mod error;
pub(crate) mod favour;
mod query;
mod reader;
mod recorder;
mod rerun;
mod verify;
pub(crate) mod writer;

pub use difference::{Difference, Field, Mismatch};
pub(crate) use entry::snapshot;
pub use entry::{Entry, Header, Tick};
pub use error::ReplayError;
pub use query::Query;
pub use reader::Reader;
pub use recorder::Recorder;
pub use rerun::Rerun;
pub use verify::{Verification, Verifier, verify};
