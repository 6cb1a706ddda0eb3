//! Finds the convex parts of a collider that lie near a sweep.

use avian3d::parry::bounding_volume::{Aabb, BoundingVolume};
use avian3d::parry::query::{Ray, RayCast};
use avian3d::parry::shape::{Cuboid, Shape};
use bevy_math::{DQuat, DVec3, Quat, Vec3};

/// A moving sphere, or with no radius a ray, in the space of some shape.
pub(super) struct Sweep {
    pub from: DVec3,
    pub delta: DVec3,
    pub radius: f64,
    pub to_world: DQuat,
}

impl Sweep {
    pub fn new(from: DVec3, delta: DVec3, radius: f64) -> Self {
        Self { from, delta, radius, to_world: DQuat::IDENTITY }
    }

    /// The same, in the space of a shape that has this pose.
    pub fn within(&self, position: Vec3, rotation: Quat) -> Self {
        let outward = rotation.as_dquat().normalize();
        let [from, delta] = [self.from - position.as_dvec3(), self.delta].map(|offset| outward.conjugate() * offset);
        Self { from, delta, radius: self.radius, to_world: self.to_world * outward }
    }

    /// The radius, with room for the rounding of parry's boxes.
    fn reach(&self) -> f32 {
        (self.radius + 0.001 + 1e-6 * (self.from.length() + self.delta.length())) as f32
    }

    pub fn bounds(&self) -> Aabb {
        let [start, end] = [self.from, self.from + self.delta].map(|end| end.as_vec3());
        Aabb::new(start.min(end) - self.reach(), start.max(end) + self.reach())
    }

    /// Calls `visit` with each part that may be touched, and with the sweep in that part's space.
    pub fn for_parts(&self, shape: &dyn Shape, visit: &mut dyn FnMut(&dyn Shape, &Self)) {
        // A pose that is not a number puts the shape nowhere.
        if !self.from.is_finite() {
            return;
        }
        if let Some(whole) = shape.as_composite_shape() {
            let (centre, reach) = (Ray::new(self.from.as_vec3(), self.delta.as_vec3()), self.reach());
            for index in whole.bvh().leaves(|node| node.aabb().loosened(reach).intersects_local_ray(&centre, 1.0)) {
                whole.map_part_at(index, &mut |pose, part, _| match pose {
                    Some(pose) => self.within(pose.translation, pose.rotation).for_parts(part, visit),
                    None => self.for_parts(part, visit),
                });
            }
        } else if let Some(terrain) = shape.as_heightfield() {
            terrain.map_elements_in_local_aabb(&self.bounds(), &mut |_, triangle| visit(triangle, self));
        } else if let Some(grid) = shape.as_voxels() {
            let Some(overlap) = grid.local_aabb().intersection(&self.bounds()) else { return };
            for voxel in grid.voxels_intersecting_local_aabb(&overlap).filter(|voxel| !voxel.state.is_empty()) {
                visit(&Cuboid::new(grid.voxel_size() / 2.0), &self.within(voxel.center, Quat::IDENTITY));
            }
        } else {
            visit(shape, self);
        }
    }
}
