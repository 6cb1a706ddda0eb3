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
pub mod input;
#[doc(hidden)]
pub mod internal;
mod lists;
pub mod math;
pub mod motion;
mod obstacles;
pub mod overlay;
pub mod probe;
pub mod query;
pub mod rail;
pub mod rig;
pub mod route;
pub mod scene;
mod schema;
pub mod select;
pub mod shots;
mod stored;
pub mod subjects;
pub mod view;

pub use director::Director;
pub use input::{Command, Input};
pub use query::World;
pub use rig::Rig;
pub use schema::Name;
pub use stored::{Fault, LoadError};
pub use view::View;
