//! The environment camera: the one whose position a combat camera borrows.

use super::ActiveCamera;
use crate::math::Point;
use crate::schema::Name;
use crate::select::EnvironmentCamera;
use crate::shot::Shot;

/// What a tick knows of the environment camera. With no such combat camera, it is the live one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Environment {
    pub camera: Name,
    /// Whether the live camera stands in its place, rather than being it.
    pub unseen: bool,
    /// Where its eye is, once it has run.
    pub eye: Option<Point>,
    /// Whether it has jumped there.
    pub cut: bool,
}

impl Environment {
    /// Before any camera has run. One camera alone has nobody to read its place.
    pub fn new(chosen: EnvironmentCamera, cast: &[ActiveCamera]) -> Self {
        let camera = if cast.len() > 1 { chosen.name } else { Name::NONE };
        Self { camera, unseen: chosen.unseen, ..Self::default() }
    }

    /// Takes the place of `active`, if that is the environment camera.
    pub fn note(&mut self, active: &ActiveCamera) {
        if active.name == self.camera {
            (self.eye, self.cut) = (active.shot.as_ref().map(Shot::eye), active.cut);
        }
    }
}
