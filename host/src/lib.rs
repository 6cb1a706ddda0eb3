//! What the `dollygrip` program is made of.

pub mod cli;
pub mod fault;
pub mod level;
pub mod output;
pub mod rigs;
pub mod scene;
pub mod score;
pub mod sim;
pub mod spreadsheet;
pub mod trace;
pub mod walk;
pub mod world;
