//! The rigs that come and go with parts of a level.

use core::ffi::{c_char, c_void};

use dollygrip::core::rig::RigError;
use dollygrip::{Camera, Chunk, Rig};

use crate::camera::{command, dg_camera};
use crate::memory::{self, Buffer, versioned};
use crate::rig::dg_rig;
use crate::space::dg_vec3;
use crate::status::*;

/// A camera takes at least this many chunks at once.
pub const DG_MOST_CHUNKS: usize = 32;

/// A rig that comes and goes with a part of the level.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_chunk {
    /// `sizeof(dg_chunk)`.
    pub size: u32,
    /// Zero.
    pub reserved: u32,
    /// What its entries' names start with: the camera "gate" of the chunk "north" becomes "north/gate".
    pub name: *const c_char,
    /// Its cameras, zones, rails, blend rules, sequences, fields, doorways and flows are used.
    pub rig: *const dg_rig,
    /// Where its origin is, measured as the base rig's own places are.
    pub origin: dg_vec3,
}

versioned!(dg_chunk.origin: dg_vec3);

/// Gives the camera's rig just these chunks, in place of any that it had, and disturbs nothing that is still in play.
///
/// The joined rig is written into `buffer`, and `*length` is how many bytes that takes. The camera then reads only those,
/// so keep them unchanged while it does, and take turns with two buffers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_set_chunks(
    camera: *mut dg_camera,
    chunks: *const dg_chunk,
    count: usize,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
    error: *mut dg_error,
) -> dg_status {
    let set = |camera: &mut Camera| unsafe {
        let in_use = camera.rig().bytes().as_ptr_range();
        if buffer.addr() < in_use.end.addr() && in_use.start.addr() < buffer.addr().saturating_add(capacity) {
            return Err(refusal(DG_BAD_VALUE, "the buffer holds the rig that the camera is reading"));
        }
        let mut list = heapless::Vec::<Chunk<'_>, DG_MOST_CHUNKS>::new();
        memory::each("a chunk", chunks, count, |given| {
            memory::unused("a chunk", given.reserved)?;
            let chunk =
                camera.chunk(memory::text("a chunk's name", given.name)?, memory::get(given.rig)?, given.origin)?;
            list.push(chunk)
                .map_err(|_| refusal(DG_TOO_MANY, format_args!("a camera takes at most {DG_MOST_CHUNKS} chunks")))
        })?;
        let rig = camera.rig().fixed();
        let needed = match rig.with_chunks(&list, &mut []) {
            Err(RigError::NoRoom { needed }) => needed,
            other => other?.bytes().len(),
        };
        let joined = rig.with_chunks(&list, Buffer::new(buffer, capacity, length).claim(needed)?)?;
        // A C camera's features outlive it, and the caller keeps the buffer as they keep any rig's bytes.
        let joined = core::mem::transmute::<dollygrip::core::Rig<'_>, dollygrip::core::Rig<'static>>(joined);
        camera.set_rig(Rig::from_loaded(joined));
        Ok(())
    };
    unsafe { command(camera, error, set) }
}
