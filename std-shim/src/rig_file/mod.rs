//! Rig files: TOML in metres, degrees and seconds.
//!
//! [`Rig::from_toml`](crate::Rig::from_toml) and [`Rig::from_file`](crate::Rig::from_file) load one.

// Everything here works from the descriptions that the core's `settings!` gives, so a new setting needs no code of its own.

mod command;
mod encode;
mod error;
mod import;
mod layout;
pub(crate) mod load;
mod number;
pub(crate) mod outline;
pub(crate) mod reference;
mod spelling;
mod stored;
mod table;
pub(crate) mod text;
mod tree;
pub(crate) mod tune;

pub use command::{parse_command, parse_commands, parse_commands_for};
pub use error::RigFileError;
pub use import::{Filling, Import, Value};
