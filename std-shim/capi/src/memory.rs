//! The gate that every pointer from C passes. `what` names the argument in an error.

use core::ffi::{CStr, c_char, c_void};
use core::mem::MaybeUninit;

use crate::status::*;

/// No struct will grow this large, so a larger `size` is one that was never set.
const LARGEST: usize = 4096;

/// The pointer, if it is not null and is aligned.
pub fn usable<T>(what: &str, pointer: *const T) -> Result<*mut T> {
    if pointer.is_null() {
        return Err(null(what));
    }
    if !pointer.is_aligned() {
        return Err(refusal(DG_BAD_VALUE, format_args!("{what} is not aligned to {} bytes", align_of::<T>())));
    }
    Ok(pointer.cast_mut())
}

pub fn null(what: &str) -> dg_error {
    refusal(DG_NULL, format_args!("{what} is null"))
}

/// An array, which may be null if it is empty.
pub unsafe fn slice<'a, T>(what: &str, start: *const T, length: usize) -> Result<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(refusal(DG_BAD_VALUE, format_args!("{what} has a length of {length}, which no memory holds")));
    }
    Ok(unsafe { core::slice::from_raw_parts(usable(what, start)?, length) })
}

/// Stored bytes.
pub unsafe fn bytes<'a>(start: *const c_void, length: usize) -> Result<&'a [u8]> {
    unsafe { slice("bytes", start.cast(), length) }
}

pub unsafe fn text<'a>(what: &str, text: *const c_char) -> Result<&'a str> {
    utf8(what, unsafe { CStr::from_ptr(usable(what, text)?) }.to_bytes())
}

pub fn utf8<'a>(what: &str, bytes: &'a [u8]) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|error| refusal(DG_BAD_TEXT, format_args!("{what} is not UTF-8: {error}")))
}

/// A caller's buffer, and where to tell them how much of it is needed.
pub struct Buffer {
    start: *mut u8,
    capacity: usize,
    length: *mut usize,
}

impl Buffer {
    pub fn new<T>(start: *mut T, capacity: usize, length: *mut usize) -> Self {
        Self { start: start.cast(), capacity, length }
    }

    /// Its first `needed` bytes, zeroed. `*length` becomes `needed` even if they are not there.
    pub unsafe fn claim<'a>(self, needed: usize) -> Result<&'a mut [u8]> {
        if self.start.is_null() && self.capacity > 0 {
            return Err(null("the buffer"));
        }
        unsafe { usable("length", self.length)?.write(needed) };
        enough("the buffer", self.capacity, needed)?;
        let start = usable("the buffer", self.start)?;
        unsafe {
            start.write_bytes(0, needed);
            Ok(core::slice::from_raw_parts_mut(start, needed))
        }
    }

    pub unsafe fn fill(self, bytes: &[u8]) -> Result {
        unsafe { self.claim(bytes.len()) }.map(|room| room.copy_from_slice(bytes))
    }
}

pub fn enough(what: &str, size: usize, needed: usize) -> Result {
    if size < needed {
        return Err(refusal(DG_SHORT_BUFFER, format_args!("{what} has {size} bytes, and needs {needed}")));
    }
    Ok(())
}

/// A struct that starts with its `size` as a `u32`, and grows at its end.
///
/// # Safety
///
/// Any bytes are a valid value of it.
pub unsafe trait Versioned: Copy {
    /// Its size when it was first published.
    const FIRST_SIZE: usize;
    const SIZE: u32 = size_of::<Self>() as u32;
}

/// Names the field with which a struct ended when it was first published. That never changes.
macro_rules! versioned {
    ($($name:ident . $last:ident: $type:ty),*) => {$(
        unsafe impl $crate::memory::Versioned for $name {
            const FIRST_SIZE: usize = core::mem::offset_of!($name, $last) + size_of::<$type>();
        }
        // A later field would lie in any padding at the end, which an older caller does not clear.
        const _: () = assert!(<$name as $crate::memory::Versioned>::FIRST_SIZE % align_of::<$name>() == 0);
    )*};
}
pub(crate) use versioned;

/// A caller's versioned struct, whose pointer and size have been checked.
pub struct Lent<T> {
    start: *mut T,
    size: usize,
}

impl<T: Versioned> Lent<T> {
    pub unsafe fn new(what: &str, start: *const T) -> Result<Self> {
        Self::sized(what, start, unsafe { usable(what, start)?.cast::<u32>().read() } as usize)
    }

    /// One whose `size` is yet to be written.
    pub fn sized(what: &str, start: *const T, size: usize) -> Result<Self> {
        let start = usable(what, start)?;
        if !(T::FIRST_SIZE..=LARGEST).contains(&size) || !size.is_multiple_of(align_of::<T>()) {
            return Err(refusal(DG_BAD_SIZE, format_args!("the size of {what} is {size}, and must be its sizeof")));
        }
        Ok(Self { start, size })
    }

