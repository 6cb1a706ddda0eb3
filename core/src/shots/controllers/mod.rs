//! How a camera moves toward its shot.

mod average;
mod damped;
mod flyby;
mod tether;

pub use average::Average;
pub use damped::{Direct, Mpc, Proportional};
pub use flyby::{Avoidance, Flyby};

use super::{Custom, stages};

stages! {
    /// How a camera moves toward its shot.
    pub enum Motion with MotionState, MotionCode in motions {
        1 direct Direct,
        2 proportional Proportional,
        3 mpc Mpc,
        4 flyby Flyby,
        5 average Average,
    }
}
