//! `dollygrip play`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use glam::DVec3;

use crate::scenes;
use dollygrip_host_lib::files::level::LoadOptions;
use dollygrip_host_lib::simulation;
use dollygrip_playground::{PlayLevel, Session, Tuning, window};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in scene; `dollygrip scenes` lists them [default: tour]
    #[arg(long, value_name = "NAME", conflicts_with = "level")]
    scene: Option<String>,
    /// An OBJ, glTF or GLB file
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// A rig file, a baked rig or the name of a preset [default: the scene's, or one that follows, aims and locks on]
    #[arg(long, value_name = "TOML")]
    rig: Option<PathBuf>,
    /// Where the hero starts, in metres after --scale [default: the scene's start, or found]
    #[arg(long, value_name = "X,Y,Z", value_parser = dollygrip_host_lib::reports::audit::point, allow_hyphen_values = true)]
    spawn: Option<DVec3>,
    /// Begin by watching the scene's own walk
    #[arg(long, conflicts_with = "level")]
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

pub fn run(args: &Args) -> Result<()> {
    simulation::Settings { aspect: args.aspect, ..Default::default() }.check()?;
    ensure!(args.out.is_dir(), "--out: {} is not a folder", args.out.display());
    let play_level = match args.level.as_ref().zip(args.options.load(args.level.as_deref())?) {
        Some((path, level)) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            PlayLevel::of_level(&name, level, args.spawn)?
        }
        None => PlayLevel::of_scene(scenes::named(args.scene.as_deref().unwrap_or(scenes::DEFAULT))?, args.spawn)?,
    };
    let tuning = match &args.rig {
        Some(path) => Tuning::open(path, &args.options)?,
        None => Tuning::built_in(play_level.rig())?,
    };
    let mut session = Session::new(play_level, tuning, args.aspect, args.out.clone())?;
    if args.watch {
        session.new_take(true)?;
    }
    window::open(session, &args.window)
}
