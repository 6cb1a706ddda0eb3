//! Headings, turns and rates of turn.

use core::ops::{Add, Div, Mul, Sub};

use fixed::types::{I16F16, I32F32};

use super::kernel::{atan2, divide, multiply, multiply_long, round_product, rounded, sin_cos, sqrt, wide};
use super::scalar::{assigning, number, products};
use super::{Coord, Dt, Ratio, Real, Seconds};

/// A direction round a circle, a whole turn being 2^32. It wraps, and never drifts.
///
/// As a yaw, 0 looks down -Z and a positive turn is to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Angle(u32);

number! {
    /// A signed angle, or the difference of two, in turns. It does not wrap.
    Turn(I32F32, i64)
}

number! {
    /// Turns a second, or turns a second squared.
    TurnRate(I16F16, i32)
}

products! {
    Turn, Ratio => multiply_long >> 30;
    Turn, Real => multiply_long >> 16;
    TurnRate, Ratio => multiply >> 30;
    TurnRate, Real => multiply >> 16;
}

/// Turns in a radian, with 30 fraction bits.
const TURNS_A_RADIAN: i32 = 170_891_319;
/// Radians in a turn, with 28 fraction bits.
const RADIANS_A_TURN: i32 = 1_686_629_713;

const fn turns_from_degrees(degrees: Coord) -> i64 {
    let bits = degrees.to_bits();
    // A 360th is a 45th of an eighth, taken 20 bits at a time so that no division is of 64 bits.
    let eighth = bits.saturating_add(if bits < 0 { -180 } else { 180 }).unsigned_abs() >> 3;
    let top = (eighth >> 40) as u32;
    let middle = ((top % 45) << 20) | ((eighth >> 20) as u32 & 0xf_ffff);
    let bottom = ((middle % 45) << 20) | (eighth as u32 & 0xf_ffff);
    let size = (((top / 45) as i64) << 40) | (((middle / 45) as i64) << 20) | (bottom / 45) as i64;
    if bits < 0 { -size } else { size }
}

impl Angle {
    /// Down -Z.
    pub const ZERO: Self = Self(0);

    /// From 2^-32 turns.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// In 2^-32 turns.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// Sine and cosine.
    #[cfg_attr(target_pointer_width = "64", inline)]
    pub fn sin_cos(self) -> (Ratio, Ratio) {
        let (sin, cos) = if self.0 == 0 { (0, 1 << 30) } else { sin_cos(self.0) };
        (Ratio::from_bits(sin), Ratio::from_bits(cos))
    }

    /// The shortest turn from zero.
    #[inline]
    pub const fn signed(self) -> Turn {
        Turn::from_bits(self.0 as i32 as i64)
    }
}

impl Add<Turn> for Angle {
    type Output = Self;
    #[inline]
    fn add(self, turn: Turn) -> Self {
        Self(self.0.wrapping_add(turn.angle().0))
    }
}

impl Sub<Turn> for Angle {
    type Output = Self;
    #[inline]
    fn sub(self, turn: Turn) -> Self {
        Self(self.0.wrapping_sub(turn.angle().0))
    }
}

/// The shortest turn from the second angle to the first.
impl Sub for Angle {
    type Output = Turn;
    #[inline]
    fn sub(self, from: Self) -> Turn {
        Self(self.0.wrapping_sub(from.0)).signed()
    }
}

assigning!(Angle, Turn);

impl Turn {
    /// 90°.
    pub const QUARTER: Self = Self::from_bits(1 << 30);
    /// 180°.
    pub const HALF: Self = Self::from_bits(1 << 31);
    /// 360°.
    pub const WHOLE: Self = Self::from_bits(1 << 32);

    /// The nearest value to a number of degrees.
    pub const fn from_number(degrees: Coord) -> Self {
        Self::from_bits(turns_from_degrees(degrees))
    }

    /// The number of degrees.
    pub const fn to_number(self) -> Coord {
        Coord::from_bits(self.to_bits().saturating_mul(360))
    }

