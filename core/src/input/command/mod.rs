//! One-off changes to a director.

mod camera;
mod effect;
mod selection;

pub use camera::{Lock, LookHint, SetLook, SetZoom, ShoulderSide, StartReorient, SwapShoulder, SwitchModifier};
pub use effect::{FovKick, Impulse, Recoil, StartShake, StopShake};
pub use selection::{NextBlend, Play, Release, Request, Stop, SwitchZone};

use super::Options;
use crate::math::{Point, Quat};
use crate::schema::{kinds, settings};

kinds! {
    /// A one-off change to a director. One that names nothing in the rig does nothing, and raises a warning.
    pub enum Command {
        0 "snap" Snap,
        1 "shift_origin" ShiftOrigin,
        2 "warp" Warp,
        3 "options" Options,
        4 "request" Request,
        5 "release" Release,
        6 "next_blend" NextBlend,
        7 "switch_zone" SwitchZone,
        8 "switch_modifier" SwitchModifier,
        9 "set_look" SetLook,
        10 "play" Play,
        11 "stop" Stop,
        12 "shake" StartShake,
        13 "stop_shake" StopShake,
        14 "impulse" Impulse,
        15 "fov_kick" FovKick,
        16 "recoil" Recoil,
        17 "lock" Lock,
        18 "zoom" SetZoom,
        19 "reorient" StartReorient,
        20 "swap_shoulder" SwapShoulder,
        21 "look_hint" LookHint,
    }
}

settings! {
    /// Cuts to what a new camera would show, as after a respawn. Requests, switches and options stay.
    pub struct Snap {}

    /// The game has added `offset` to every position in its world. Nothing changes on screen, and zones and
    /// authored cameras move along.
    pub struct ShiftOrigin {
        /// What was added.
        offset: Point = Point::ORIGIN;
    }

    /// The hero has gone through a portal. The camera is carried along, and cuts only if that leaves it in a wall or
    /// behind one.
    pub struct Warp {
        /// A point at the entrance.
        from: Point = Point::ORIGIN;
        /// Where that point comes out.
        to: Point = Point::ORIGIN;
        /// How the portal turns what passes through it: x, y, z and w.
        rotation: Quat = Quat::IDENTITY, -1..=1 "";
    }
}
