//! Saving, restoring and hashing a camera.

use core::ffi::c_void;

use crate::camera::{command, dg_camera, inspect};
use crate::memory::{self, Buffer};
use crate::status::*;

/// A hash of the state after the last tick, the same on every CPU and in Rust. Compare it at each tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_state_hash(
    camera: *const dg_camera,
    hash: *mut u64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { inspect(camera, error, |camera| memory::usable("hash", hash).map(|hash| hash.write(camera.state_hash()))) }
}

/// Writes the state after the last tick, as bytes that any CPU can restore. It leaves out the rig, the space, and
/// commands and mouse movement that wait for the next tick. Its length varies from tick to tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_snapshot(
    camera: *const dg_camera,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        inspect(camera, error, |camera| {
            camera.snapshot_into(Buffer::new(buffer, capacity, length).claim(camera.snapshot_len())?);
            Ok(())
        })
    }
}

/// Goes back to a snapshot, and drops waiting commands and mouse movement. The rig stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_restore(
    camera: *mut dg_camera,
    bytes: *const c_void,
    length: usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| -> Result { Ok(camera.restore(memory::bytes(bytes, length)?)?) }) }
}
