//! The environment camera: the one that would be shown but for a combat camera that takes its place from it.

use heapless::VecView;

use super::{Live, Shot};
use crate::math::Point;
use crate::schema::Name;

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
    /// Its name, if it must go on running under the live camera, and there is room for the two.
    pub fn kept_in_play(&self, cast: &VecView<Live>) -> Option<Name> {
        (self.unseen && self.camera != Name::NONE && cast.capacity() > 1).then_some(self.camera)
    }

    /// Brings `camera` into play, ahead of those that read its place.
    pub fn run_first(camera: Name, cast: &mut VecView<Live>) {
        if !cast.iter().any(|live| live.name == camera) {
            Live::join(cast, camera);
        }
        if let Some((first, rest)) = cast.split_first_mut()
            && let Some(live) = rest.iter_mut().find(|live| live.name == camera)
        {
            core::mem::swap(first, live);
        }
    }

    /// Takes the place of `live`, if that is the environment camera.
    pub fn note(&mut self, live: &Live) {
        if live.name == self.camera {
            (self.eye, self.cut) = (live.shot.as_ref().map(Shot::eye), live.cut);
        }
    }
}
