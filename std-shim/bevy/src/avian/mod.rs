//! The colliders of avian3d as a camera's world.

mod parts;
mod touch;

use avian3d::prelude::{Collider, ColliderAabb, ColliderOf, CollisionLayers, LayerMask};
use avian3d::prelude::{Position, Rotation, Sensor, SpatialQuery};
use bevy_ecs::entity::{Entities, EntityIndex};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_transform::components::Transform;
use dollygrip::{Contact, Layers, OwnPhysics, Physics, Space, Surface, World};

use crate::{CameraWorld, Hero};
use parts::Sweep;

/// How far a collider may be from where avian's tree has it, in metres. The tree is a step behind for a child of a
/// moving body, and a step ahead for a body that is interpolated. At 64 steps a second this allows for 64 m/s.
const STRAY: f32 = 1.0;

/// Puts avian's collision layers on the camera's. Without this resource, every collider is solid.
#[derive(Resource, Clone, Debug, Default)]
pub struct AvianLayers(Vec<(LayerMask, Layers)>);

impl AvianLayers {
    /// Puts colliders that are members of any of `members` on `layers`. With `Layers::NONE`, cameras ignore them.
    ///
    /// The first rule that fits a collider counts. One that no rule fits is solid.
    #[must_use]
    pub fn with(mut self, members: impl Into<LayerMask>, layers: Layers) -> Self {
        self.0.push((members.into(), layers));
        self
    }

    fn of(&self, memberships: LayerMask) -> Option<Layers> {
        self.0.iter().find(|(members, _)| *members & memberships != LayerMask::NONE).map(|(_, layers)| *layers)
    }
}

type ColliderParts<'a> = (&'a Collider, &'a CollisionLayers, Option<&'a ColliderOf>, &'a Position, &'a Rotation);

/// The colliders of avian3d, for [`DollygripPlugin::with_world`](crate::DollygripPlugin::with_world). The app needs
/// avian's `PhysicsPlugins`.
///
/// It leaves out sensors, disabled colliders, those on no layer, and those of the camera's own [`Hero`]. Those of
/// other heroes are on `Layers::CHARACTER`, and the rest go by [`AvianLayers`].
#[derive(SystemParam)]
pub struct AvianWorld<'w, 's> {
    #[system_param(validation_message = "`AvianWorld` needs avian3d's `PhysicsPlugins`")]
    trees: SpatialQuery<'w, 's>,
    colliders: Query<'w, 's, ColliderParts<'static>, Without<Sensor>>,
    transforms: Query<'w, 's, &'static Transform>,
    parents: Query<'w, 's, &'static ChildOf>,
    heroes: Query<'w, 's, (), With<Hero>>,
    rules: Option<Res<'w, AvianLayers>>,
    entities: &'w Entities,
}

impl AvianWorld<'_, '_> {
    /// The collider that has this id in [`View::occluders`](dollygrip::View::occluders) or in the answer to a query.
    pub fn entity(&self, id: u32) -> Option<Entity> {
        let entity = self.entities.resolve_from_index(EntityIndex::from_raw_u32(id)?);
        self.colliders.contains(entity).then_some(entity)
    }

    /// The layers that a collider is on for a camera that follows `hero`.
    fn layers(&self, collider: Entity, body: Option<Entity>, memberships: LayerMask, hero: Entity) -> Layers {
        let mut owners = [collider].into_iter().chain(self.parents.iter_ancestors(collider)).chain(body);
        let owner = owners.find(|owner| self.heroes.contains(*owner));
        match self.rules.as_ref().and_then(|rules| rules.of(memberships)) {
            _ if owner == Some(hero) || memberships == LayerMask::NONE => Layers::NONE,
            Some(Layers::NONE) => Layers::NONE,
            _ if owner.is_some() => Layers::CHARACTER,
            ruled => ruled.unwrap_or(Layers::SOLID),
        }
    }

    /// Where a collider is, by its `Transform`. That is where a tick leaves it and where a frame draws it, whereas the
    /// `Position` of a child is a step old. As in avian, a scale does not shear the children.
    fn place(&self, collider: Entity) -> Option<Transform> {
        let ancestors = self.transforms.iter_many(self.parents.iter_ancestors(collider));
        Some(ancestors.fold(*self.transforms.get(collider).ok()?, |inner, outer| *outer * inner))
    }
}

impl CameraWorld for AvianWorld<'_, '_> {
    fn lend<R>(&self, hero: Entity, ask: impl FnOnce(&dyn World) -> R) -> R {
        ask(&OwnPhysics::new(&WithoutHero { world: self, hero }, Space::GLTF))
    }
}

struct WithoutHero<'a, 'w, 's> {
    world: &'a AvianWorld<'w, 's>,
    hero: Entity,
}

impl Physics for WithoutHero<'_, '_, '_> {
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact> {
        self.sweep(from, delta, 0.0, layers)
    }

    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, wanted: Layers) -> Option<Contact> {
        let (Self { world, hero }, sweep) = (self, Sweep::new(from.into(), delta.into(), radius));
        let (bounds, mut first) = (sweep.bounds(), None);
        let near = ColliderAabb::from_min_max(bounds.mins - STRAY, bounds.maxs + STRAY);
        world.trees.aabb_intersections_with_aabb_callback(near, |entity| {
            let Ok((collider, groups, of, position, rotation)) = world.colliders.get(entity) else { return true };
            let layers = world.layers(entity, of.map(|of| of.body), groups.memberships, *hero);
            if layers.meets(wanted) {
                let (position, rotation) =
                    world.place(entity).map_or((position.0, rotation.0), |place| (place.translation, place.rotation));
                let surface = Surface { layers, id: entity.index_u32() };
                sweep.within(position, rotation).for_parts(&**collider.shape_scaled(), &mut |part, sweep| {
                    let touches = first.into_iter().chain(touch::first(part, sweep, surface));
                    first = touches.min_by(|a, b| urgency(a).total_cmp(&urgency(b)));
                });
            }
            true
        });
        first
    }
}

/// Least for the deepest overlap, and then for the nearest hit.
fn urgency(contact: &Contact) -> f64 {
    match *contact {
        Contact::Inside { depth, .. } => -depth,
        Contact::Hit { fraction, .. } => fraction,
    }
}
