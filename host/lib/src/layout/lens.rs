//! Between the world and the screen.

use dollygrip::View;
use dollygrip::core::math::{Point, Quat};
use glam::{DQuat, DVec2, DVec3};

use super::place;
use crate::simulation::world::float;

/// Where a picture is taken from, and how much it takes in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub eye: DVec3,
    pub rotation: DQuat,
    /// Half the frame's width and height: at a depth of 1 m, or at any depth if it is orthographic.
    pub half: DVec2,
    pub is_orthographic: bool,
    pub near: f64,
}

impl Lens {
    pub fn of(view: &View) -> Self {
        let view = view.fixed();
        Self::new(view.eye, view.rotation, &view.lens, view.aspect.0.to_num())
    }

    pub(super) fn new(eye: Point, rotation: Quat, lens: &dollygrip::core::shots::Lens, aspect: f64) -> Self {
        let height = lens.orthographic_height().map(|height| height.0.to_num::<f64>());
        let half =
            height.map_or((float(lens.fov_y.to_number().to_bits()).to_radians() / 2.0).tan(), |height| height / 2.0);
        let Quat { x, y, z, w } = rotation;
        Self {
            eye: place(eye),
            rotation: DQuat::from_array([x, y, z, w].map(|part| part.0.to_num())).normalize(),
            half: DVec2::new(aspect, 1.0) * half,
            is_orthographic: height.is_some(),
            near: lens.near.0.to_num(),
        }
    }

    pub fn forward(&self) -> DVec3 {
        self.rotation * DVec3::NEG_Z
    }

    /// The vertical field of view, in degrees.
    pub fn fov(&self) -> f64 {
        2.0 * self.half.y.atan().to_degrees()
    }

    /// The edges of what it sees, as far as `depth`.
    pub fn frustum(&self, depth: f64) -> Vec<[DVec3; 2]> {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let side = |pair: &[[f64; 2]]| {
            let corner = self.through(pair[0], depth);
            [[self.through(pair[0], 0.0), corner], [corner, self.through(pair[1], depth)]]
        };
        corners.windows(2).flat_map(side).collect()
    }

    /// The point at a depth behind a place on screen, which is from -1 to 1.
    pub fn through(&self, place: [f64; 2], depth: f64) -> DVec3 {
        self.eye + self.rotation * (DVec2::from(place) * self.half_at(depth)).extend(-depth)
    }

    /// Half the frame's width and height at a depth.
    pub fn half_at(&self, depth: f64) -> DVec2 {
        if self.is_orthographic { self.half } else { self.half * depth }
    }

    /// The place on screen of a point that is in front.
    pub fn project(&self, point: DVec3) -> Option<[f64; 2]> {
        let seen = self.rotation.inverse() * (point - self.eye);
        (-seen.z > self.near).then(|| (seen.truncate() / self.half_at(-seen.z)).to_array())
    }
}
