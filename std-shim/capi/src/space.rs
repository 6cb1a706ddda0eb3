//! Vectors, and an engine's axes and unit of length.

use core::ffi::c_char;

use dollygrip::{Axis, Space};

use crate::memory::{self, Lent, Versioned, versioned};
use crate::status::*;

/// Right and up.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_vec2 {
    /// Right.
    pub x: f64,
    /// Up.
    pub y: f64,
}

/// A position, an offset or a direction.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_vec3 {
    /// Along X.
    pub x: f64,
    /// Along Y.
    pub y: f64,
    /// Along Z.
    pub z: f64,
}

/// A rotation. {0, 0, 0, 1} is none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_quat {
    /// The axis's X, times the sine of half the turn.
    pub x: f64,
    /// The axis's Y, times the sine of half the turn.
    pub y: f64,
    /// The axis's Z, times the sine of half the turn.
    pub z: f64,
    /// The cosine of half the turn.
    pub w: f64,
}

macro_rules! arrays {
    ($($name:ident $length:literal [$($part:ident),*],)*) => {$(
        impl From<$name> for [f64; $length] {
            fn from($name { $($part),* }: $name) -> Self {
                [$($part),*]
            }
        }

        impl From<[f64; $length]> for $name {
            fn from([$($part),*]: [f64; $length]) -> Self {
                Self { $($part),* }
            }
        }
    )*};
}

arrays! {
    dg_vec2 2 [x, y],
    dg_vec3 3 [x, y, z],
    dg_quat 4 [x, y, z, w],
}

/// Along +X.
pub const DG_AXIS_X: u32 = 0;
/// Along -X.
pub const DG_AXIS_NEG_X: u32 = 1;
/// Along +Y.
pub const DG_AXIS_Y: u32 = 2;
/// Along -Y.
pub const DG_AXIS_NEG_Y: u32 = 3;
/// Along +Z.
pub const DG_AXIS_Z: u32 = 4;
/// Along -Z.
pub const DG_AXIS_NEG_Z: u32 = 5;

/// An engine's axes and unit of length. Wherever one is asked for, null means glTF's.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_space {
    /// `sizeof(dg_space)`.
    pub size: u32,
    /// An unturned camera's right: a `DG_AXIS_`.
    pub right: u32,
    /// Its up.
    pub up: u32,
    /// The way that it looks.
    pub forward: u32,
    /// The metres in a unit, from a micrometre to a kilometre.
    pub metres: f64,
}

versioned!(dg_space.metres: f64);

/// Fills in the space of "gltf" (also Bevy's and Godot's), "unity" or "unreal".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_space_preset(space: *mut dg_space, name: *const c_char, error: *mut dg_error) -> dg_status {
    unsafe {
        report(error, || {
            let (right, up, forward, metres) = match memory::text("name", name)? {
                "gltf" => (DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEG_Z, 1.0),
                "unity" => (DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z, 1.0),
                "unreal" => (DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 0.01),
                name => return Err(refusal(DG_UNKNOWN_NAME, format_args!("{name:?} is not gltf, unity or unreal"))),
            };
            Lent::new("space", space)?.write(dg_space { size: dg_space::SIZE, right, up, forward, metres });
            Ok(())
        })
    }
}

pub(crate) unsafe fn space_of(space: *const dg_space) -> Result<Space> {
    if space.is_null() {
        return Ok(Space::GLTF);
    }
    let space = unsafe { memory::read("space", space) }?;
    let axis = |axis: u32| [Axis::X, Axis::NegX, Axis::Y, Axis::NegY, Axis::Z, Axis::NegZ].get(axis as usize).copied();
    let made = || Space::new(axis(space.right)?, axis(space.up)?, axis(space.forward)?, space.metres);
    made().ok_or_else(|| refusal(DG_BAD_VALUE, "a space needs three different axes, and metres from 1e-6 to 1000"))
}
