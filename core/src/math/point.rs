//! Positions.

use core::ops::{Add, Sub};

use super::kernel::difference;
use super::scalar::assigning;
use super::{Coord, Dir, Dt, Ratio, Real, Vec3};

/// A position, as fine far from the origin as near it. The difference of two is a [`Vec3`], saturating at ±32 km.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Along X.
    pub x: Coord,
    /// Along Y.
    pub y: Coord,
    /// Along Z.
    pub z: Coord,
}

impl Point {
    /// The origin.
    pub const ORIGIN: Self = Self::new(Coord::ZERO, Coord::ZERO, Coord::ZERO);

    /// From its parts.
    #[inline]
    pub const fn new(x: Coord, y: Coord, z: Coord) -> Self {
        Self { x, y, z }
    }

    /// From raw integers with 32 fraction bits.
    #[inline]
    pub const fn from_bits([x, y, z]: [i64; 3]) -> Self {
        Self::new(Coord::from_bits(x), Coord::from_bits(y), Coord::from_bits(z))
    }

    /// Raw integers with 32 fraction bits.
    #[inline]
    pub const fn to_bits(self) -> [i64; 3] {
        [self.x.to_bits(), self.y.to_bits(), self.z.to_bits()]
    }

    /// Moved, exactly, by the offset of `by` from the origin.
    pub fn shifted(self, by: Self) -> Self {
        Self::new(self.x + by.x, self.y + by.y, self.z + by.z)
    }

    /// Higher by `height`.
    #[inline]
    pub(crate) fn raised(self, height: Real) -> Self {
        Self { y: self.y + height.into(), ..self }
    }

    /// Exactly where it lies as seen from `origin`.
    pub fn seen_from(self, origin: Self) -> Self {
        Self::new(self.x - origin.x, self.y - origin.y, self.z - origin.z)
    }

    /// Moved at `velocity` for `dt`, with no bits lost.
    pub fn advanced(self, velocity: Vec3, dt: Dt) -> Self {
        Self::new(self.x + dt.travel(velocity.x), self.y + dt.travel(velocity.y), self.z + dt.travel(velocity.z))
    }

    /// The velocity that came here from `earlier` in `dt`.
    pub fn velocity_from(self, earlier: Self, dt: Dt) -> Vec3 {
        Vec3::new(dt.speed(self.x - earlier.x), dt.speed(self.y - earlier.y), dt.speed(self.z - earlier.z))
    }

    /// Exactly `self` at 0 and `to` at 1.
    pub fn lerp(self, to: Self, weight: Ratio) -> Self {
        if weight == Ratio::ONE {
            return to;
        }
        Self::new(self.x.lerp(to.x, weight), self.y.lerp(to.y, weight), self.z.lerp(to.z, weight))
    }

    /// Its direction and distance from the origin, however near or far, unless it is the origin.
    pub fn split(self) -> Option<(Dir, Coord)> {
        Dir::toward(self.to_bits()).map(|dir| (dir, self.x * dir.x + self.y * dir.y + self.z * dir.z))
    }

    /// The distance, saturating at 32 km.
    pub fn distance(self, other: Self) -> Real {
        (self - other).length()
    }
}

impl From<Vec3> for Point {
    fn from(offset: Vec3) -> Self {
        Self::new(offset.x.into(), offset.y.into(), offset.z.into())
    }
}

impl Add<Vec3> for Point {
    type Output = Self;
    fn add(self, offset: Vec3) -> Self {
        Self::new(self.x + offset.x.into(), self.y + offset.y.into(), self.z + offset.z.into())
    }
}

impl Sub<Vec3> for Point {
    type Output = Self;
    fn sub(self, offset: Vec3) -> Self {
        Self::new(self.x - offset.x.into(), self.y - offset.y.into(), self.z - offset.z.into())
    }
}

impl Sub for Point {
    type Output = Vec3;
    fn sub(self, from: Self) -> Vec3 {
        let ([x, y, z], [from_x, from_y, from_z]) = (self.to_bits(), from.to_bits());
        Vec3::from_bits([difference(x, from_x), difference(y, from_y), difference(z, from_z)])
    }
}

assigning!(Point, Vec3);
