//! All of dollygrip's camera logic: `no_std`, fixed-point and allocation-free, with the same bits on every CPU.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic, clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod math;
pub mod motion;
pub mod query;
pub mod stored;
