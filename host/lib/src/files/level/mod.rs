//! Levels: named parts made of triangles, from OBJ, glTF and GLB files.

mod assembly;
mod bounds;
mod clip;
pub mod gltf;
pub mod limits;
mod obj;
mod options;
mod polygon;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use dollygrip::collision::BakeError;
use glam::DVec3;

use self::assembly::Assembly;
pub use self::bounds::Bounds;
pub(crate) use self::clip::clipped;
use self::gltf::GltfFile;
pub use self::options::LoadOptions;
use crate::files::fault;
use crate::files::paths::has_extension;
use crate::yaw::turned;

/// Three corners. To the camera, triangles have no front or back.
pub type Triangle = [DVec3; 3];

/// Whether a triangle is more than a line or a point, by a margin far below anything visible.
pub fn has_area([a, b, c]: &Triangle) -> bool {
    (*b - *a).cross(*c - *a).length() > 1e-10
}

/// What a part is to the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// Walls, floors and ceilings.
    #[default]
    Solid,
    /// Poles, railings and foliage.
    Thin,
    /// Bodies other than the hero's.
    Character,
}

impl Layer {
    /// The layer's name in files and flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Thin => "thin",
            Self::Character => "character",
        }
    }
}

/// A glTF node, an OBJ object or group, or a piece of a scene's blockout.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// Not always unique.
    pub name: String,
    /// In world space, in metres, Y up. Each has an area.
    pub triangles: Vec<Triangle>,
    /// What it is to the camera.
    pub layer: Layer,
    /// Whether a walk's `mover.NAME` track may move it.
    pub mover: bool,
    /// The point that a mover's track places and turns it about, where it is at rest.
    pub origin: DVec3,
}

impl Part {
    /// The triangles with the origin at `position`, turned left from rest by `yaw` degrees.
    pub fn placed(&self, position: DVec3, yaw: f64) -> impl Iterator<Item = Triangle> + '_ {
        self.triangles.iter().map(move |triangle| triangle.map(|corner| position + turned(corner - self.origin, yaw)))
    }
}

/// The geometry as the file has it, before any option applies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileCounts {
    /// Every instance counts, and so do degenerate triangles.
    pub triangles: usize,
    /// How many have no area at the level's scale.
    pub degenerate: usize,
    /// In the file's units and axes. `None` with no triangles.
    pub bounds: Option<Bounds>,
}

/// The world that a camera moves in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// In the file's order. None is empty.
    pub parts: Vec<Part>,
    /// What the file held.
    pub in_file: FileCounts,
    /// The level's own file and then any others that were read, so that no output replaces one.
    pub files: Vec<PathBuf>,
}

impl Level {
    /// Reads an OBJ, glTF or GLB file.
    pub fn load(path: &Path, options: &LoadOptions) -> Result<Self> {
        options.check()?;
        Self::read(path, options).map_err(|error| fault::in_file(path.display(), error))
    }

    fn read(path: &Path, options: &LoadOptions) -> Result<Self> {
        let bytes = limits::read(path, limits::FILE_BYTES)?;
        let mut assembly = Assembly::new(options);
        if bytes.starts_with(b"glTF") || has_extension(path, &["gltf", "glb"]) {
            let file = GltfFile::parse(path, bytes)?;
            gltf::assemble(&file, &mut assembly)?;
            assembly.finish(file.files)
        } else if has_extension(path, &["obj"]) {
            obj::assemble(&bytes, &mut assembly)?;
            assembly.finish(vec![path.to_owned()])
        } else {
            bail!("a level is a .obj, .gltf or .glb file; export it as one of those")
        }
    }

    /// A level that was built and not read.
    pub fn from_parts(parts: Vec<Part>) -> Self {
        let mut level = Self { parts, ..Self::default() };
        level.in_file = FileCounts { triangles: level.triangles().count(), degenerate: 0, bounds: level.bounds() };
        level
    }

    /// Every triangle, with movers at rest.
    pub fn triangles(&self) -> impl Iterator<Item = &Triangle> {
        self.parts.iter().flat_map(|part| &part.triangles)
    }

    /// The triangles of the parts that do not move.
    pub fn still_triangles(&self) -> Vec<Triangle> {
        self.parts.iter().filter(|part| !part.mover).flat_map(|part| &part.triangles).copied().collect()
    }

    /// The box round [`triangles`](Self::triangles).
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::of_triangles(self.triangles())
    }

    /// Says which file, and which part if the fault lies with one, could not be baked.
    pub fn unbakeable(&self, part: Option<&Part>, error: BakeError) -> anyhow::Error {
        // The triangle that breaks the limit on width may be an ordinary one that comes after a stray one.
        let part = if matches!(error, BakeError::TooWide(_)) { self.outermost_part() } else { part };
        let cause = match error {
            BakeError::TooWide(_) => "it makes the level span more than the limit of 262 km; \
                                      check --scale, or --exclude what is far away"
                .into(),
            BakeError::TooManySurfaces(_) => "the level has more than the limit of 65,536 parts; join some".into(),
            other => other.to_string(),
        };
        let part = part.map(|part| format!("part {}: ", fault::quoted(&part.name))).unwrap_or_default();
        let error = anyhow!("{part}{cause}");
        match self.files.first() {
            Some(file) => fault::in_file(file.display(), error),
            None => error,
        }
    }

    /// The part that reaches farthest from the median of the level's corners.
    fn outermost_part(&self) -> Option<&Part> {
        let median = |axis: usize| {
            let mut values = Vec::from_iter(self.triangles().flatten().map(|corner| corner[axis]));
            values.sort_unstable_by(f64::total_cmp);
            values.get(values.len() / 2).copied().unwrap_or_default()
        };
        let middle = DVec3::from([0, 1, 2].map(median));
        let reach = |part: &Part| part.triangles.iter().flatten().map(|it| it.distance(middle)).fold(0.0, f64::max);
        self.parts.iter().max_by(|a, b| reach(a).total_cmp(&reach(b)))
    }

    /// Writes an OBJ file with an object for each part. The coordinates read back exactly.
    pub fn write_obj(&self, out: &mut dyn Write) -> io::Result<()> {
        obj::write(self, out)
    }
}
