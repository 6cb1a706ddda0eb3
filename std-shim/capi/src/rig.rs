//! Names and rigs.

use core::ffi::{CStr, c_char, c_void};

use dollygrip::core::rig::presets;
use dollygrip::{Error, Name, Rig};

use crate::memory::{self, Buffer, Opaque};
use crate::status::*;

/// A camera, zone, player state, target or other named thing: the 32-bit FNV-1a hash of its text. 0 is none.
pub type dg_name = u32;

/// Cameras, zones and blend rules: a checked view of baked bytes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dg_rig {
    opaque: [core::mem::MaybeUninit<u64>; 128],
}

impl Opaque for dg_rig {
    type Value = Rig;
    const WHAT: &'static str = "the rig";
    const TAG: [u8; 8] = *b"dg_rig..";
}

/// The name that `text` has in every rig. Letter case matters. Null and "" give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_name_of(text: *const c_char) -> dg_name {
    if text.is_null() {
        return Name::NONE.0;
    }
    // `Name::of` reads bytes and never characters, so text in another encoding does no harm.
    Name::of(unsafe { str::from_utf8_unchecked(CStr::from_ptr(text).to_bytes()) }).0
}

unsafe fn load(rig: *mut dg_rig, size: usize, bytes: &'static [u8]) -> Result {
    memory::usable(dg_rig::WHAT, rig)?;
    memory::enough(dg_rig::WHAT, size, size_of::<dg_rig>())?;
    unsafe { memory::init(rig, Rig::from_static(bytes)?) }
}

/// Checks a baked rig (.dgr). `size` is `sizeof(dg_rig)`. The bytes need no alignment and are not copied: keep them,
/// unchanged, for as long as the rig or any camera that has it is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_rig_load(
    rig: *mut dg_rig,
    size: usize,
    bytes: *const c_void,
    length: usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe { report(error, || load(rig, size, memory::bytes(bytes, length)?)) }
}

/// Loads a rig that is built in: "third_person", "shoulder", "squad", "arena", "vehicle", "side_scroller", "top_down"
/// or "coop". `size` is `sizeof(dg_rig)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_rig_preset(
    rig: *mut dg_rig,
    size: usize,
    name: *const c_char,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            let name = memory::text("name", name)?;
            match presets::ALL.iter().find(|(preset, _)| *preset == name) {
                Some((_, bytes)) => load(rig, size, bytes),
                None => Err(refusal(DG_UNKNOWN_NAME, format_args!("there is no preset {name:?}"))),
            }
        })
    }
}

/// Writes the text of a camera, zone or other entry of the rig. `*length` counts its closing NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_rig_text_of(
    rig: *const dg_rig,
    name: dg_name,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            let unknown = Error::Unknown { what: "entry", name: Name(name).into() };
            let text = memory::get(rig)?.text_of(Name(name)).ok_or(unknown)?;
            Buffer::new(buffer, capacity, length).claim(text.len() + 1)?[..text.len()].copy_from_slice(text.as_bytes());
            Ok(())
        })
    }
}
