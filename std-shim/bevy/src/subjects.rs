//! What cameras follow and frame.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::{GlobalTransform, Transform};
use dollygrip::{Name, Target};

/// Someone whom a camera can follow. They face along their transform's forward, -Z.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform)]
#[non_exhaustive]
pub struct Hero {
    /// Where their feet are, in the entity's own space.
    pub feet: Vec3,
    /// Whether they are off the ground.
    pub airborne: bool,
    /// The player state, by which a rig filters its cameras.
    pub state: Name,
    /// The lift, train or turntable that the camera should ride with.
    pub platform: Option<Entity>,
    /// Which way is up in the world, if not Y.
    pub up: Option<Vec3>,
    /// From their feet to the pivot, in metres whatever the entity's scale, if not the rig's. Change it at once as
    /// they crouch: the camera eases, and keeps below any ceiling.
    pub pivot_height: Option<f32>,
}

impl Hero {
    /// For an entity whose origin is not at its feet, such as the centre of a capsule.
    pub fn with_feet_at(feet: Vec3) -> Self {
        Self { feet, ..Self::default() }
    }
}

/// Marks the child of a [`Hero`] that is drawn. In each frame its origin is put where the view has the
/// hero's feet, between two ticks, so that it does not judder against the camera.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform)]
pub struct HeroModel;

/// An enemy or anything else that cameras may frame: a sphere round the entity's origin.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform)]
#[non_exhaustive]
pub struct CameraTarget {
    /// What the rig and commands call it. Without one, it is [`name_of`] its entity.
    pub name: Option<Name>,
    /// In metres, whatever the entity's scale. Default 0.5.
    pub radius: f32,
    /// How much it counts. Default 1.
    pub weight: f32,
    /// Where not everything fits in the frame, higher tiers win. Default 0.
    pub tier: u8,
    /// The inner and outer radii that damp an animated joint, as for [`Target::joint`]. Default none.
    pub joint: [f32; 2],
}

impl Default for CameraTarget {
    fn default() -> Self {
        Self { name: None, radius: 0.5, weight: 1.0, tier: 0, joint: [0.0; 2] }
    }
}

impl CameraTarget {
    /// One that a rig file can mention.
    pub fn named(name: impl Into<Name>) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    /// With another radius.
    #[must_use]
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// With another weight.
    #[must_use]
    pub fn weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    /// In another tier.
    #[must_use]
    pub fn tier(self, tier: u8) -> Self {
        Self { tier, ..self }
    }

    pub(crate) fn at(&self, entity: Entity, place: &GlobalTransform) -> Target {
        Target::new(self.name.unwrap_or(name_of(entity)), place.translation())
            .rotation(crate::level::rotation_of(place))
            .radius(self.radius)
            .weight(self.weight)
            .tier(self.tier)
            .joint(self.joint[0], self.joint[1])
    }
}

/// The name by which cameras know a hero, a platform or an unnamed target, as for [`dollygrip::Camera::lock`].
pub fn name_of(entity: Entity) -> Name {
    // The generation goes above the first million indices.
    Name((entity.index_u32() + 1) ^ (entity.generation().to_bits() << 20))
}
