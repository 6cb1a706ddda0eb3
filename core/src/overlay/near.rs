//! Fitting the near plane into the room that there is.

use crate::guard::Guarded;
use crate::lens::Lens;
use crate::math::{Real, Vec3};
use crate::overlay::{Jolt, OverlayContext};
use crate::view::Warnings;

/// The near plane for the jolted view. One too large for the eye's sphere is kept while this tick's path has room for
/// it, which is not asked if the eye is shaken off that path, and shrinks otherwise.
pub(super) fn fitted(guarded: &Guarded, jolt: &Jolt, context: &mut OverlayContext<'_>) -> Real {
    let (Guarded { pose, path, radius, .. }, skin) = (guarded, context.rig.contents().guard.skin);
    if *radius == Real::ZERO {
        return pose.lens.near;
    }
    let (before, jolt_before) = context.before.unwrap_or((pose, jolt));
    let lens = pose.lens.with_fov(pose.lens.fov_y + jolt.fov.max(jolt_before.fov));
    // Frames between the ticks have a field of view between theirs.
    let widest = Lens { fov_y: lens.fov_y.max(before.lens.fov_y), ..lens };
    let corner = if widest == pose.lens { guarded.corner } else { widest.corner(context.aspect) };
    // A lens that is easing wider or narrower may use a little of the skin.
    if corner + skin <= *radius + skin * crate::ratio!(0.2) {
        return lens.near;
    }
    let shaken = jolt.offset != Vec3::ZERO || jolt_before.offset != Vec3::ZERO;
    if !shaken
        && !path.is_bent()
        && context.probe.sweep(before.eye, pose.eye - before.eye, corner + skin, context.solid_layers).is_clear()
    {
        return lens.near;
    }
    *context.warnings |= Warnings::NEAR_SHRUNK;
    lens.near * (*radius - skin).share_of(corner)
}
