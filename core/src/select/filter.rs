//! From the submission list to the winners: by transition, by player state, then by priority.

use super::{Billing, Submission, Zone};
use crate::blend::Side;
use crate::math::{Ratio, Real};
use crate::scene::Scene;
use crate::schema::{Name, choice, state};
use crate::shots::Camera;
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

pub(super) fn add_winners(group: &mut Group, list: &[Submission], live: Option<Name>, scene: &mut Scene<'_>) {
    let (rig, state) = (scene.rig, scene.input.reading.hero.state);
    // With nothing submitted, a request has ended or none has come, and the first camera stands in.
    let Some(best) = list.first() else {
        group.extend_from_slice(rig.labels::<Camera>().next().map(|label| Member::alone(label.name())).as_slice()).ok();
        return;
    };
    let current = live.filter(|live| list.len() > 1 || *live != best.camera).and_then(|live| Billing::of(live, rig));
    let mut candidates = list.iter().filter(|entry| {
        current.as_ref().is_none_or(|current| current.leads(entry.camera, rig))
            && Billing::suits(entry.camera, state, rig)
    });
    let Some(top) = candidates.next() else { return };

    if top.zone == Name::NONE {
        let _ = group.push(Member::alone(top.camera));
        return;
    }
    let zone_of = |entry: &Submission| (entry.zone != Name::NONE).then(|| rig.find::<Zone>(entry.zone)).flatten();
    let fades = |entry: &Submission| zone_of(entry).is_some_and(|zone| zone.fade > Real::ZERO);
    let (faded, averaged) = (fades(top), zone_of(top).is_some_and(|zone| zone.average));
    let mut join = |entry: &Submission, share| {
        if !group.iter().any(|member| member.camera == entry.camera) {
            let member = Member { zone: entry.zone, share, ..Member::alone(entry.camera) };
            scene.warn_unless(group.push(member).is_ok(), Warnings::LIST_FULL);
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
}
