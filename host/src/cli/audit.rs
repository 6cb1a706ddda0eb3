//! `dollygrip audit`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dollygrip::Rig;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::command_line::CommandLine;
use super::fail_on;
use super::run::Summary;
use dollygrip_host_lib::files::fault::one_line;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::output::Output;
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::reports::audit::{self, Audit, AuditOptions, Outcome, Place, WalkResult, file_stem};
use dollygrip_host_lib::reports::html::{at_moment, coordinates};
use dollygrip_host_lib::simulation::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// An OBJ, glTF or GLB file [default: the one that the rig names]
    #[arg(required_unless_present = "rig")]
    level: Option<PathBuf>,
    /// A rig file, a baked rig or the name of a preset [default: third_person]
    #[arg(long, value_name = "TOML")]
    rig: Option<PathBuf>,
    /// The folder for index.html, and for a recording and a walk of each of the worst places
    #[arg(long, default_value = "audit", value_name = "DIR")]
    out: PathBuf,
    /// How many of the worst places to show and record
    #[arg(long, default_value_t = 8, value_name = "N")]
    places: u8,
    #[command(flatten)]
    audit_options: AuditOptions,
    #[command(flatten)]
    options: LoadOptions,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    limits: fail_on::Args,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let loaded = args.rig.as_deref().map(|path| rigs::load(path, &args.options)).transpose()?;
    let (rig, imported) = loaded.unwrap_or_else(|| (Rig::third_person(), Vec::new()));
    let level_file = args.level.as_deref().or(rigs::level(&imported));
    let level_file = level_file.context("the rig names no level; give one, as in `dollygrip audit castle.glb`")?;
    let level = Level::load(level_file, &args.options)?;
    let inputs: Vec<PathBuf> = level.files.iter().chain(&args.rig).chain(&imported).cloned().collect();
    let audit = Audit::new(&level, &rig, &args.settings, &args.audit_options)?;
    std::fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;
    let mut page = Output::create(&args.page(), &inputs)?;

    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(args.audit_options.walks.into())
        .with_style(ProgressStyle::with_template("[{bar:30}] {pos}/{len} walks, {eta} left")?.progress_chars("#-"))
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    let outcome = audit.run(|| progress.inc(1))?;
    drop(progress);

    let worst = &outcome.places[..outcome.places.len().min(args.places.into())];
    let mut files = Vec::new();
    for (index, (place, bytes)) in worst.iter().zip(audit.record(worst)?).enumerate() {
        let create = |extension| Output::create(&args.file(index, extension), &inputs);
        let (mut recording, mut walk) = (create("dgp")?, create("csv")?);
        recording.write_all(&bytes)?;
        audit.write_walk(place, &mut walk)?;
        files.extend([recording, walk]);
    }
    let commands: Vec<_> = (0..worst.len()).map(|index| args.commands(index)).collect::<Result<_>>()?;
    let title = level_file.file_name().unwrap_or_default().to_string_lossy();
    page.write_all(audit::page(&title, &args.facts(&audit), &audit, &outcome, &commands)?.as_bytes())?;
    files.into_iter().chain([page]).try_for_each(Output::commit)?;

    let print = if args.json { print_json } else { print };
    let printed = print(args, &audit, &outcome, worst, out);
    let walks = (1..).zip(&outcome.walks);
    args.limits
        .check(walks.map(|(n, walk)| (format!(" in walk {n}"), &walk.findings.figures, &walk.tally)))
        .and(printed)
}

impl Args {
    fn page(&self) -> PathBuf {
        self.out.join("index.html")
    }

    fn file(&self, index: usize, extension: &str) -> PathBuf {
        self.out.join(format!("{}.{extension}", file_stem(index)))
    }

