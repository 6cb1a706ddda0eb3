//! For every board that reads its tape and prints as streams of bytes.

use core::fmt::{self, Write};

use super::io;

/// Reads the whole tape. It is called once.
pub fn tape() -> &'static [u8] {
    #[repr(align(4))]
    struct Room([u8; 10 << 20]);
    static mut ROOM: Room = Room([0; _]);
    // SAFETY: there is one thread, and it comes here once.
    let room = unsafe { (&raw mut ROOM).as_mut_unchecked() };
    // The odd address holds baked bytes to their promise of needing no alignment.
    let room = &mut room.0[1..];
    let length = io::load(room);
    assert!(length < room.len(), "the tape is over 10 MiB");
    &room[..length]
}

/// Calls `read` until it gives no more bytes or `room` is full, and returns how many came.
pub fn fill(room: &mut [u8], mut read: impl FnMut(&mut [u8]) -> usize) -> usize {
    let mut length = 0;
    while let count @ 1.. = read(&mut room[length..]) {
        length += count;
    }
    length
}

pub fn say(line: fmt::Arguments<'_>) {
    struct Console;
    impl Write for Console {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            io::print(text.as_bytes());
            Ok(())
        }
    }
    let _ = writeln!(Console, "{line}");
}
