//! Offsets and velocities.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::kernel::{cross, dot, narrow, normalise_short, rounded, rounded_dot, wide};
use super::scalar::assigning;
use super::{Angle, Dir, Dt, Ratio, Real, Seconds, Square, Turn};

/// An offset, a velocity or an acceleration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vec3 {
    /// Along X.
    pub x: Real,
    /// Along Y.
    pub y: Real,
    /// Along Z.
    pub z: Real,
}

/// A stick's deflection or a place on the screen, -1 to 1 each way. Right and up are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    /// Right.
    pub x: Ratio,
    /// Up.
    pub y: Ratio,
}

impl Vec3 {
    /// No offset.
    pub const ZERO: Self = Self::new(Real::ZERO, Real::ZERO, Real::ZERO);

    /// From its parts.
    #[inline]
    pub const fn new(x: Real, y: Real, z: Real) -> Self {
        Self { x, y, z }
    }

    /// Straight up by `height`.
    #[inline]
    pub const fn up(height: Real) -> Self {
        Self::new(Real::ZERO, height, Real::ZERO)
    }

    /// From raw integers with 16 fraction bits.
    #[inline]
    pub const fn from_bits([x, y, z]: [i32; 3]) -> Self {
        Self::new(Real::from_bits(x), Real::from_bits(y), Real::from_bits(z))
    }

    /// Raw integers with 16 fraction bits.
    #[inline]
    pub const fn to_bits(self) -> [i32; 3] {
        [self.x.to_bits(), self.y.to_bits(), self.z.to_bits()]
    }

    /// With `change` applied to each part.
    #[inline(always)]
    pub fn map(self, change: impl Fn(Real) -> Real) -> Self {
        Self::new(change(self.x), change(self.y), change(self.z))
    }

    /// Without its height.
    #[inline]
    pub const fn flat(self) -> Self {
        Self::new(self.x, Real::ZERO, self.z)
    }

    /// The exact dot product.
    pub fn dot(self, other: Self) -> Square {
        Square::from_bits(dot(self.to_bits(), other.to_bits()))
    }

    /// How far it reaches in a direction.
    pub fn along(self, dir: Dir) -> Real {
        Real::from_bits(rounded_dot(self.to_bits(), dir.to_bits()))
    }

    /// What is left without its part in a direction.
    pub fn across(self, dir: Dir) -> Self {
        self - dir * self.along(dir)
    }

    /// The cross product with a direction.
    pub fn cross(self, dir: Dir) -> Self {
        Self::from_bits(cross(self.to_bits(), dir.to_bits()).map(|part| rounded(part, 30)))
    }

    /// The exact squared length.
    pub fn length_squared(self) -> Square {
        let [x, y, z] = self.to_bits();
        let sum = wide(x, x) as u64 + wide(y, y) as u64 + wide(z, z) as u64;
        Square::from_bits(sum.min(i64::MAX as u64) as i64)
    }

    /// The length, rounded to nearest.
    pub fn length(self) -> Real {
        self.length_squared().sqrt()
    }

    /// Whether it is longer than `length`, without a square root.
    pub fn exceeds(self, length: Real) -> bool {
        length < Real::ZERO || self.length_squared() > length.squared()
    }

    /// The direction, unless it is zero.
    pub fn dir(self) -> Option<Dir> {
        normalise_short(self.to_bits()).map(Dir::from_bits)
    }

    /// The direction and the length, unless it is zero.
    pub fn split(self) -> Option<(Dir, Real)> {
        self.dir().map(|dir| (dir, self.along(dir)))
    }

    /// Shortened to at most `length`.
    pub fn limited(self, length: Real) -> Self {
        if self.exceeds(length) { self.dir().map_or(self, |dir| dir * length.max(Real::ZERO)) } else { self }
    }

    /// Moved toward `goal` by at most `step`.
    pub fn toward(self, goal: Self, step: Real) -> Self {
        self + (goal - self).limited(step)
    }

    /// Exactly `self` at 0 and `to` at 1.
    pub fn lerp(self, to: Self, weight: Ratio) -> Self {
        if weight == Ratio::ONE {
            return to;
        }
        Self::new(self.x.lerp(to.x, weight), self.y.lerp(to.y, weight), self.z.lerp(to.z, weight))
    }

    /// The yaw that looks along it; 0 if it is vertical.
    pub fn yaw(self) -> Angle {
        Turn::atan2(-self.x, -self.z).angle()
    }

    /// The pitch that looks along it. Up is positive.
    pub fn pitch(self) -> Turn {
        Turn::atan2(self.y, self.flat().length())
    }

    /// Turned to the left about the vertical.
    pub fn yawed(self, turn: Turn) -> Self {
        let (sin, cos) = turn.sin_cos();
        Self::new(self.x * cos + self.z * sin, self.y, self.z * cos - self.x * sin)
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Neg for Vec3 {
    type Output = Self;
    fn neg(self) -> Self {
        self.map(Neg::neg)
    }
}

assigning!(Vec3);

macro_rules! part_by_part {
    ($($operator:ident::$method:ident($by:ty)),*) => {$(
        impl $operator<$by> for Vec3 {
            type Output = Self;
            fn $method(self, by: $by) -> Self {
                self.map(|part| part.$method(by))
            }
        }
    )*};
}

part_by_part!(
    Mul::mul(Real),
    Mul::mul(Ratio),
    Mul::mul(Dt),
    Mul::mul(Seconds),
    Mul::mul(i32),
    Div::div(Real),
    Div::div(Dt)
);

impl Vec2 {
    /// The centre.
    pub const ZERO: Self = Self::new(Ratio::ZERO, Ratio::ZERO);

    /// From its parts.
    #[inline]
    pub const fn new(x: Ratio, y: Ratio) -> Self {
        Self { x, y }
    }

    /// The distance from the centre, saturating at 2.
    pub fn length(self) -> Ratio {
        let (x, y) = (self.x.to_bits(), self.y.to_bits());
        Ratio::from_bits(narrow(super::kernel::sqrt(wide(x, x) as u64 + wide(y, y) as u64) as i64))
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}
