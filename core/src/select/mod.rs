//! The second stage: from all the cameras that are asked for, chooses those to show.

mod filter;
mod handover;
mod sequence;
mod sight;
mod submissions;
mod zone;

pub(crate) use filter::{Group, Member, Share};
pub use handover::Handover;
pub(crate) use handover::{HANDOVER_CODE, HandoverCode};
pub(crate) use sequence::{SEQUENCE_CODE, SequenceCode};
pub use sequence::{Sequence, SequenceShot};
pub(crate) use sight::{SIGHT_CODE, ShotSource, SightCode};
pub use submissions::{Source, Submission};
pub use zone::Zone;
pub(crate) use zone::ZoneCode;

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
        /// The bits in which the last rig's checksum differs from that of the same rig without its chunks.
        chunks: u32,
    }
}

/// What the stage is handed.
pub(crate) struct SelectContext<'a> {
    /// The tick's number, by which submissions are aged.
    pub tick: u32,
    pub dt: Dt,
    pub aspect: Real,
    pub rig: &'a Rig<'a>,
    /// Whether the rig differs from the last tick's.
    pub edited: bool,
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

/// The camera whose position a combat camera borrows: the next in line. With no such combat camera, it is the live one.
#[derive(Clone, Copy, Default)]
pub(crate) struct EnvironmentCamera {
    pub name: Name,
    /// Whether the live camera stands in its place, rather than being it.
    pub unseen: bool,
}

/// The code of the stage.
#[derive(Clone, Copy)]
pub(crate) struct SelectCode {
    pub choose: fn(&mut Selection, &mut dyn ShotSource, &mut SelectContext<'_>) -> Choice,
}

impl SelectCode {
    pub const NEW: Self = Self { choose: Selection::choose };
}

impl Selection {
    /// Runs the stage.
    fn choose(&mut self, shots: &mut dyn ShotSource, context: &mut SelectContext<'_>) -> Choice {
        let features = context.rig.features();
        if context.edited {
            self.submissions.rerank(context);
        }
        let before = features.zones.map(|code| (code.update)(&mut self.zones, context)).unwrap_or_default();
        self.submissions.update(&self.zones, &before, context);
        let blend_time =
            features.sequences.and_then(|update| update(&mut self.sequences, &mut self.submissions, context));
        self.submissions.test_sight(shots, context);
        let list = self.submissions.list();
        let mut winners = filter::winners(list, context);
        features.handover.into_iter().for_each(|apply| apply(&mut self.squeeze, &mut winners, context));

        let shown = winners.first().map(|member| member.camera).or(context.live);
        let unseen = list.iter().any(|entry| entry.needs_environment && Some(entry.camera) == shown);
        let name = if unseen { filter::environment(list, context) } else { shown }.unwrap_or_default();
        Choice { winners, blend_time, environment: EnvironmentCamera { name, unseen } }
    }

    /// Withdraws the request for a camera.
    pub fn release(&mut self, camera: Name) {
        self.submissions.release(camera);
    }

    /// Takes the checksums of the last rig and a new one, and that of the new one's base. True if the last had that base.
    pub fn has_same_base(&mut self, [last, new]: [u32; 2], base: u32) -> bool {
        last ^ core::mem::replace(&mut self.chunks, new ^ base) == base
    }

    /// Takes a rig whose chunks have changed, and disturbs no submission that is left.
    pub fn follow_chunks(&mut self, rig: &Rig<'_>) {
        self.submissions.follow_chunks(rig);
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