    fn facts(&self, audit: &Audit) -> [(&'static str, String); 3] {
        let (AuditOptions { walks, seconds, seed, radius, rough, enemies, .. }, floor) =
            (&self.audit_options, &audit.floor);
        let beyond = if floor.is_cut_short() { format!("; more lies beyond --radius {radius}") } else { String::new() };
        let rough = if *rough { ", rough" } else { "" };
        let enemies = if *enemies > 0 { format!(", with up to {enemies} enemies") } else { String::new() };
        [
            ("rig", self.rig_or_preset().display().to_string()),
            ("floor", format!("{:.0} m² from {}{beyond}", floor.area(), coordinates(floor.start()))),
            ("walks", format!("{walks} of {seconds} s, seed {seed}{rough}{enemies}")),
        ]
    }

    /// The shell commands that repeat a place's trouble, and that open its walk in the playground.
    fn commands(&self, index: usize) -> Result<[String; 2]> {
        let of = |subcommand| {
            let level = CommandLine::new(subcommand).file("level", self.level.as_ref());
            level
                .file("walk", Some(self.file(index, "csv")))
                .file("rig", Some(self.rig_or_preset()))
                .loading(&self.options)
        };
        Ok([of("run").running(&self.settings).text()?, of("play").ticking(&self.settings).text()?])
    }

    fn rig_or_preset(&self) -> &Path {
        self.rig.as_deref().unwrap_or(Path::new("third_person"))
    }
}

fn print(args: &Args, audit: &Audit, outcome: &Outcome, worst: &[Place], out: &mut dyn Write) -> Result<()> {
    let list = |counts: &std::collections::BTreeMap<dollygrip_host_lib::scoring::Trouble, usize>| {
        counts.iter().map(|(trouble, count)| format!("{count} {}", trouble.name())).collect::<Vec<_>>().join(", ")
    };
    let found = match outcome.places.len() {
        0 => "no trouble".into(),
        1 => format!("{}, in one place", list(&outcome.counts)),
        places if places > worst.len() => {
            format!("{}, in {places} places; the worst {} follow", list(&outcome.counts), worst.len())
        }
        places => format!("{}, in {places} places", list(&outcome.counts)),
    };
    let figures = || outcome.walks.iter().map(|walk| &walk.findings.figures);
    let totals = format!(
        "{}, {} clipped; the hero is hidden for at most {:.2} s",
        figures().map(|figures| figures.frames).sum::<u64>(),
        figures().map(|figures| figures.clipped_frames).sum::<u64>(),
        figures().map(|figures| figures.longest_hidden_s).fold(0.0, f64::max),
    );
    let results = [("frames", totals), ("found", found), ("map", args.page().display().to_string())];
    for (name, value) in args.facts(audit).into_iter().chain(results) {
        writeln!(out, "{name:7}{}", one_line(&value))?;
    }
    for (index, place) in worst.iter().enumerate() {
        let Place { position, counts, worst, .. } = place;
        writeln!(out, "\n{}. at {}: {}", index + 1, coordinates(*position), list(counts))?;
        let ([run, play], [culprit, remedy]) = (args.commands(index)?, worst.diagnosis());
        writeln!(out, "   {} at {:.2} s of: {}", worst.trouble.name(), worst.start_s, one_line(&run))?;
        writeln!(out, "   {} {}\n   try: {remedy}", worst.trouble.meaning(), one_line(&culprit))?;
        writeln!(out, "   open it: {}", one_line(&at_moment(&play, worst.start_s)))?;
    }
    Ok(())
}

fn print_json(args: &Args, audit: &Audit, outcome: &Outcome, worst: &[Place], out: &mut dyn Write) -> Result<()> {
    let place = |(index, place): (usize, &Place)| {
        let (worst, [run, play]) = (&place.worst, args.commands(index)?);
        let [culprit, remedy] = worst.diagnosis();
        Ok(json!({
            "position": place.position.to_array(),
            "score": place.score,
            "counts": place.counts,
            "worst": { "kind": worst.trouble, "start_s": worst.start_s, "duration_s": worst.duration_s },
            "camera": worst.blame().camera(),
            "blending_from": worst.blame().blending_from(),
            "cause": culprit,
            "remedy": remedy,
            "recording": args.file(index, "dgp").to_string_lossy(),
            "walk": args.file(index, "csv").to_string_lossy(),
            "command": run,
            "play_command": at_moment(&play, worst.start_s),
        }))
    };
    let walk = |walk: &WalkResult| Summary { figures: walk.findings.figures.clone(), tally: walk.tally.clone() };
    let summary = json!({
        "start": audit.floor.start().to_array(),
        "floor_m2": audit.floor.area().round(),
        "floor_cut_short": audit.floor.is_cut_short(),
        "counts": outcome.counts,
        "places": worst.iter().enumerate().map(place).collect::<Result<Vec<_>>>()?,
        "places_unlisted": outcome.places.len() - worst.len(),
        "walks": outcome.walks.iter().map(walk).collect::<Vec<_>>(),
    });
    Ok(writeln!(out, "{summary}")?)
}
