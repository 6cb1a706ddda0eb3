//! The part of the input that every tick has. `docs/maintenance/architecture.md` says how to add a field.

use super::Platform;
use super::declare::{Column, InputField, InputValue, reading};
use crate::math::{Dir, Dt, Point, Real, Turn, Vec2};
use crate::schema::Name;

reading! {
    /// The part of the input that every tick has.
    pub struct Reading at reading {
        /// Game time since the last tick, 0 to 0.25 s. More is dropped, with a warning.
        pub dt: Dt;
        /// Wall-clock time since the last tick, where it differs: in slow motion the stick looks round in this time.
        pub real_dt: Option<Dt>;
        /// Whom the cameras follow.
        pub hero: Hero;
        /// What the player is doing.
        pub controls: Controls;
        /// The view's width over its height. `None` is 16:9.
        pub aspect: Option<Real> = None, 0.1..=10 "";
        /// What the hero stands on, if the camera should ride with it.
        pub platform: Option<Platform>;
        /// Which way is up. `None` is the platform's +Y, or else the world's.
        pub up: Option<Dir>;
    }

    /// Whom the cameras follow.
    pub struct Hero at reading.hero {
        /// Where their feet are.
        pub feet: Point;
        /// The way that they face.
        pub facing: Option<Dir>;
        /// Whether they are off the ground.
        pub airborne: bool;
        /// The player state, by which cameras are filtered.
        pub state: Name;
        /// Who they are. When it changes, the camera cuts or flies to the new hero.
        pub id: Name;
        /// From the feet to the pivot, if not the rig's `hero.pivot_height`. A change is eased, below any ceiling.
        pub pivot_height: Option<Real> = None, 0..=100 "m", column Stepped;
    }

    /// What the player is doing. Right and up are positive.
    pub struct Controls at reading.controls {
        /// The look stick, as it comes from the pad: a rate of turn.
        pub stick: Vec2;
        /// The mouse's movement since the last tick: a turn, never smoothed.
        pub mouse: [Turn; 2];
        /// The movement stick, which the view hands back as a direction in the world.
        pub movement: Vec2;
        /// The length that the player wants of a follow or shoulder camera's boom, if not the rig's. A change is eased.
        pub boom_length: Option<Real> = None, 0..=1000 "m", column Stepped;
    }
}