    /// The nearest [`Real`] to the number of degrees.
    pub(crate) fn degrees(self) -> Real {
        match i32::try_from(self.to_bits()) {
            Ok(bits) => Real::from_bits(round_product(wide(bits, 360), 16) as i32),
            Err(_) => self.to_number().to_real(),
        }
    }

    /// The angle of a slope: `rise` over `run`, from minus to plus half a turn.
    pub fn atan2(rise: Real, run: Real) -> Self {
        Self::from_bits(atan2(rise.to_bits().into(), run.to_bits().into()))
    }

    /// The angle whose sine and cosine are in this proportion.
    pub fn from_sin_cos(sin: Ratio, cos: Ratio) -> Self {
        Self::atan2(Real::from_bits(sin.to_bits()), Real::from_bits(cos.to_bits()))
    }

    /// The angle with this sine, or a quarter turn beyond ±1.
    pub fn asin(sin: Ratio) -> Self {
        // The square keeps all its bits, or the cosine would lose half of its own near a quarter turn.
        let cos = sqrt(((1 << 60) - wide(sin.to_bits(), sin.to_bits())).max(0) as u64);
        Self::from_sin_cos(sin, Ratio::from_bits(cos as i32))
    }

    /// The direction that this turn from zero ends on.
    #[inline]
    pub const fn angle(self) -> Angle {
        Angle(self.to_bits() as u32)
    }

    /// The shortest turn that ends on the same direction.
    #[inline]
    pub const fn wrapped(self) -> Self {
        self.angle().signed()
    }

    /// Sine and cosine.
    pub fn sin_cos(self) -> (Ratio, Ratio) {
        self.angle().sin_cos()
    }

    /// The tangent, saturated.
    pub fn tan(self) -> Real {
        let (sin, cos) = self.sin_cos();
        Real::from_bits(divide(sin.to_bits().into(), cos.to_bits().into(), 16))
    }

    /// In radians: the length of this arc at a radius of 1 m.
    pub const fn radians(self) -> Real {
        Real::from_number(Coord::from_bits(multiply_long(self.to_bits(), RADIANS_A_TURN, 28)))
    }

    /// From radians.
    pub const fn from_radians(radians: Real) -> Self {
        Self::from_bits(round_product(wide(radians.to_bits(), TURNS_A_RADIAN), 14))
    }
}

impl Div<Dt> for Turn {
    type Output = TurnRate;
    fn div(self, dt: Dt) -> TurnRate {
        TurnRate::from_bits(divide(self.to_bits(), dt.to_bits().into(), 14))
    }
}

impl TurnRate {
    /// The nearest value to a number of degrees a second.
    pub const fn from_number(degrees: Coord) -> Self {
        Self::from_bits(rounded(turns_from_degrees(degrees), 16))
    }

    /// The number of degrees a second.
    pub const fn to_number(self) -> Coord {
        Coord::from_bits(((self.to_bits() as i64) << 16) * 360)
    }

    /// From radians a second, such as a speed over a radius.
    pub const fn from_radians(radians: Real) -> Self {
        Self::from_bits(multiply(radians.to_bits(), TURNS_A_RADIAN, 30))
    }

    /// Taken as an acceleration: the rate that it adds in `dt`.
    pub const fn gained(self, dt: Dt) -> Self {
        Self::from_bits(multiply(self.to_bits(), dt.to_bits(), 30))
    }
}

impl Mul<Dt> for TurnRate {
    type Output = Turn;
    fn mul(self, dt: Dt) -> Turn {
        Turn::from_bits(round_product(wide(self.to_bits(), dt.to_bits()), 14))
    }
}

impl Mul<Seconds> for TurnRate {
    type Output = Turn;
    fn mul(self, time: Seconds) -> Turn {
        Turn::from_bits(multiply_long(time.to_bits(), self.to_bits(), 14))
    }
}
