//! Turns the scene's meshes and their instances into triangles.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Result, ensure};
use glam::{DMat4, DVec3, DVec4};

use super::nodes::compose;
use super::posing::Pose;
use super::primitive::{Primitive, stated_triangles};
use super::{Accessor, GltfFile, PlacedNode, entry, json};
use crate::files::fault;
use crate::files::level::assembly::{Assembly, NodeRole};
use crate::files::level::{Triangle, limits};

pub fn assemble(file: &GltfFile, assembly: &mut Assembly) -> Result<()> {
    check_size(file)?;
    let mut roles: Vec<NodeRole> = Vec::new();
    let mut meshes = HashMap::new();
    for placed in &file.nodes {
        let node = &file.root.nodes[placed.index];
        let mesh_name = || file.root.meshes[node.mesh?.value()].name.clone();
        let name = [node.name.clone(), mesh_name()].into_iter().flatten().find(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| format!("node{}", placed.index));
        let parent = placed.parent.map_or(NodeRole::default(), |parent| roles[parent]);
        let role = assembly.open(&name, placed.world.w_axis.truncate(), parent);
        let role = if is_hidden(node) { role.excluded() } else { role };
        roles.push(role);

        let Some(mesh) = node.mesh else { continue };
        let instances = Instances::of(file, node).map_err(|error| at_node(placed, error))?;
        if instances.count == 0 {
            continue;
        }
        // A skin puts vertices straight into the file's space. Any other mesh is read in its own, to be shared.
        let (within, around) =
            if node.skin.is_some() { (placed.world, DMat4::IDENTITY) } else { (DMat4::IDENTITY, placed.world) };
        let posed_by = (node.skin.is_some() || node.weights.is_some()).then_some(placed.index);
        let triangles = match meshes.entry((mesh.value(), posed_by)) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => unread.insert(triangles(file, placed, within)?),
        };
        for instance in (0..instances.count).take_while(|_| !triangles.is_empty()) {
            let world = around * instances.transform(instance);
            // A mirror reverses the winding, by which the score tells a solid from a room.
            let mirrored = (world * within).determinant() < 0.0;
            for &[a, b, c] in triangles.iter() {
                let triangle = if mirrored { [a, c, b] } else { [a, b, c] };
                let triangle = triangle.map(|corner| (world * corner.extend(1.0)).truncate());
                assembly.add(role, triangle).map_err(|error| at_node(placed, error))?;
            }
        }
    }
    Ok(())
}

fn is_hidden(node: &json::Node) -> bool {
    let extension = node.extensions.as_ref().and_then(|all| all.others.get("KHR_node_visibility"));
    extension.is_some_and(|extension| extension["visible"] == false)
}

/// The corners of a node's triangles, in the file's space.
pub fn vertices(file: &GltfFile, node: &PlacedNode) -> Result<Vec<DVec3>> {
    let mut all = Vec::new();
    for holder in mesh_holders(file, node) {
        all.extend(triangles(file, holder, holder.world)?);
        limits::check_triangles(all.len())?;
    }
    Ok(all.into_flattened())
}

/// The ends of each of a node's line segments, in the file's space. It may have at most `most`.
pub fn edges(file: &GltfFile, node: &PlacedNode, most: usize) -> Result<Vec<[DVec3; 2]>> {
    let mut edges = Vec::new();
    for holder in mesh_holders(file, node) {
        let pose = Pose::of(file, holder, holder.world)?;
        for primitive in primitives(file, holder)? {
            let Some(primitive) = Primitive::read(file, primitive)? else { continue };
            for edge in primitive.edges(pose.placing(&primitive)?) {
                ensure!(edges.len() < most, "it has more than the limit of {most} edges");
                edges.push(edge?);
            }
        }
    }
    Ok(edges)
}

