//! `dollygrip replay`.

mod summary;

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use dollygrip::core::math::Dt;
use dollygrip::core::shots::Camera;
use dollygrip::recording::{Entry, Reader, ReplayError, Rerun, Verifier};
use dollygrip::{Name, Rig, Space, View};

use self::summary::{Drift, Summary};
use crate::scenes;
use dollygrip_host_lib::files::fault::quoted;
use dollygrip_host_lib::files::level::LoadOptions;
use dollygrip_host_lib::files::output::Output;
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::files::trace::{self, Cell};
use dollygrip_host_lib::simulation;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld};

#[derive(clap::Args)]
pub struct Args {
    /// A recording, from `dollygrip run --record` or a game
    #[arg(value_name = "FILE.dgp")]
    recording: PathBuf,
    /// Also run its input again in this level: an OBJ, glTF or GLB file [default: the one that --rig names]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Also run its input again in the level of this built-in scene
    #[arg(long, value_name = "NAME", conflicts_with = "level")]
    scene: Option<String>,
    /// Also look through this camera; without a level, nothing is in its way
    #[arg(long, value_name = "CAMERA")]
    through: Option<String>,
    /// Also run its input again with this rig file, baked rig or preset
    #[arg(long, value_name = "TOML")]
    rig: Option<PathBuf>,
    #[command(flatten)]
    options: LoadOptions,
    /// Write a CSV row for each tick: the view of the re-run if there is one, or else the stored view
    #[arg(long, value_name = "OUT.csv")]
    trace: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let summary = replay(args)?;
    match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&summary)?)?,
        false => write!(out, "{summary}")?,
    }
    let name = args.recording.display();
    match (summary.difference, summary.declined) {
        (Some(difference), _) => bail!("{name}: the replay differs at {difference}"),
        (_, Some(reason)) if summary.rerun.is_none() && args.trace.is_none() => bail!("{name}: not verified: {reason}"),
        _ => Ok(()),
    }
}

fn replay(args: &Args) -> Result<Summary> {
    let name = || args.recording.display().to_string();
    let explain = |error| match (error, &args.through) {
        (ReplayError::UnknownCamera, Some(camera)) => anyhow!("--through: the rig has no camera {}", quoted(camera)),
        (error, _) => anyhow::Error::from(error).context(name()),
    };
    let mut reader = Reader::open(BufReader::new(File::open(&args.recording).with_context(name)?)).map_err(explain)?;
    let scene = args.scene.as_deref().map(scenes::named).transpose()?;
    let (rig, imported) = args.rig.as_ref().map(|path| rigs::load(path, &args.options)).transpose()?.unzip();
    let named = imported.as_deref().and_then(rigs::level).filter(|_| scene.is_none());
    let level = args.options.load(args.level.as_deref().or(named))?.or(scene.map(|scene| scene.level));
    let reruns = level.is_some() || rig.is_some() || args.through.is_some();
    let rerun = reruns.then(|| Rerun::new(rig, args.through.as_deref().map(Name::of)));
    let mut rerun = rerun.transpose().map_err(explain)?;
    let level = level.unwrap_or_default();
    let level_world = LevelWorld::new(&level, Backend::Mesh)?;
    let mut inputs = imported.unwrap_or_default();
    inputs.extend(level.files.iter().chain([&args.recording]).chain(&args.rig).cloned());
    let trace = args.trace.as_ref().map(|path| Output::create(path, &inputs)).transpose()?;
    let mut trace = trace.map(|output| trace::Writer::new(output, &["camera"])).transpose()?;

    let mut summary = Summary { behaviour_version: reader.header().behaviour_version, ..Summary::default() };
    let mut verifier = Verifier::new(reader.header()).inspect_err(|why| summary.declined = Some(why.to_string())).ok();
    let (mut drift, mut stored_rig) = (Drift::default(), None);
    for entry in reader.by_ref() {
        let entry = entry.map_err(explain)?;
        verifier.iter_mut().try_for_each(|verifier| verifier.take(&entry, &())).map_err(explain)?;
        let again = rerun.as_mut().map(|rerun| level_world.with(|world| rerun.take(&entry, world, &())));
        let again = again.transpose().map_err(explain)?.flatten();
        if let Entry::Rig(bytes) = &entry {
            stored_rig = Rig::from_bytes(bytes).ok();
        }
        let Entry::Tick(tick) = entry else { continue };
        if summary.ticks > 0 {
            summary.seconds += tick.reading.dt.within(Dt::ZERO, Dt::LONGEST).seconds().to_number().0.to_num::<f64>();
        }
        summary.ticks += 1;
        let stored = View::new(tick.view, Space::GLTF);
        let shown = again.map_or_else(|| stored.clone(), |view| View::new(view, Space::GLTF));
        drift.add(summary.ticks, &stored, &shown);
        if let Some(trace) = &mut trace {
            let rig = rerun.as_ref().map_or(stored_rig.as_ref(), Rerun::rig);
            let camera = rig.and_then(|rig| rig.fixed().text_of::<Camera>(shown.camera())).unwrap_or_default();
            trace.write(&simulation::frame(summary.seconds, &shown, 0.0), &[Cell::Text(camera)])?;
        }
    }
    if let Some(trace) = trace {
        trace.finish()?.commit()?;
    }
    let difference = verifier.as_ref().and_then(Verifier::difference).cloned();
    let verified = verifier.is_some() && difference.is_none();
    Ok(Summary { cut_short: !reader.is_whole(), verified, difference, rerun: rerun.map(|_| drift), ..summary })
}
