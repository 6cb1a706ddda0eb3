//! Walks the scene's node tree.

use anyhow::Result;
use glam::{DMat4, DQuat, DVec3, DVec4};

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

/// From a node's space to its parent's.
pub fn local_transform(node: &json::Node) -> DMat4 {
    let vector = |v: Option<[f32; 3]>, default| v.map_or(default, |v| DVec3::from(v.map(f64::from)));
    match node.matrix {
        Some(matrix) => DMat4::from_cols_array(&matrix.map(f64::from)),
        None => {
            let rotation = DVec4::from(node.rotation.unwrap_or_default().0.map(f64::from));
            compose(vector(node.translation, DVec3::ZERO), rotation, vector(node.scale, DVec3::ONE))
        }
    }
}

/// Stored rotations are rounded, so they are made unit again.
pub(super) fn compose(translation: DVec3, rotation: DVec4, scale: DVec3) -> DMat4 {
    DMat4::from_scale_rotation_translation(scale, DQuat::from_vec4(rotation.normalize_or(DVec4::W)), translation)
}

pub(super) fn place(root: &json::Root) -> Result<Vec<PlacedNode>> {
    let mut placed: Vec<PlacedNode> = Vec::new();
    let mut seen = vec![false; root.nodes.len()];
    let mut pending: Vec<_> = roots(root)?.into_iter().rev().map(|index| (index, None::<usize>, 1)).collect();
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
        placed.push(PlacedNode { index, parent, world: above * local_transform(node) });
    }
    Ok(placed)
}

/// The default scene's, or else the first scene's, or else every node that is no other's child.
fn roots(root: &json::Root) -> Result<Vec<usize>> {
    if root.scenes.is_empty() {
        let children = root.nodes.iter().flat_map(|node| node.children.iter().flatten());
        let children: std::collections::HashSet<usize> = children.map(|child| child.value()).collect();
        return Ok((0..root.nodes.len()).filter(|index| !children.contains(index)).collect());
    }
    let scene = entry(&root.scenes, "scenes", root.scene.map_or(0, |scene| scene.value()))?;
    Ok(scene.nodes.iter().map(|node| node.value()).collect())
}
