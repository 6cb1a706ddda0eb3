//! The level, walk and rig that a subcommand runs.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use dollygrip::Rig;

use crate::scenes;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::simulation::Settings;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A built-in scene; `dollygrip scenes` lists them. --level, --walk and --rig replace its parts [default: tour]
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// An OBJ, glTF or GLB file
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// A CSV file of where the hero goes and what the player does
    #[arg(long, value_name = "CSV")]
    walk: Option<PathBuf>,
    /// A rig file, a baked rig or the name of a preset [default: the scene's, or third_person]
    #[arg(long, value_name = "TOML")]
    rig: Option<PathBuf>,
    #[command(flatten)]
    pub options: LoadOptions,
}

pub struct Inputs {
    pub level: Level,
    pub walk: Walk,
    pub rig: Rig,
    /// Every file that was read, so that no output replaces one.
    pub files: Vec<PathBuf>,
}

impl Args {
    pub fn load(&self) -> Result<Inputs> {
        let scene = || scenes::named(self.scene_name());
        let named = self.scene.is_some().then(scene).transpose()?;
        let level = self.options.load(self.level.as_deref())?;
        let walk = self.walk.as_ref().map(|path| Walk::open(path)).transpose()?;
        let (rig, rig_files) = match (&self.rig, &named) {
            (Some(path), _) => rigs::load(path, &self.options)?,
            (None, Some(scene)) => (scene.baked_rig()?, Vec::new()),
            (None, None) => (Rig::third_person(), Vec::new()),
        };
        let (level, walk) = match (level, walk) {
            (Some(level), Some(walk)) => (level, walk),
            (Some(_), None) if named.is_none() => bail!("--level needs a --walk through it"),
            (level, walk) => {
                let scene = named.map_or_else(scene, Ok)?;
                let walk = walk.unwrap_or_else(|| scene.walk());
                (level.unwrap_or(scene.level), walk)
            }
        };
        let files = level.files.iter().chain(&self.walk).chain(&self.rig).chain(&rig_files).cloned().collect();
        Ok(Inputs { level, walk, rig, files })
    }

    /// The walk that `load` gave, from its start.
    pub fn walk_again(&self) -> Result<Walk> {
        let Some(path) = &self.walk else { return Ok(scenes::named(self.scene_name())?.walk()) };
        ensure!(path.is_file(), "{}: the walk is read twice, so it must be a file and not a pipe", path.display());
        Walk::open(path)
    }

    fn scene_name(&self) -> &str {
        self.scene.as_deref().unwrap_or(scenes::DEFAULT)
    }

    pub fn has_rig(&self) -> bool {
        self.rig.is_some()
    }

    /// What to call the rig that `load` gave.
    pub fn rig_name(&self) -> String {
        let own = self.scene.as_deref().and_then(|name| scenes::named(name).ok()).filter(|scene| scene.rig.is_some());
        let usual = own.map_or("third_person".into(), |scene| format!("{}/rig.toml", scene.name));
        self.rig.as_ref().map_or(usual, |path| path.display().to_string())
    }

    /// What to call a run: its walk's file, or its scene.
    pub fn title(&self) -> String {
        let file = self.walk.as_ref().and_then(|path| path.file_name());
        file.map_or(self.scene_name().into(), |name| name.to_string_lossy().into())
    }

    /// What a page says was run.
    pub fn facts(&self, settings: &Settings) -> Vec<(&'static str, String)> {
        let source = |path: &Option<PathBuf>| {
            path.as_ref().map_or(format!("scene {}", self.scene_name()), |path| path.display().to_string())
        };
        let rates = format!("{} ticks and {} frames a second", settings.tick_hz, settings.fps);
        vec![("level", source(&self.level)), ("walk", source(&self.walk)), ("rates", rates)]
    }
}
