//! Fixed-point vectors, and the checks on what C gives.

use core::ops::RangeInclusive;

use dollygrip::core::math::{Dir, Point, Quat, Vec3};

use crate::status::*;

/// 1 in a length or any other number with 16 fraction bits.
pub const DG_FIXED_ONE: i32 = 65536;
/// 1 in a time, a share, a stick, a direction or a rotation, which have 30 fraction bits.
pub const DG_FIXED_UNIT: i32 = 1073741824;

/// A position in glTF's space, in metres with 32 fraction bits.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_point {
    /// Along X.
    pub x: i64,
    /// Along Y.
    pub y: i64,
    /// Along Z.
    pub z: i64,
}

/// In glTF's space, an offset with 16 fraction bits or a direction with 30. A direction that you give may have any
/// length.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_vec3 {
    /// Along X.
    pub x: i32,
    /// Along Y.
    pub y: i32,
    /// Along Z.
    pub z: i32,
}

/// Right and up.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_vec2 {
    /// Right.
    pub x: i32,
    /// Up.
    pub y: i32,
}

/// A rotation with 30 fraction bits. One that you give may have any length, and all zeros are no rotation.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_quat {
    /// The axis's X, times the sine of half the turn.
    pub x: i32,
    /// The axis's Y, times the sine of half the turn.
    pub y: i32,
    /// The axis's Z, times the sine of half the turn.
    pub z: i32,
    /// The cosine of half the turn.
    pub w: i32,
}

macro_rules! from_core {
    ($($core:ident => $name:ident [$($part:ident),*],)*) => {$(
        impl From<$core> for $name {
            fn from(value: $core) -> Self {
                let [$($part),*] = value.to_bits();
                Self { $($part),* }
            }
        }
    )*};
}

from_core! {
    Point => dg_fixed_point [x, y, z],
    Vec3 => dg_fixed_vec3 [x, y, z],
    Dir => dg_fixed_vec3 [x, y, z],
    Quat => dg_fixed_quat [x, y, z, w],
}

impl From<dg_fixed_point> for Point {
    fn from(dg_fixed_point { x, y, z }: dg_fixed_point) -> Self {
        Self::from_bits([x, y, z])
    }
}

impl From<dg_fixed_quat> for Quat {
    fn from(dg_fixed_quat { x, y, z, w }: dg_fixed_quat) -> Self {
        Self::from_parts([x, y, z, w].map(i64::from))
    }
}

impl dg_fixed_vec3 {
    /// Its direction, unless it is zero.
    pub(super) fn dir(self) -> Option<Dir> {
        Dir::toward([self.x, self.y, self.z].map(i64::from))
    }
}

/// The raw integer, if it is in range.
pub(super) fn within(name: &str, bits: i32, range: RangeInclusive<i32>) -> Result<i32> {
    if !range.contains(&bits) {
        let (least, most) = range.into_inner();
        return Err(refusal(DG_BAD_VALUE, format_args!("{name} is {bits}, and must be from {least} to {most}")));
    }
    Ok(bits)
}
