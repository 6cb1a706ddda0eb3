//! Versions, status codes and error messages.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};

use dollygrip::Error;
use dollygrip::core::rig::RigError;
use dollygrip::core::{Fault, LoadError};

/// It stays as it is, since nothing in this header is ever changed or taken away.
pub const DG_API_VERSION: u32 = 1;
/// Rises when something is added to this header.
pub const DG_API_REVISION: u32 = 1;

/// `DG_OK`, or why a call was refused. Take a value that you do not know as a refusal.
pub type dg_status = i32;

/// It was done.
pub const DG_OK: dg_status = 0;
/// A pointer is null.
pub const DG_NULL: dg_status = 1;
/// A struct's `size` was not set.
pub const DG_BAD_SIZE: dg_status = 2;
/// The memory that was lent is too small.
pub const DG_SHORT_BUFFER: dg_status = 3;
/// A number is not finite or is out of range, a direction has no length, or a pointer is misaligned.
pub const DG_BAD_VALUE: dg_status = 4;
/// Nothing has that name.
pub const DG_UNKNOWN_NAME: dg_status = 5;
/// There are more targets, poses or commands than one tick takes.
pub const DG_TOO_MANY: dg_status = 6;
/// Stored bytes are of another kind, cut short or damaged.
pub const DG_BAD_BYTES: dg_status = 7;
/// Text is not UTF-8, or is not a sound rig file or command.
pub const DG_BAD_TEXT: dg_status = 8;
/// A rig, mesh, camera or clock has not been initialised.
pub const DG_NOT_READY: dg_status = 9;
/// A callback has used the camera that is being updated.
pub const DG_BUSY: dg_status = 10;
/// It needs a newer library, one built with `std`, or a feature that is not linked.
pub const DG_UNSUPPORTED: dg_status = 11;

/// Why a call was refused. A call that succeeds leaves it alone.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_error {
    /// What the call returned.
    pub status: dg_status,
    /// One line of UTF-8 that names the cause, ending with a NUL.
    pub message: [c_char; 252],
}

pub(crate) type Result<T = ()> = core::result::Result<T, dg_error>;

/// The `DG_API_VERSION` of the library. It serves any program whose own is no higher.
#[unsafe(no_mangle)]
pub extern "C" fn dg_api_version() -> u32 {
    DG_API_VERSION
}

/// The `DG_API_REVISION` of the library. It has all that a header with no higher one declares.
#[unsafe(no_mangle)]
pub extern "C" fn dg_api_revision() -> u32 {
    DG_API_REVISION
}

/// Rises when the same rig and input give other bits. Peers that compare hashes need the same one.
#[unsafe(no_mangle)]
pub extern "C" fn dg_behaviour_version() -> u32 {
    dollygrip::core::director::BEHAVIOUR_VERSION
}

/// The name of a status, such as "DG_NULL". Never null, and never to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn dg_status_name(status: dg_status) -> *const c_char {
    let name = match status {
        DG_OK => c"DG_OK",
        DG_NULL => c"DG_NULL",
        DG_BAD_SIZE => c"DG_BAD_SIZE",
        DG_SHORT_BUFFER => c"DG_SHORT_BUFFER",
        DG_BAD_VALUE => c"DG_BAD_VALUE",
        DG_UNKNOWN_NAME => c"DG_UNKNOWN_NAME",
        DG_TOO_MANY => c"DG_TOO_MANY",
        DG_BAD_BYTES => c"DG_BAD_BYTES",
        DG_BAD_TEXT => c"DG_BAD_TEXT",
        DG_NOT_READY => c"DG_NOT_READY",
        DG_BUSY => c"DG_BUSY",
        DG_UNSUPPORTED => c"DG_UNSUPPORTED",
        _ => c"not a status",
    };
    name.as_ptr()
}

/// Runs the body of an exported function, and hands over its error.
pub(crate) unsafe fn report(error: *mut dg_error, body: impl FnOnce() -> Result) -> dg_status {
    let Err(refusal) = body() else { return DG_OK };
    if !error.is_null() {
        unsafe { error.write_unaligned(refusal) };
    }
    refusal.status
}

/// A message that is too long ends at the last whole character that fits.
pub(crate) fn refusal(status: dg_status, cause: impl Display) -> dg_error {
    let mut error = dg_error { status, message: [0; _] };
    let _ = write!(Room(&mut error.message), "{cause}");
    error
}

/// The part of a message that is still zero.
struct Room<'a>(&'a mut [c_char]);

impl Write for Room<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let length = text.floor_char_boundary(self.0.len().saturating_sub(1));
        let (filled, rest) = core::mem::take(&mut self.0).split_at_mut_checked(length).ok_or(fmt::Error)?;
        filled.iter_mut().zip(text.bytes()).for_each(|(place, byte)| *place = byte as c_char);
        self.0 = rest;
        if length == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl From<Error> for dg_error {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Unknown { .. } => DG_UNKNOWN_NAME,
            Error::TooMany { .. } => DG_TOO_MANY,
            _ => DG_BAD_VALUE,
        };
        refusal(status, error)
    }
}

/// The same for a call that takes no float and no text. `Error`'s own message would link the code that prints those,
/// which uses floats and can panic.
pub(crate) fn floatless(error: Error) -> dg_error {
    match error {
        Error::Unknown { what, name } => {
            refusal(DG_UNKNOWN_NAME, format_args!("the rig has no {what} named {:#010x}", name.name().0))
        }
        Error::TooMany { what, most } => refusal(DG_TOO_MANY, format_args!("one tick takes at most {most} {what}")),
        _ => refusal(DG_BAD_VALUE, "a value is out of range"),
    }
}

impl From<LoadError> for dg_error {
    fn from(error: LoadError) -> Self {
        refusal(if matches!(error.fault, Fault::Version(1..)) { DG_UNSUPPORTED } else { DG_BAD_BYTES }, error)
    }
}

impl From<RigError> for dg_error {
    fn from(error: RigError) -> Self {
        match error {
            RigError::Bytes(_) | RigError::NotLinked(_) => unvalidated(error),
            RigError::Chunk { .. } => refusal(DG_BAD_VALUE, error),
            error => refusal(DG_BAD_BYTES, error),
        }
    }
}

/// The same for a load that checks no settings. It does not link the code that prints a setting's range, which can panic.
pub(crate) fn unvalidated(error: RigError) -> dg_error {
    match error {
        RigError::Bytes(error) => error.into(),
        RigError::NotLinked(name) => refusal(DG_UNSUPPORTED, format_args!("the rig needs dg_link_{name}")),
        _ => refusal(DG_BAD_BYTES, "the rig is not sound"),
    }
}