/// The node itself if it has a mesh. Otherwise its unnamed children that have one, since gltfpack and other
/// optimisers move a mesh to such a child, whose transform undoes their quantisation.
fn mesh_holders<'a>(file: &'a GltfFile, node: &'a PlacedNode) -> Vec<&'a PlacedNode> {
    let json = |node: &PlacedNode| &file.root.nodes[node.index];
    if json(node).mesh.is_some() {
        return vec![node];
    }
    let is_unnamed = |child: &PlacedNode| json(child).name.as_deref().is_none_or(str::is_empty);
    file.children(node).filter(|child| json(child).mesh.is_some() && is_unnamed(child)).collect()
}

fn primitives<'a>(file: &'a GltfFile, node: &PlacedNode) -> Result<&'a [json::mesh::Primitive]> {
    let Some(mesh) = file.root.nodes[node.index].mesh else { return Ok(&[]) };
    Ok(&entry(&file.root.meshes, "meshes", mesh.value())?.primitives)
}

/// The triangles of a node's mesh, if the node's transform were `world`.
fn triangles(file: &GltfFile, node: &PlacedNode, world: DMat4) -> Result<Vec<Triangle>> {
    let mesh = file.root.nodes[node.index].mesh.map_or(0, |mesh| mesh.value());
    let pose = Pose::of(file, node, world).map_err(|error| at_node(node, error))?;
    let mut triangles = Vec::new();
    for (index, primitive) in primitives(file, node)?.iter().enumerate() {
        let mut read = || {
            let Some(primitive) = Primitive::read(file, primitive)? else { return Ok(()) };
            for triangle in primitive.triangles(pose.placing(&primitive)?) {
                // Compressed data may hold more than the JSON states.
                limits::check_triangles(triangles.len() + 1)?;
                triangles.push(triangle?);
            }
            anyhow::Ok(())
        };
        read().map_err(|error| fault::at(format!("meshes[{mesh}].primitives[{index}]"), error))?;
    }
    Ok(triangles)
}

fn at_node(node: &PlacedNode, error: anyhow::Error) -> anyhow::Error {
    fault::at(format!("nodes[{}]", node.index), error)
}

/// Counts from the JSON alone, because a small file can instance its way to billions of triangles.
fn check_size(file: &GltfFile) -> Result<()> {
    let size = |mesh: &json::Mesh| {
        mesh.primitives.iter().map(|primitive| stated_triangles(&file.root, primitive)).fold(0, usize::saturating_add)
    };
    let sizes: Vec<usize> = file.root.meshes.iter().map(size).collect();
    let mut total = 0usize;
    for placed in &file.nodes {
        let node = &file.root.nodes[placed.index];
        let Some(mesh) = node.mesh else { continue };
        let mut add = || {
            let size = entry(&sizes, "meshes", mesh.value())?;
            total = total.saturating_add(size.saturating_mul(Instances::of(file, node)?.count));
            limits::check_triangles(total)
        };
        add().map_err(|error| at_node(placed, error))?;
    }
    Ok(())
}

/// The copies that `EXT_mesh_gpu_instancing` makes of a node's mesh: one, without it.
struct Instances<'a> {
    count: usize,
    /// Translation, rotation and scale.
    lists: [Option<Accessor<'a>>; 3],
}

impl<'a> Instances<'a> {
    fn of(file: &'a GltfFile, node: &json::Node) -> Result<Self> {
        let extension = node.extensions.as_ref().and_then(|all| all.others.get("EXT_mesh_gpu_instancing"));
        let list = |name: &str| {
            let index = extension.and_then(|extension| extension["attributes"].get(name));
            index.map(|index| file.accessor(serde::Deserialize::deserialize(index)?)).transpose()
        };
        let lists = [list("TRANSLATION")?, list("ROTATION")?, list("SCALE")?];
        let count = lists.iter().flatten().next().map_or(1, |list| list.count);
        ensure!(lists.iter().flatten().all(|list| list.count == count), "its instance lists differ in length");
        Ok(Self { count, lists })
    }

    fn transform(&self, instance: usize) -> DMat4 {
        let [translation, rotation, scale] = self.lists.each_ref().map(|list| list.as_ref()?.get(instance));
        let scale = scale.map_or(DVec3::ONE, DVec4::truncate);
        compose(translation.unwrap_or_default().truncate(), rotation.unwrap_or(DVec4::W), scale)
    }
}
