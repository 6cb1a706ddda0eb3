//! Where a node's vertices are before any animation: moved by its morph targets, then by its skin or its transform.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use glam::{DMat4, DVec3, DVec4};

use super::json::mesh::Semantic;
use super::primitive::Primitive;
use super::{Accessor, GltfFile, PlacedNode, entry, nodes};

/// How one node poses its mesh.
pub(super) struct Pose<'a> {
    /// From the mesh's space to the file's, for vertices that have no joints.
    world: DMat4,
    /// One for each morph target.
    weights: &'a [f32],
    /// The same as `world` for each joint of its skin.
    joints: Vec<DMat4>,
}

impl<'a> Pose<'a> {
    /// The pose of a node that has a mesh, whose own transform is taken to be `world`.
    pub fn of(file: &'a GltfFile, placed: &PlacedNode, world: DMat4) -> Result<Self> {
        let node = &file.root.nodes[placed.index];
        let mesh = node.mesh.and_then(|mesh| file.root.meshes.get(mesh.value()));
        let weights = node.weights.as_deref().or(mesh.and_then(|mesh| mesh.weights.as_deref())).unwrap_or_default();
        let joints = node.skin.map(|skin| joints(file, skin.value()).with_context(|| format!("skins[{skin}]")));
        Ok(Self { world, weights, joints: joints.transpose()?.unwrap_or_default() })
    }

    /// Gives the place of a primitive's vertex, from its index and its stored position.
    pub fn placing(&self, primitive: &Primitive<'a>) -> Result<impl Fn(usize, DVec3) -> Result<DVec3>> {
        let mut morphs = Vec::new();
        for (target, &weight) in primitive.json.targets.iter().flatten().zip(self.weights) {
            if let Some(offsets) = target.positions.filter(|_| weight != 0.0) {
                morphs.push((primitive.file.accessor(offsets.value())?, f64::from(weight)));
            }
        }
        let mut influences = Vec::new();
        for set in (0..).take_while(|_| !self.joints.is_empty()) {
            let lists = primitive.attribute(Semantic::Joints(set))?.zip(primitive.attribute(Semantic::Weights(set))?);
            let Some(lists) = lists else { break };
            influences.push(lists);
        }
        Ok(move |vertex: usize, stored: DVec3| {
            let offsets = morphs.iter().filter_map(|(offsets, weight)| Some(offsets.point(vertex)? * *weight));
            self.skinned(&influences, vertex, stored + offsets.sum::<DVec3>())
        })
    }

    /// `influences` has lists of joints, each with its list of weights.
    fn skinned(&self, influences: &[(Accessor, Accessor)], vertex: usize, point: DVec3) -> Result<DVec3> {
        let (point, mut sum) = (point.extend(1.0), DVec4::ZERO);
        for (joints, weights) in influences {
            let [joints, weights] = [joints, weights].map(|list| list.get(vertex).unwrap_or_default().to_array());
            for (joint, weight) in joints.into_iter().zip(weights).filter(|(_, weight)| *weight > 0.0) {
                sum += *entry(&self.joints, "joints", joint as usize)? * point * weight;
            }
        }
        // `w` is the sum of the weights, which rounding leaves a little off 1.
        Ok(if sum.w > 0.0 { sum.truncate() / sum.w } else { (self.world * point).truncate() })
    }
}

/// Each joint's place times its inverse bind matrix.
fn joints(file: &GltfFile, skin: usize) -> Result<Vec<DMat4>> {
    let skin = entry(&file.root.skins, "skins", skin)?;
    let binds = skin.inverse_bind_matrices.map(|index| Accessor::new(file, index.value())).transpose()?;
    ensure!(
        binds.as_ref().is_none_or(|binds| binds.width == 16 && binds.count >= skin.joints.len()),
        "it needs an inverse bind matrix for each joint"
    );
    // Exporters leave joints out of the scene, so the scene's own nodes are not enough.
    let all = nodes::place(&file.root, &file.transforms, nodes::parentless(&file.root))?;
    let worlds = HashMap::<usize, DMat4>::from_iter(all.iter().map(|node| (node.index, node.world)));
    let joints = skin.joints.iter().enumerate().map(|(number, joint)| {
        let world = worlds.get(&joint.value()).with_context(|| format!("there is no nodes[{joint}]"))?;
        Ok(*world * binds.as_ref().map_or(DMat4::IDENTITY, |binds| binds.matrix(number)))
    });
    joints.collect()
}
