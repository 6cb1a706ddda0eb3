//! From the submission list to the winners: by transition, by player state, by sight, then by priority.

use super::Submission;
use crate::math::{Ratio, Real};
use crate::rig::CameraHeader;
use crate::rig::entries::Camera;
use crate::schema::{Name, choice, state};
use crate::select::SelectContext;
use crate::shot::Side;
use crate::view::Warnings;

/// Cameras that are averaged, or one alone. The first is the live camera.
pub(crate) type Group = heapless::Vec<Member, 4>;

choice! {
    /// Where a member's weight comes from, besides the camera itself.
    pub(crate) enum Share {
        Whole = "whole",
        /// The hero's place in its zone.
        Zone = "zone",
        /// Whatever the others leave.
        Rest = "rest",
    }
}

state! {
    #[derive(Copy)]
    pub(crate) struct Member {
        pub camera: Name,
        pub zone: Name,
        pub share: Share,
        /// Its weight within the group, in the last tick.
        pub weight: Ratio,
        /// The yaw from the members before it to this one, the way round that was chosen.
        pub side: Side,
    }
}

impl Member {
    pub fn alone(camera: Name) -> Self {
        Self { camera, ..Self::default() }
    }
}

/// The entries that could be shown, best first.
fn candidates<'a>(
    list: &'a [Submission],
    context: &SelectContext<'a>,
) -> impl Iterator<Item = &'a Submission> + Clone + use<'a> {
    let (rig, live, state) = (context.rig, context.live, context.input.reading.hero.state);
    let is_alone = |live: &Name| matches!(list, [only] if only.camera == *live);
    let current = live.filter(|live| !is_alone(live)).and_then(|live| CameraHeader::of(live, rig));
    let allowed = list.iter().filter(move |entry| entry.is_allowed(current.as_ref(), state, rig));
    // Where none has the sight that it needs, there is no gain in leaving the live one.
    let all_lack_sight = list.iter().any(Submission::lacks_sight) && allowed.clone().all(Submission::lacks_sight);
    let stays = live.filter(|live| all_lack_sight && allowed.clone().any(|entry| entry.camera == *live));
    allowed.filter(move |entry| !entry.lacks_sight() || all_lack_sight && stays.is_none_or(|live| live == entry.camera))
}

/// With nothing submitted, a request has ended or none has come, and the rig's first camera stands in.
fn stand_in(context: &SelectContext<'_>) -> Option<Name> {
    context.rig.labels::<Camera>().next().map(|label| label.name())
}

/// The camera that would be shown but for those that take their place from it.
pub(super) fn environment(list: &[Submission], context: &SelectContext<'_>) -> Option<Name> {
    if list.iter().all(|entry| entry.needs_environment) {
        return stand_in(context);
    }
    candidates(list, context).find(|entry| !entry.needs_environment).map(|entry| entry.camera)
}

pub(super) fn winners(list: &[Submission], context: &mut SelectContext<'_>) -> Group {
    let mut group = Group::new();
    if list.is_empty() {
        group.extend_from_slice(stand_in(context).map(Member::alone).as_slice()).ok();
        return group;
    }
    let (rig, mut candidates) = (context.rig, candidates(list, context));
    let Some(top) = candidates.next() else { return group };

    if top.zone == Name::NONE {
        let _ = group.push(Member::alone(top.camera));
        return group;
    }
    let fades = |entry: &Submission| entry.zone(rig).is_some_and(|zone| zone.fade > Real::ZERO);
    let (faded, averaged) = (fades(top), top.zone(rig).is_some_and(|zone| zone.average));
    let mut join = |entry: &Submission, share| {
        if !group.iter().any(|member| member.camera == entry.camera) {
            let member = Member { zone: entry.zone, share, ..Member::alone(entry.camera) };
            context.warnings.raise_unless(group.push(member).is_ok(), Warnings::LIST_FULL);
        }
    };
    let share = if faded { Share::Zone } else { Share::Whole };
    join(top, share);
    if faded || averaged {
        let peers = candidates.clone().take_while(|entry| entry.priority == top.priority);
        peers
            .filter(|entry| if faded { fades(entry) } else { entry.zone == top.zone })
            .for_each(|entry| join(entry, share));
    }
    if faded && let Some(backdrop) = candidates.find(|entry| !fades(entry)) {
        join(backdrop, Share::Rest);
    }
    group
}
