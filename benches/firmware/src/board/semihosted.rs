//! A bare board, whose debugger or emulator lends it files. The arguments are the tape's path and perhaps `profile`.

use core::ffi::CStr;

use semihosting::experimental::env::args;
use semihosting::fs::File;
use semihosting::io::{Read, Write, stdout};

pub use semihosting::process::exit;

const LONGEST_LINE: usize = 256;

/// An argument, padded with zeros.
pub fn argument(position: usize) -> Option<[u8; LONGEST_LINE]> {
    let (line, mut padded) = (args::<LONGEST_LINE>().ok()?, [0; LONGEST_LINE]);
    let text = (&line).nth(position)?.ok()?;
    padded[..text.len()].copy_from_slice(text.as_bytes());
    Some(padded)
}

pub fn load(room: &mut [u8]) -> usize {
    let path = argument(0).expect("no tape is named");
    let path = CStr::from_bytes_until_nul(&path).expect("the tape's path is too long");
    let mut file = File::open(path).expect("the tape cannot be opened");
    super::streams::fill(room, |room| file.read(room).expect("the tape cannot be read"))
}

pub fn print(text: &[u8]) {
    let _ = stdout().and_then(|mut out| out.write_all(text));
}
