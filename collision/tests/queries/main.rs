//! The back ends, through their public API.

mod baking;
mod floats;
#[cfg(feature = "rapier")]
mod rapier;
mod rays;
mod scenes;
mod shapes;
mod sweeps;
