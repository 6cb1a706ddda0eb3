//! Reads and writes users' files: levels, rigs, walks and traces.

pub mod fault;
pub mod import;
pub mod level;
pub mod output;
pub mod paths;
pub mod rigs;
pub mod spreadsheet;
pub mod trace;
pub mod walk;
