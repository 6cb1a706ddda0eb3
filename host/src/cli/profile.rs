//! `dollygrip profile`.

use std::io::Write;
use std::num::NonZeroU8;
use std::path::PathBuf;

use anyhow::Result;

use super::inputs::{self, Inputs};
use dollygrip_host_lib::files::output::Output;
use dollygrip_host_lib::reports::profile::{self, CostTotals, Timeline};
use dollygrip_host_lib::simulation::Settings;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: inputs::Args,
    #[command(flatten)]
    settings: Settings,
    /// Run each tick 1 to 255 times from the same state and keep the quickest, to leave out interruptions
    #[arg(long, default_value = "1", value_name = "TIMES")]
    repeat: NonZeroU8,
    /// Write every tick's stages as a trace for Perfetto
    #[arg(long, value_name = "OUT.json")]
    trace: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let Inputs { level, walk, rig, files } = args.inputs.load()?;
    let title = format!("{} on {}", args.inputs.rig_name(), args.inputs.title(&level));
    let output = args.trace.as_ref().map(|path| Output::create(path, &files)).transpose()?;
    let mut timeline = output.map(|output| Timeline::new(output, &title)).transpose()?;
    let mut totals = CostTotals::default();
    profile::run(&level, walk, &rig, &args.settings, args.repeat, |t, lap| {
        totals.add(t, lap);
        Ok(timeline.as_mut().map_or(Ok(()), |timeline| timeline.add(t, lap))?)
    })?;
    if let Some(timeline) = timeline {
        timeline.finish()?.commit()?;
    }
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&totals.summary())?)?;
    } else {
        write!(out, "{}", totals.summary())?;
    }
    Ok(())
}
