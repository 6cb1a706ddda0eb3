//! Steps, durations and damping.

use core::ops::{Div, Mul};

use fixed::types::{I2F30, I16F16, I34F30};

use super::kernel::{divide, halve, multiply, multiply_long, narrow, round_product, round_shift, rounded, wide};
use super::scalar::{assigning, number, products};
use super::{Coord, Ratio, Real};

number! {
    /// One step of time, in seconds: under 2, in steps of 2^-30.
    Dt(I2F30, i32)
}

number! {
    /// A duration or a timer, in steps of 2^-30 s.
    Seconds(I34F30, i64)
}

products! {
    Dt, Ratio => multiply >> 30;
    Real, Dt => multiply >> 30;
    Seconds, Ratio => multiply_long >> 30;
    Seconds, Real => multiply_long >> 16;
}

impl Dt {
    /// The longest tick: 0.25 s.
    pub const LONGEST: Self = Self::from_bits(1 << 28);

    /// The step at `hz` ticks a second.
    pub const fn from_hz(hz: u32) -> Self {
        let hz = if hz == 0 { 1 } else { hz };
        Self::from_bits((((1 << 30) + hz / 2) / hz) as i32)
    }

    /// As a duration.
    #[inline]
    pub const fn seconds(self) -> Seconds {
        Seconds::from_bits(self.to_bits() as i64)
    }

    /// Equal steps of at most 1/30 s that add up to this one; none if it is 0.
    pub fn steps(self) -> impl ExactSizeIterator<Item = Self> {
        // A float's 1/30 may round a few bits above ours, and should still be one step.
        const STEP: u32 = Dt::from_hz(30).to_bits() as u32 + 64;
        let bits = self.to_bits().max(0) as u32;
        let count = if bits <= STEP { bits.min(1) } else { bits.div_ceil(STEP) };
        let (each, spare) = if count <= 1 { (bits, 0) } else { (bits / count, bits % count) };
        (0..count).map(move |step| Self::from_bits((each + u32::from(step < spare)) as i32))
    }

    /// The way covered at `speed`, with no bits lost.
    pub const fn travel(self, speed: Real) -> Coord {
        Coord::from_bits(round_product(wide(speed.to_bits(), self.to_bits()), 14))
    }

    /// The speed that covers `way` in this step.
    pub fn speed(self, way: Coord) -> Real {
        Real::from_bits(divide(way.to_bits(), self.to_bits().into(), 14))
    }
}

impl Div<Dt> for Real {
    type Output = Self;
    fn div(self, dt: Dt) -> Self {
        Self::from_bits(divide(self.to_bits().into(), dt.to_bits().into(), 30))
    }
}

impl Div<Dt> for Ratio {
    type Output = Real;
    fn div(self, dt: Dt) -> Real {
        Real::from_bits(divide(self.to_bits().into(), dt.to_bits().into(), 16))
    }
}

impl Seconds {
    /// The nearest value to a number of seconds.
    pub const fn from_number(number: Coord) -> Self {
        Self::from_bits(round_shift(number.to_bits(), 2))
    }

    /// The number of seconds, saturated.
    pub const fn to_number(self) -> Coord {
        Coord::from_bits(self.to_bits().saturating_mul(4))
    }

    /// The number of seconds, saturating after nine hours.
    pub const fn to_real(self) -> Real {
        Real::from_bits(rounded(self.to_bits(), 14))
    }

    /// This many times as long.
    pub(crate) fn scaled(self, factor: Real) -> Self {
        if factor == Real::ONE { self } else { Self::from_number((self.to_real() * factor).into()) }
    }

    /// As a step, saturating at 2 s.
    pub const fn to_dt(self) -> Dt {
        Dt::from_bits(narrow(self.to_bits()))
    }
}

impl core::ops::Add<Dt> for Seconds {
    type Output = Self;
    fn add(self, dt: Dt) -> Self {
        self + dt.seconds()
    }
}

impl core::ops::Sub<Dt> for Seconds {
    type Output = Self;
    fn sub(self, dt: Dt) -> Self {
        self - dt.seconds()
    }
}

assigning!(Seconds, Dt);

impl Mul<Seconds> for Real {
    type Output = Self;
    fn mul(self, time: Seconds) -> Self {
        Self::from_bits(narrow(multiply_long(time.to_bits(), self.to_bits(), 30)))
    }
}

/// The time in which a gap closes by half. It is kept as halvings a second, so that using it needs no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct HalfLife(I16F16);

impl HalfLife {
    /// No damping: the gap closes at once.
    pub const INSTANT: Self = Self::from_bits(i32::MAX);

    /// From halvings a second, with 16 fraction bits.
    pub const fn from_bits(bits: i32) -> Self {
        Self(I16F16::from_bits(bits))
    }

    /// Halvings a second, with 16 fraction bits.
    pub const fn to_bits(self) -> i32 {
        self.0.to_bits()
    }

    /// From a number of seconds. Zero is [`Self::INSTANT`].
    pub const fn from_number(seconds: Coord) -> Self {
        let bits = seconds.to_bits();
        if bits <= 0 { Self::INSTANT } else { Self::from_bits(narrow(((1 << 48) + bits / 2) / bits)) }
    }

    /// The number of seconds.
    pub const fn to_number(self) -> Coord {
        match self.to_bits() {
            i32::MAX => Coord::ZERO,
            bits @ 1.. => Coord::from_bits((1 << 48) / bits as i64),
            _ => Coord::MAX,
        }
    }

    /// This half-life over `factor`.
    pub fn hastened(self, factor: Real) -> Self {
        Self::from_bits(multiply(self.to_bits(), factor.to_bits(), 16))
    }

    /// The share of a gap that is left after `dt`.
    pub fn left(self, dt: Dt) -> Ratio {
        if self == Self::INSTANT {
            return Ratio::ZERO;
        }
        Ratio::from_bits(halve(wide(self.to_bits(), dt.to_bits()) >> 16))
    }

    /// The share of a gap that closes in `dt`.
    pub fn closed(self, dt: Dt) -> Ratio {
        self.left(dt).rest()
    }

    /// The share of a goal's steady move during `dt` that a filter has yet to make at its end: the mean of
    /// [`Self::left`] over the step.
    pub fn trailed(self, dt: Dt) -> Ratio {
        self.trailed_leaving(self.left(dt), dt)
    }

    /// The same, given what is left.
    pub(crate) fn trailed_leaving(self, left: Ratio, dt: Dt) -> Ratio {
        const LN_2: i32 = 744_261_118;
        if self == Self::INSTANT {
            return Ratio::ZERO;
        }
        let exponent = multiply_long(wide(self.to_bits(), dt.to_bits()) >> 16, LN_2, 30);
        // The bounds hold the quotient where the step is so short that both its terms are mostly rounding.
        Ratio::from_bits(divide(left.rest().to_bits().into(), exponent, 30)).within(left, Ratio::ONE)
    }

    /// The time by which a filter with this half-life trails a steady motion: the half-life over ln 2, up to 128 s.
    pub fn delay(self) -> Seconds {
        const LOG2_E: i64 = 1_549_082_005;
        if self == Self::INSTANT {
            return Seconds::ZERO;
        }
        Seconds::from_bits(i64::from(divide(LOG2_E, self.to_bits().into(), 10)) << 6)
    }
}

impl Default for HalfLife {
    fn default() -> Self {
        Self::INSTANT
    }
}
