//! The machine that builds it, through `std`. The tape is standard input.

use std::io::{Read, Write, stdin, stdout};

pub fn load(room: &mut [u8]) -> usize {
    super::streams::fill(room, |room| stdin().read(room).expect("the tape cannot be read"))
}

pub fn print(text: &[u8]) {
    let _ = stdout().write_all(text);
}

pub fn exit(code: i32) -> ! {
    std::process::exit(code)
}
