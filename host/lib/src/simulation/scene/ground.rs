//! What a scene's actors stand on.

use glam::DVec3;

use super::keys::Movement;
use super::tidy;
use crate::files::level::{Bounds, Layer, Level, Part, Triangle};
use crate::scoring::{Tree, crossing};
use crate::yaw::turned;

/// A part and the keys that move it.
pub struct Mover<'a> {
    pub part: &'a Part,
    pub movement: Option<&'a Movement>,
}

impl Mover<'_> {
    /// The origin's position and the yaw.
    pub fn pose_at(&self, t: f64) -> (DVec3, f64) {
        let (offset, yaw) = self.movement.map_or((DVec3::ZERO, 0.0), |movement| movement.at(t));
        ((self.part.origin + offset).map(tidy), tidy(yaw))
    }

    /// Where a point that rides on it at the time `from` is at the time `to`.
    pub fn carry(&self, point: DVec3, from: f64, to: f64) -> DVec3 {
        let ((was, old_yaw), (is, new_yaw)) = (self.pose_at(from), self.pose_at(to));
        is + turned(point - was, new_yaw - old_yaw)
    }
}

pub struct Ground<'a> {
    still: Tree,
    pub movers: Vec<Mover<'a>>,
}

/// Searches go this far down.
const DEPTH: f64 = 1000.0;

impl<'a> Ground<'a> {
    /// Actors stand on solid parts only.
    pub fn new(level: &'a Level, movement: impl Fn(&str) -> Option<&'a Movement>) -> Self {
        let floors = level.parts.iter().filter(|part| !part.mover && part.layer == Layer::Solid);
        let still: Vec<Triangle> = floors.flat_map(|part| &part.triangles).copied().collect();
        let movers = level.parts.iter().filter(|part| part.mover);
        let movers = movers.map(|part| Mover { part, movement: movement(&part.name) }).collect();
        Self { still: Tree::new(&still), movers }
    }

    /// The height of the first surface under a point at the time `t`, and the mover that it belongs to.
    pub fn below(&self, point: DVec3, t: f64) -> Option<(f64, Option<&Mover<'a>>)> {
        let bottom = point - DVec3::Y * DEPTH;
        let mut highest = None;
        let mut offer = |triangle: &Triangle, mover| {
            let Some(height) = crossing(point, bottom, triangle).map(|share| tidy(point.y - share * DEPTH)) else {
                return;
            };
            if highest.is_none_or(|(best, _)| height >= best) {
                highest = Some((height, mover));
            }
        };
        self.still.any_near(&Bounds { min: bottom, max: point }, |triangle| {
            offer(triangle, None);
            false
        });
        for mover in self.movers.iter().filter(|mover| mover.part.layer == Layer::Solid) {
            let (position, yaw) = mover.pose_at(t);
            mover.part.placed(position, yaw).for_each(|triangle| offer(&triangle, Some(mover)));
        }
        highest
    }
}
