//! Walks the scene's node tree.

use anyhow::Result;
use glam::{DMat4, DQuat, DVec3, DVec4};
use serde::Deserialize;

use super::{entry, json};
use crate::files::fault;
use crate::files::level::limits;

/// A node and its place in the scene.
#[derive(Clone, Copy, Debug)]
pub struct PlacedNode {
    /// A valid index into the document's nodes.
    pub index: usize,
    /// The parent's position in [`GltfFile::nodes`](super::GltfFile::nodes).
    pub parent: Option<usize>,
    /// From the node's space to the file's, with no animation.
    pub world: DMat4,
}

/// A node's transform as its file gives it. The `gltf` crate's numbers are `f32`, which 5,000 km from the origin
/// are half a metre apart.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Transform {
    matrix: Option<[f64; 16]>,
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
}

impl Transform {
    /// From the node's space to its parent's.
    pub fn matrix(&self) -> DMat4 {
        self.matrix.as_ref().map_or_else(|| self.with([None; 3]), DMat4::from_cols_array)
    }

    /// The same with another translation, rotation or scale.
    pub fn with(&self, [translation, rotation, scale]: [Option<DVec4>; 3]) -> DMat4 {
        // A matrix cannot say which axes are mirrored, so it is taken apart only if the file gives nothing else.
        let (own_scale, own_rotation, own_translation) = match &self.matrix {
            Some(matrix) => DMat4::from_cols_array(matrix).to_scale_rotation_translation(),
            None => (
                self.scale.map_or(DVec3::ONE, DVec3::from),
                self.rotation.map_or(DQuat::IDENTITY, DQuat::from_array),
                self.translation.map_or(DVec3::ZERO, DVec3::from),
            ),
        };
        compose(
            translation.map_or(own_translation, DVec4::truncate),
            rotation.unwrap_or(own_rotation.into()),
            scale.map_or(own_scale, DVec4::truncate),
        )
    }
}

/// Stored rotations are rounded, so they are made unit again.
pub(super) fn compose(translation: DVec3, rotation: DVec4, scale: DVec3) -> DMat4 {
    DMat4::from_scale_rotation_translation(scale, DQuat::from_vec4(rotation.normalize_or(DVec4::W)), translation)
}

/// The trees under `roots`. There is a transform for each of the document's nodes.
pub(super) fn place(root: &json::Root, transforms: &[Transform], roots: Vec<usize>) -> Result<Vec<PlacedNode>> {
    let mut placed: Vec<PlacedNode> = Vec::new();
    let mut seen = vec![false; root.nodes.len()];
    let mut pending: Vec<_> = roots.into_iter().rev().map(|index| (index, None::<usize>, 1)).collect();
    while let Some((index, parent, depth)) = pending.pop() {
        let node = entry(&root.nodes, "nodes", index)?;
        let refuse = |cause: String| Err(fault::at(format!("nodes[{index}]"), cause));
        if std::mem::replace(&mut seen[index], true) {
            return refuse("the node has two parents, or is its own ancestor".into());
        }
        if depth > limits::NESTING {
            return refuse(format!("nested deeper than the limit of {} nodes", limits::NESTING));
        }
        let children = node.children.iter().flatten().rev();
        pending.extend(children.map(|child| (child.value(), Some(placed.len()), depth + 1)));
        let above = parent.map_or(DMat4::IDENTITY, |parent| placed[parent].world);
        placed.push(PlacedNode { index, parent, world: above * transforms[index].matrix() });
    }
    Ok(placed)
}

/// The default scene's, or else the first scene's, or else every node that is no other's child.
pub(super) fn scene_roots(root: &json::Root) -> Result<Vec<usize>> {
    if root.scenes.is_empty() {
        return Ok(parentless(root));
    }
    let scene = entry(&root.scenes, "scenes", root.scene.map_or(0, |scene| scene.value()))?;
    Ok(scene.nodes.iter().map(|node| node.value()).collect())
}

pub(super) fn parentless(root: &json::Root) -> Vec<usize> {
    let children = root.nodes.iter().flat_map(|node| node.children.iter().flatten());
    let children: std::collections::HashSet<usize> = children.map(|child| child.value()).collect();
    (0..root.nodes.len()).filter(|index| !children.contains(index)).collect()
}
