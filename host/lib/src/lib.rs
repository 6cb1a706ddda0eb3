//! What the `dollygrip` program and its playground share, in a folder for each job.
//!
//! It is not public API, and any release may change it.
#![doc(hidden)]

pub mod files;
pub mod layout;
pub mod reports;
pub mod scoring;
pub mod simulation;
pub mod yaw;
