//! `dollygrip fuzz`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use dollygrip_host_lib::files::fault::one_line;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::paths::has_extension;
use dollygrip_host_lib::files::{output, rigs};
use dollygrip_host_lib::reports::audit::point;
use dollygrip_host_lib::reports::fuzz::{Case, Fuzz, Outcome, RATE};
use dollygrip_host_lib::reports::html::at_moment;
use glam::DVec3;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, json};

use super::command_line::CommandLine;
use super::{LimitsBroken, counted};

/// Runs are shared among the cores this many at a time, and the clock is read between.
const BATCH: u32 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A rig file, a baked rig or the name of a preset
    #[arg(long, value_name = "FILE")]
    rig: PathBuf,
    /// An OBJ, glTF or GLB file, on whose floor the hero is put [default: the rig's, or open space]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Where to explore the level's floor from, in metres after --scale [default: found]
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    spawn: Option<DVec3>,
    /// How many runs of ten seconds to play
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Play runs for this long instead
    #[arg(long, value_name = "S", conflicts_with = "runs", value_parser = clap::value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// The same seed gives the same runs
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u32,
    /// The folder for a walk and a recording of each finding
    #[arg(long, default_value = "findings", value_name = "DIR")]
    out: PathBuf,
    #[command(flatten, next_help_heading = "Level options")]
    options: LoadOptions,
    /// Print one JSON object
    #[arg(long, help_heading = None)]
    json: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let (rig, imported) = rigs::load(&args.rig, &args.options)?;
    let level =
        args.level.as_deref().or(rigs::level(&imported)).map(|path| Level::load(path, &args.options)).transpose()?;
    // A rig may take its cameras from a file that has no floor.
    let level = level.filter(|level| args.level.is_some() || !level.parts.is_empty());
    anyhow::ensure!(level.is_some() || args.spawn.is_none(), "--spawn needs a --level, or a rig that names one");
    let is_text = has_extension(&args.rig, &["toml"]) && args.rig.is_file();
    let source = if is_text { dollygrip::internal::read_text(&args.rig)? } else { String::new() };
    let fuzz = Fuzz::new(&rig, &source, level.as_ref().map(|level| (level, args.spawn)), args.seed)?;
    let outcome = args.play(&fuzz)?;

    let files = level.iter().flat_map(|level| &level.files);
    let (cases, inputs) = (fuzz.cases(&outcome), Vec::from_iter(files.chain(&imported).chain([&args.rig]).cloned()));
    for case in &cases {
        std::fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;
        output::write(&args.file(case, "csv"), &inputs, |file| fuzz.write_walk(&case.steps, file))?;
        output::write(&args.file(case, "dgp"), &inputs, |file| fuzz.write_recording(&case.steps, file))?;
    }
    let print = if args.json { print_json } else { print };
    let printed = print(args, &fuzz, &outcome, &cases, out);
    if cases.is_empty() { printed } else { Err(LimitsBroken(counted(cases.len(), "finding")).into()) }
}

impl Args {
    fn play(&self, fuzz: &Fuzz<'_>) -> Result<Outcome> {
        let (start, mut outcome) = (Instant::now(), Outcome::default());
        let (goal, unit) = self.seconds.map_or((self.runs, "runs"), |seconds| (seconds, "s"));
        // It draws on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template(&format!("[{{bar:30}}] {{pos}}/{{len}} {unit}, {{eta}} left"))?;
        let progress =
            ProgressBar::new(goal.into()).with_style(style.progress_chars("#-")).with_finish(ProgressFinish::AndClear);
        while progress.position() < u64::from(goal) {
            let end = outcome.runs.saturating_add(BATCH);
            fuzz.play(outcome.runs..if self.seconds.is_some() { end } else { end.min(goal) }, &mut outcome);
            progress.set_position(if self.seconds.is_some() { start.elapsed().as_secs() } else { outcome.runs.into() });
        }
        Ok(outcome)
    }

    /// The command that opens a finding in the playground, at the tick that broke the rule.
    fn play_command(&self, case: &Case) -> Result<String> {
        let files = CommandLine::new("play").file("level", self.level.as_ref()).file("rig", Some(&self.rig));
        let command = files.file("recording", Some(self.file(case, "dgp"))).loading(&self.options).text()?;
        Ok(at_moment(&command, f64::from(case.finding.tick.saturating_sub(1)) / f64::from(RATE)))
    }

    fn file(&self, case: &Case, extension: &str) -> PathBuf {
        self.out.join(format!("{}.{extension}", case.finding.rule.word()))
    }
}

fn print(args: &Args, fuzz: &Fuzz<'_>, outcome: &Outcome, cases: &[Case], out: &mut dyn Write) -> Result<()> {
    let reach = &outcome.reach;
    let percent = |(what, count): (&str, u64)| {
        format!("{} {:.1}%", what.replace('_', " "), 100.0 * count as f64 / reach.ticks as f64)
    };
    let reached = Vec::from_iter(reach.counts().into_iter().filter(|(_, count)| *count > 0).map(percent));
    writeln!(
        out,
        "{}, seed {}: {}",
        counted(outcome.runs as usize, "run"),
        args.seed,
        counted(cases.len(), "finding")
    )?;
    if !reached.is_empty() {
        writeln!(out, "ticks with: {}", reached.join(", "))?;
    }
    for warning in fuzz.warnings(outcome) {
        writeln!(out, "warning: {}", one_line(&warning))?;
    }
    for case in cases {
        writeln!(
            out,
            "\n{}, in {}: {}.",
            case.finding.rule.word(),
            counted(case.runs as usize, "run"),
            one_line(&case.finding.to_string())
        )?;
        fuzz.tell(&case.steps).iter().try_for_each(|step| writeln!(out, "  {}", one_line(step)))?;
        let [walk, recording] =
            ["csv", "dgp"].map(|extension| one_line(&args.file(case, extension).display().to_string()));
        writeln!(out, "  saved as {walk} and {recording}")?;
        writeln!(out, "  open it: {}", one_line(&args.play_command(case)?))?;
    }
    Ok(())
}

fn print_json(args: &Args, fuzz: &Fuzz<'_>, outcome: &Outcome, cases: &[Case], out: &mut dyn Write) -> Result<()> {
    let finding = |case: &Case| {
        Ok(json!({
            "rule": case.finding.rule.word(),
            "tick": case.finding.tick,
            "message": case.finding.message,
            "runs": case.runs,
            "steps": fuzz.tell(&case.steps),
            "walk": args.file(case, "csv").to_string_lossy(),
            "recording": args.file(case, "dgp").to_string_lossy(),
            "play_command": args.play_command(case)?,
        }))
    };
    let counts = [("ticks", outcome.reach.ticks)].into_iter().chain(outcome.reach.counts());
    let summary = json!({
        "runs": outcome.runs,
        "findings": cases.iter().map(finding).collect::<Result<Vec<_>>>()?,
        "warnings": fuzz.warnings(outcome),
        "reached": Map::from_iter(counts.map(|(what, count)| (what.into(), count.into()))),
    });
    Ok(writeln!(out, "{summary}")?)
}
