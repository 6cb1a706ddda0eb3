//! Plain numbers.

use core::ops::{Div, Mul};

use fixed::types::{I2F30, I16F16, I32F32};

use super::kernel::{divide, multiply, multiply_long, narrow, round_product, round_shift, rounded, sqrt, wide};

/// Declares a signed fixed-point type with saturating sums.
macro_rules! number {
    ($(#[$doc:meta])* $name:ident($fixed:ty, $bits:tt)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        #[repr(transparent)]
        pub struct $name(pub $fixed);

        impl $name {
            /// Nothing.
            pub const ZERO: Self = Self::from_bits(0);
            /// The smallest step.
            pub const EPSILON: Self = Self::from_bits(1);
            /// Where results saturate.
            pub const MAX: Self = Self::from_bits(<$bits>::MAX);

            /// From the raw integer.
            #[inline(always)]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(<$fixed>::from_bits(bits))
            }

            /// The raw integer.
            #[inline(always)]
            pub const fn to_bits(self) -> $bits {
                self.0.to_bits()
            }

            /// The size, without the sign.
            #[inline]
            pub const fn abs(self) -> Self {
                Self::from_bits(self.to_bits().saturating_abs())
            }

            /// Half, toward zero.
            #[inline]
            pub const fn half(self) -> Self {
                Self::from_bits(self.to_bits() / 2)
            }

            /// Held between two bounds. Unlike `Ord::clamp` it cannot panic: where they cross, `low` wins.
            #[inline]
            pub fn within(self, low: Self, high: Self) -> Self {
                self.min(high).max(low)
            }

            /// Held to at most `size` either side of zero.
            pub fn limited(self, size: Self) -> Self {
                self.within(-size, size)
            }

            /// Moved toward `goal` by at most `step`.
            pub fn toward(self, goal: Self, step: Self) -> Self {
                self + (goal - self).limited(step)
            }

            /// Exactly `self` at 0 and `to` at 1.
            pub fn lerp(self, to: Self, weight: $crate::math::Ratio) -> Self {
                match to.to_bits().checked_sub(self.to_bits()) {
                    Some(0) => self,
                    Some(way) if way != <$bits>::MIN => self + Self::from_bits(way) * weight,
                    // From -1 to 1 is already too far for a ratio to hold.
                    _ => self.lerp_far(to, weight),
                }
            }

            #[cold]
#[inline(never)] // It is rare, and would crowd the usual case in each caller.
            fn lerp_far(self, to: Self, weight: $crate::math::Ratio) -> Self {
                self - self * weight + to * weight
            }

            /// `self / whole`, saturating at ±2.
            pub fn share_of(self, whole: Self) -> $crate::math::Ratio {
                $crate::math::Ratio::from_bits($crate::math::kernel::divide(self.to_bits().into(), whole.to_bits().into(), 30))
            }

            /// 0 at `from`, 1 at `to`, and held there beyond them. Where they are equal it steps to 1 there.
            pub fn ramp(self, from: Self, to: Self) -> $crate::math::Ratio {
                use $crate::math::Ratio;
                let fits = to.to_bits().checked_sub(from.to_bits()).is_some_and(|way| way != <$bits>::MIN);
                let [at, from, to] = if fits { [self, from, to] } else { [self, from, to].map(Self::half) };
                let (done, whole) = if to < from { (from - at, from - to) } else { (at - from, to - from) };
                if done >= whole { Ratio::ONE } else { done.max(Self::ZERO).share_of(whole) }
            }
        }

        // On the bits: `fixed` compares any two of its formats, which is a lot of code for the optimiser to take out.
        impl PartialEq for $name {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                self.to_bits() == other.to_bits()
            }
        }

        impl Eq for $name {}

        impl PartialOrd for $name {
            #[inline(always)]
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                Some(self.cmp(other))
            }

            #[inline(always)]
            fn lt(&self, other: &Self) -> bool {
                self.to_bits() < other.to_bits()
            }

            #[inline(always)]
            fn le(&self, other: &Self) -> bool {
                self.to_bits() <= other.to_bits()
            }

            #[inline(always)]
            fn gt(&self, other: &Self) -> bool {
                self.to_bits() > other.to_bits()
            }

            #[inline(always)]
            fn ge(&self, other: &Self) -> bool {
                self.to_bits() >= other.to_bits()
            }
        }

        impl Ord for $name {
            #[inline(always)]
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.to_bits().cmp(&other.to_bits())
            }
        }

        impl core::hash::Hash for $name {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.to_bits().hash(state);
            }
        }

        impl core::ops::Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::from_bits($crate::math::kernel::sums::$bits::add(self.to_bits(), other.to_bits()))
            }
        }

        impl core::ops::Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::from_bits($crate::math::kernel::sums::$bits::subtract(self.to_bits(), other.to_bits()))
            }
        }

        impl core::ops::Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }

        impl core::ops::Mul<i32> for $name {
            type Output = Self;
            fn mul(self, times: i32) -> Self {
                Self::from_bits(self.to_bits().saturating_mul(times.into()))
            }
        }

        $crate::math::scalar::assigning!($name);
    };
}

