//! The filters: by the live camera's transition lists, by the player's state, by sight, and then the first that is left.

use dollygrip_core::select::Submission;
use dollygrip_core::shots::Camera;
use dollygrip_core::view::{Happening, Warnings};
use dollygrip_core::{Name, Rig};

use crate::check::Finding;
use crate::check::finding::require;
use crate::check::tick::Tick;

/// For this many seconds after a cut, a zone does not cut again.
const SHORTEST_SHOT: f64 = 0.4;

fn leads(from: &Camera, to: Name, rig: &Rig<'_>) -> bool {
    to == from.name.name()
        || (from.leads_to.is_empty() || rig.lists(from.leads_to, to)) && !rig.lists(from.never_to, to)
}

fn suits(camera: &Camera, state: Name, rig: &Rig<'_>) -> bool {
    (camera.states.is_empty() || rig.lists(camera.states, state)) && !rig.lists(camera.not_states, state)
}

/// The director's list has been checked already.
fn expected(tick: &Tick<'_>, live: Option<&Camera>) -> Name {
    let (list, state) = (tick.director.submissions(), tick.input.reading.hero.state);
    let allowed = list.iter().filter(|entry| {
        live.is_none_or(|live| leads(live, entry.camera, tick.rig))
            && tick.settings.camera(entry.camera).is_some_and(|camera| suits(camera, state, tick.rig))
    });
    let live = live.map(|live| live.name.name());
    let is_live = |entry: &&Submission| Some(entry.camera) == live;
    let best =
        allowed.clone().find(|entry| !entry.lacks_sight()).or(allowed.clone().find(is_live)).or(allowed.clone().next());
    let first = tick.settings.cameras[0].name.name();
    best.map(|entry| entry.camera).or(live.filter(|_| !list.is_empty())).unwrap_or(first)
}

pub fn check(tick: &Tick<'_>, since_cut: Option<f64>) -> Result<(), Finding> {
    let live = tick.was_live().map(|name| tick.settings.camera(name));
    // A camera that finishes leaves the list after the choice, and a full list of events may not say so. After an edit
    // that drops the live camera, another of its average may have been live.
    if tick.tells_of(Happening::Finished) || tick.warns(Warnings::LIST_FULL) || matches!(live, Some(None)) {
        return Ok(());
    }
    let (winner, shown) = (expected(tick, live.flatten()), tick.view.camera);
    let handed_to = tick.settings.camera(winner).and_then(|camera| camera.handover).map(|handover| handover.to.name());
    let may_wait = since_cut.is_some_and(|since| since < SHORTEST_SHOT + 1e-6) && tick.input.commands.is_empty();
    let waits = may_wait && tick.settings.has_had_zones && Some(shown) == tick.was_live();
    require!(
        tick,
        Winner,
        shown == winner || Some(shown) == handed_to || waits,
        "{} is live, and {} should be",
        tick.named(shown),
        tick.named(winner)
    );
    Ok(())
}
