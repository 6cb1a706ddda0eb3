//! A game's own collision, for cameras to meet.

use bevy_ecs::prelude::*;
use dollygrip::{OpenSpace, World};

/// A system parameter that can answer a camera's rays and sweeps. Name it in
/// [`DollygripPlugin::with_world`](crate::DollygripPlugin::with_world).
///
/// `Res<T>` is one for any resource that is a [`World`]. The parameter must not borrow a camera's `DollyCamera`,
/// `Controls`, `DebugLines` or `Projection`, which the plugin is changing.
pub trait CameraWorld {
    /// Calls `ask` with the world, less the body of `hero`.
    ///
    /// It is called for each camera in each tick, and again in each frame. In a frame, things should be where that
    /// frame draws them.
    fn lend<R>(&self, hero: Entity, ask: impl FnOnce(&dyn World) -> R) -> R;
}

impl CameraWorld for () {
    fn lend<R>(&self, _: Entity, ask: impl FnOnce(&dyn World) -> R) -> R {
        ask(&OpenSpace)
    }
}

impl<T: Resource + World> CameraWorld for Res<'_, T> {
    fn lend<R>(&self, _: Entity, ask: impl FnOnce(&dyn World) -> R) -> R {
        ask(&**self)
    }
}

/// Open space until `W` is there, for a world that is made when a level has loaded.
impl<W: CameraWorld> CameraWorld for Option<W> {
    fn lend<R>(&self, hero: Entity, ask: impl FnOnce(&dyn World) -> R) -> R {
        match self {
            Some(world) => world.lend(hero, ask),
            None => ask(&OpenSpace),
        }
    }
}
