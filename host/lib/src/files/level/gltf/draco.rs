//! Primitives compressed with `KHR_draco_mesh_compression`.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, ensure};
use draco_core::{DecodeLimits, DecoderBuffer, Mesh, MeshDecoder};
use serde::Deserialize;
use serde_json::Value;

use super::{Accessor, GltfFile, json};
use crate::files::level::limits;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Extension {
    buffer_view: usize,
    attributes: HashMap<String, u32>,
}

/// A primitive, decoded.
pub(super) struct Draco {
    mesh: Mesh,
    /// The stream's id for each attribute that it holds, by glTF's name.
    attributes: HashMap<String, u32>,
}

impl Draco {
    pub const EXTENSION: &str = "KHR_draco_mesh_compression";

    pub fn decode(file: &GltfFile, extension: &Value) -> Result<Self> {
        let Extension { buffer_view, attributes } = Extension::deserialize(extension).context(Self::EXTENSION)?;
        ensure!(attributes.contains_key("POSITION"), "its Draco data has no POSITION");
        let limits = DecodeLimits::default()
            .with_max_faces(limits::TRIANGLES as u64)
            .with_max_decoded_bytes(limits::FILE_BYTES as u64);
        let mut stream = DecoderBuffer::new(file.buffers.view(&file.root, buffer_view)?.0).with_limits(limits);
        let mut mesh = Mesh::new();
        MeshDecoder::new()
            .decode(&mut stream, &mut mesh)
            .map_err(|error| anyhow!("its Draco data cannot be decoded ({error})"))?;
        ensure!(mesh.num_points() <= limits::VERTICES, "more than the limit of {} vertices", limits::VERTICES);
        Ok(Self { mesh, attributes })
    }

    /// Three for each triangle. The stream holds a strip as separate triangles.
    pub fn indices(&self) -> Accessor<'static> {
        Accessor::of_indices(self.mesh.faces().as_flattened().iter().map(|point| point.0))
    }

    /// The attribute of this name, if the stream holds it. `declared` says how to read its whole numbers.
    pub fn attribute(&self, name: &str, declared: &json::Accessor) -> Result<Option<Accessor<'static>>> {
        let Some(&id) = self.attributes.get(name) else { return Ok(None) };
        let stored = self.mesh.attribute_by_unique_id(id).with_context(|| format!("its Draco data has no {name}"))?;
        let width = usize::from(stored.num_components());
        ensure!((1..=4).contains(&width), "its Draco data has {width} numbers in each {name}");
        Ok(Some(Accessor::of_numbers(&stored.read_f32s(self.mesh.num_points(), width), width, declared)))
    }
}
