//! `dollygrip run`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use dollygrip::core::shots::Camera;
use dollygrip::recording::Recorder;
use dollygrip::{Rig, View};
use serde::Serialize;

use super::fail_on;
use super::inputs::{self, Inputs};
use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::files::output::{Output, is_same_place};
use dollygrip_host_lib::files::trace::{self, Cell, Frame};
use dollygrip_host_lib::reports::{self, Journal};
use dollygrip_host_lib::scoring::{Figures, Scorer, Tree};
use dollygrip_host_lib::simulation::{self, Cues, Settings, Tally, Watcher};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: inputs::Args,
    #[command(flatten)]
    settings: Settings,
    /// Write a CSV row for each drawn frame
    #[arg(long, value_name = "OUT.csv")]
    trace: Option<PathBuf>,
    /// Record every tick, for `dollygrip replay`
    #[arg(long, value_name = "OUT.dgp")]
    record: Option<PathBuf>,
    /// Write one self-contained page: the figures, a map, plots and pictures of each incident
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    limits: fail_on::Args,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub figures: Figures,
    #[serde(flatten)]
    pub tally: Tally,
}

struct Tracer {
    writer: trace::Writer<Output>,
    rig: Rig,
}

impl Watcher for Tracer {
    fn tick(&mut self, _: f64, _: &Cues, _: &View, camera: &mut dollygrip::Camera) -> Result<()> {
        // Chunks bring cameras of their own.
        self.rig.clone_from(camera.rig());
        Ok(())
    }

    fn frame(&mut self, frame: &Frame, view: &View, _: &[Triangle]) -> Result<()> {
        let rig = self.rig.fixed();
        let camera = rig.text_of::<Camera>(view.camera()).unwrap_or_default();
        Ok(self.writer.write(frame, &[Cell::Text(camera)])?)
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let Inputs { level, walk, rig, files } = args.inputs.load()?;
    let outputs = [("trace", &args.trace), ("record", &args.record), ("report", &args.report)];
    for (first, second) in [(0, 1), (0, 2), (1, 2)].map(|(a, b)| (outputs[a], outputs[b])) {
        if let (Some(a), Some(b)) = (first.1, second.1) {
            ensure!(!is_same_place(a, b), "--{} and --{} name the same file", first.0, second.0);
        }
    }
    let page = args.report.as_ref().map(|path| Output::create(path, &files)).transpose()?;
    let mut recording = args.record.as_ref().map(|path| Output::create(path, &files)).transpose()?;
    let tracer = args.trace.as_ref().map(|path| {
        let is_all = path == Path::new("-") && page.is_none() && recording.is_none() && args.limits.is_empty();
        let output = if is_all { Output::while_read() } else { Output::create(path, &files)? };
        anyhow::Ok(Tracer { writer: trace::Writer::new(output, &["camera"])?, rig: rig.clone() })
    });
    let tree = Arc::new(Tree::new(&level.still_triangles()));
    let journal = page.is_some().then(|| Journal::new(Scorer::sharing(tree.clone())));
    let mut watchers = (Scorer::sharing(tree), (tracer.transpose()?, journal));
    let mut recorder = None;
    let tally = simulation::run_by(&level, walk, &rig, &args.settings, &mut watchers, |camera, input, world| {
        if let Some(output) = recording.take() {
            recorder = Some(Recorder::start(camera, output));
        }
        match &mut recorder {
            Some(recorder) => recorder.update_fixed(camera, input, world, &()),
            None => camera.update_fixed(input, world, &()),
        }
    })?;
    if let Some(recorder) = recorder {
        recorder.finish()?.commit()?;
    }
    let (scorer, (tracer, journal)) = watchers;
    if let Some(tracer) = tracer {
        tracer.writer.finish()?.commit()?;
    }
    if let Some((mut page, journal)) = page.zip(journal) {
        let mut run = journal.finish(&args.inputs.rig_name(), tally.clone());
        run.play_command = args.inputs.play_command(&level, None, &args.settings)?;
        let mut facts = args.inputs.facts(&level, &args.settings);
        facts.insert(0, ("rig", run.name.clone()));
        page.write_all(reports::page(&args.inputs.title(&level), &facts, &level, &[run])?.as_bytes())?;
        page.commit()?;
    }
    let summary = Summary { figures: scorer.finish(), tally };
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        write!(out, "{}\n{}", summary.figures, summary.tally)?;
    }
    args.limits.check([(String::new(), &summary.figures, &summary.tally)])
}
