//! The number types and the controllers, against f64 and i128. `--nocapture` prints each worst error.

mod any_bits;
mod draw;
mod floats;
mod geometry;
mod kernels;
mod matrices;
mod mpc;
mod proportional;
mod scalars;
