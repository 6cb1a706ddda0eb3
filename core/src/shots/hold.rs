//! When a camera holds its aim.

use super::{Behaviour, Camera};
use crate::math::Real;
use crate::schema::choice;

choice! {
    /// When a camera holds its aim: nothing but the player, a command or recoil turns it.
    pub enum HoldAim {
        /// From a movement of the mouse until the look stick is used.
        WithMouse = "with_mouse",
        /// With any controls.
        Always = "always",
        /// Automatic turns resume after a rest, and the guard may turn the view to keep the hero in place.
        Never = "never",
    }
}

impl Camera {
    /// Whether it holds its aim now. Only a camera that the player steers can.
    pub(crate) fn holds_aim(&self, mouse_in_use: bool) -> bool {
        let usual = match self.behaviour {
            // A designer who gives a shoulder view a drift wants it to turn by itself.
            Behaviour::Shoulder(shoulder) if shoulder.drift > Real::ZERO => HoldAim::WithMouse,
            Behaviour::Shoulder(_) | Behaviour::FirstPerson(_) | Behaviour::Free(_) => HoldAim::Always,
            Behaviour::LockOn(_) => HoldAim::Never,
            _ => HoldAim::WithMouse,
        };
        match self.look.hold_aim.unwrap_or(usual) {
            HoldAim::WithMouse => mouse_in_use,
            HoldAim::Always => true,
            HoldAim::Never => false,
        }
    }
}
