//! Floats to fixed point and back. Every float is checked here, since `as` would turn NaN into the world's origin.

use dollygrip_core::math::{Coord, Ratio, Real, Seconds, Turn};

use crate::Error;

const ONE: f64 = (1u64 << 32) as f64;

/// `f32` or `f64`.
pub trait Scalar: Copy + Into<f64> + sealed::Narrow {}

impl Scalar for f32 {}
impl Scalar for f64 {}

mod sealed {
    pub trait Narrow {
        fn from_f64(value: f64) -> Self;
    }

    impl Narrow for f32 {
        fn from_f64(value: f64) -> Self {
            value as f32
        }
    }

    impl Narrow for f64 {
        fn from_f64(value: f64) -> Self {
            value
        }
    }
}

pub(crate) fn widened<S: Scalar, const N: usize>(parts: impl Into<[S; N]>) -> [f64; N] {
    parts.into().map(Into::into)
}

pub(crate) fn narrowed<S: Scalar, const N: usize>(parts: [f64; N]) -> [S; N] {
    parts.map(S::from_f64)
}

pub(crate) fn checked(name: &'static str, value: f64, [least, most]: [f64; 2]) -> Result<f64, Error> {
    if (least..=most).contains(&value) {
        Ok(value)
    } else {
        Err(Error::BadNumber { name, value, range: [least, most] })
    }
}

/// Each of `parts`, if none is beyond ±`most`.
pub(crate) fn all_checked<const N: usize>(name: &'static str, parts: [f64; N], most: f64) -> Result<[f64; N], Error> {
    parts.iter().try_for_each(|part| checked(name, *part, [-most, most]).map(drop))?;
    Ok(parts)
}

/// To nearest, with ties away from zero. The value must have been checked.
pub(crate) fn coord(value: f64) -> Coord {
    Coord::from_bits((value * ONE + libm::copysign(0.5, value)) as i64)
}

pub(crate) fn float(number: Coord) -> f64 {
    number.to_bits() as f64 / ONE
}

pub(crate) fn real(name: &'static str, value: f64, range: [f64; 2]) -> Result<Real, Error> {
    checked(name, value, range).map(|value| Real::from_number(coord(value)))
}

pub(crate) fn ratio(name: &'static str, value: f64, range: [f64; 2]) -> Result<Ratio, Error> {
    checked(name, value, range).map(|value| Ratio::from_number(coord(value)))
}

pub(crate) fn degrees(name: &'static str, value: f64, range: [f64; 2]) -> Result<Turn, Error> {
    checked(name, value, range).map(|value| Turn::from_number(coord(value)))
}

/// From 0 to about four months.
pub(crate) fn seconds(name: &'static str, value: f64) -> Result<Seconds, Error> {
    checked(name, value, [0.0, 1e7]).map(|value| Seconds::from_number(coord(value)))
}
