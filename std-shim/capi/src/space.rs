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
///
/// The low 8 bits of `right`, `up` and `forward` are a `DG_AXIS_`. Above those, `dg_space_preset` and
/// `dg_space_set_gltf_axes` may note how a glTF file lies in the engine's world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_space {
    /// `sizeof(dg_space)`.
    pub size: u32,
    /// An unturned camera's right.
    pub right: u32,
    /// Its up.
    pub up: u32,
    /// The way that it looks.
    pub forward: u32,
    /// The metres in a unit, from a micrometre to a kilometre.
    pub metres: f64,
}

versioned!(dg_space.metres: f64);

/// Each axis field is the camera's axis, plus this times one more than the axis of glTF's X, Y or Z, if those are given.
/// They have no fields of their own because programs list this struct's fields in order, and with `-Wextra -Werror`
/// such a list stops compiling when a field is added.
const GLTF_AXIS: u32 = 256;

impl dg_space {
    fn new([right, up, forward]: [u32; 3], metres: f64) -> Self {
        Self { size: Self::SIZE, right, up, forward, metres }
    }

    /// Each of `axes` must be a `DG_AXIS_`.
    fn with_gltf_axes(self, axes: [u32; 3]) -> Self {
        let fields = [self.right, self.up, self.forward];
        Self::new(core::array::from_fn(|index| fields[index] % GLTF_AXIS + (axes[index] + 1) * GLTF_AXIS), self.metres)
    }

    fn converted(self) -> Result<Space> {
        let fields = [self.right, self.up, self.forward];
        let [right, up, forward] = fields.map(|field| axis(field % GLTF_AXIS));
        let made = || Space::new(right?, up?, forward?, self.metres);
        let space = made()
            .ok_or_else(|| refusal(DG_BAD_VALUE, "a space needs three different axes, and metres from 1e-6 to 1000"))?;
        match fields.map(|field| field / GLTF_AXIS) {
            [0, 0, 0] => Ok(space),
            axes => with_gltf_axes(space, axes.map(|axis| axis.wrapping_sub(1))),
        }
    }
}

fn axis(axis: u32) -> Option<Axis> {
    [Axis::X, Axis::NegX, Axis::Y, Axis::NegY, Axis::Z, Axis::NegZ].get(axis as usize).copied()
}

fn with_gltf_axes(space: Space, [x, y, z]: [u32; 3]) -> Result<Space> {
    let made = || space.with_gltf_axes(axis(x)?, axis(y)?, axis(z)?);
    made().ok_or_else(|| refusal(DG_BAD_VALUE, "glTF's axes must keep the space's up, and must not mirror the level"))
}

/// Fills in a space by name. Set its `size` first.
///
/// "unity_gltf" and "unreal_gltf" have levels and rigs where those engines' glTF importers put them. "gltf" is also
/// Bevy's and Godot's. "unity" and "unreal" have them half a turn and a quarter turn from there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_space_preset(space: *mut dg_space, name: *const c_char, error: *mut dg_error) -> dg_status {
    let unity = dg_space::new([DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z], 1.0);
    let unreal = dg_space::new([DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X], 0.01);
    unsafe {
        report(error, || {
            let preset = match memory::text("name", name)? {
                "gltf" => dg_space::new([DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEG_Z], 1.0),
                "unity_gltf" => unity.with_gltf_axes([DG_AXIS_NEG_X, DG_AXIS_Y, DG_AXIS_Z]),
                "unreal_gltf" => unreal.with_gltf_axes([DG_AXIS_X, DG_AXIS_Z, DG_AXIS_Y]),
                "unity" => unity,
                "unreal" => unreal,
                name => {
                    let names = "gltf, unity_gltf, unreal_gltf, unity or unreal";
                    return Err(refusal(DG_UNKNOWN_NAME, format_args!("{name:?} is not {names}")));
                }
            };
            Lent::new("space", space)?.write(preset);
            Ok(())
        })
    }
}

/// Says where the engine's importer puts a glTF file's +X, +Y and +Z, each as a `DG_AXIS_`. Fill in `space` first.
/// `y` must be its up, and `x` and `z` may turn the level but not mirror it. Without this call, a file's +X, +Y and -Z lie
/// along the space's `right`, `up` and `forward`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_space_set_gltf_axes(
    space: *mut dg_space,
    x: u32,
    y: u32,
    z: u32,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            let given = memory::read("space", space)?;
            with_gltf_axes(given.converted()?, [x, y, z])?;
            Lent::new("space", space)?.write(given.with_gltf_axes([x, y, z]));
            Ok(())
        })
    }
}

pub(crate) unsafe fn space_of(space: *const dg_space) -> Result<Space> {
    if space.is_null() { Ok(Space::GLTF) } else { unsafe { memory::read("space", space) }?.converted() }
}
