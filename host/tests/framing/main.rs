//! Targets, prioritised framing, the dynamic camera and rails.

#[path = "../studio/mod.rs"]
mod studio;

mod dynamic;
mod jumps;
mod rails;
mod screen;
mod spiral;
mod spline;
mod targets;
mod tiers;
mod walls;