/// Derives `+=` and `-=` from `+` and `-`.
macro_rules! assigning {
    ($name:ident) => {
        $crate::math::scalar::assigning!($name, $name);
    };
    ($name:ident, $other:ident) => {
        impl core::ops::AddAssign<$other> for $name {
            #[inline(always)]
            fn add_assign(&mut self, other: $other) {
                *self = *self + other;
            }
        }

        impl core::ops::SubAssign<$other> for $name {
            #[inline(always)]
            fn sub_assign(&mut self, other: $other) {
                *self = *self - other;
            }
        }
    };
}

/// Declares `left * right` as a kernel and the fraction bits that it drops.
macro_rules! products {
    ($($left:ty, $right:ty => $kernel:ident >> $shift:literal;)*) => {$(
        impl core::ops::Mul<$right> for $left {
            type Output = Self;
            fn mul(self, by: $right) -> Self {
                Self::from_bits($kernel(self.to_bits(), by.to_bits(), $shift))
            }
        }
    )*};
}

pub(super) use {assigning, number, products};

number! {
    /// A length, speed, acceleration or gain: ±32,768 in steps of 1/65,536.
    Real(I16F16, i32)
}

number! {
    /// A weight, a fraction or a part of a unit vector: ±2 in steps of 2^-30.
    Ratio(I2F30, i32)
}

number! {
    /// A world coordinate, or a length that is filtered over time: ±2^31 in steps of 2^-32.
    /// It also carries numbers between text and the other types.
    Coord(I32F32, i64)
}

number! {
    /// A squared length or a dot product, in m², with every bit of the product kept.
    Square(I32F32, i64)
}

products! {
    Real, Real => multiply >> 16;
    Real, Ratio => multiply >> 30;
    Ratio, Ratio => multiply >> 30;
    Coord, Ratio => multiply_long >> 30;
    Square, Ratio => multiply_long >> 30;
}

impl Real {
    /// One.
    pub const ONE: Self = Self::from_bits(1 << 16);

    /// The nearest value, saturated.
    pub const fn from_number(number: Coord) -> Self {
        Self::from_bits(rounded(number.to_bits(), 16))
    }

    /// The same value.
    pub const fn to_number(self) -> Coord {
        Coord::from_bits((self.to_bits() as i64) << 16)
    }

    /// A whole number, saturated.
    pub const fn from_int(value: i32) -> Self {
        Self::from_bits(narrow((value as i64) << 16))
    }

    /// The whole number at or below.
    pub const fn floor(self) -> i32 {
        self.to_bits() >> 16
    }

