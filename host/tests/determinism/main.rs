//! The same bits from the same input: hashes, snapshots, rollback and recordings.

mod damage;
mod draw;
mod features;
mod fuzzer;
mod game;
mod program;
mod recordings;
mod repeats;
mod reruns;
mod scenes;
#[path = "../studio/mod.rs"]
mod studio;
