//! The integer kernels under the number types. None needs `i128`, nor a 64-bit division on a 32-bit CPU.
//!
//! Most test a number's upper word for the common case, in which nothing can overflow, and leave the rest to a function
//! that is out of the way. Those with a shift are always inlined, so that it is a constant.

mod product;
mod quotient;
mod root;
mod series;
mod sum;

pub use product::{
    cross, dot, multiply, multiply_long, narrow, round_product, round_shift, rounded, rounded_dot, wide,
};
pub use quotient::{divide, long_division};
pub use root::{normalise, normalise_short, sqrt};
pub use series::{atan2, halve, sin_cos};
pub use sum::{difference, sums};

/// Whether the CPU has 64-bit registers. That changes how a result is reached, and never its bits.
const WIDE: bool = cfg!(target_pointer_width = "64");
