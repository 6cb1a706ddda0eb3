//! Fixed-point numbers, vectors and rotations.
//!
//! Every product rounds to nearest with ties away from zero, so a mirrored move gives mirrored bits. Every overflow
//! saturates, the same in debug and release. Axes are glTF's: metres, Y up, right-handed, looking down -Z.

mod angle;
mod dir;
pub(crate) mod kernel;
mod point;
mod rotation;
mod scalar;
mod time;
mod vector;
mod yaw_pitch;

pub use angle::{Angle, Turn, TurnRate};
pub use dir::Dir;
pub use point::Point;
pub use rotation::{Axes, Quat, Rigid};
pub use scalar::{Coord, Ratio, Real, Square};
pub use time::{Dt, HalfLife, Seconds};
pub use vector::{Vec2, Vec3};
pub(crate) use yaw_pitch::{TurnRange, TurnRoom, YawPitch};

/// A [`Real`] from a decimal literal, converted at compile time.
#[macro_export]
macro_rules! real {
    ($x:literal) => {
        const { $crate::math::Real::from_number($crate::math::Coord::lit(stringify!($x))) }
    };
}

/// A [`Ratio`] from a decimal literal, converted at compile time.
#[macro_export]
macro_rules! ratio {
    ($x:literal) => {
        const { $crate::math::Ratio::from_number($crate::math::Coord::lit(stringify!($x))) }
    };
}

/// A [`Turn`] from a literal in degrees, converted at compile time.
#[macro_export]
macro_rules! degrees {
    ($x:literal) => {
        const { $crate::math::Turn::from_number($crate::math::Coord::lit(stringify!($x))) }
    };
}

/// A [`TurnRate`] from a literal in degrees a second, converted at compile time.
#[macro_export]
macro_rules! degrees_per_second {
    ($x:literal) => {
        const { $crate::math::TurnRate::from_number($crate::math::Coord::lit(stringify!($x))) }
    };
}

/// [`Seconds`] from a decimal literal, converted at compile time.
#[macro_export]
macro_rules! seconds {
    ($x:literal) => {
        const { $crate::math::Seconds::from_number($crate::math::Coord::lit(stringify!($x))) }
    };
}

/// A [`HalfLife`] from a literal in seconds, converted at compile time.
#[macro_export]
macro_rules! half_life {
    ($x:literal) => {
        const { $crate::math::HalfLife::from_number($crate::math::Coord::lit(stringify!($x))) }
    };
}

/// A [`Vec3`] from three decimal literals, converted at compile time.
#[macro_export]
macro_rules! vec3 {
    ($x:literal, $y:literal, $z:literal) => {
        $crate::math::Vec3::new($crate::real!($x), $crate::real!($y), $crate::real!($z))
    };
}

/// A [`Point`] from three decimal literals, converted at compile time.
#[macro_export]
macro_rules! point {
    ($x:literal, $y:literal, $z:literal) => {
        const {
            use $crate::math::{Coord, Point};
            Point::new(Coord::lit(stringify!($x)), Coord::lit(stringify!($y)), Coord::lit(stringify!($z)))
        }
    };
}
