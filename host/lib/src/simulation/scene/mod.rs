//! Scenes: a blockout that becomes a level, and a script that becomes a walk.
//!
//! Only arithmetic and `libm` are used here, so a scene gives the same bits on every machine.

mod actor;
mod blockout;
mod ground;
mod keys;
mod road;
mod route;
mod script;
mod shapes;
mod switches;

use std::collections::BTreeMap;

use anyhow::Result;
use dollygrip::Rig;
use serde::Deserialize;

use self::script::Script;
use crate::files::fault;
use crate::files::level::Level;
use crate::files::walk::{ChunkFiles, Columns, Row, Walk};

/// Rows a second in a scene's walk.
pub const ROW_RATE: f64 = 60.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneFile {
    about: String,
    parts: BTreeMap<String, blockout::Piece>,
    road: Option<road::Road>,
    #[serde(default)]
    script: Script,
}

/// A level, a walk through it, and perhaps a rig.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Its folder's name.
    pub name: String,
    /// What it shows, in a line.
    pub about: String,
    /// The text of its `rig.toml`. With none, the default rig applies.
    pub rig: Option<String>,
    /// The name and the text of each rig file that its walk loads as a chunk.
    pub chunks: Vec<(String, String)>,
    /// Its blockout.
    pub level: Level,
    columns: Columns,
    rows: Vec<Row>,
}

impl Scene {
    /// The scene that the text of a `scene.toml` describes.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        Self::build(name, text).map_err(|error| fault::in_file(format!("{name}/scene.toml"), error))
    }

    fn build(name: &str, text: &str) -> Result<Self> {
        let file: SceneFile = toml::from_str(text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            fault::at(before.split(|&byte| byte == b'\n').count(), error.message())
        })?;
        let (mut level, in_road) = (blockout::build(&file.parts)?, |error| fault::at("road", error));
        level.parts.extend(file.road.as_ref().map(road::Road::part).transpose().map_err(in_road)?);
        let (columns, rows) = file.script.perform(&level, file.road.as_ref())?;
        Ok(Self { name: name.into(), about: file.about, rig: None, chunks: Vec::new(), level, columns, rows })
    }

    /// Its own rig, or else the default one.
    pub fn baked_rig(&self) -> Result<Rig> {
        let parse = |text| Rig::from_toml(text).map_err(|error| error.in_file(format!("{}/rig.toml", self.name)));
        Ok(self.rig.as_deref().map(parse).transpose()?.unwrap_or_else(Rig::third_person))
    }

    /// Its walk, from the start. The rows' line numbers are those of the exported `walk.csv`.
    pub fn walk(&self) -> Walk {
        let walk = Walk::from_rows(&format!("{}/walk.csv", self.name), self.columns.clone(), self.rows.clone());
        Walk { chunk_files: ChunkFiles::Texts(self.chunks.clone()), ..walk }
    }
}

/// The unit vector on the ground, as x and z, that a yaw in degrees looks along.
fn heading(yaw: f64) -> glam::DVec2 {
    let (sin, cos) = libm::sincos(yaw.to_radians());
    glam::DVec2::new(-sin, -cos)
}

/// The point over a place on the ground.
fn lift(place: glam::DVec2, y: f64) -> glam::DVec3 {
    glam::DVec3::new(place.x, y, place.y)
}

/// To 10 µm, which keeps exported files short and hides nothing that a camera could show.
pub fn tidy(value: f64) -> f64 {
    (value * 1e5).round() / 1e5 + 0.0
}
