//! Handing over to another camera while the boom is squeezed.

use super::Group;
use crate::math::{Ratio, Real, Seconds};
use crate::probe::QuerySchedule;
use crate::rig::CameraHeader;
use crate::rig::entries::Camera;
use crate::schema::{Name, Ref, settings, state};
use crate::select::SelectContext;
use crate::{real, seconds};

settings! {
    /// Shows another camera, usually a shoulder view, while there is little room behind the hero. It is an ordinary
    /// change of camera: it blends, and each camera keeps its own constraints.
    pub struct Handover {
        /// The camera that takes over.
        to: Ref<Camera> = Ref::NONE;
        /// It takes over with less room than this behind the hero.
        below: Real = real!(1.3), 0..=1000 "m";
        /// It hands back with this much. Too near `below`, and an uneven wall switches to and fro.
        above: Real = real!(2.2), 0..=1000 "m";
        /// How long the squeeze must last. With too little, a passing pillar sets it off.
        after: Seconds = seconds!(0.2), 0..=60 "s";
        /// How long the room must last.
        back_after: Seconds = seconds!(0.6), 0..=60 "s";
        /// Sweeps a second.
        rate: Real = real!(30), 1..=1000 "sweeps/s";
    }
    rules |it, _rig| {
        it.below <= it.above => above "must not be less than below";
    }
}

state! {
    pub(crate) struct HandoverState {
        /// The camera that was chosen, and the checksum of its rig.
        chosen: (Name, u32),
        /// It has no handover, and need not be read again.
        plain: bool,
        handed: bool,
        /// Whether the last sweep spoke for the camera that is not shown, and for how long they all have.
        due: bool,
        waited: Seconds,
        schedule: QuerySchedule,
    }
}

pub(crate) type HandoverCode = fn(&mut HandoverState, &mut Group, &mut SelectContext<'_>);
pub(crate) const HANDOVER_CODE: HandoverCode = HandoverState::apply;

impl HandoverState {
    /// Runs before any camera does, so no tick is part one camera's and part another's.
    fn apply(&mut self, winners: &mut Group, context: &mut SelectContext<'_>) {
        let (rig, Some(first)) = (context.rig, winners.first()) else { return };
        let chosen = (first.camera, rig.checksum());
        if chosen != self.chosen {
            // A change of chunks must not restart the wait.
            if context.edited || chosen.0 != self.chosen.0 {
                *self = Self { handed: self.handed && chosen.0 == self.chosen.0, ..Self::default() };
            }
            (self.chosen, self.plain) = (chosen, false);
        }
        if self.plain {
            return;
        }
        let Some(handover) = rig.with_camera(first.camera, |camera| camera.handover).flatten() else {
            (self.plain, self.handed) = (true, false);
            return;
        };
        self.watch(&handover, context);
        let (to, state) = (handover.to.name(), context.input.reading.hero.state);
        if self.handed
            && !winners.iter().any(|member| member.camera == to)
            && CameraHeader::suits(to, state, rig)
            && let Some(first) = winners.first_mut()
        {
            first.camera = to;
        }
    }

    /// Whether `camera` has handed over.
    pub fn is_from(&self, camera: Name) -> bool {
        self.handed && self.chosen.0 == camera
    }

    /// The room is measured straight back from the hero, not along either boom, so handing over does not change it.
    fn watch(&mut self, handover: &Handover, context: &mut SelectContext<'_>) {
        let Some(shown) = context.shown.map(|shown| shown.turned_back(context.reaimed)) else { return };
        if !context.probe.due(&mut self.schedule, handover.rate, 1).is_empty() {
            let back = -shown.forward() * handover.above;
            let radius = context.rig.contents().eye_radius(&shown.lens, context.aspect);
            let free = context.probe.sweep(context.hero.pivot, back, radius, context.sight_layers).free();
            self.due = if self.handed { free == Ratio::ONE } else { handover.above * free < handover.below };
        }
        self.waited = if self.due { self.waited + context.dt } else { Seconds::ZERO };
        if self.due && self.waited >= if self.handed { handover.back_after } else { handover.after } {
            (self.handed, self.due, self.waited) = (!self.handed, false, Seconds::ZERO);
        }
    }
}
