//! The playground: a small game round the real camera, with a timeline and a tuning panel.
//!
//! Only [`window`] needs a display.

mod body;
mod door;
mod edit;
mod game;
mod session;
mod set;
mod take;
mod tuning;
mod unbake;
mod understudy;
pub mod window;

pub use self::edit::Step;
pub use self::game::{Action, Controls};
pub use self::session::Session;
pub use self::set::{Extra, Role, Set};
pub use self::take::{Moment, Take};
pub use self::tuning::Tuning;

/// Seconds in a tick. It is `dollygrip run`'s default, so a saved walk runs as it was played.
pub const DT: f64 = 1.0 / 60.0;

/// The first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is not in the folder.
fn unused_path(folder: &std::path::Path, stem: &str, extension: &str) -> std::path::PathBuf {
    let mut paths = (1..).map(|count| folder.join(format!("{stem}-{count}.{extension}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// The yaw in degrees that looks along a direction.
fn yaw_of(direction: glam::DVec3) -> f64 {
    libm::atan2(-direction.x, -direction.z).to_degrees()
}
