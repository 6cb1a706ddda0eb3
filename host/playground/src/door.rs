//! A part of the level that the player moves between two places.

use glam::DVec3;

use super::DT;
use dollygrip_host_lib::files::level::{Bounds, Part};
use dollygrip_host_lib::files::walk::TrackPoint;

/// Seconds from one end to the other.
const TRAVEL: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Door {
    /// In lower case, as a walk has it.
    pub name: String,
    pub bounds: Bounds,
    /// The origin's position and the yaw, at rest and moved.
    ends: [(DVec3, f64); 2],
    pub moved: bool,
    progress: f64,
}

impl Door {
    /// It goes to the furthest of `poses`. With none, it swings if its origin is a hinge, or else slides up.
    pub fn new(part: &Part, poses: impl Iterator<Item = (DVec3, f64)>) -> Option<Self> {
        let bounds = Bounds::of_triangles(&part.triangles)?;
        let (size, off_centre) = (bounds.max - bounds.min, bounds.min.midpoint(bounds.max) - part.origin);
        let hinged = (0.3..0.7).contains(&(off_centre.with_y(0.0).length() / size.with_y(0.0).length()));
        let usual = if hinged { (part.origin, 90.0) } else { (part.origin + DVec3::Y * size.y, 0.0) };
        let far = |pose: &(DVec3, f64)| pose.0.distance(part.origin) + pose.1.abs().to_radians();
        let end = poses.filter(|pose| far(pose) > 0.0).max_by(|a, b| far(a).total_cmp(&far(b))).unwrap_or(usual);
        let (name, ends) = (part.name.to_lowercase(), [(part.origin, 0.0), end]);
        Some(Self { name, bounds, ends, moved: false, progress: 0.0 })
    }

    /// One tick. Gives where it then is.
    pub fn step(&mut self) -> TrackPoint {
        self.progress = (self.progress + if self.moved { DT } else { -DT } / TRAVEL).clamp(0.0, 1.0);
        let (share, [from, to]) = (self.progress * self.progress * (3.0 - 2.0 * self.progress), self.ends);
        TrackPoint { position: from.0.lerp(to.0, share), fields: vec![Some(from.1 + (to.1 - from.1) * share)] }
    }
}
