//! Reports, comparisons, limits, audits, profiles, and the pictures and walks that they are made of.

mod audit;
mod bench;
mod blame;
mod fuzz;
mod moves;
mod pages;
mod pictures;
mod profile;
mod soak;
mod wander;
