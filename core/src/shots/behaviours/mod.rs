//! What proposes a camera's shot.

mod fixed;
mod follow;
mod supplied;

pub use fixed::Fixed;
pub use follow::Follow;
pub use supplied::Supplied;

use super::{Custom, stages};

stages! {
    /// What proposes a camera's shot.
    pub enum Behaviour with BehaviourState {
        0 "custom" Custom,
        1 "follow" Follow,
        2 "fixed" Fixed,
        3 "supplied" Supplied,
    }
}
