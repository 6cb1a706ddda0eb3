//! The command line, one file a subcommand.

mod audit;
mod bake;
mod check;
mod command_line;
mod compare;
mod fail_on;
mod fuzz;
mod inputs;
mod inspect;
#[cfg(feature = "play")]
mod play;
mod profile;
mod replay;
mod run;
mod scenes;

use std::io::Write;

use anyhow::Result;
use clap::{Parser, Subcommand};

pub use self::fail_on::LimitsBroken;

/// Runs, scores and replays game cameras.
#[derive(Parser)]
#[command(name = "dollygrip", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Walk a level in a window, see what the camera does, and tune it
    #[cfg(feature = "play")]
    Play(Box<play::Args>),
    /// Run a camera along a walk through a level, and score it
    Run(Box<run::Args>),
    /// Run two rigs along the same walk, and set their figures side by side
    Compare(Box<compare::Args>),
    /// Walk all over a level, and map where the camera has trouble
    Audit(Box<audit::Args>),
    /// Drive a rig through its zones, states, requests and sequences, and check every tick against a model
    Fuzz(Box<fuzz::Args>),
    /// Run a camera along a walk, and measure the time and the queries of each stage of its tick
    Profile(Box<profile::Args>),
    /// Verify a recording bit for bit, or run it again in a level or through another camera
    Replay(Box<replay::Args>),
    /// Validate a rig, warn of what cannot work in it and, given a walk, list its fragile blends
    Check(Box<check::Args>),
    /// Write a rig or a level as bytes that load without an allocator, or derive a level's rooms for flybys
    Bake(bake::Args),
    /// Count and measure the triangles of a level
    Inspect(inspect::Args),
    /// List the built-in scenes, or export one as files
    Scenes(scenes::Args),
}

impl Cli {
    /// Runs the subcommand, which prints to `out`.
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        match self.command {
            #[cfg(feature = "play")]
            Command::Play(args) => play::run(&args),
            Command::Run(args) => run::run(&args, out),
            Command::Compare(args) => compare::run(&args, out),
            Command::Audit(args) => audit::run(&args, out),
            Command::Fuzz(args) => fuzz::run(&args, out),
            Command::Profile(args) => profile::run(&args, out),
            Command::Replay(args) => replay::run(&args, out),
            Command::Check(args) => check::run(&args, out),
            Command::Bake(args) => bake::run(&args, out),
            Command::Inspect(args) => inspect::run(&args, out),
            Command::Scenes(args) => scenes::run(&args, out),
        }?;
        Ok(out.flush()?)
    }
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
