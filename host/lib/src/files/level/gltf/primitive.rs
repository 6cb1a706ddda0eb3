//! Reads one primitive of a mesh: its vertices, and the triangles or lines between them.

use anyhow::{Context, Result, bail, ensure};
use glam::DVec3;

use super::draco::Draco;
use super::json::mesh::{Mode, Semantic};
use super::json::validation::Checked::Valid;
use super::{Accessor, GltfFile, entry, json};
use crate::files::level::Triangle;

/// A primitive that has positions, decompressed if need be.
pub(super) struct Primitive<'a> {
    pub file: &'a GltfFile,
    pub json: &'a json::mesh::Primitive,
    mode: Mode,
    draco: Option<Draco>,
    positions: Accessor<'a>,
    indices: Option<Accessor<'a>>,
}

impl<'a> Primitive<'a> {
    /// `None` if it has no positions, or is only points.
    pub fn read(file: &'a GltfFile, json: &'a json::mesh::Primitive) -> Result<Option<Self>> {
        let Valid(mode) = json.mode else { bail!("its mode is not one of glTF's") };
        let positions = json.attributes.get(&Valid(Semantic::Positions)).filter(|_| mode != Mode::Points);
        let Some(positions) = positions.map(json::Index::value) else { return Ok(None) };
        let draco = decompress(file, json, entry(&file.root.accessors, "accessors", positions)?)?;
        let positions = attribute(file, draco.as_ref(), &Semantic::Positions, positions)?;
        ensure!(positions.width == 3, "its positions are not VEC3");
        let (mode, indices) = match &draco {
            Some(draco) => (Mode::Triangles, Some(draco.indices())),
            None => (mode, json.indices.map(|indices| file.accessor(indices.value())).transpose()?),
        };
        Ok(Some(Self { file, json, mode, draco, positions, indices }))
    }

    /// Another list with an element for each vertex, if it has that one.
    pub fn attribute(&self, semantic: Semantic) -> Result<Option<Accessor<'a>>> {
        let index = self.json.attributes.get(&Valid(semantic.clone()));
        index.map(|index| attribute(self.file, self.draco.as_ref(), &semantic, index.value())).transpose()
    }

    /// Its triangles. `place` is given each vertex's index and stored position, and says where it is.
    pub fn triangles(&self, place: impl Fn(usize, DVec3) -> Result<DVec3>) -> impl Iterator<Item = Result<Triangle>> {
        (0..triangles_in(self.mode, self.corner_count())).map(move |n| {
            let [a, b, c] = match self.mode {
                Mode::TriangleStrip => [n, n + 1 + n % 2, n + 2 - n % 2],
                Mode::TriangleFan => [n + 1, n + 2, 0],
                _ => [3 * n, 3 * n + 1, 3 * n + 2],
            };
            Ok([self.corner(a, &place)?, self.corner(b, &place)?, self.corner(c, &place)?])
        })
    }

    /// The ends of each of its line segments. `place` is as for [`triangles`](Self::triangles).
    pub fn edges(&self, place: impl Fn(usize, DVec3) -> Result<DVec3>) -> impl Iterator<Item = Result<[DVec3; 2]>> {
        let count = self.corner_count();
        let (end, step) = match self.mode {
            Mode::Lines => (count.saturating_sub(1), 2),
            Mode::LineStrip => (count.saturating_sub(1), 1),
            Mode::LineLoop => (count, 1),
            _ => (0, 1),
        };
        (0..end).step_by(step).map(move |n| Ok([self.corner(n, &place)?, self.corner((n + 1) % count, &place)?]))
    }

    fn corner_count(&self) -> usize {
        self.indices.as_ref().unwrap_or(&self.positions).count
    }

    fn corner(&self, n: usize, place: &impl Fn(usize, DVec3) -> Result<DVec3>) -> Result<DVec3> {
        let index = self.indices.as_ref().and_then(|indices| indices.get(n)).map_or(n, |index| index.x as usize);
        let count = self.positions.count;
        place(
            index,
            self.positions.point(index).with_context(|| format!("index {index} is past its {count} vertices"))?,
        )
    }
}

/// How many triangles the JSON says that a primitive has. Nothing is decoded.
pub(super) fn stated_triangles(root: &json::Root, primitive: &json::mesh::Primitive) -> usize {
    let Some(&positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else { return 0 };
    let Valid(mode) = primitive.mode else { return 0 };
    let corners = root.accessors.get(primitive.indices.unwrap_or(positions).value()).map_or(0, |list| list.count.0);
    triangles_in(mode, usize::try_from(corners).unwrap_or(usize::MAX))
}

fn triangles_in(mode: Mode, corners: usize) -> usize {
    match mode {
        Mode::Triangles => corners / 3,
        Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
        _ => 0,
    }
}

/// From the compressed stream if that holds it, and otherwise from the accessor at `index`.
fn attribute<'a>(file: &'a GltfFile, draco: Option<&Draco>, semantic: &Semantic, index: usize) -> Result<Accessor<'a>> {
    let declared = entry(&file.root.accessors, "accessors", index)?;
    let decoded = draco.map_or(Ok(None), |draco| draco.attribute(&semantic.to_string(), declared))?;
    decoded.map_or_else(|| file.accessor(index), Ok)
}

/// An extension bears on geometry only where it has taken the positions away. Any other may be ignored.
fn decompress(file: &GltfFile, primitive: &json::mesh::Primitive, positions: &json::Accessor) -> Result<Option<Draco>> {
    let is_plain = positions.buffer_view.is_some() || positions.sparse.is_some();
    let Some(extensions) = primitive.extensions.as_ref().filter(|_| !is_plain) else { return Ok(None) };
    match (extensions.others.get(Draco::EXTENSION), extensions.others.keys().next()) {
        (Some(extension), _) => Draco::decode(file, extension).map(Some),
        (_, Some(name)) => bail!("its positions need the extension {name}, which is not read; export again without it"),
        _ => Ok(None),
    }
}
