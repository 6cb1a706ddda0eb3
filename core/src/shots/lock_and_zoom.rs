//! What the player has locked on to, and how far they have zoomed. Both outlast a snap.

use crate::input::{Command, Input};
use crate::math::Real;
use crate::schema::{Name, state};

state! {
    pub(crate) struct LockAndZoom {
        pub locked: Option<Name>,
        pub zoom: Option<Real>,
    }
}

impl LockAndZoom {
    pub fn update(&mut self, input: &Input<'_>) {
        for command in input.commands {
            match command {
                Command::Lock(lock) => self.locked = lock.target,
                Command::SetZoom(zoom) => self.zoom = Some(zoom.factor),
                _ => {}
            }
        }
    }
}
