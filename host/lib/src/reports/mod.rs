//! Reports: one self-contained HTML page about a run, gathered as the run streams by.
//!
//! The folders hold the other reports, [`audit`], [`fuzz`] and [`profile`], and the [`picture`]s that the pages show.

pub mod audit;
mod blame;
mod charts;
mod findings;
pub mod fuzz;
pub mod html;
mod journal;
pub(crate) mod map;
mod page;
pub mod picture;
mod plot;
pub mod profile;
mod thinned;

pub use self::blame::Blame;
pub use self::findings::{Finding, Findings, SeenFrame, TroubleFinder};
pub use self::journal::{Journal, Run};
pub use self::page::page;
