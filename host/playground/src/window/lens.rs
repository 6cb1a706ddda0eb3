//! Between the world and the screen.

use dollygrip::View;
use glam::{DQuat, DVec2, DVec3};

#[derive(Clone, Copy)]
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
        let half = view.orthographic_height().map_or((view.fov_y() / 2.0).tan(), |height| height / 2.0);
        Self {
            eye: view.position().into(),
            rotation: DQuat::from_array(view.rotation()),
            half: DVec2::new(view.aspect().into(), 1.0) * f64::from(half),
            is_orthographic: view.orthographic_height().is_some(),
            near: view.near().into(),
        }
    }

    /// The point at a depth behind a place on screen, which is from -1 to 1.
    pub fn through(&self, place: [f64; 2], depth: f64) -> DVec3 {
        self.eye + self.rotation * (DVec2::from(place) * self.half_at(depth)).extend(-depth)
    }

    fn half_at(&self, depth: f64) -> DVec2 {
        if self.is_orthographic { self.half } else { self.half * depth }
    }

    /// The place on screen of a point that is in front.
    pub fn project(&self, point: DVec3) -> Option<[f64; 2]> {
        let seen = self.rotation.inverse() * (point - self.eye);
        (-seen.z > self.near).then(|| (seen.truncate() / self.half_at(-seen.z)).to_array())
    }
}
