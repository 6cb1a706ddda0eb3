//! One tick's input. Everything that changes a director comes through here, so a recording misses nothing.

mod command;
pub(crate) mod declare;
mod options;
pub(crate) mod reading;
mod target;

pub use command::{
    Command, FovKick, Impulse, Lock, LookHint, NextBlend, Play, Recoil, Release, Request, SetLook, SetZoom,
    ShiftOrigin, ShoulderSide, Snap, StartReorient, StartShake, Stop, StopShake, SwapShoulder, SwitchModifier,
    SwitchZone, Warp,
};
pub use options::Options;
pub use options::Steering;
pub use reading::{Controls, Hero, Reading};
pub use target::Target;

use crate::math::{Dt, Point, Ratio, Real, Rigid, Turn};
use crate::schema::{Name, state};

/// One tick's subjects, controls, time and commands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input<'a> {
    /// The time, the hero and the controls.
    pub reading: Reading,
    /// Enemies and other named things that cameras may frame or follow. One that is no longer listed is gone.
    pub targets: &'a [Target],
    /// Poses for cameras with the `supplied` behaviour.
    pub poses: &'a [CameraPose],
    /// What to do before the tick, in order.
    pub commands: &'a [Command],
    /// How much of each modifier the game wants. One that is no longer listed eases out.
    pub modifiers: &'a [ModifierWeight],
}

impl Input<'_> {
    /// A hero with their feet at `feet`, on a 16:9 screen, with the controls at rest.
    pub fn new(dt: Dt, feet: Point) -> Self {
        let hero = Hero { feet, ..Hero::default() };
        Self { reading: Reading { dt, hero, ..Reading::default() }, ..Self::default() }
    }
}

state! {
    /// A lift, a train or a turntable.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Platform {
        /// Tells it from other platforms.
        pub id: Name,
        /// Where it is now.
        pub pose: Rigid,
    }

    /// Where the game wants a `supplied` camera.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct CameraPose {
        /// Which camera.
        pub camera: Name,
        /// Its eye and rotation, in the world.
        pub pose: Rigid,
        /// Its vertical field of view, if not the rig's.
        pub fov_y: Option<Turn>,
    }

    /// How much of a modifier the game wants in this tick.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct ModifierWeight {
        /// Which modifier.
        pub modifier: Name,
        /// 0 to 1. A change is eased over the modifier's `time`.
        pub weight: Ratio,
    }
}

impl ModifierWeight {
    /// So much of the modifier of this name.
    pub const fn new(modifier: Name, weight: Ratio) -> Self {
        Self { modifier, weight }
    }
}

impl Platform {
    /// The platform called `id`, where it is now.
    pub const fn new(id: Name, pose: Rigid) -> Self {
        Self { id, pose }
    }
}

impl CameraPose {
    /// With the rig's field of view.
    pub const fn new(camera: Name, pose: Rigid) -> Self {
        Self { camera, pose, fov_y: None }
    }

    /// Sets `fov_y`.
    #[must_use]
    pub fn fov_y(self, fov_y: impl Into<Option<Turn>>) -> Self {
        Self { fov_y: fov_y.into(), ..self }
    }
}

impl Reading {
    pub(crate) fn aspect_or_default(&self) -> Real {
        self.aspect.map_or(crate::real!(1.777778), |aspect| aspect.within(crate::real!(0.1), crate::real!(10)))
    }
}
