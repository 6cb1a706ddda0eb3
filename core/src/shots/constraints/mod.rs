//! What adjusts a camera's shot.

mod anticipate;
mod whiskers;

pub use anticipate::Anticipate;
pub use whiskers::Whiskers;

use super::{Custom, stages};

stages! {
    /// What adjusts a camera's shot.
    pub enum Constraint with ConstraintState {
        0 "custom" Custom,
        1 "whiskers" Whiskers,
        2 "anticipate" Anticipate,
    }
}
