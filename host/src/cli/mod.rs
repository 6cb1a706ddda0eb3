//! The command line, one file a subcommand.

mod inspect;
mod scenes;

use std::io::Write;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Runs, scores and replays game cameras.
#[derive(Parser)]
#[command(name = "dollygrip", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count and measure the triangles of a level
    Inspect(inspect::Args),
    /// List the built-in scenes, or export one as files
    Scenes(scenes::Args),
}

impl Cli {
    /// Runs the subcommand, which prints to `out`.
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        match self.command {
            Command::Inspect(args) => inspect::run(&args, out),
            Command::Scenes(args) => scenes::run(&args, out),
        }?;
        Ok(out.flush()?)
    }
}
