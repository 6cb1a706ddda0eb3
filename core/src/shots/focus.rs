//! What the player has locked on to, and how far they have zoomed. Both outlast a snap.

use crate::input::{Command, Input};
use crate::math::Real;
use crate::schema::{Name, settings, state};

settings! {
    /// Chooses the enemy that cameras with the `lock_on` behaviour frame.
    pub struct Lock {
        /// The name of one of the input's targets; unset lets go.
        target: Option<Name> = None;
    }

    /// Zooms the cameras that have the `zoom` constraint.
    pub struct SetZoom {
        /// How many times larger things look; 1 zooms back out.
        factor: Real = Real::ONE, 1..=100 "";
    }
}

state! {
    pub(crate) struct Focus {
        pub locked: Option<Name>,
        pub zoom: Option<Real>,
    }
}

impl Focus {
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
