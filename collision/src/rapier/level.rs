//! A rapier world made from lists of triangles, for tools and tests that have no physics of their own.

use alloc::vec::Vec;
use core::fmt;

use dollygrip_core::math::{Point, Real, Rigid, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface, World};
use rapier3d::prelude::{
    Collider, ColliderBuilder, ColliderHandle, PhysicsWorld, Pose, QueryPipeline, Rotation, Vector,
};

use super::RapierWorld;
use crate::BakeError;

/// Triangle meshes in a rapier world. Each has one surface, and can be moved.
#[derive(Default)]
pub struct RapierLevel {
    physics: PhysicsWorld,
    offered: usize,
}

impl RapierLevel {
    /// With no triangles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds triangles in metres as one collider. If any is refused, none is added.
    pub fn add<T: Into<f64>>(
        &mut self,
        triangles: impl IntoIterator<Item = [[T; 3]; 3]>,
        surface: Surface,
    ) -> Result<ColliderHandle, BakeError> {
        let mut corners = Vec::new();
        for triangle in triangles {
            let (number, triangle) = (self.offered, triangle.map(|corner| corner.map(Into::into)));
            self.offered += 1;
            crate::refusal::check_metres(&triangle, number)?;
            corners.extend(triangle.map(|corner| Vector::from(corner.map(|part| part as f32))));
        }
        let faces = (0..corners.len() as u32 / 3).map(|face| [3 * face, 3 * face + 1, 3 * face + 2]).collect();
        // rapier has no empty mesh, but a caller still needs a handle to move.
        let collider =
            ColliderBuilder::trimesh(corners, faces).unwrap_or_else(|_| ColliderBuilder::ball(0.0).enabled(false));
        let packed = u128::from(surface.layers.0) << 32 | u128::from(surface.id);
        let handle = self.physics.insert_collider(collider.user_data(packed), None);
        self.physics.detect_collisions(&(), &());
        Ok(handle)
    }

    /// Moves and turns the triangles of one [`Self::add`] about their origin.
    pub fn place(&mut self, part: ColliderHandle, pose: Rigid) {
        let Rigid { position, rotation } = pose;
        let position = [position.x, position.y, position.z].map(|part| part.0.to_num());
        let rotation = [rotation.x, rotation.y, rotation.z, rotation.w].map(|part| part.0.to_num());
        if let Some(collider) = self.physics.colliders.get_mut(part) {
            collider.set_position(Pose::from_parts(position.into(), Rotation::from_array(rotation)));
            self.physics.detect_collisions(&(), &());
        }
    }

    /// For rapier's own queries and its character controller.
    pub fn queries(&self) -> QueryPipeline<'_> {
        self.physics.query_pipeline()
    }

    fn world(&self) -> RapierWorld<'_> {
        RapierWorld::stepped(self.queries()).with_surfaces(&|_, collider: &Collider| Surface {
            layers: Layers((collider.user_data >> 32) as u32),
            id: collider.user_data as u32,
        })
    }
}

impl World for RapierLevel {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.world().ray(from, delta, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.world().sweep(from, delta, radius, layers)
    }
}

impl fmt::Debug for RapierLevel {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RapierLevel").field("colliders", &self.physics.colliders.len()).finish_non_exhaustive()
    }
}
