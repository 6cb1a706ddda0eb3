//! Between the world and the screen.

use dollygrip::View;
use glam::{DQuat, DVec2, DVec3};

#[derive(Clone, Copy)]
pub struct Lens {
    pub eye: DVec3,
    pub rotation: DQuat,
    /// Of the frame's right and top edges.
    pub slopes: DVec2,
    pub near: f64,
}

impl Lens {
    pub fn of(view: &View) -> Self {
        let slope = (f64::from(view.fov_y()) / 2.0).tan();
        let slopes = DVec2::new(slope * f64::from(view.aspect()), slope);
        Self {
            eye: view.position().into(),
            rotation: DQuat::from_array(view.rotation()),
            slopes,
            near: view.near().into(),
        }
    }

    /// The point at a depth behind a place on screen, which is from -1 to 1.
    pub fn through(&self, place: [f64; 2], depth: f64) -> DVec3 {
        self.eye + self.rotation * (DVec2::from(place) * self.slopes).extend(-1.0) * depth
    }

    /// The place on screen of a point that is in front.
    pub fn project(&self, point: DVec3) -> Option<[f64; 2]> {
        let seen = self.rotation.inverse() * (point - self.eye);
        (-seen.z > self.near).then(|| (seen.truncate() / -seen.z / self.slopes).to_array())
    }
}
