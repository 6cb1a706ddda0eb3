//! The level, walk and rig that a subcommand runs.

use std::path::PathBuf;

use anyhow::{Result, bail};
use dollygrip::Rig;

use crate::level::{Level, LoadOptions};
use crate::rigs;
use crate::scene::{self, Scene};
use crate::walk::Walk;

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
    options: LoadOptions,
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
        let scene = || Scene::named(self.scene.as_deref().unwrap_or(scene::DEFAULT));
        let named = self.scene.is_some().then(scene).transpose()?;
        let level = self.level.as_ref().map(|path| Level::load(path, &self.options)).transpose()?;
        let walk = self.walk.as_ref().map(|path| Walk::open(path)).transpose()?;
        let rig = match (&self.rig, &named) {
            (Some(path), _) => rigs::load(path)?,
            (None, Some(scene)) => rigs::of_scene(scene)?,
            (None, None) => Rig::third_person(),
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
        let files = level.files.iter().chain(&self.walk).chain(&self.rig).cloned().collect();
        Ok(Inputs { level, walk, rig, files })
    }
}
