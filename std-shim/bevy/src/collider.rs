//! Keeps the level in step with the marked meshes.

use std::error::Error;

use bevy_asset::{AssetEvent, AssetId, Assets};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{Mat3A, Vec3A};
use bevy_mesh::{Indices, Mesh, Mesh3d, MeshAccessError, PrimitiveTopology};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use dollygrip::collision::MeshBuilder;
use dollygrip::{Layers, Surface};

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
    /// Why it has no part in the level.
    failure: Option<String>,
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

    fn bake(&self, entity: Entity, mesh: &Mesh) -> Result<Part, Box<dyn Error>> {
        let (stretch, surface) = (self.stretch(), Surface { layers: self.layers, id: entity.index_u32() });
        let (mut builder, mut bounds) = (MeshBuilder::new(), None);
        for triangle in triangles(mesh)? {
            let corners @ [a, b, c] = triangle.map(|corner| stretch * Vec3A::from(corner));
            builder.add(corners.map(<[f32; 3]>::from), surface)?;
            let [low, high] = bounds.unwrap_or([a, a]);
            bounds = Some([low.min(a).min(b).min(c), high.max(a).max(b).max(c)]);
        }
        Ok(Part { entity, mesh: builder.bake()?, bounds: bounds.unwrap_or_default(), ticked: None, drawn: None })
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
    let indices = mesh.try_indices_option().map_err(unreadable)?;
    let order: Vec<usize> = indices.map_or_else(|| (0..positions.len()).collect(), |indices| indices.iter().collect());
    let faces: Vec<[usize; 3]> = match mesh.primitive_topology() {
        PrimitiveTopology::TriangleList => order.as_chunks().0.to_vec(),
        PrimitiveTopology::TriangleStrip => {
            // The largest index that the format can hold ends one strip and starts the next.
            let restart = if let Some(Indices::U16(_)) = indices { u16::MAX.into() } else { u32::MAX as usize };
            order.split(|index| *index == restart).flat_map(<[usize]>::array_windows).copied().collect()
        }
        _ => return Err("its mesh is made of points or lines, not triangles"),
    };
    if faces.as_flattened().iter().any(|index| *index >= positions.len()) {
        return Err("its mesh has an index beyond its last vertex");
    }
    Ok(faces.into_iter().map(|face| face.map(|index| positions[index])).collect())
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
            let failure = source.bake(entity, mesh).map(|part| level.parts.insert(id, part)).err();
            let failure = failure.map(|error| error.to_string());
            baked.insert(entity, Baked { source: *source, stretch: source.stretch(), failure });
        }
        let Some(baked) = baked.get_mut(&entity) else { continue };
        problems.check(entity, baked.failure.as_ref().map_or(Ok(()), Err));
        baked.source.place = source.place;
        if let Some(part) = level.parts.get_mut(&id)
            && part.ticked.is_none_or(|place| place.transform != source.place)
        {
            part.ticked = problems.check(entity, Place::new(source.place, part.bounds));
        }
    }
}

/// Notes where this frame draws each mesh. Something that moves in `Update`, or is interpolated, is not where it ticked.
pub(crate) fn follow_drawn_meshes(mut level: ResMut<CameraLevel>, places: TransformHelper) {
    for part in level.bypass_change_detection().parts.values_mut() {
        let transform = places.compute_global_transform(part.entity).ok();
        part.drawn = match part.ticked {
            Some(ticked) if transform == Some(ticked.transform) => Some(ticked),
            // The next tick reports a transform that is out of range.
            _ => transform.and_then(|transform| Place::new(transform, part.bounds).ok()),
        };
    }
}
