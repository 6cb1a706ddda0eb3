//! The `dollygrip` program's command line and built-in scenes.
//!
//! This is a library only so that the project's tests and benchmarks can reach it. It is not public API, and any
//! release may change it.
#![doc(hidden)]

pub mod cli;
pub mod scenes;
