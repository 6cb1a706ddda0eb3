//! Upright boxes with no surface inside, and how they grow.

use glam::{DMat3, DVec3};

use crate::files::level::{Bounds, Triangle, clipped};
use crate::scoring::Tree;

/// The gap left between a face and the surface that stopped it, in metres.
const SKIN: f64 = 0.02;
/// A face moves by at least this many metres at a time, or by this share of the way that it has come.
const STRIDE: (f64, f64) = (0.25, 0.25);

/// A box that is turned about the vertical.
#[derive(Clone, Copy)]
pub struct Block {
    origin: DVec3,
    /// In degrees to the left.
    yaw: f64,
    /// From the world's axes to its own.
    inward: DMat3,
    /// In its own axes, from the origin.
    extent: Bounds,
}

impl Block {
    /// Reaching `half` to either side of `origin`.
    pub fn new(origin: DVec3, half: DVec3, yaw: f64) -> Self {
        // libm gives the same bits on every machine.
        let (sin, cos) = libm::sincos(yaw.to_radians());
        let inward = DMat3::from_cols(DVec3::new(cos, 0.0, sin), DVec3::Y, DVec3::new(-sin, 0.0, cos));
        Self { origin, yaw, inward, extent: Bounds { min: -half, max: half } }
    }

    pub fn yaw(&self) -> f64 {
        self.yaw
    }

    pub fn centre(&self) -> DVec3 {
        self.to_world(self.extent.min.midpoint(self.extent.max))
    }

    pub fn size(&self) -> DVec3 {
        self.extent.max - self.extent.min
    }

    /// The box along the world's axes that holds it.
    pub fn bounds(&self) -> Bounds {
        let half = self.inward.transpose().abs() * self.size() / 2.0;
        Bounds { min: self.centre() - half, max: self.centre() + half }
    }

    /// How far a point is inside the nearest face; negative outside.
    pub fn depth(&self, point: DVec3) -> f64 {
        self.depths(point).min_element()
    }

    /// The same for each of its axes.
    pub fn depths(&self, point: DVec3) -> DVec3 {
        let local = self.to_local(point);
        (local - self.extent.min).min(self.extent.max - local)
    }

    /// Its nearest point to this one.
    pub fn nearest(&self, point: DVec3) -> DVec3 {
        self.to_world(self.to_local(point).clamp(self.extent.min, self.extent.max))
    }

    /// Whether no surface reaches into it.
    pub fn is_empty(&self, level: &Tree) -> bool {
        !level.any_near(&self.bounds(), |triangle| !self.part_of(triangle).is_empty())
    }

    /// Moves its faces out in turn, each until it meets a surface or is as far from the origin as `limit` is.
    pub fn grow(&mut self, level: &Tree, limit: Bounds) {
        let mut faces = Vec::from_iter([0, 2, 1].into_iter().flat_map(|axis| [(axis, -1.0), (axis, 1.0)]));
        while !faces.is_empty() {
            faces.retain(|&(axis, side)| {
                self.push(level, axis, side, if side < 0.0 { -limit.min[axis] } else { limit.max[axis] })
            });
        }
    }

    /// Moves one face a stride out, and says whether it could go further.
    fn push(&mut self, level: &Tree, axis: usize, side: f64, limit: f64) -> bool {
        let face = if side < 0.0 { &self.extent.min } else { &self.extent.max };
        let from = face[axis] * side;
        let wanted = (from + STRIDE.0.max(from * STRIDE.1)).min(limit);
        if wanted <= from {
            return false;
        }
        let (mut slab, ends) = (*self, [from * side, (wanted + SKIN) * side]);
        (slab.extent.min[axis], slab.extent.max[axis]) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let mut reach = wanted;
        level.any_near(&slab.bounds(), |triangle| {
            reach = slab.part_of(triangle).iter().fold(reach, |reach, corner| reach.min(corner[axis] * side - SKIN));
            reach <= from
        });
        let face = if side < 0.0 { &mut self.extent.min } else { &mut self.extent.max };
        face[axis] = reach.max(from) * side;
        reach >= wanted
    }

    /// The corners, in its own axes, of what lies inside it of a triangle.
    fn part_of(&self, triangle: &Triangle) -> Vec<DVec3> {
        let (local, Bounds { min, max }) = (triangle.map(|corner| self.to_local(corner)), self.extent);
        if !Bounds::of_triangle(&local).meets(&self.extent) {
            return Vec::new();
        }
        (0..3).fold(local.into(), |part: Vec<DVec3>, axis| {
            clipped(&clipped(&part, |it| it[axis] - min[axis]), |it| max[axis] - it[axis])
        })
    }

    fn to_local(self, point: DVec3) -> DVec3 {
        self.inward * (point - self.origin)
    }

    fn to_world(self, local: DVec3) -> DVec3 {
        self.origin + self.inward.transpose() * local
    }
}
