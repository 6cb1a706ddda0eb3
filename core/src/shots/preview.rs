//! The shot of a camera that is not in play.

use super::{Camera, Direct, Live, Modifiers, Motion, Shot};
use crate::scene::Scene;
use crate::schema::Name;

impl Live {
    /// The shot that `camera` would start with if it came into play in this tick. Nothing of it is kept or reported.
    #[inline(never)]
    pub fn preview(camera: Name, modifiers: &Modifiers, scene: &mut Scene<'_>) -> Option<Shot> {
        let mut settings = scene.rig.find::<Camera>(camera)?;
        // The goal is what counts, and a flyby would take the director's one route.
        settings.motion = Motion::Direct(Direct::new());
        let (mut live, reported) = (Self::default(), (scene.report.warnings, scene.report.line_up, scene.obstacles));
        live.name = camera;
        live.shoot(&settings, &mut heapless::Vec::<_, 0>::new(), modifiers, None, scene);
        (scene.report.warnings, scene.report.line_up, scene.obstacles) = reported;
        live.shot
    }
}
