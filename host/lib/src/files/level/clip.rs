//! Cuts polygons by planes.

use glam::DVec3;

/// The part of a convex polygon on the side of a plane where `depth` is 0 or more.
pub fn clipped(corners: &[DVec3], depth: impl Fn(DVec3) -> f64) -> Vec<DVec3> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (depth(from), depth(to));
        if here >= 0.0 {
            kept.push(from);
        }
        if (here >= 0.0) != (there >= 0.0) {
            kept.push(from + (to - from) * (here / (here - there)));
        }
    }
    kept
}
