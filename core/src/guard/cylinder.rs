//! An upright cylinder round the eye, kept out of surfaces as the eye's own sphere is.
//!
//! A world sweeps only spheres. One round each half of the cylinder finds the surfaces, and the room to each is then
//! worked out for the cylinder itself.

use super::Pass;
use crate::half_life;
use crate::math::{HalfLife, Real, Vec3};
use crate::probe::GAP;
use crate::query::Answer;

/// Surfaces found for each half.
pub(super) const SURFACES: u32 = 2;
/// The cylinder closes the last of a gap, or leaves a surface that it is in, with this half-life.
const CONTACT: HalfLife = half_life!(0.05);

impl Pass<'_, '_> {
    /// The nearest velocity to `wanted` that keeps the cylinder clear. Where it does not fit, it keeps to the middle.
    pub(super) fn fit_cylinder(&mut self, wanted: Vec3) -> Vec3 {
        let Some([radius, height]) = self.settings.cylinder else { return wanted };
        let (dt, eye, quarter) = (self.context.dt, self.guard.eye, height.half().half());
        let cover = Vec3::new(radius, quarter, Real::ZERO).length();
        let ahead = (self.now.target - eye).flat().dir().filter(|_| self.keeps_sight());
        let mut change = Vec3::ZERO;
        for centre in [quarter, -quarter].map(|rise| eye + Vec3::up(rise)) {
            let mut from = centre;
            for _ in 0..SURFACES {
                let reach = (wanted + change) * self.settings.braking_time.max(dt.seconds());
                let (normal, gap) = match self.context.probe.sweep(from, reach, cover, self.context.obstacles.solid) {
                    Answer::Hit { fraction, normal, .. } => (normal, -reach.along(normal) * fraction),
                    Answer::Inside { way_out, depth, .. } => (way_out, -depth.min(cover)),
                    _ => break,
                };
                let bulge = (normal * radius).flat().length() + quarter * normal.y.abs();
                let room = gap + cover - bulge - (from - centre).along(normal);
                let stoppable = (self.settings.braking * 2).times(room.abs()).sqrt();
                let allowed = (room * CONTACT.closed(dt) / dt).limited(stoppable);
                let excess = (-(wanted + change).along(normal) - allowed).max(Real::ZERO);
                let mut push = normal * if change.along(normal) < Real::ZERO { excess.half() } else { excess };
                // It steps round a lintel or a jamb, and is never held back from a target that has gone through.
                if let Some(ahead) = ahead.filter(|ahead| push.along(*ahead) < Real::ZERO) {
                    push = push.across(ahead);
                }
                change += push;
                from += normal * (GAP - gap).max(Real::ZERO);
            }
        }
        wanted + change
    }
}
