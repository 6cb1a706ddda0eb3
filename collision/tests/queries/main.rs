//! The back ends, through their public API.

mod baking;
mod floats;
#[cfg(feature = "rapier")]
mod rapier;
#[cfg(feature = "rapier")]
mod rapier_changes;
#[cfg(feature = "rapier")]
mod rapier_solids;
mod rays;
mod scenes;
mod shapes;
mod sweeps;
