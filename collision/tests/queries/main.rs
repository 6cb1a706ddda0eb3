//! The back ends, through their public API.

mod baking;
mod floats;
mod rays;
mod scenes;
mod shapes;
mod sweeps;
