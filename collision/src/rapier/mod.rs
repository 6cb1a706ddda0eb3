//! The camera's queries over a rapier3d world. Its answers come from floats, so they may differ between machines.
#![allow(clippy::float_arithmetic, reason = "rapier works in floats")]

mod cast;
mod distance;
mod face;
mod hull;
mod level;
mod solid;
mod unstepped;

use core::fmt;

use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface, World};
use rapier3d::prelude::{Collider, ColliderHandle, InteractionGroups, QueryPipeline, RigidBodyHandle};

use cast::Cast;
pub use level::RapierLevel;
use unstepped::{Unstepped, is_enabled, unstepped};

/// A rapier world as the camera sees it. Make one each frame, after the physics step.
///
/// Sensors and disabled colliders are left out. Colliders that were added, removed, moved, reshaped or switched since the
/// step are met as they are now. Finding those takes a look at every collider, so do not make one for each query.
///
/// ```
/// use dollygrip_collision::RapierWorld;
/// use dollygrip_collision::rapier3d::prelude::*;
/// use dollygrip_core::query::{Layers, World};
/// use dollygrip_core::{point, ratio, vec3};
///
/// let mut physics = PhysicsWorld::new();
/// physics.insert_collider(ColliderBuilder::cuboid(9.0, 1.0, 9.0), None);
/// let body = RigidBodyBuilder::kinematic_position_based().translation(Vector::Y * 2.0);
/// let (hero, _) = physics.insert(body, ColliderBuilder::capsule_y(0.6, 0.3));
/// physics.step();
///
/// let level = RapierWorld::new(physics.query_pipeline()).without_body(hero);
/// assert_eq!(level.ray(point!(0, 3, 0), vec3!(0, -4, 0), Layers::ALL).free(), ratio!(0.5));
/// ```
#[derive(Clone)]
pub struct RapierWorld<'a> {
    pipeline: QueryPipeline<'a>,
    unstepped: Unstepped,
    surfaces: &'a dyn Fn(ColliderHandle, &Collider) -> Surface,
    sensors: bool,
}

impl<'a> RapierWorld<'a> {
    /// Keeps the pipeline's own filter. Every collider is solid, and its id is the index of its handle.
    pub fn new(pipeline: QueryPipeline<'a>) -> Self {
        Self { unstepped: unstepped(&pipeline), ..Self::stepped(pipeline) }
    }

    /// For a pipeline whose tree is known to be up to date.
    fn stepped(pipeline: QueryPipeline<'a>) -> Self {
        let surfaces =
            &|handle: ColliderHandle, _: &Collider| Surface { layers: Layers::SOLID, id: handle.into_raw_parts().0 };
        Self { pipeline, unstepped: Unstepped::new(), surfaces, sensors: false }
    }

    /// Leaves out every collider of one body, usually the hero's. For more, use [`Self::with_predicate`].
    pub fn without_body(mut self, body: RigidBodyHandle) -> Self {
        self.pipeline.filter.exclude_rigid_body = Some(body);
        self
    }

    /// Leaves out one collider.
    pub fn without_collider(mut self, collider: ColliderHandle) -> Self {
        self.pipeline.filter.exclude_collider = Some(collider);
        self
    }

    /// Meets only colliders whose collision groups interact with these.
    pub fn with_groups(mut self, groups: InteractionGroups) -> Self {
        self.pipeline.filter.groups = Some(groups);
        self
    }

    /// Meets only colliders for which `keep` is true.
    pub fn with_predicate(mut self, keep: &'a dyn Fn(ColliderHandle, &Collider) -> bool) -> Self {
        self.pipeline.filter.predicate = Some(keep);
        self
    }

    /// Meets sensors too, for walls that only the camera feels.
    pub fn with_sensors(self) -> Self {
        Self { sensors: true, ..self }
    }

    /// Gives each collider its layers and id.
    pub fn with_surfaces(self, surfaces: &'a dyn Fn(ColliderHandle, &Collider) -> Surface) -> Self {
        Self { surfaces, ..self }
    }
}

impl World for RapierWorld<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        let QueryPipeline { bvh, bodies, colliders, filter, .. } = self.pipeline;
        let (cast, query) = Cast::new(from, delta, radius);
        let stepped = cast.leaves(bvh, &query).filter(|index| !self.unstepped.contains_key(index));
        let unstepped = self.unstepped.iter().map(|(index, pose)| (*index, Some(pose)));
        for (index, pose) in stepped.map(|index| (index, None)).chain(unstepped) {
            let Some((collider, handle)) = colliders.get_unknown_gen(index) else { continue };
            let is_solid = is_enabled(collider, bodies) && (self.sensors || !collider.is_sensor());
            if is_solid && filter.test(bodies, handle, collider) {
                let surface = (self.surfaces)(handle, collider);
                if surface.layers.meets(layers) {
                    cast.shape(collider.shape(), &query.seen_from(pose.unwrap_or(collider.position())), surface);
                }
            }
        }
        cast.answer(&query)
    }
}

impl fmt::Debug for RapierWorld<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RapierWorld").field("colliders", &self.pipeline.colliders.len()).finish_non_exhaustive()
    }
}
