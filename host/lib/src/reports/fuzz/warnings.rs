//! Faults of the rig, which break no rule of the director's.

use dollygrip::Name;
use dollygrip::core::shots::Camera;

use super::{Fuzz, Outcome};
use crate::files::fault::quoted;

impl Fuzz<'_> {
    /// A sentence for each.
    pub fn warnings(&self, outcome: &Outcome) -> Vec<String> {
        let (rig, reach) = (self.rig.fixed(), &outcome.reach);
        let cameras = Vec::from_iter(rig.items(rig.contents().camera));
        let named = |camera: Name| quoted(rig.text_of::<Camera>(camera).unwrap_or_default());
        let names = || cameras.iter().map(|camera| camera.name.name());
        let leads = |from: &Camera, to: Name| {
            to != from.name.name()
                && (from.leads_to.is_empty() || rig.lists(from.leads_to, to))
                && !rig.lists(from.never_to, to)
        };
        let mut states = cameras.iter().flat_map(|camera| rig.items(camera.states).chain(rig.items(camera.not_states)));

        let mut warnings = Vec::new();
        if states.any(|state| !self.states.contains_key(&state)) {
            warnings.push("some player states were not tried, since a baked rig does not keep their names".into());
        }
        for camera in names().filter(|camera| reach.ticks > 0 && !reach.winners.contains(camera)) {
            warnings.push(format!("camera {} never won", named(camera)));
        }
        for camera in cameras.iter().filter(|camera| cameras.len() > 1 && !names().any(|to| leads(camera, to))) {
            warnings.push(format!(
                "camera {} is a dead end: its transition lists let no other follow it",
                named(camera.name.name())
            ));
        }
        let mut fragile = Vec::from_iter(
            reach
                .fragile
                .iter()
                .map(|(from, to)| format!("the blend from {} to {} can be fragile", named(*from), named(*to))),
        );
        fragile.sort();
        [warnings, fragile].concat()
    }
}
