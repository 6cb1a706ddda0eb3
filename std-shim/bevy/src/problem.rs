//! Says what is wrong with an entity, once.

use std::fmt::Display;

use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

/// A camera that holds its last view, a target or a mesh that is left out, or a hero who is moved at the wrong pace.
/// It is sent and logged when the trouble starts, and not again while it lasts.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CameraProblem {
    /// The camera, the target, the mesh or the hero.
    pub entity: Entity,
    /// Why, in one line.
    pub cause: String,
}

/// One system's complaints.
#[derive(SystemParam)]
pub(crate) struct Problems<'w, 's> {
    writer: MessageWriter<'w, CameraProblem>,
    earlier: Local<'s, EntityHashSet>,
    current: Local<'s, EntityHashSet>,
}

impl Problems<'_, '_> {
    /// Starts a run of the system. An entity that drew no complaint in the last one is well again.
    pub fn begin(&mut self) {
        std::mem::swap(&mut *self.earlier, &mut *self.current);
        self.current.clear();
    }

    /// The value, or else a complaint about `entity`.
    pub fn check<T>(&mut self, entity: Entity, result: Result<T, impl Display>) -> Option<T> {
        if let Err(cause) = &result
            && self.current.insert(entity)
            && !self.earlier.contains(&entity)
        {
            log::warn!("entity {entity}: {cause}");
            self.writer.write(CameraProblem { entity, cause: cause.to_string() });
        }
        result.ok()
    }
}
