//! Rooms and the links between them, through which flybys find their way.

pub(crate) mod detour;
mod nodes;
pub(crate) mod room;
pub(crate) mod search;

pub use room::{Link, Room};
pub(crate) use search::{Route, Search};
