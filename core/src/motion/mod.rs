//! Controllers that move a value toward a goal. They are pure functions: the caller holds the state.
//!
//! Both land exactly on a resting goal and then stay there, and neither moves when `dt` is 0.

mod mpc;
mod proportional;

pub use mpc::Mpc;
pub use proportional::{proportional, proportional_angle, proportional_coord, proportional_turn};
