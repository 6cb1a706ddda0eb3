//! What a frame sees and touches.

use glam::{DQuat, DVec3};

use super::Frame;
use crate::files::level::{Bounds, Triangle, clipped};

/// How far along the segment it meets the triangle, from either side: 0 to 1. Edges and ends count.
pub fn crossing(from: DVec3, to: DVec3, &[a, b, c]: &Triangle) -> Option<f64> {
    let (a, b, c, along) = (a - from, b - from, c - from, to - from);
    // The line's side of each edge. Neighbours get exactly opposite values for a shared edge, so nothing slips between.
    let sides = DVec3::new(along.dot(a.cross(b)), along.dot(b.cross(c)), along.dot(c.cross(a)));
    if sides.min_element() < 0.0 && sides.max_element() > 0.0 {
        return None;
    }
    let normal = (b - a).cross(c - a);
    let approach = normal.dot(along);
    let share = normal.dot(a) / approach;
    (approach.abs() > 1e-14 && (0.0..=1.0).contains(&share)).then_some(share)
}

/// A frame's pyramid of vision, or its box if it is orthographic. Its tip is the solid from the eye to the near plane.
pub struct Frustum {
    eye: DVec3,
    to_camera: DQuat,
    /// Half the height at the eye, and what that gains with each metre of depth.
    half_height: f64,
    slope: f64,
    aspect: f64,
    near: f64,
}

impl Frustum {
    pub fn of(frame: &Frame) -> Self {
        let perspective = (0.0, (frame.fov_y.to_radians() / 2.0).tan());
        let (half_height, slope) = frame.orthographic_height.map_or(perspective, |height| (height / 2.0, 0.0));
        let Frame { eye, near, aspect, .. } = *frame;
        Self { eye, to_camera: frame.rotation.conjugate(), half_height, slope, aspect, near }
    }

    /// How far inside the four sides, the eye's plane and the near plane a point in camera space is, each in its own scale.
    fn depths(&self, point: DVec3) -> [f64; 6] {
        let half_height = self.half_height - point.z * self.slope;
        let (across, upright) = (half_height * self.aspect, half_height);
        [across - point.x, across + point.x, upright - point.y, upright + point.y, -point.z, self.near + point.z]
    }

    pub fn shows(&self, point: DVec3) -> bool {
        self.depths(self.to_camera * (point - self.eye))[..5].iter().all(|&depth| depth >= 0.0)
    }

    pub fn tip_bounds(&self) -> Bounds {
        let half_height = self.half_height + self.near * self.slope;
        Bounds { min: self.eye, max: self.eye }
            .grown(DVec3::new(half_height * self.aspect, half_height, self.near).length())
    }

    /// Cuts the triangle down by each of the tip's six planes, and sees whether any of it is left.
    pub fn tip_touches(&self, triangle: &Triangle) -> bool {
        if !Bounds::of_triangle(triangle).meets(&self.tip_bounds()) {
            return false;
        }
        let mut polygon = triangle.map(|corner| self.to_camera * (corner - self.eye)).to_vec();
        for plane in 0..6 {
            polygon = clipped(&polygon, |point| self.depths(point)[plane]);
        }
        !polygon.is_empty()
    }
}
