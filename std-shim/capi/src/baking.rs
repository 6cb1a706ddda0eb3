//! What needs `std`: baking, and commands as text. Each uses the heap, and frees it before it returns.

use core::ffi::{c_char, c_void};

use crate::camera::{all_or_none, dg_camera};
use crate::memory::{self, Buffer, versioned};
use crate::space::{dg_space, dg_vec3, space_of};
use crate::status::*;

/// A triangle of a level. Both of its sides block, so winding does not matter.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_triangle {
    /// `sizeof(dg_triangle)`.
    pub size: u32,
    /// `DG_LAYER_` flags, or others of the 32. It needs at least one.
    pub layers: u32,
    /// Your own number for the object, handed back in `dg_view.occluders`.
    pub id: u32,
    /// Zero.
    pub reserved: u32,
    /// Its corners.
    pub corners: [dg_vec3; 3],
}

versioned!(dg_triangle.corners: [dg_vec3; 3]);

/// Bakes `text_length` bytes of a rig file, for `dg_rig_load`. Needs `std`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_rig_bake(
    text: *const c_char,
    text_length: usize,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            let text = memory::utf8("text", memory::slice("text", text.cast(), text_length)?)?;
            with_std::rig(text, |baked| Buffer::new(buffer, capacity, length).fill(baked))
        })
    }
}

/// Bakes triangles that are given in `space`, for `dg_mesh_load`. Needs `std`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_mesh_bake(
    triangles: *const dg_triangle,
    count: usize,
    space: *const dg_space,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            with_std::mesh(triangles, count, space_of(space)?, |baked| {
                Buffer::new(buffer, capacity, length).fill(baked)
            })
        })
    }
}

/// Queues commands in the words of a walk file, such as "request reveal duration=2; shake quake". It reaches every
/// setting of every command. They are in glTF's space, whatever the camera's. Needs `std`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_command(
    camera: *mut dg_camera,
    text: *const c_char,
    error: *mut dg_error,
) -> dg_status {
    unsafe { all_or_none(camera, error, |camera| with_std::commands(camera, memory::text("text", text)?)) }
}

#[cfg(feature = "std")]
mod with_std {
    use dollygrip::collision::MeshBuilder;
    use dollygrip::rig_file::parse_commands_for;
    use dollygrip::{Camera, Layers, Rig, Space, Surface};

    use super::*;

    pub(super) fn rig(text: &str, take: impl FnOnce(&[u8]) -> Result) -> Result {
        take(Rig::from_toml(text).map_err(|error| refusal(DG_BAD_TEXT, error))?.bytes())
    }

    pub(super) unsafe fn mesh(
        triangles: *const dg_triangle,
        count: usize,
        space: Space,
        take: impl FnOnce(&[u8]) -> Result,
    ) -> Result {
        let (mut builder, mut number) = (MeshBuilder::new(), 0);
        let add = |triangle: dg_triangle| {
            memory::unused("a triangle", triangle.reserved)?;
            if triangle.layers == 0 {
                return Err(refusal(
                    DG_BAD_VALUE,
                    format_args!("triangle {number} has no layers, so nothing meets it"),
                ));
            }
            number += 1;
            let corners = triangle.corners.map(|corner| space.to_gltf(corner));
            let surface = Surface { layers: Layers(triangle.layers), id: triangle.id };
            builder.add(corners, surface).map_err(|error| refusal(DG_BAD_VALUE, error))
        };
        unsafe { memory::each("a triangle", triangles, count, add) }?;
        take(builder.bake().map_err(|error| refusal(DG_BAD_VALUE, error))?.bytes())
    }

    pub(super) fn commands(camera: &mut Camera, text: &str) -> Result {
        let commands = parse_commands_for(text, camera.rig()).map_err(|error| refusal(DG_BAD_TEXT, error))?;
        Ok(commands.into_iter().try_for_each(|command| camera.command(command))?)
    }
}

/// Every build has every function, so one header serves them all.
#[cfg(not(feature = "std"))]
mod with_std {
    use dollygrip::{Camera, Space};

    use super::*;

    fn missing(what: &str) -> Result {
        Err(refusal(DG_UNSUPPORTED, format_args!("{what} needs a library built with `std`")))
    }

    pub(super) fn rig(_: &str, _: impl FnOnce(&[u8]) -> Result) -> Result {
        missing("baking a rig")
    }

    pub(super) unsafe fn mesh(_: *const dg_triangle, _: usize, _: Space, _: impl FnOnce(&[u8]) -> Result) -> Result {
        missing("baking a mesh")
    }

    pub(super) fn commands(_: &mut Camera, _: &str) -> Result {
        missing("a command as text")
    }
}
