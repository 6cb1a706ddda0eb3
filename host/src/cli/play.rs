//! `dollygrip play`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use glam::DVec3;

use crate::scenes;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::paths::has_extension;
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Settings};
use dollygrip_playground::{PlayLevel, Recording, Session, Tuning, window};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("watched").args(["watch", "walk"]))]
pub struct Args {
    /// A built-in scene; `dollygrip scenes` lists them. --level, --walk and --rig replace its parts [default: tour]
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// An OBJ, glTF or GLB file, which is loaded again when it changes [default: the one that the rig names]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// A rig file, a baked rig or the name of a preset [default: the scene's, or one that follows, aims and locks on]
    #[arg(long, value_name = "TOML")]
    rig: Option<PathBuf>,
    /// Watch this walk, and not play
    #[arg(long, value_name = "CSV", conflicts_with = "spawn")]
    walk: Option<PathBuf>,
    /// Watch this recording, run again in the level [default rig: its own; default level: open space]
    #[arg(long, value_name = "FILE.dgp", conflicts_with_all = ["watch", "spawn", "walk"])]
    recording: Option<PathBuf>,
    /// Open the walk or the recording paused at this time
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    at: Option<f64>,
    /// Camera ticks a second in the walk, as for `run` [default: 60]
    #[arg(long, value_name = "HZ", requires = "watched")]
    tick_hz: Option<f64>,
    /// The player's field of view in the walk, as for `run`
    #[arg(long, value_name = "DEGREES", requires = "watched")]
    fov: Option<f64>,
    /// Where the hero starts, in metres after --scale [default: the scene's start, or found]
    #[arg(long, value_name = "X,Y,Z", value_parser = dollygrip_host_lib::reports::audit::point, allow_hyphen_values = true)]
    spawn: Option<DVec3>,
    /// Begin by watching the scene's own walk
    #[arg(long)]
    watch: bool,
    /// The view's width over its height
    #[arg(long, default_value_t = simulation::ASPECT)]
    aspect: f64,
    /// Where walks are saved, and a rig that has no file yet
    #[arg(long, default_value = ".", value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    window: window::Options,
    #[command(flatten)]
    options: LoadOptions,
}

/// A recording that is run again counts as the same if the eye keeps within this many metres.
const SAME_M: f64 = 0.01;

pub fn run(args: &Args) -> Result<()> {
    let recording = args.recording.as_deref().map(Recording::open).transpose()?;
    let (aspect, usual) = (recording.as_ref().and_then(Recording::aspect).unwrap_or(args.aspect), Settings::default());
    let settings = Settings { aspect, tick_hz: args.tick_hz.unwrap_or(usual.tick_hz), fov: args.fov, ..usual };
    settings.check()?;
    ensure!(args.out.is_dir(), "--out: {} is not a folder", args.out.display());
    let scene = args.scene.as_deref().map(scenes::named).transpose()?;
    let mut walk = match args.watch {
        true => Some(args.scene_or_tour()?.walk()),
        false => args.walk.as_deref().map(Walk::open).transpose()?,
    };
    ensure!(
        args.at.is_none() || walk.is_some() || recording.is_some(),
        "--at needs a --walk, a --recording or --watch"
    );
    let first_row = walk.as_mut().and_then(|walk| walk.rows.next()).transpose()?;
    let start = recording.as_ref().map(Recording::start).or(first_row.as_ref().map(|row| row.feet));
    let tuning = match (&args.rig, &recording) {
        (Some(path), _) if args.window.edit && is_yet_to_be_written(path) => Tuning::create(path, &args.options)?,
        (Some(path), _) => Tuning::open(path, &args.options)?,
        (None, Some(recording)) => Tuning::of_baked(&recording.rig).context("the recording's rig needs --rig")?,
        (None, None) => Tuning::built_in(scene.as_ref().and_then(|scene| scene.rig.as_deref()))?,
    };
    let play_level = args.play_level(start, tuning.level())?;
    let (mut session, mut warning) = (Session::new(play_level, tuning, aspect, args.out.clone())?, None);
    if let Some(walk) = walk {
        let rows = Box::new(first_row.map(Ok).into_iter().chain(walk.rows));
        session.open_walk(Walk { rows, ..walk }, &settings, args.at)?;
    } else if let Some(recording) = recording {
        let strayed = session.open_recording(recording, args.at)?;
        warning = (strayed > SAME_M).then(|| {
            format!("The eye is up to {strayed:.2} m from where it was recorded: the level, the rig or the version is another")
        });
    }
    window::open(session, &args.window, warning)
}

/// Whether a path names a rig file that is missing or empty.
fn is_yet_to_be_written(path: &Path) -> bool {
    has_extension(path, &["toml"]) && !path.metadata().is_ok_and(|file| file.len() > 0)
}

impl Args {
    fn scene_or_tour(&self) -> Result<Scene> {
        scenes::named(self.scene.as_deref().unwrap_or(scenes::DEFAULT))
    }

    /// `start` is where a walk or a recording has the hero at first, and `named` is the level that the rig names.
    fn play_level(&self, start: Option<DVec3>, named: Option<&Path>) -> Result<PlayLevel> {
        let path = self.level.as_deref().or(named.filter(|_| self.scene.is_none() && !self.watch));
        let Some((path, level)) = path.zip(self.options.load(path)?) else {
            return match start.filter(|_| self.recording.is_some() && self.scene.is_none()) {
                Some(start) => Ok(PlayLevel::starting_at("open space", Level::default(), start)),
                None => PlayLevel::of_scene(self.scene_or_tour()?, self.spawn),
            };
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let play_level = match start {
            Some(start) => PlayLevel::starting_at(&name, level, start),
            None => PlayLevel::of_level(&name, level, self.spawn)?,
        };
        Ok(play_level.watching(path, &self.options))
    }
}
