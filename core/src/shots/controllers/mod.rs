//! How a camera moves toward its shot.

mod damped;

pub use damped::{Direct, Mpc, Proportional};

use super::{Custom, stages};

stages! {
    /// How a camera moves toward its shot.
    pub enum Motion with MotionState {
        0 "custom" Custom,
        1 "direct" Direct,
        2 "proportional" Proportional,
        3 "mpc" Mpc,
    }
}
