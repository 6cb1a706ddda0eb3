//! A parsed glTF or GLB file: its JSON, its data and where its nodes are.
//!
//! Only what is read is checked, so a fault in a material cannot stop a level from loading. That is why this holds
//! the `gltf` crate's JSON types and not its `Document`, which panics unless the whole file is valid.

mod accessor;
mod animation;
mod buffers;
mod draco;
mod geometry;
mod meshopt;
mod nodes;
mod posing;
mod primitive;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
pub use gltf::json;
use serde::Deserialize;
use serde_json::Value;

pub use self::accessor::Accessor;
pub(crate) use self::animation::Clip;
use self::buffers::Buffers;
pub(super) use self::geometry::assemble;
pub(crate) use self::geometry::{edges, vertices};
pub use self::nodes::PlacedNode;
use self::nodes::Transform;
use super::limits;
use crate::files::fault;

/// A glTF or GLB file, with its buffers loaded and decompressed.
#[derive(Default)]
pub struct GltfFile {
    /// The document, without animations, materials, textures, images and samplers. Its indices are unchecked.
    pub root: json::Root,
    /// The nodes of the default scene, each after its parent.
    pub nodes: Vec<PlacedNode>,
    /// The file itself and its buffer files.
    pub files: Vec<PathBuf>,
    buffers: Buffers,
    /// One for each of the document's nodes.
    transforms: Vec<Transform>,
    /// As the file has them: the `gltf` crate cannot hold a channel that animates a lens.
    animations: Value,
}

impl GltfFile {
    /// Reads the file and the buffers beside it.
    pub fn open(path: &Path) -> Result<Self> {
        let file = limits::read(path, limits::FILE_BYTES).and_then(|bytes| Self::parse(path, bytes));
        file.map_err(|error| fault::in_file(path.display(), error))
    }

    pub(super) fn parse(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        let (mut file, blob) = if bytes.starts_with(b"glTF") {
            let glb = split_glb(&bytes)?;
            (parse_json(&glb.json)?, glb.bin.map(|bin| bin.into_owned()))
        } else {
            (parse_json(&bytes)?, None)
        };
        drop(bytes);
        file.nodes = nodes::place(&file.root, &file.transforms, nodes::scene_roots(&file.root)?)?;
        file.files = vec![path.to_owned()];
        file.buffers = Buffers::load(&file.root, blob, path.parent().unwrap_or(path), &mut file.files)?;
        Ok(file)
    }

    /// The scalars or vectors with this index, checked against its buffer.
    pub fn accessor(&self, index: usize) -> Result<Accessor<'_>> {
        let accessor = Accessor::new(self, index).with_context(|| format!("accessors[{index}]"))?;
        ensure!(accessor.width <= 4, "accessors[{index}]: it holds matrices, where scalars or vectors are needed");
        Ok(accessor)
    }

    /// A node's children, in the file's order.
    pub fn children(&self, node: &PlacedNode) -> impl Iterator<Item = &PlacedNode> {
        let (nodes, index) = (&self.nodes, node.index);
        nodes.iter().filter(move |child| child.parent.is_some_and(|parent| nodes[parent].index == index))
    }

    /// The first node of the scene that has this name.
    pub fn node_named(&self, name: &str) -> Option<&PlacedNode> {
        self.nodes.iter().find(|node| self.root.nodes[node.index].name.as_deref() == Some(name))
    }
}

fn split_glb(bytes: &[u8]) -> Result<gltf::Glb<'_>> {
    // The `gltf` crate subtracts the header's size from the stated length without checking.
    let stated = bytes.get(8..).and_then(|rest| rest.first_chunk()).map_or(0, |&word| u32::from_le_bytes(word));
    ensure!(stated >= 20, "the GLB header is damaged");
    ensure!(stated as usize <= bytes.len(), "the file is cut short: it has {} bytes of {stated}", bytes.len());
    gltf::Glb::from_slice(&bytes[..stated as usize]).map_err(|error| anyhow!("not a glTF 2.0 binary file: {error}"))
}

/// A file with only what its JSON says: no node is placed, and no buffer loaded.
fn parse_json(bytes: &[u8]) -> Result<GltfFile> {
    ensure!(bytes.len() <= limits::JSON_BYTES, "its JSON is over the limit of {} MiB", limits::JSON_BYTES >> 20);
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut document: Value = serde_json::from_str(text.trim_end_matches('\0')).map_err(|error| {
        let text = error.to_string();
        let cause = text.split(" at line ").next().unwrap_or_default();
        fault::at(format!("{}:{}", error.line(), error.column()), format!("not glTF's JSON: {cause}"))
    })?;
    let version = document.pointer("/asset/version").and_then(Value::as_str);
    ensure!(version.is_some_and(|v| v.starts_with("2.")), "asset.version is not 2.x; export the level as glTF 2.0");
    trim(&mut document);
    make_whole(&mut document);
    let transforms = Option::<Vec<Transform>>::deserialize(&document["nodes"]);
    let animations = document.as_object_mut().and_then(|document| document.remove("animations"));
    let root = serde_path_to_error::deserialize(document).map_err(|error| fault::at(error.path(), error.inner()))?;
    // A fault in a transform has been reported by now, with its path.
    let transforms = transforms?.unwrap_or_default();
    Ok(GltfFile { root, transforms, animations: animations.unwrap_or_default(), ..GltfFile::default() })
}

/// glTF lets a whole number be written as `6.0` or `6e0`, and serde does not.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Number(number) => {
            let whole = number.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 2f64.powi(53));
            if let Some(whole) = whole {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Drops what a camera never needs, and mends valid glTF that the `gltf` crate would refuse.
fn trim(document: &mut Value) {
    let Some(document) = document.as_object_mut() else { return };
    for key in ["materials", "textures", "images", "samplers"] {
        document.remove(key);
    }
    for scene in document.get_mut("scenes").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(scene) = scene.as_object_mut() {
            scene.entry("nodes").or_insert(Value::Array(vec![]));
        }
    }
}

/// An entry of one of the document's lists.
pub(crate) fn entry<'a, T>(list: &'a [T], list_name: &str, index: usize) -> Result<&'a T> {
    list.get(index).with_context(|| format!("there is no {list_name}[{index}]"))
}

/// `length` bytes from `offset` on.
fn slice(bytes: &[u8], offset: u64, length: u64) -> Result<&[u8]> {
    let end = offset.checked_add(length).filter(|&end| end <= bytes.len() as u64);
    let end = end.with_context(|| format!("needs {length} bytes from byte {offset}, of only {}", bytes.len()))?;
    Ok(&bytes[offset as usize..end as usize])
}
