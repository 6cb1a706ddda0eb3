//! The playground: a small game round the real camera, with a timeline and an editor.
//!
//! Only [`window`] needs a display. This is not public API, and any release may change it.
#![doc(hidden)]

mod body;
mod car;
mod door;
mod edit;
pub mod editor;
mod game;
mod genre;
mod history;
mod lathe;
mod play_level;
mod player;
mod preview;
mod recording;
mod script;
mod session;
mod start;
mod take;
mod tuning;
mod unbake;
mod watch;
pub mod window;

pub use self::edit::{Edit, Step};
pub use self::play_level::{DrawnTarget, PlayLevel, TargetRole};
pub use self::player::{Action, Controls};
pub use self::recording::Recording;
pub use self::session::Session;
pub use self::take::{Moment, Take};
pub use self::tuning::Tuning;

/// Seconds in a tick. It is `dollygrip run`'s default, so a saved walk runs as it was played.
pub const DT: f64 = 1.0 / 60.0;