    /// As a ratio, saturating at ±2.
    pub const fn to_ratio(self) -> Ratio {
        Ratio::from_bits(narrow((self.to_bits() as i64) << 14))
    }

    /// The exact product.
    #[inline]
    pub const fn times(self, other: Self) -> Square {
        Square::from_bits(wide(self.to_bits(), other.to_bits()))
    }

    /// The exact square.
    #[inline]
    pub const fn squared(self) -> Square {
        self.times(self)
    }
}

impl Div for Real {
    type Output = Self;
    fn div(self, by: Self) -> Self {
        Self::from_bits(divide(self.to_bits().into(), by.to_bits().into(), 16))
    }
}

impl Div<Ratio> for Real {
    type Output = Self;
    fn div(self, by: Ratio) -> Self {
        Self::from_bits(divide(self.to_bits().into(), by.to_bits().into(), 30))
    }
}

impl Ratio {
    /// One.
    pub const ONE: Self = Self::from_bits(1 << 30);
    /// A half.
    pub const HALF: Self = Self::from_bits(1 << 29);

    /// The nearest value, saturated.
    pub const fn from_number(number: Coord) -> Self {
        Self::from_bits(narrow(round_shift(number.to_bits(), 2)))
    }

    /// The same value.
    pub const fn to_number(self) -> Coord {
        Coord::from_bits((self.to_bits() as i64) << 2)
    }

    /// `part / whole`, saturating at ±2.
    pub fn of(part: i32, whole: i32) -> Self {
        Self::from_bits(divide(part.into(), whole.into(), 30))
    }

    /// The nearest [`Real`].
    pub const fn to_real(self) -> Real {
        Real::from_bits(round_product(self.to_bits() as i64, 14) as i32)
    }

    /// Held between 0 and 1.
    #[inline]
    pub fn unit(self) -> Self {
        self.within(Self::ZERO, Self::ONE)
    }

    /// `1 - self`.
    #[inline]
    pub fn rest(self) -> Self {
        Self::ONE - self
    }

    /// The square root; 0 below zero.
    pub fn sqrt(self) -> Self {
        Self::from_bits(sqrt((self.to_bits().max(0) as u64) << 30) as i32)
    }

    /// A Hermite curve from 0 to 1. At each end an ease of 0 keeps the linear slope, and one of 1 flattens it.
    pub fn eased(self, at_start: Self, at_end: Self) -> Self {
        let (t, u) = (self.unit(), self.unit().rest());
        (t + t * u * (t * at_end - u * at_start)).unit()
    }

    /// Fully eased at both ends.
    pub fn smooth(self) -> Self {
        self.eased(Self::ONE, Self::ONE)
    }
}

impl Mul<Real> for Ratio {
    type Output = Real;
    fn mul(self, by: Real) -> Real {
        by * self
    }
}

impl Coord {
    /// From decimal text, for constants: bad text stops the compilation.
    pub const fn lit(text: &str) -> Self {
        Self(I32F32::lit(text))
    }

    /// The nearest [`Real`], saturated.
    pub const fn to_real(self) -> Real {
        Real::from_number(self)
    }

    /// The product, saturated. Unlike that of [`Self::to_real`] it does not vanish for a tiny length.
    #[inline]
    pub const fn times(self, other: Real) -> Square {
        Square::from_bits(multiply_long(self.to_bits(), other.to_bits(), 16))
    }
}

impl From<Real> for Coord {
    fn from(value: Real) -> Self {
        value.to_number()
    }
}

impl Square {
    /// The root, rounded to nearest and saturated; 0 below zero.
    pub fn sqrt(self) -> Real {
        Real::from_bits(narrow(sqrt(self.to_bits().max(0) as u64) as i64))
    }
}

impl Div<Real> for Square {
    type Output = Real;
    fn div(self, by: Real) -> Real {
        Real::from_bits(divide(self.to_bits(), by.to_bits().into(), 0))
    }
}