    /// Fields that the caller does not know are zero. Those that the library does not know must be.
    unsafe fn read(&self, what: &str) -> Result<T> {
        let (known, start) = (self.size.min(size_of::<T>()), self.start.cast::<u8>());
        (known..self.size).try_for_each(|index| unused(what, unsafe { start.add(index).read() }.into()))?;
        let mut value = MaybeUninit::<T>::zeroed();
        unsafe {
            start.copy_to_nonoverlapping(value.as_mut_ptr().cast(), known);
            Ok(value.assume_init())
        }
    }

    /// Writes the fields that both sides know, and zeroes any more that the caller has. Their `size` stays theirs.
    pub unsafe fn write(&self, value: T) {
        let (known, start) = (self.size.min(size_of::<T>()), self.start.cast::<u8>());
        unsafe {
            start.copy_from_nonoverlapping((&raw const value).cast(), known);
            start.add(known).write_bytes(0, self.size - known);
            self.start.cast::<u32>().write(self.size as u32);
        }
    }
}

/// A field that has no meaning yet must be zero, so that it can be given one.
pub fn unused(what: &str, field: u32) -> Result {
    match field {
        0 => Ok(()),
        _ => Err(refusal(DG_UNSUPPORTED, format_args!("{what} sets a field that needs a newer library"))),
    }
}

pub unsafe fn read<T: Versioned>(what: &str, start: *const T) -> Result<T> {
    unsafe { Lent::new(what, start)?.read(what) }
}

/// Visits an array of versioned structs, which lie as far apart as the first one's `size` says.
pub unsafe fn each<T: Versioned>(
    what: &str,
    start: *const T,
    count: usize,
    mut visit: impl FnMut(T) -> Result,
) -> Result {
    let stride = if count == 0 { 0 } else { unsafe { Lent::new(what, start) }?.size };
    (0..count).try_for_each(|index| {
        let item = unsafe { Lent::new(what, start.byte_add(index * stride)) }?;
        if item.size != stride {
            return Err(refusal(DG_BAD_SIZE, format_args!("{what} has another size than the first")));
        }
        visit(unsafe { item.read(what) }?)
    })
}

/// Caller's memory in which the library keeps a Rust value.
///
/// The value owns nothing and does not point into itself, so C may copy it and need not destroy it.
pub trait Opaque: Sized {
    type Value;
    const WHAT: &'static str;
    /// Tells it from memory that is blank or holds something else.
    const TAG: [u8; 8];
}

const BUSY: [u8; 8] = *b"dg busy.";

#[repr(C)]
struct Slot<T> {
    tag: [u8; 8],
    value: T,
}

fn slot<O: Opaque>(memory: *const O) -> Result<*mut Slot<O::Value>> {
    const { assert!(size_of::<Slot<O::Value>>() <= size_of::<O>() && align_of::<Slot<O::Value>>() <= align_of::<O>()) };
    Ok(usable(O::WHAT, memory)?.cast())
}

pub unsafe fn init<O: Opaque>(memory: *mut O, value: O::Value) -> Result {
    unsafe { slot(memory)?.write(Slot { tag: O::TAG, value }) };
    Ok(())
}

unsafe fn ready<O: Opaque>(memory: *const O) -> Result<*mut Slot<O::Value>> {
    let slot = slot(memory)?;
    match unsafe { (*slot).tag } {
        tag if tag == O::TAG => Ok(slot),
        BUSY => Err(refusal(DG_BUSY, format_args!("{} is in the middle of an update", O::WHAT))),
        _ => Err(refusal(DG_NOT_READY, format_args!("{} has not been initialised", O::WHAT))),
    }
}

pub unsafe fn get<'a, O: Opaque>(memory: *const O) -> Result<&'a O::Value> {
    Ok(unsafe { &(*ready(memory)?).value })
}

/// The value of memory that [`get`] has already accepted.
pub unsafe fn get_checked<O: Opaque>(memory: &O) -> &O::Value {
    unsafe { &(*core::ptr::from_ref(memory).cast::<Slot<O::Value>>()).value }
}

/// Lends the value out. Meanwhile any callback that reaches for it is refused.
pub unsafe fn change<O: Opaque>(memory: *mut O, edit: impl FnOnce(&mut O::Value) -> Result) -> Result {
    unsafe {
        let slot = ready(memory)?;
        (*slot).tag = BUSY;
        let result = edit(&mut (*slot).value);
        (*slot).tag = O::TAG;
        result
    }
}
