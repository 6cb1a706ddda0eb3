//! The same bits from the same input: hashes, snapshots, rollback and recordings.

mod damage;
mod draw;
mod game;
mod program;
mod recordings;
mod repeats;
mod reruns;
#[path = "../studio/mod.rs"]
mod studio;
