//! `dollygrip run`.

use std::io::Write;
use std::path::{PathBuf, absolute};

use anyhow::{Result, ensure};
use dollygrip::core::shots::Camera;
use dollygrip::recording::Recorder;
use dollygrip::{Rig, View};
use serde::Serialize;

use super::inputs::{self, Inputs};
use crate::level::Triangle;
use crate::output::Output;
use crate::score::{Figures, Scorer};
use crate::sim::{self, Settings, Tally, Watcher};
use crate::trace::{self, Cell, Frame};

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
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    figures: Figures,
    #[serde(flatten)]
    tally: Tally,
}

struct Tracer {
    writer: trace::Writer<Output>,
    rig: Rig,
}

impl Watcher for Tracer {
    fn frame(&mut self, frame: &Frame, view: &View, _: &[Triangle]) -> Result<()> {
        let rig = self.rig.view();
        let camera = rig.text_of::<Camera>(view.camera()).unwrap_or_default();
        Ok(self.writer.write(frame, &[Cell::Text(camera)])?)
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let Inputs { level, walk, rig, files } = args.inputs.load()?;
    if let (Some(trace), Some(record)) = (&args.trace, &args.record) {
        ensure!(absolute(trace)? != absolute(record)?, "--trace and --record name the same file");
    }
    let mut recording = args.record.as_ref().map(|path| Output::create(path, &files)).transpose()?;
    let tracer = args.trace.as_ref().map(|path| {
        anyhow::Ok(Tracer { writer: trace::Writer::new(Output::create(path, &files)?, &["camera"])?, rig: rig.clone() })
    });
    let mut watchers = (Scorer::new(&level.still_triangles()), tracer.transpose()?);
    let mut recorder = None;
    let tally = sim::run_by(&level, walk, &rig, &args.settings, &mut watchers, |camera, input, world| {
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
    let (scorer, tracer) = watchers;
    if let Some(tracer) = tracer {
        tracer.writer.finish()?.commit()?;
    }
    let summary = Summary { figures: scorer.finish(), tally };
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        write!(out, "{}\n{}", summary.figures, summary.tally)?;
    }
    Ok(())
}
