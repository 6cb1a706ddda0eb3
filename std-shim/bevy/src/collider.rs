//! Keeps the level in step with the marked meshes.

use std::error::Error;

use bevy_asset::{AssetEvent, AssetId, Assets};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{Mat3A, Vec3A};
use bevy_mesh::{Mesh, Mesh3d, MeshAccessError, PrimitiveTopology};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use dollygrip::collision::MeshBuilder;
use dollygrip::{Layers, Space, Surface};

use crate::level::{Part, Place, rotation_of};
use crate::problem::Problems;
use crate::{CameraLevel, Hero};

/// Makes cameras meet the `Mesh3d` of this entity and of its descendants, down to the next marker or [`Hero`].
///
/// Moving or turning a mesh is cheap. It is baked again when its asset, its scale or its layers change.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform)]
pub struct CameraCollider(
    /// Solid by default. `Layers::NONE` leaves out one branch of a marked scene.
    pub Layers,
);

impl Default for CameraCollider {
    fn default() -> Self {
        Self(Layers::SOLID)
    }
}

#[derive(SystemParam)]
pub(crate) struct Marked<'w, 's> {
    markers: Query<'w, 's, (Entity, &'static CameraCollider)>,
    heirs: Query<'w, 's, &'static Transform, (Without<CameraCollider>, Without<Hero>)>,
    children: Query<'w, 's, &'static Children>,
    meshes: Query<'w, 's, &'static Mesh3d>,
    places: TransformHelper<'w, 's>,
}

/// What a part is made from.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    asset: AssetId<Mesh>,
    layers: Layers,
    place: GlobalTransform,
}

impl Marked<'_, '_> {
    fn sources(&self, problems: &mut Problems) -> EntityHashMap<Source> {
        let mut open = Vec::new();
        for (entity, marker) in self.markers.iter().filter(|(_, marker)| marker.0 != Layers::NONE) {
            let place = problems.check(entity, self.places.compute_global_transform(entity));
            open.extend(place.map(|place| (entity, marker.0, place)));
        }
        let mut sources = EntityHashMap::default();
        while let Some((entity, layers, place)) = open.pop() {
            if let Ok(mesh) = self.meshes.get(entity) {
                sources.insert(entity, Source { asset: mesh.id(), layers, place });
            }
            for &child in self.children.get(entity).into_iter().flatten() {
                open.extend(self.heirs.get(child).map(|transform| (child, layers, place * *transform)));
            }
        }
        sources
    }
}

/// How an entity's mesh was last baked.
pub(crate) struct Baked {
    source: Source,
    /// The scale, shear and mirroring that went into its triangles.
    stretch: Mat3A,
    /// The corners of the box round those, or why there are none.
    bounds: Result<[Vec3A; 2], String>,
}

impl Source {
    /// What is left of the transform when its move and its turn are taken out.
    fn stretch(&self) -> Mat3A {
        Mat3A::from_quat(rotation_of(&self.place).inverse()) * self.place.affine().matrix3
    }

    fn fits(&self, baked: &Baked) -> bool {
        let size = baked.stretch.to_cols_array().into_iter().fold(0.0, |most, part| part.abs().max(most));
        // Turning leaves rounding errors in the stretch, of a few parts in ten million.
        let same_shape = self.place == baked.source.place || self.stretch().abs_diff_eq(baked.stretch, 2e-6 * size);
        (self.asset, self.layers) == (baked.source.asset, baked.source.layers) && same_shape
    }

    fn bake(&self, entity: Entity, mesh: &Mesh) -> Result<(Part, [Vec3A; 2]), Box<dyn Error>> {
        let (stretch, surface) = (self.stretch(), Surface { layers: self.layers, id: entity.index_u32() });
        let (mut builder, mut bounds) = (MeshBuilder::new(), None);
        for triangle in triangles(mesh)? {
            let corners @ [a, b, c] = triangle.map(|corner| stretch * Vec3A::from(corner));
            builder.add(corners.map(<[f32; 3]>::from), surface)?;
            let [low, high] = bounds.unwrap_or([a, a]);
            bounds = Some([low.min(a).min(b).min(c), high.max(a).max(b).max(c)]);
        }
        let part = Part { entity, mesh: builder.bake()?, place: None };
        Ok((part, bounds.unwrap_or_default()))
    }

