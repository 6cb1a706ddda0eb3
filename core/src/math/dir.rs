//! Unit vectors.

use core::ops::{Mul, Neg};

use super::kernel::{atan2, cross, dot, normalise, rounded, sqrt};
use super::{Angle, Ratio, Real, Turn, Vec3};

/// A direction: a vector of length one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dir {
    /// Along X.
    pub x: Ratio,
    /// Along Y.
    pub y: Ratio,
    /// Along Z.
    pub z: Ratio,
}

impl Dir {
    /// +X.
    pub const RIGHT: Self = Self::from_bits([1 << 30, 0, 0]);
    /// +Y.
    pub const UP: Self = Self::from_bits([0, 1 << 30, 0]);
    /// +Z: from the target toward an unturned camera.
    pub const BACK: Self = Self::from_bits([0, 0, 1 << 30]);

    /// From raw integers with 30 fraction bits, which must already have length one.
    #[inline]
    pub const fn from_bits([x, y, z]: [i32; 3]) -> Self {
        Self { x: Ratio::from_bits(x), y: Ratio::from_bits(y), z: Ratio::from_bits(z) }
    }

    /// Raw integers with 30 fraction bits.
    #[inline]
    pub const fn to_bits(self) -> [i32; 3] {
        [self.x.to_bits(), self.y.to_bits(), self.z.to_bits()]
    }

    /// The direction of a vector of any scale, unless it is zero.
    pub fn toward(parts: [i64; 3]) -> Option<Self> {
        normalise(parts).map(Self::from_bits)
    }

    /// Where a camera with this yaw and pitch looks.
    pub fn looking(yaw: Angle, pitch: Turn) -> Self {
        let ((sin, cos), (rise, level)) = (yaw.sin_cos(), pitch.sin_cos());
        Self { x: -(sin * level), y: rise, z: -(cos * level) }
    }

    /// The level direction to the right of this yaw.
    pub fn right_of(yaw: Angle) -> Self {
        let (sin, cos) = yaw.sin_cos();
        Self { x: cos, y: Ratio::ZERO, z: -sin }
    }

    /// The cosine of the angle between them.
    pub fn dot(self, other: Self) -> Ratio {
        Ratio::from_bits(Vec3::from_bits(self.to_bits()).along(other).to_bits())
    }

    /// The direction square to both, unless they are parallel.
    pub fn cross(self, other: Self) -> Option<Self> {
        Self::toward(cross(self.to_bits(), other.to_bits()))
    }

    /// Some direction square to this one.
    pub fn any_square(self) -> Self {
        self.cross(if self.y.abs() < Ratio::HALF { Self::UP } else { Self::BACK }).unwrap_or(Self::RIGHT)
    }

    /// The angle between them, 0 to half a turn.
    pub fn angle_to(self, other: Self) -> Turn {
        let sine = cross(self.to_bits(), other.to_bits()).map(|part| rounded(part, 30));
        Turn::from_bits(atan2(sqrt(dot(sine, sine) as u64) as i64, self.dot(other).to_bits().into()))
    }

    /// The yaw that looks this way; 0 if it is vertical.
    pub fn yaw(self) -> Angle {
        Turn::from_sin_cos(-self.x, -self.z).angle()
    }

    /// The pitch that looks this way. Up is positive.
    pub fn pitch(self) -> Turn {
        Turn::from_sin_cos(self.y, super::Vec2::new(self.x, self.z).length())
    }

    /// Whether its length is one, to within about 1%.
    pub fn is_unit(self) -> bool {
        (self.dot(self) - Ratio::ONE).abs() < crate::ratio!(0.02)
    }
}

impl Default for Dir {
    fn default() -> Self {
        Self::UP
    }
}

impl Neg for Dir {
    type Output = Self;
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y, z: -self.z }
    }
}

impl Mul<Real> for Dir {
    type Output = Vec3;
    fn mul(self, length: Real) -> Vec3 {
        Vec3::new(length * self.x, length * self.y, length * self.z)
    }
}
