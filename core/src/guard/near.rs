//! Fitting the near plane into the room that there is.

use super::Guarded;
use crate::math::Real;
use crate::scene::Scene;
use crate::shots::Lens;
use crate::view::Warnings;

impl Guarded {
    /// The near plane for `lens`. One too large for the eye's sphere is kept while this tick's path has room for it,
    /// which is not asked if the eye is `shaken` off that path, and shrinks otherwise.
    pub fn fit_near(&self, lens: Lens, shaken: bool, scene: &mut Scene<'_>) -> Real {
        if self.radius == Real::ZERO {
            return lens.near;
        }
        let settings = &scene.rig.contents().guard;
        let before = scene.shown.filter(|_| !self.cut).unwrap_or(self.pose);
        // Frames between the ticks have a field of view between theirs.
        let widest = Lens { fov_y: lens.fov_y.max(before.lens.fov_y), ..lens };
        let corner = if widest == self.pose.lens { self.corner } else { widest.corner(scene.aspect) };
        // A lens that is easing wider or narrower may use a little of the skin.
        if corner + settings.skin <= self.radius + settings.skin * crate::ratio!(0.2) {
            return lens.near;
        }
        let (step, radius) = (self.pose.eye - before.eye, corner + settings.skin);
        if !shaken
            && !self.path.is_bent()
            && scene.probe.sweep(before.eye, step, radius, scene.obstacles.solid).is_clear()
        {
            return lens.near;
        }
        scene.warn(Warnings::NEAR_SHRUNK);
        lens.near * (self.radius - settings.skin).share_of(corner)
    }
}