    fn placed(&self, [low, high]: [Vec3A; 2]) -> Result<Place, dollygrip::Error> {
        let (position, rotation) = (self.place.translation_vec3a(), rotation_of(&self.place));
        let pose = Space::GLTF.pose(position, rotation)?;
        let centre = position + rotation * low.midpoint(high);
        let half = Mat3A::from_quat(rotation).abs() * (high - low) / 2.0;
        // Room for the baking's rounding and for that of floats.
        let half = half + 0.01 + 1e-5 * (position.length() + low.length() + high.length());
        Ok(Place { pose, bounds: [Space::GLTF.to_point(centre - half)?, Space::GLTF.to_point(centre + half)?] })
    }
}

/// `Mesh::triangles` would refuse a mesh that has no indices, as flat-shaded ones have not.
fn triangles(mesh: &Mesh) -> Result<Vec<[[f32; 3]; 3]>, &'static str> {
    let unreadable = |error| match error {
        MeshAccessError::ExtractedToRenderWorld => "its mesh's `asset_usage` must include `MAIN_WORLD`",
        MeshAccessError::NotFound => "its mesh has no positions",
    };
    let positions = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).map_err(unreadable)?;
    let positions = positions.as_float3().ok_or("its mesh's positions are not `Float32x3`")?;
    let corners = match mesh.try_indices_option().map_err(unreadable)? {
        Some(indices) => indices.iter().map(|index| positions.get(index).copied()).collect(),
        None => Some(positions.to_vec()),
    };
    let corners = corners.ok_or("its mesh has an index beyond its last vertex")?;
    match mesh.primitive_topology() {
        PrimitiveTopology::TriangleList => Ok(corners.as_chunks().0.to_vec()),
        PrimitiveTopology::TriangleStrip => Ok(corners.array_windows().copied().collect()),
        _ => Err("its mesh is made of points or lines, not triangles"),
    }
}

pub(crate) fn follow_meshes(
    marked: Marked,
    meshes: Res<Assets<Mesh>>,
    mut edits: MessageReader<AssetEvent<Mesh>>,
    mut level: ResMut<CameraLevel>,
    mut baked: Local<EntityHashMap<Baked>>,
    mut problems: Problems,
) {
    problems.begin();
    let sources = marked.sources(&mut problems);
    let edits: Vec<_> = edits.read().collect();
    baked.retain(|entity, baked| {
        let edited = edits.iter().any(|edit| edit.is_modified(baked.source.asset));
        !edited && sources.get(entity).is_some_and(|source| source.fits(baked))
    });
    level.parts.retain(|_, part| baked.contains_key(&part.entity));

    for (&entity, source) in &sources {
        let id = entity.index_u32();
        // A mesh that is still loading is baked when it arrives.
        if !baked.contains_key(&entity)
            && let Some(mesh) = meshes.get(source.asset)
        {
            let bounds = source.bake(entity, mesh).map_err(|error| error.to_string()).map(|(part, bounds)| {
                level.parts.insert(id, part);
                bounds
            });
            baked.insert(entity, Baked { source: *source, stretch: source.stretch(), bounds });
        }
        let Some(baked) = baked.get_mut(&entity) else { continue };
        let Some(bounds) = problems.check(entity, baked.bounds.as_ref()) else { continue };
        if let Some(part) = level.parts.get_mut(&id)
            && (part.place.is_none() || source.place != baked.source.place)
        {
            part.place = problems.check(entity, source.placed(*bounds));
            baked.source.place = source.place;
        }
    }
}
