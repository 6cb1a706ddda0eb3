//! The shots that selection asks for, to test a camera's sight.

use super::{Direct, Motion};
use crate::probe::Probe;
use crate::schema::Name;
use crate::select::ShotSource;
use crate::shot::Shot;
use crate::shots::{ActiveCamera, Camera, Modifiers, Scene, Surroundings};
use crate::view::Report;

/// Gives the shot of any camera, in play or not.
pub(crate) struct Previews<'a> {
    pub cast: &'a [ActiveCamera],
    pub modifiers: &'a Modifiers,
    pub surroundings: &'a Surroundings<'a>,
}

impl ShotSource for Previews<'_> {
    fn last_shot(&self, camera: Name) -> Option<Shot> {
        self.cast.iter().find(|active| active.name == camera)?.shot
    }

    fn preview(&mut self, camera: Name, mut probe: Probe<'_>) -> Option<Shot> {
        let rig = self.surroundings.rig;
        let mut settings: Camera = rig.item_words(rig.contents().camera, rig.position::<Camera>(camera)?).read();
        // The goal is what counts, and a flyby would take the director's one route.
        settings.motion = Motion::Direct(Direct::new());
        let (mut preview, mut unreported) = (ActiveCamera::new(camera), Report::default());
        let scene = &mut Scene::new(self.surroundings, probe.lend(), None, &mut unreported);
        preview.shoot(&settings, &mut heapless::Vec::<_, 0>::new(), self.modifiers, scene);
        preview.shot
    }
}
