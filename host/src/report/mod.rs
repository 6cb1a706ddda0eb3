//! Reports: one self-contained HTML page about a run, gathered as the run streams by.

mod charts;
pub(crate) mod html;
mod journal;
mod lookout;
pub(crate) mod map;
mod page;
mod plot;
mod thinned;

pub use self::journal::{Journal, Run};
pub use self::lookout::{Finding, Findings, Lookout, Moment};
pub use self::page::page;
