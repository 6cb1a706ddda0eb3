//! All of dollygrip's camera logic: `no_std`, fixed-point and allocation-free, with the same bits on every CPU.
//!
//! A designer authors a [`Rig`]. A [`Director`] takes it, with one tick's [`Input`] and a [`World`] to ask, and gives
//! a [`View`]. Each stage of the tick is the module of that name:
//!
//! [`subjects`] → [`select`] → [`shots`] → [`blend`] → [`guard`] → [`overlay`] → [`view`]
//!
//! Games that work in floats use the `dollygrip` crate, which wraps this one.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic, clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod blend;
pub mod debug;
pub mod director;
pub mod fields;
pub mod frame;
pub mod guard;
mod history;
pub mod input;
#[doc(hidden)]
pub mod internal;
mod lens;
mod lists;
pub mod math;
pub mod motion;
mod obstacles;
pub mod overlay;
mod pose;
pub mod probe;
pub mod query;
pub mod rail;
pub mod rig;
pub mod route;
mod schema;
pub mod select;
mod shape;
mod shot;
pub mod shots;
mod stored;
pub mod subjects;
mod time;
pub mod view;

/// What a behaviour, a constraint or a motion controller can see in a tick.
pub mod scene {
    pub use crate::shots::Scene;
}

pub use director::Director;
pub use input::{Command, Input};
pub use query::World;
pub use rig::Rig;
pub use schema::Name;
pub use stored::{Fault, LoadError};
pub use view::View;
