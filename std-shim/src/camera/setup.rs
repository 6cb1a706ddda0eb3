//! Making a camera.

use dollygrip_core::Director;
use dollygrip_core::math::Turn;

use super::Camera;
use super::queue::Queue;
use crate::{Rig, Space};

/// # Making a camera
///
/// A game makes one camera for each view, from a [`Rig`], which holds the settings that a designer has chosen.
impl Camera {
    /// Makes a camera that works in glTF's axes and metres, which are also Bevy's and Godot's.
    pub fn new(rig: Rig) -> Self {
        Self::with_queue(rig, Queue::roomiest())
    }

    /// Makes a camera that never allocates. Without the `std` feature, every camera is of this kind.
    ///
    /// A tick then takes at most 16 commands. One more is refused if its method can fail. Otherwise it is dropped, and
    /// the tick raises [`Warnings::LIST_FULL`](crate::Warnings::LIST_FULL).
    pub fn without_heap(rig: Rig) -> Self {
        Self::with_queue(rig, Queue::inline())
    }

    fn with_queue(rig: Rig, commands: Queue) -> Self {
        Self { director: Director::new(), rig, space: Space::GLTF, commands, overflowed: false, mouse: [Turn::ZERO; 2] }
    }

    /// Makes the camera take and give everything in another engine's axes and units, such as [`Space::UNITY_GLTF`].
    #[must_use]
    pub fn in_space(self, space: Space) -> Self {
        Self { space, ..self }
    }

    /// Returns the axes and units that the camera works in.
    pub fn space(&self) -> Space {
        self.space
    }
}
