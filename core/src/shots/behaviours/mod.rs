//! What proposes a camera's shot.

mod animated;
mod combat;
mod dynamic;
mod first_person;
mod fixed;
mod follow;
mod free;
mod group;
mod lock_on;
mod rail;
mod shoulder;
mod slider;
mod supplied;
mod two_shot;
mod vehicle;

pub(crate) use animated::Timeline;
pub(super) use animated::spline;
pub use animated::{Animated, Drive, Ending, Interpolation, Key};
pub use combat::{Combat, Stance};
pub use dynamic::Dynamic;
pub use first_person::FirstPerson;
pub use fixed::Fixed;
pub use follow::Follow;
pub use free::Free;
pub use group::GroupShot;
pub use lock_on::LockOn;
pub use rail::{OnRail, Ride, Travel};
pub use shoulder::Shoulder;
pub use slider::Slider;
pub use supplied::Supplied;
pub use two_shot::TwoShot;
pub use vehicle::Vehicle;

use super::{Custom, stages};

stages! {
    /// What proposes a camera's shot.
    pub enum Behaviour with BehaviourState, BehaviourCode in behaviours {
        1 follow Follow,
        2 fixed Fixed,
        3 supplied Supplied,
        4 dynamic Dynamic,
        5 rail OnRail,
        6 animated Animated,
        7 combat Combat,
        8 lock_on LockOn,
        9 shoulder Shoulder,
        10 first_person FirstPerson,
        11 free Free,
        12 vehicle Vehicle,
        13 slider Slider,
        14 group GroupShot,
        15 two_shot TwoShot,
    }
}

impl Behaviour {
    /// Whether it keeps the input's targets in frame.
    pub(crate) fn frames_targets(&self) -> bool {
        matches!(self, Self::Dynamic(_) | Self::OnRail(_) | Self::GroupShot(_))
    }

    /// Whether a designer or the game chooses where its eye is. The guard trusts such a place to be in the open.
    pub(crate) fn is_authored(&self) -> bool {
        matches!(self, Self::Custom(_) | Self::Fixed(_) | Self::Supplied(_) | Self::OnRail(_) | Self::Animated(_))
            || matches!(self, Self::Slider(_) | Self::GroupShot(_) | Self::TwoShot(_))
    }
}
