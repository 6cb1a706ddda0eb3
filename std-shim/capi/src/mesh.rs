//! Baked levels, and moving parts of them.

use core::ffi::c_void;

use dollygrip::collision::{Mesh, Placed};
use dollygrip::core::math::{Point, Quat, Rigid};

use crate::memory::{self, Opaque};
use crate::space::{dg_quat, dg_space, dg_vec3, space_of};
use crate::status::*;

/// A checked view of a baked level, and where it stands. Copy it to stand the same triangles in several places.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dg_mesh {
    opaque: [core::mem::MaybeUninit<u64>; 32],
}

impl Opaque for dg_mesh {
    type Value = Placed<'static>;
    const WHAT: &'static str = "a mesh";
    const TAG: [u8; 8] = *b"dg_mesh.";
}

/// Checks a baked level (.dgl), and stands it at the origin. The bytes need no alignment and are not copied: keep
/// them, unchanged, for as long as the mesh is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_mesh_load(
    mesh: *mut dg_mesh,
    bytes: *const c_void,
    length: usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            memory::usable(dg_mesh::WHAT, mesh)?;
            let loaded = Mesh::load(memory::bytes(bytes, length)?)?;
            memory::init(mesh, Placed::new(loaded, Rigid { position: Point::ORIGIN, rotation: Quat::IDENTITY }))
        })
    }
}

/// Moves a mesh's origin to `position`, and turns it about that, as for a door or a lift.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_mesh_place(
    mesh: *mut dg_mesh,
    position: dg_vec3,
    rotation: dg_quat,
    space: *const dg_space,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            memory::change(mesh, |placed| {
                placed.pose = space_of(space)?.pose(position, rotation)?;
                Ok(())
            })
        })
    }
}
