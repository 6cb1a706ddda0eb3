//! What the `dollygrip` program is made of.

pub mod cli;
pub mod fault;
pub mod level;
pub mod output;
pub mod scene;
pub mod score;
pub mod spreadsheet;
pub mod trace;
pub mod walk;
