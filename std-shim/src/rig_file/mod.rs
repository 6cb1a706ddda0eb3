//! Rig files: TOML in metres, degrees and seconds.
//!
//! [`Rig::from_toml`](crate::Rig::from_toml) and [`Rig::from_file`](crate::Rig::from_file) load one. Everything here
//! works from the descriptions in [`schema`](dollygrip_core::schema), so a new setting needs no code of its own.

mod command;
mod encode;
mod error;
mod import;
mod layout;
mod load;
mod number;
mod outline;
mod reference;
mod spelling;
mod stored;
mod table;
mod text;
mod tree;
mod tune;

pub use command::{check_command, parse_command, parse_commands, parse_commands_for};
pub use error::RigFileError;
pub use import::{Filling, Import, Value};
pub use load::level_of;
pub use outline::{Control, Knob, outline};
pub use reference::reference;
pub use text::read_text;
pub use tune::with_number;
