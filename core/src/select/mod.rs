//! The second stage: from all the cameras that are asked for, chooses those to show.

mod filter;
mod handover;
mod sequence;
mod sight;
mod submissions;
mod zone;

pub(crate) use filter::{Group, Member, Share};
pub use handover::Handover;
pub use sequence::{Sequence, SequenceShot};
pub(crate) use sight::ShotSource;
pub use submissions::{Source, Submission};
pub use zone::Zone;

use crate::frame::Frame;
use crate::input::Input;
use crate::math::{Dt, Real, Seconds, YawPitch};
use crate::pose::Pose;
use crate::probe::Probe;
use crate::query::Layers;
use crate::rig::Rig;
use crate::schema::{Name, state};
pub use crate::shape::{Cuboid, Cylinder, Edge, Prism, Shape, Sphere};
use crate::subjects::Subject;
use crate::view::Warnings;

state! {
    pub(crate) struct Selection {
        zones: zone::Zones,
        submissions: submissions::Submissions,
        sequences: sequence::Sequences,
        squeeze: handover::HandoverState,
    }
}

/// What the stage is handed.
pub(crate) struct SelectContext<'a> {
    /// The tick's number, by which submissions are aged.
    pub tick: u32,
    pub dt: Dt,
    pub aspect: Real,
    pub rig: &'a Rig<'a>,
    pub input: &'a Input<'a>,
    pub frame: &'a Frame,
    pub hero: &'a Subject,
    /// The last tick's live camera.
    pub live: Option<Name>,
    /// The last tick's pose, and the turn that the guard had added to it.
    pub shown: Option<&'a Pose>,
    pub reaimed: YawPitch,
    /// What hid the hero in the last tick.
    pub sight_layers: Layers,
    pub probe: Probe<'a>,
    pub warnings: &'a mut Warnings,
}

/// The result of the stage.
pub(crate) struct Choice {
    /// The cameras to show, or none to go on with the live one.
    pub winners: Group,
    /// The length of the blend to them, if a sequence sets it.
    pub blend_time: Option<Seconds>,
    pub environment: EnvironmentCamera,
}

/// The camera that would be shown but for a combat camera that takes its place from it. With no such combat camera,
/// it is the live one.
#[derive(Clone, Copy, Default)]
pub(crate) struct EnvironmentCamera {
    pub name: Name,
    /// Whether the live camera stands in its place, rather than being it.
    pub unseen: bool,
}

impl Selection {
    /// Runs the stage.
    pub fn choose(&mut self, shots: &mut dyn ShotSource, context: &mut SelectContext<'_>) -> Choice {
        let before = self.zones.update(context);
        self.submissions.update(&self.zones, &before, context);
        let blend_time = self.sequences.update(&mut self.submissions, context);
        self.submissions.test_sight(shots, context);
        let list = self.submissions.list();
        let mut winners = filter::winners(list, context);
        self.squeeze.apply(&mut winners, context);

        let shown = winners.first().map(|member| member.camera).or(context.live);
        let unseen = list.iter().any(|entry| entry.needs_environment && Some(entry.camera) == shown);
        let name = if unseen { filter::environment(list, context) } else { shown }.unwrap_or_default();
        Choice { winners, blend_time, environment: EnvironmentCamera { name, unseen } }
    }

    /// Takes priorities from an edited rig, and drops the cameras that it lacks.
    pub fn adopt_rig(&mut self, context: &mut SelectContext<'_>) {
        self.submissions.rerank(context);
    }

    /// Withdraws the request for a camera.
    pub fn release(&mut self, camera: Name) {
        self.submissions.release(camera);
    }

    /// Forgets where the hero has been, but not what the game has asked for.
    pub fn restart(&mut self) {
        self.zones.leave_all();
        self.squeeze = Default::default();
        self.submissions.forget_zones();
    }

    /// The zones that the hero is in.
    pub fn zones(&self) -> &[Name] {
        self.zones.occupied()
    }

    /// Best first.
    pub fn submissions(&self) -> &[Submission] {
        self.submissions.list()
    }

    pub fn has_handed_over(&self, camera: Name) -> bool {
        self.squeeze.is_from(camera)
    }
}
