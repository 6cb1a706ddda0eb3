//! The level, walk and rig that a subcommand runs.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use dollygrip::Rig;

use super::command_line::CommandLine;
use crate::scenes;
use dollygrip_host_lib::files::fault::one_line;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::reports::audit::floor_of;
use dollygrip_host_lib::simulation::Settings;
use dollygrip_host_lib::simulation::wander::Wanderer;

/// The walk that a rig's own level gets if none is given: its seconds, and how many metres it may stray from its start.
const GENERATED_SECONDS: f64 = 60.0;
const GENERATED_RADIUS: f64 = 100.0;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A built-in scene; `dollygrip scenes` lists them. --level, --walk and --rig replace its parts [default: tour]
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// An OBJ, glTF or GLB file [default: that of --scene, or the one that the rig names]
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
        self.load_beside(&[])
    }

    /// The same, where other rigs will run too, and name these levels.
    pub fn load_beside(&self, other_levels: &[&Path]) -> Result<Inputs> {
        let scene = self.scene.as_deref().map(scenes::named).transpose()?;
        let (rig, rig_files) = match (&self.rig, &scene) {
            (Some(path), _) => rigs::load(path, &self.options)?,
            (None, Some(scene)) => (scene.baked_rig()?, Vec::new()),
            (None, None) => (Rig::third_person(), Vec::new()),
        };
        let named = Vec::from_iter(rigs::level(&rig_files).into_iter().chain(other_levels.iter().copied()));
        let level = match self.options.load(self.level_file(&named)?)? {
            Some(level) => level,
            None => scene.map_or_else(|| scenes::named(scenes::DEFAULT), Ok)?.level,
        };
        let walk = self.walk(&level, &rig)?;
        if let Some(file) = self.wanders_in(&level) {
            let note = format!("{}: there is no --walk, so the hero takes a generated one", file.display());
            let _ = writeln!(io::stderr(), "dollygrip: {}", one_line(&note));
        }
        let files = level.files.iter().chain(&self.walk).chain(&self.rig).chain(&rig_files).cloned().collect();
        Ok(Inputs { level, walk, rig, files })
    }

    /// --level, then --scene, and then the level that the rigs name. `None` stands for a scene's.
    fn level_file<'a>(&'a self, named: &[&'a Path]) -> Result<Option<&'a Path>> {
        if self.level.is_some() || self.scene.is_some() {
            return Ok(self.level.as_deref());
        }
        if let [a, b] = named {
            let is_one = same_file::is_same_file(a, b)?;
            ensure!(is_one, "the rigs name two levels, {} and {}; choose with --level", a.display(), b.display());
        }
        Ok(named.first().copied())
    }

    /// The level's file, if neither a walk nor a scene says where the hero goes in it.
    fn wanders_in<'a>(&self, level: &'a Level) -> Option<&'a PathBuf> {
        level.files.first().filter(|_| self.walk.is_none() && self.scene.is_none())
    }

    fn walk(&self, level: &Level, rig: &Rig) -> Result<Walk> {
        if let Some(file) = self.wanders_in(level) {
            ensure!(self.level.is_none(), "--level needs a --walk through it");
            let floor = floor_of(level, rig, None, GENERATED_RADIUS)
                .with_context(|| format!("{}: give a --walk, since none can be generated", file.display()))?;
            return Ok(Wanderer::from_start(Arc::new(floor), 1).walk(GENERATED_SECONDS));
        }
        self.walk.as_deref().map_or_else(|| Ok(scenes::named(self.scene_name())?.walk()), Walk::open)
    }

    /// The walk that `load` gave with this level and rig, from its start.
    pub fn walk_again(&self, level: &Level, rig: &Rig) -> Result<Walk> {
        if let Some(path) = &self.walk {
            ensure!(path.is_file(), "{}: the walk is read twice, so it must be a file and not a pipe", path.display());
        }
        self.walk(level, rig)
    }

    fn scene_name(&self) -> &str {
        self.scene.as_deref().unwrap_or(scenes::DEFAULT)
    }

    /// The command that opens the run in the playground with a rig, or with `load`'s. A generated walk has no file to open.
    pub fn play_command(&self, level: &Level, rig: Option<&Path>, settings: &Settings) -> Result<Option<String>> {
        if self.wanders_in(level).is_some() {
            return Ok(None);
        }
        let has_own_rig =
            self.scene.as_deref().map(scenes::named).transpose()?.is_some_and(|scene| scene.rig.is_some());
        let rig = rig.or(self.rig.as_deref()).or((!has_own_rig).then_some(Path::new("third_person")));
        let place = CommandLine::new("play").flag("scene", &self.scene).file("level", level.files.first());
        let command = place.switch("watch", self.walk.is_none()).file("walk", self.walk.as_ref()).file("rig", rig);
        command.loading(&self.options).ticking(settings).text().map(Some)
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

    /// What to call a run: its walk's file, the level that its walk was generated in, or its scene.
    pub fn title(&self, level: &Level) -> String {
        let file = self.walk.as_ref().or(self.wanders_in(level)).and_then(|path| path.file_name());
        file.map_or(self.scene_name().into(), |name| name.to_string_lossy().into())
    }

    /// What a page says was run.
    pub fn facts(&self, level: &Level, settings: &Settings) -> Vec<(&'static str, String)> {
        let source = |path: Option<&PathBuf>| {
            path.map_or(format!("scene {}", self.scene_name()), |path| path.display().to_string())
        };
        let rates = format!("{} ticks and {} frames a second", settings.tick_hz, settings.fps);
        let walk = if self.wanders_in(level).is_some() { "generated".into() } else { source(self.walk.as_ref()) };
        vec![("level", source(level.files.first())), ("walk", walk), ("rates", rates)]
    }
}
