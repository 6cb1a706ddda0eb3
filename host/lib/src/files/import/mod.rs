//! Cameras, zones and rails from the named nodes of a glTF level.

mod camera;
mod keys;
mod rail;
mod shape;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use dollygrip::rig_file::{Filling, Import, Value};
use glam::{DMat4, DVec3};

use crate::files::fault::quoted;
use crate::files::level::LoadOptions;
use crate::files::level::gltf::{GltfFile, PlacedNode};
use crate::files::paths::has_extension;

type Pairs = Vec<(String, Value)>;

/// Answers a rig file's `node` keys from a glTF or GLB file.
pub struct Nodes {
    file: GltfFile,
    /// From the file's units and axes to the world's.
    placing: DMat4,
}

impl Nodes {
    /// Reads the file. Of the options, only the scale and the axes apply.
    pub fn open(path: &Path, options: &LoadOptions) -> Result<Self> {
        options.check()?;
        let mut file = GltfFile::default();
        if has_extension(path, &["obj"]) {
            // It has no nodes, but a rig may still name it as the level to run in.
            path.metadata().with_context(|| path.display().to_string())?;
            file.files.push(path.into());
        } else {
            file = GltfFile::open(path)?;
        }
        let [x, y, z] = DVec3::AXES.map(|axis| options.to_world(axis).extend(0.0));
        Ok(Self { file, placing: DMat4::from_cols(x, y, z, glam::DVec4::W) })
    }

    /// The `level` that the rig file at `rig` names.
    pub fn of_rig(rig: &Path, level: &str, options: &LoadOptions) -> Result<Self> {
        Self::open(&rig.with_file_name(level.replace('\\', "/")), options).context("level")
    }

    /// The level's file, and then any others that were read.
    pub fn files(&self) -> &[PathBuf] {
        &self.file.files
    }

    fn name(&self, node: &PlacedNode) -> &str {
        self.file.root.nodes[node.index].name.as_deref().unwrap_or_default()
    }

    fn world(&self, node: &PlacedNode) -> DMat4 {
        self.placing * node.world
    }

    fn children(&self, node: &PlacedNode) -> impl Iterator<Item = &PlacedNode> {
        self.file.children(node)
    }

    /// The node of `Name`, or the node and the animation of `Name@Animation`.
    fn find<'a>(&self, text: &'a str) -> Result<(&PlacedNode, Option<&'a str>)> {
        let (name, animation) = match text.rsplit_once('@').filter(|_| self.file.node_named(text).is_none()) {
            Some((name, animation)) => (name, Some(animation)),
            None => (text, None),
        };
        let mut named = self.file.nodes.iter().filter(|node| self.name(node) == name);
        let node = named.next().ok_or_else(|| {
            let likeness =
                |other: &str| strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
            let names = self.file.nodes.iter().map(|node| self.name(node)).map(|other| (likeness(other), other));
            match names.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((0.5.., other)) => anyhow!("the level has no such node; did you mean {}?", quoted(other)),
                _ => anyhow!("the level has no such node"),
            }
        })?;
        ensure!(named.next().is_none(), "the level has several nodes of that name; rename one");
        Ok((node, animation))
    }

    /// Blender leaves cameras out unless it is asked for them, which is the usual reason for a missing node.
    fn with_advice(&self, error: anyhow::Error, filling: Filling<'_>) -> anyhow::Error {
        let is_camera = match filling {
            Filling::Record(name) => matches!(name, "Camera" | "Key"),
            Filling::Kinds { possible, .. } => possible.contains(&"animated"),
            _ => false,
        };
        if is_camera && self.file.root.cameras.is_empty() {
            anyhow!(
                "{error:#} (it has no cameras at all: tick Cameras in the exporter, under Include > Data in Blender)"
            )
        } else {
            error
        }
    }

    fn fill(&self, text: &str, filling: Filling<'_>) -> Result<Pairs> {
        let is_obj = self.files().iter().any(|path| has_extension(path, &["obj"]));
        ensure!(!is_obj, "an OBJ file has no nodes; export the level as glTF");
        let (node, animation) = self.find(text).map_err(|error| self.with_advice(error, filling))?;
        ensure!(self.world(node).is_finite(), "its place is not a finite number");
        let named = |rest: Pairs| [pairs([("name", self.name(node).into())]), rest].concat();
        // The table takes the first of these that agrees with any `kind` that it gives.
        let any_of = |key: &str, kinds: Vec<Result<Pairs>>| -> Pairs {
            kinds.into_iter().flatten().map(|kind| (key.into(), Value::Table(kind))).collect()
        };
        Ok(match filling {
            Filling::Record("Camera") => {
                let mount = self.mount(node, animation)?;
                let kinds =
                    mount.kinds().iter().map(|kind| mount.behaviour(kind, false).map(Ok)).collect::<Result<_>>()?;
                named([mount.lens(), any_of("behaviour", kinds)].concat())
            }
            Filling::Kinds { given, possible } if possible.contains(&"animated") => {
                let mount = self.mount(node, animation)?;
                mount.behaviour(given.unwrap_or(mount.kinds()[0]), true)?
            }
            Filling::Record("Key") => self.mount(node, animation)?.key()?,
            Filling::Record("Zone") => {
                let kinds = Vec::from(shape::KINDS.map(|kind| self.shape(node, kind)));
                if let Some(Err(error)) = kinds.first() {
                    bail!("{error:#}; for a sphere, write `shape = {{ kind = \"sphere\", node = {text:?} }}`");
                }
                named(any_of("shape", kinds))
            }
            Filling::Kinds { given, possible } if possible.contains(&shape::KINDS[0]) => {
                self.shape(node, given.unwrap_or(shape::KINDS[0]))?
            }
            Filling::Record("Rail") => named(self.rail(node)?),
            Filling::Record("Knot") => self.knot(node),
            _ => bail!("only a camera, a behaviour, a key, a zone, a shape, a rail or a knot comes from a node"),
        })
    }
}

impl Import for Nodes {
    fn node(&self, name: &str, filling: Filling<'_>) -> Result<Pairs, String> {
        self.fill(name, filling).map_err(|error| format!("{error:#}"))
    }
}

fn pairs<const N: usize>(pairs: [(&str, Value); N]) -> Pairs {
    pairs.map(|(key, value)| (key.into(), value)).into()
}

/// Rounded, so that the last bits of a machine's trigonometry reach neither the rig nor the end of a range.
fn number(value: f64) -> Value {
    Value::Number((value * 1e7).round() / 1e7 + 0.0)
}

fn numbers<const N: usize>(values: impl Into<[f64; N]>) -> Value {
    values.into().map(number).into()
}
