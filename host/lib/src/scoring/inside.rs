//! Whether the eye is inside a solid.
//!
//! A closed surface alone may be a room, and few levels are watertight. So this goes by winding, since a solid's faces
//! point out of it, and by the hero, who is known to be in the open. Where they leave doubt the eye is not inside.

use std::f64::consts::PI;

use glam::DVec3;

use super::{Tree, crossing};
use crate::files::level::Triangle;

/// Rays from the eye, and how many of them may find no way out of a solid: a prop often has no bottom.
const RAYS: usize = 32;
const MOST_ESCAPES: usize = RAYS / 4;
/// The length of a ray, in metres.
const REACH: f64 = 1e4;
/// Keeps the line from the hero off the edges that triangles share, where one surface would count twice.
const NUDGE: DVec3 = DVec3::new(0.001_37, 0.000_71, 0.001_13);

/// Whether the way from the hero to the eye enters more solids than it leaves, and the eye is all but enclosed.
///
/// The first test clears a room that holds both, however it is wound. The second clears an eye behind a mere sheet.
pub fn is_inside(eye: DVec3, chest: DVec3, level: &Tree, moving: &[Triangle]) -> bool {
    // Each surface on a line, as its share of the way and 1 for leaving a solid or -1 for entering one.
    let surfaces = |from: DVec3, to: DVec3| {
        let mut found: Vec<(f64, i32)> = Vec::new();
        let mut meet = |triangle @ &[a, b, c]: &Triangle| {
            let side = || if (b - a).cross(c - a).dot(to - from) > 0.0 { 1 } else { -1 };
            found.extend(crossing(from, to, triangle).map(|share| (share, side())));
            false
        };
        level.any_along(from, to, &mut meet);
        moving.iter().for_each(|triangle| _ = meet(triangle));
        found
    };
    let escapes = |index: &usize| {
        let mut found = surfaces(eye, eye + direction(*index) * REACH);
        // Where two solids touch, the ray leaves one before it enters the other.
        let order = |&(share, side): &(f64, i32)| share * REACH - f64::from(side) * 1e-6;
        found.sort_by(|a, b| order(a).total_cmp(&order(b)));
        let mut left = 0;
        !found.iter().any(|(_, side)| {
            left += side;
            left > 0
        })
    };
    surfaces(chest + NUDGE, eye).iter().map(|(_, side)| side).sum::<i32>() < 0
        && (0..RAYS).filter(escapes).nth(MOST_ESCAPES).is_none()
}

/// One of `RAYS` directions, spread evenly by steps of the golden angle.
fn direction(index: usize) -> DVec3 {
    let y = 1.0 - (2 * index + 1) as f64 / RAYS as f64;
    let (sin, cos) = libm::sincos((index as f64 + 0.5) * PI * (3.0 - 5f64.sqrt()));
    DVec3::new(cos, 0.0, sin) * (1.0 - y * y).sqrt() + DVec3::Y * y
}
