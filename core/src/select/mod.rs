//! The second stage: from all the cameras that are asked for, chooses those to show.

mod billing;
mod filter;
mod handover;
mod sequence;
mod shape;
mod sight;
mod submissions;
mod zone;

pub(crate) use billing::Billing;
pub(crate) use filter::{Group, Member, Share};
pub use handover::*;
pub use sequence::{Sequence, SequenceShot};
pub use shape::{Cuboid, Cylinder, Edge, Prism, Shape, Sphere};
pub(crate) use sight::Cameras;
pub use submissions::{Source, Submission};
pub use zone::Zone;

/// This stage's commands, which [`crate::input`] exports.
pub(crate) mod commands {
    pub use super::sequence::{Play, Stop};
    pub use super::submissions::{Release, Request};
    pub use super::zone::SwitchZone;
}

use crate::scene::Scene;
use crate::schema::{Name, state};

state! {
    pub(crate) struct Selection {
        pub zones: zone::Zones,
        pub submissions: submissions::Submissions,
        sequences: sequence::Sequences,
        squeeze: Squeeze,
    }
}

impl Selection {
    /// Lists the cameras to show, or none to go on with `live`. Gives the length of the blend, if a sequence sets it.
    /// Also names the scene's environment camera.
    #[inline(never)]
    pub fn choose(
        &mut self,
        winners: &mut Group,
        live: Option<Name>,
        cameras: Cameras<'_>,
        tick: u32,
        scene: &mut Scene<'_>,
    ) -> Option<crate::math::Seconds> {
        let before = self.zones.update(scene);
        self.submissions.update(&self.zones, &before, tick, scene);
        let time = self.sequences.update(&mut self.submissions, tick, scene);
        let list = &mut self.submissions.list;
        sight::test_sight(list, live, cameras, scene);
        filter::add_winners(winners, list, live, scene);
        self.squeeze.apply(winners, scene);

        let shown = winners.first().map(|member| member.camera).or(live);
        let unseen = list.iter().any(|entry| entry.needs_environment && Some(entry.camera) == shown);
        let environment = if unseen { filter::environment(list, live, scene) } else { shown };
        (scene.environment.camera, scene.environment.unseen) = (environment.unwrap_or_default(), unseen);
        time
    }

    pub fn has_handed_over(&self, camera: Name) -> bool {
        self.squeeze.is_from(camera)
    }

    /// Forgets where the hero has been, but not what the game has asked for.
    pub fn restart(&mut self) {
        self.zones.occupied.clear();
        self.squeeze = Squeeze::default();
        self.submissions.forget_zones();
    }
}
