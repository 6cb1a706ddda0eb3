//! The components of a camera.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_transform::components::Transform;
use dollygrip::core::shots::Extensions;
use dollygrip::{Camera, CameraPose, Error, ModifierWeight, Rig, View};

/// Sets its entity's `Transform`, and the field of view and near plane of its perspective `Projection`.
///
/// It dereferences to a [`Camera`], for requests, shakes, options and snapshots. The plugin does the ticking.
#[derive(Component, Clone)]
#[require(Transform, Controls)]
pub struct DollyCamera {
    /// The entity with the [`Hero`](crate::Hero) to follow. Change it to cut or fly to another.
    pub hero: Entity,
    /// Poses for the rig's cameras that have the `supplied` behaviour.
    pub poses: Vec<CameraPose>,
    /// How much of each of the rig's modifiers applies. They hold until they are set again.
    pub modifiers: Vec<ModifierWeight>,
    pub(crate) camera: Camera,
    pub(crate) extensions: Arc<dyn Extensions + Send + Sync>,
    pub(crate) awaits_rig: bool,
    /// The hero of the last good tick.
    pub(crate) followed: Option<Entity>,
    /// Whether the last tick was refused, so that the one before it must not be played again.
    pub(crate) is_held: bool,
    pub(crate) drawn: Option<View>,
}

impl DollyCamera {
    /// Follows `hero`. A [`RigHandle`](crate::RigHandle) on the same entity replaces `rig`.
    pub fn new(rig: Rig, hero: Entity) -> Self {
        Self {
            hero,
            poses: Vec::new(),
            modifiers: Vec::new(),
            camera: Camera::new(rig),
            extensions: Arc::new(()),
            awaits_rig: false,
            followed: None,
            is_held: false,
            drawn: None,
        }
    }

    /// With the game's own behaviours, constraints and motion controllers.
    #[must_use]
    pub fn with_extensions(self, extensions: impl Extensions + Send + Sync + 'static) -> Self {
        Self { extensions: Arc::new(extensions), ..self }
    }

    /// The view of the last frame, which lies between two ticks. Nothing before the first tick.
    pub fn drawn(&self) -> Option<&View> {
        self.drawn.as_ref()
    }

    /// Takes the mouse's movement out of `controls`. A camera that has not started drops it.
    pub(crate) fn take_mouse(&mut self, controls: &mut Mut<Controls>) -> Result<(), Error> {
        if controls.mouse == Vec2::ZERO {
            return Ok(());
        }
        let degrees = std::mem::take(&mut controls.mouse);
        if self.followed.is_some() { self.camera.add_mouse(degrees) } else { Ok(()) }
    }
}

impl Deref for DollyCamera {
    type Target = Camera;

    fn deref(&self) -> &Camera {
        &self.camera
    }
}

impl DerefMut for DollyCamera {
    fn deref_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }
}

/// The player's input to the camera on the same entity. Right and up are positive.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// The look stick, -1 to 1. It holds until it is set again.
    pub stick: Vec2,
    /// The movement stick, -1 to 1, which [`View::movement`] hands back as a direction. It holds too.
    pub movement: Vec2,
    /// Degrees of mouse movement. Add to it: the plugin takes them out, and shows them in the same frame.
    pub mouse: Vec2,
    /// The length of boom that the player wants, as set with a mouse wheel, if not the rig's. It holds, and is eased.
    pub boom_length: Option<f32>,
}
