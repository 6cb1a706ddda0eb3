//! What is played in: a level, a start, and whoever a scene has standing about.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::DVec3;

use super::lathe::lathe;
use super::start::find_start;
use super::watch::Watch;
use dollygrip_host_lib::files::level::{Layer, Level, LoadOptions, Part};
use dollygrip_host_lib::files::walk::{Columns, Row, Sample};
use dollygrip_host_lib::scoring::Tree;
use dollygrip_host_lib::simulation::fight::BODY_HEIGHT;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::yaw;

/// How many characters beside the hero can block the view.
pub(super) const BODIES: usize = 24;
/// What the first hero's track is called while another is played.
pub(super) const FIRST_HERO: &str = "alpha";
/// The second team, where a scene has none.
pub(super) const SECOND_HERO: &str = "bravo";

/// A level made ready for play.
pub struct PlayLevel {
    /// The scene's name, or the level file's.
    pub name: String,
    /// The level, followed by one part for each body.
    pub level: Level,
    /// The index of the first of those parts.
    pub first_body: usize,
    /// The level's still triangles, to point at and to stand on.
    pub tree: Arc<Tree>,
    /// Its file and how that is read, if it is loaded again when it changes.
    file: Option<(PathBuf, LoadOptions, Watch)>,
    pub(super) start: (DVec3, f64),
    pub(super) scene: Option<Scene>,
    pub(super) rows: Vec<Row>,
    /// The targets that the player can take over.
    pub(super) team: Vec<String>,
}

/// What a target is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetRole {
    /// One of the heroes.
    Mate,
    /// Someone to frame and lock on to.
    Enemy,
    /// A point with no body.
    Marker,
}

/// A target, as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnTarget {
    /// Its index among the walk's tracks.
    pub track: usize,
    /// The part that stands for it in the camera's world.
    pub body: Option<usize>,
    /// What it is.
    pub role: TargetRole,
    /// Where it stands.
    pub feet: DVec3,
    /// In degrees.
    pub yaw: f64,
}

impl PlayLevel {
    /// A built-in scene, which starts where its walk does.
    pub fn of_scene(scene: Scene, spawn: Option<DVec3>) -> Result<Self> {
        let rows: Vec<Row> = scene.walk().rows.collect::<Result<_>>()?;
        let first = rows.first().context("the scene has no walk")?;
        let start = match spawn {
            Some(_) => find_start(&scene.level, spawn)?,
            None => (first.feet, first.facing.unwrap_or(0.0)),
        };
        let mut play_level = Self::new(&scene.name, scene.level.clone(), start);
        play_level
            .team
            .extend(rows.iter().filter_map(|row| Some(row.command.as_ref()?.strip_prefix("hero ")?.to_owned())));
        Ok(Self { scene: Some(scene), rows, ..play_level })
    }

    /// A level. Without `spawn`, it starts on the floor that an audit would walk.
    pub fn of_level(name: &str, level: Level, spawn: Option<DVec3>) -> Result<Self> {
        let start = find_start(&level, spawn)?;
        Ok(Self::new(name, level, start))
    }

    /// A level in which a walk or a recording has the hero start at `feet`, whether or not there is a floor.
    pub fn starting_at(name: &str, level: Level, feet: DVec3) -> Self {
        Self::new(name, level, (feet, 0.0))
    }

    /// Has it loaded again whenever the file that it came from is written.
    #[must_use]
    pub fn watching(self, path: &Path, options: &LoadOptions) -> Self {
        Self { file: Some((path.into(), options.clone(), Watch::new(&self.level.files))), ..self }
    }

    /// The level as its file now is, if that has changed.
    pub(super) fn reloaded(&mut self) -> Result<Option<Self>> {
        let Some((path, options, watch)) = &mut self.file else { return Ok(None) };
        let level = watch.has_changed().then(|| Level::load(path, options)).transpose()?;
        Ok(level.map(|level| Self::new(&self.name, level, self.start).watching(path, options)))
    }

    fn new(name: &str, mut level: Level, start: (DVec3, f64)) -> Self {
        let triangles = lathe(&[(0.0, 0.0), (0.3, 0.0), (0.3, 1.5), (0.0, 1.8)], 8);
        let body = Part { triangles, layer: Layer::Character, mover: true, ..Part::default() };
        let (first_body, tree) = (level.parts.len(), Arc::new(Tree::new(&level.still_triangles())));
        level.parts.extend(std::iter::repeat_n(body, BODIES));
        let team = vec![FIRST_HERO.into(), SECOND_HERO.into()];
        Self { name: name.into(), level, first_body, tree, file: None, start, scene: None, rows: Vec::new(), team }
    }

    /// The text of the scene's rig.
    pub fn rig(&self) -> Option<&str> {
        self.scene.as_ref()?.rig.as_deref()
    }

    /// Whether there is a scene's walk to watch.
    pub fn has_walk(&self) -> bool {
        self.scene.is_some()
    }

    /// The name and the text of each of the scene's chunks.
    pub(super) fn chunks(&self) -> &[(String, String)] {
        self.scene.as_ref().map_or(&[], |scene| &scene.chunks)
    }

    /// The commands that load the scene's chunks.
    pub(super) fn loads(&self) -> Vec<String> {
        let commands = self.rows.iter().filter_map(|row| row.command.clone());
        let by_name =
            commands.filter_map(|text| Some((text.strip_prefix("load ")?.split(' ').next()?.to_owned(), text)));
        std::collections::BTreeMap::from_iter(by_name).into_values().collect()
    }

    pub(super) fn role(&self, name: &str, weight: Option<f64>) -> TargetRole {
        match weight {
            _ if self.team.iter().any(|mate| mate == name) => TargetRole::Mate,
            _ if name.starts_with("player") => TargetRole::Mate,
            Some(0.0) => TargetRole::Marker,
            _ if name == "reticle" => TargetRole::Marker,
            _ => TargetRole::Enemy,
        }
    }

    /// A target is somewhere in an enemy's body. This is the floor under it, unless the enemy is in the air.
    fn feet_under(&self, target: DVec3) -> DVec3 {
        let floor = self.tree.first_hit(target + DVec3::Y * 0.1, target - DVec3::Y * 1.8);
        floor.unwrap_or(target - DVec3::Y * BODY_HEIGHT)
    }

    /// The targets of a sample, but for one that is the hero.
    pub(super) fn targets(&self, columns: &Columns, sample: &Sample) -> Vec<DrawnTarget> {
        let mut bodies = self.first_body..self.first_body + BODIES;
        let tracks = columns.tracks.iter().zip(&sample.tracks).enumerate();
        Vec::from_iter(tracks.filter_map(|(index, (track, point))| {
            let point = point.as_ref().filter(|point| track.kind == "target" && point.position != sample.feet)?;
            let role = self.role(&track.name, track.field(point, "weight"));
            let feet = if role == TargetRole::Enemy { self.feet_under(point.position) } else { point.position };
            let yaw = track.field(point, "yaw").unwrap_or_else(|| yaw::of(sample.feet - feet));
            Some(DrawnTarget {
                track: index,
                body: (role != TargetRole::Marker).then(|| bodies.next()).flatten(),
                role,
                feet,
                yaw,
            })
        }))
    }
}
