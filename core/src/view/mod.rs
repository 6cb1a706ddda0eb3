//! The result of a tick.

mod matrix;
mod pixels;
mod report;
mod warnings;

pub use matrix::Matrix;
pub use report::{Event, Happening, Occluder, Report};
pub use warnings::Warnings;

use crate::lens::Lens;
use crate::math::{Dir, Point, Quat, Ratio, Real, Vec3};
use crate::schema::{Name, state};

state! {
    /// What to draw, and what the game may want to know. Everything is in world space.
    #[non_exhaustive]
    pub struct View {
        /// Where the camera is.
        pub eye: Point,
        /// How it is turned. It looks down its own -Z, with +Y up.
        pub rotation: Quat,
        /// Its field of view and near plane. Draw with this near plane: it is the one that is kept clear.
        pub lens: Lens,
        /// The width over the height that the lens was fitted for.
        pub aspect: Real,
        /// The line through the crosshair, without shake.
        pub aim: AimRay,
        /// The directions in which the movement stick should move the hero.
        pub basis: Basis,
        /// The hero's feet at the moment of this view.
        pub hero: Point,
        /// How far to fade the hero out as the lens nears the body: 0 is solid, 1 is gone.
        pub hero_fade: Ratio,
        /// The live camera: the one that is shown, or is being blended to.
        pub camera: Name,
        /// Cuts so far. When it changes, reset whatever spans frames, such as motion blur.
        pub cuts: u32,
        /// Ticks so far.
        pub tick: u32,
        /// Warnings, events and hints.
        pub report: Report,
    }

    /// The line through the crosshair.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct AimRay {
        /// The point of the line that is level with the hero, so that nothing behind them is hit.
        pub origin: Point,
        /// Which way it goes.
        pub direction: Dir,
    }

    /// Level directions for the movement stick. They hold across a change of camera until the stick moves.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Basis {
        /// For the stick pushed up.
        pub forward: Dir,
        /// For the stick pushed right.
        pub right: Dir,
        /// The movement stick of this tick as a vector in the world, as long as the stick's deflection.
        pub movement: Vec3,
    }
}
