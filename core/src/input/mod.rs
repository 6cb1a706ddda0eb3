//! One tick's input. Everything that changes a director comes through here, so a recording misses nothing.

mod command;
mod options;
mod target;

pub use command::{
    Command, FovKick, Impulse, Lock, LookHint, NextBlend, Play, Recoil, Release, Request, SetLook, SetZoom,
    ShiftOrigin, ShoulderSide, Snap, StartReorient, StartShake, Stop, StopShake, SwapShoulder, SwitchModifier,
    SwitchZone, Warp,
};
pub use options::Options;
pub use options::Steering;
pub use target::Target;

use crate::math::{Dir, Dt, Point, Ratio, Real, Rigid, Turn, Vec2};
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
    /// The part of the input that every tick has.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Reading {
        /// Game time since the last tick, 0 to 0.25 s. More is dropped, with a warning.
        pub dt: Dt,
        /// Wall-clock time since the last tick, where it differs: in slow motion the stick looks round in this time.
        pub real_dt: Option<Dt>,
        /// Whom the cameras follow.
        pub hero: Hero,
        /// What the player is doing.
        pub controls: Controls,
        /// The view's width over its height, 0.1 to 10. `None` is 16:9.
        pub aspect: Option<Real>,
        /// What the hero stands on, if the camera should ride with it.
        pub platform: Option<Platform>,
        /// Which way is up. `None` is the platform's +Y, or else the world's.
        pub up: Option<Dir>,
    }

    /// Whom the cameras follow.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Hero {
        /// Where their feet are.
        pub feet: Point,
        /// The way that they face.
        pub facing: Option<Dir>,
        /// Whether they are off the ground.
        pub airborne: bool,
        /// The player state, by which cameras are filtered.
        pub state: Name,
        /// Who they are. When it changes, the camera cuts or flies to the new hero.
        pub id: Name,
        /// From their feet to the pivot, if not the rig's `hero.pivot_height`. A change is eased, below any ceiling.
        pub pivot_height: Option<Real>,
    }

    /// What the player is doing. Right and up are positive.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Controls {
        /// The look stick, as it comes from the pad: a rate of turn.
        pub stick: Vec2,
        /// The mouse's movement since the last tick: a turn, never smoothed.
        pub mouse: [Turn; 2],
        /// The movement stick, which the view hands back as a direction in the world.
        pub movement: Vec2,
        /// The length that they want of a follow or shoulder camera's boom, if not the rig's. A change is eased.
        pub boom_length: Option<Real>,
    }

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
