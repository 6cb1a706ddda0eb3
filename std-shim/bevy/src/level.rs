//! The baked meshes that cameras meet.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use bevy_math::{Mat3A, Quat, Vec3A};
use bevy_transform::components::GlobalTransform;
use dollygrip::collision::{Group, OwnedMesh, Placed};
use dollygrip::core::math::{Point, Real, Rigid, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::{Layers, Space, World};

/// Every mesh under a [`CameraCollider`](crate::CameraCollider), as of the last tick. It is a [`dollygrip::World`].
#[derive(Resource, Default)]
pub struct CameraLevel {
    /// By surface id, which is the entity's index.
    pub(crate) parts: BTreeMap<u32, Part>,
}

pub(crate) struct Part {
    pub entity: Entity,
    pub mesh: OwnedMesh,
    /// The low and high corners of a box round its triangles, as they were baked.
    pub bounds: [Vec3A; 2],
    /// Where the last tick found it. Nothing while its transform is out of range.
    pub ticked: Option<Place>,
    /// Where the last frame drew it.
    pub drawn: Option<Place>,
}

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub transform: GlobalTransform,
    pose: Rigid,
    /// The low and high corners of a box round the part, in the world.
    bounds: [Point; 2],
}

impl Place {
    pub fn new(transform: GlobalTransform, [low, high]: [Vec3A; 2]) -> Result<Self, dollygrip::Error> {
        let (position, rotation) = (transform.translation_vec3a(), rotation_of(&transform));
        let pose = Space::GLTF.pose(position, rotation)?;
        let centre = position + rotation * low.midpoint(high);
        let half = Mat3A::from_quat(rotation).abs() * (high - low) / 2.0;
        // Room for the baking's rounding and for that of floats.
        let half = half + 0.01 + 1e-5 * (position.length() + low.length() + high.length());
        let bounds = [Space::GLTF.to_point(centre - half)?, Space::GLTF.to_point(centre + half)?];
        Ok(Self { transform, pose, bounds })
    }
}

/// The level with each mesh in one of its two places.
pub(crate) struct PlacedLevel<'a> {
    level: &'a CameraLevel,
    place: fn(&Part) -> Option<&Place>,
}

impl CameraLevel {
    /// The mesh that has this id in [`View::occluders`](dollygrip::View::occluders) or in the answer to a query.
    pub fn entity(&self, id: u32) -> Option<Entity> {
        self.parts.get(&id).map(|part| part.entity)
    }

    fn as_ticked(&self) -> PlacedLevel<'_> {
        PlacedLevel { level: self, place: |part| part.ticked.as_ref() }
    }

    pub(crate) fn as_drawn(&self) -> PlacedLevel<'_> {
        PlacedLevel { level: self, place: |part| part.drawn.as_ref() }
    }
}

impl World for CameraLevel {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.as_ticked().ray(from, delta, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.as_ticked().sweep(from, delta, radius, layers)
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.as_ticked().fan(from, deltas, layers, answers);
    }
}

impl PlacedLevel<'_> {
    /// The meshes whose boxes meet the one round these sweeps.
    fn near(&self, from: Point, deltas: &[Vec3], radius: Real) -> Vec<Placed<'_>> {
        let reach = Vec3::new(radius, radius, radius);
        let (mut low, mut high) = ((from - reach).to_bits(), (from + reach).to_bits());
        for end in deltas.iter().map(|delta| from + *delta) {
            let (least, most) = ((end - reach).to_bits(), (end + reach).to_bits());
            low = std::array::from_fn(|axis| low[axis].min(least[axis]));
            high = std::array::from_fn(|axis| high[axis].max(most[axis]));
        }
        let meets = |place: &&Place| {
            let [least, most] = place.bounds.map(Point::to_bits);
            (0..3).all(|axis| least[axis] <= high[axis] && low[axis] <= most[axis])
        };
        let near = self.level.parts.values().filter_map(|part| Some((part, (self.place)(part).filter(meets)?)));
        near.map(|(part, place)| Placed::new(part.mesh.mesh(), place.pose)).collect()
    }
}

impl World for PlacedLevel<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        Group(&self.near(from, &[delta], radius)).sweep(from, delta, radius, layers)
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        Group(&self.near(from, deltas, Real::ZERO)).fan(from, deltas, layers, answers);
    }
}

/// A unit rotation even where the transform is sheared, mirrored or flat, for which Bevy's own is not.
pub(crate) fn rotation_of(place: &GlobalTransform) -> Quat {
    let Mat3A { x_axis, y_axis, .. } = place.affine().matrix3;
    match (x_axis.try_normalize(), x_axis.cross(y_axis).try_normalize()) {
        (Some(x), Some(z)) => Quat::from_mat3a(&Mat3A::from_cols(x, z.cross(x), z)).normalize(),
        _ => Quat::IDENTITY,
    }
}
