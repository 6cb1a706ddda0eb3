//! Targets, prioritised framing, the dynamic camera and rails.

#[path = "../studio/mod.rs"]
mod studio;

mod spline;
