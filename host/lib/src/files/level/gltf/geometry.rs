//! Turns the scene's meshes and their instances into triangles.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Context, Result, bail, ensure};
use glam::{DMat4, DVec3, DVec4};

use super::json::mesh::{Mode, Primitive, Semantic};
use super::json::validation::Checked::Valid;
use super::nodes::compose;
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
        let name = node.name.clone().or_else(mesh_name).unwrap_or_else(|| format!("node{}", placed.index));
        let parent = placed.parent.map_or(NodeRole::default(), |parent| roles[parent]);
        let role = assembly.open(&name, placed.world.w_axis.truncate(), parent);
        roles.push(role);

        let Some(mesh) = node.mesh else { continue };
        let instances = Instances::of(file, node).map_err(|error| at_node(placed, error))?;
        if instances.count == 0 {
            continue;
        }
        let triangles = match meshes.entry(mesh.value()) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => unread.insert(read_mesh(file, mesh.value())?),
        };
        for instance in (0..instances.count).take_while(|_| !triangles.is_empty()) {
            let world = placed.world * instances.transform(instance);
            // A mirror reverses the winding, by which the score tells a solid from a room.
            let mirrored = world.determinant() < 0.0;
            for &[a, b, c] in triangles.iter() {
                let triangle = if mirrored { [a, c, b] } else { [a, b, c] };
                let triangle = triangle.map(|corner| (world * corner.extend(1.0)).truncate());
                assembly.add(role, triangle).map_err(|error| at_node(placed, error))?;
            }
        }
    }
    Ok(())
}

/// The corners of a node's triangles, in its own space.
pub fn vertices(file: &GltfFile, node: &PlacedNode) -> Result<Vec<DVec3>> {
    let Some(mesh) = file.root.nodes[node.index].mesh else { return Ok(Vec::new()) };
    let primitives = &entry(&file.root.meshes, "meshes", mesh.value())?.primitives;
    limits::check_triangles(primitives.iter().map(|it| triangle_count(&file.root, it)).fold(0, usize::saturating_add))?;
    Ok(read_mesh(file, mesh.value())?.into_flattened())
}

/// The ends of each of a node's line segments, in its own space. It may have at most `most`.
pub fn edges(file: &GltfFile, node: &PlacedNode, most: usize) -> Result<Vec<[DVec3; 2]>> {
    let Some(mesh) = file.root.nodes[node.index].mesh else { return Ok(Vec::new()) };
    let mut edges = Vec::new();
    for primitive in &entry(&file.root.meshes, "meshes", mesh.value())?.primitives {
        let Valid(mode @ (Mode::Lines | Mode::LineStrip | Mode::LineLoop)) = primitive.mode else { continue };
        let Some(corners) = Corners::of(file, primitive)? else { continue };
        let count = corners.indices.as_ref().unwrap_or(&corners.positions).count;
        let starts = 0..if mode == Mode::LineLoop { count } else { count.saturating_sub(1) };
        for start in starts.step_by(if mode == Mode::Lines { 2 } else { 1 }) {
            ensure!(edges.len() < most, "it has more than the limit of {most} edges");
            edges.push([corners.get(start)?, corners.get((start + 1) % count)?]);
        }
    }
    Ok(edges)
}

/// A primitive's positions, in the order that it uses them.
struct Corners<'a> {
    positions: Accessor<'a>,
    indices: Option<Accessor<'a>>,
}

impl<'a> Corners<'a> {
    fn of(file: &'a GltfFile, primitive: &Primitive) -> Result<Option<Self>> {
        let Some(positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else { return Ok(None) };
        refuse_compression(primitive, entry(&file.root.accessors, "accessors", positions.value())?)?;
        let positions = file.accessor(positions.value())?;
        ensure!(positions.width == 3, "its positions are not VEC3");
        let indices = primitive.indices.map(|indices| file.accessor(indices.value())).transpose()?;
        Ok(Some(Self { positions, indices }))
    }

    fn get(&self, n: usize) -> Result<DVec3> {
        let index = self.indices.as_ref().and_then(|indices| indices.get(n)).map_or(n, |index| index.x as usize);
        let count = self.positions.count;
        self.positions.point(index).with_context(|| format!("index {index} is past its {count} vertices"))
    }
}

fn at_node(node: &PlacedNode, error: anyhow::Error) -> anyhow::Error {
    fault::at(format!("nodes[{}]", node.index), error)
}

/// Counts from the JSON alone, because a small file can instance its way to billions of triangles.
fn check_size(file: &GltfFile) -> Result<()> {
    let size = |mesh: &json::Mesh| {
        mesh.primitives.iter().map(|primitive| triangle_count(&file.root, primitive)).fold(0, usize::saturating_add)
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

fn triangle_count(root: &json::Root, primitive: &Primitive) -> usize {
    let Some(&positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else { return 0 };
    let corners = root.accessors.get(primitive.indices.unwrap_or(positions).value()).map_or(0, |list| list.count.0);
    let corners = usize::try_from(corners).unwrap_or(usize::MAX);
    match primitive.mode {
        Valid(Mode::Triangles) => corners / 3,
        Valid(Mode::TriangleStrip | Mode::TriangleFan) => corners.saturating_sub(2),
        _ => 0,
    }
}

fn read_mesh(file: &GltfFile, mesh: usize) -> Result<Vec<Triangle>> {
    let mut triangles = Vec::new();
    for (index, primitive) in file.root.meshes[mesh].primitives.iter().enumerate() {
        read_primitive(file, primitive, &mut triangles)
            .map_err(|error| fault::at(format!("meshes[{mesh}].primitives[{index}]"), error))?;
    }
    Ok(triangles)
}

fn read_primitive(file: &GltfFile, primitive: &Primitive, triangles: &mut Vec<Triangle>) -> Result<()> {
    let Valid(mode) = primitive.mode else { bail!("its mode is not one of glTF's") };
    let Some(corners) = Corners::of(file, primitive)? else { return Ok(()) };
    for n in 0..triangle_count(&file.root, primitive) {
        let [a, b, c] = match mode {
            Mode::TriangleStrip => [n, n + 1 + n % 2, n + 2 - n % 2],
            Mode::TriangleFan => [n + 1, n + 2, 0],
            _ => [3 * n, 3 * n + 1, 3 * n + 2],
        };
        triangles.push([corners.get(a)?, corners.get(b)?, corners.get(c)?]);
    }
    Ok(())
}

/// An extension bears on geometry only where it has taken the positions away. Any other may be ignored.
fn refuse_compression(primitive: &Primitive, positions: &json::Accessor) -> Result<()> {
    let Some(extensions) = primitive.extensions.as_ref().map(|all| &all.others) else { return Ok(()) };
    if positions.buffer_view.is_some() || positions.sparse.is_some() {
        return Ok(());
    }
    ensure!(
        !extensions.contains_key("KHR_draco_mesh_compression"),
        "Draco compression is not read; export again without it (in Blender, untick Data > Compression), \
         or convert the file with `npx @gltf-transform/cli copy IN.glb OUT.glb`"
    );
    match extensions.keys().next() {
        Some(name) => bail!("its positions need the extension {name}, which is not read; export again without it"),
        None => Ok(()),
    }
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
