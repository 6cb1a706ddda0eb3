//! Plays one tape with no allocator, and prints its hashes as lines of `name value`. `scripts/cross` builds and runs it.
#![cfg_attr(not(target_arch = "x86_64"), no_std, no_main)]
#![cfg_attr(target_arch = "mips", feature(asm_experimental_arch))]
#![allow(clippy::result_large_err, reason = "there is no heap to box an error in")]

mod board;
mod play;
mod tape;

use core::fmt::{self, Write};

use dollygrip_core::View;

/// What a board can learn about the library's calls.
trait Meter {
    /// Runs one tick.
    fn tick(&mut self, work: &mut dyn FnMut() -> View) -> View {
        work()
    }

    /// Runs any other call: a load, a save or a sample.
    fn other(&mut self, work: &mut dyn FnMut()) {
        work();
    }

    /// Prints what it learned.
    fn report(&self) {}
}

impl Meter for () {}

fn say(line: fmt::Arguments<'_>) {
    struct Console;
    impl Write for Console {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            board::print(text.as_bytes());
            Ok(())
        }
    }
    let _ = writeln!(Console, "{line}");
}

/// Plays the board's tape, and ends the program.
fn run(meter: &mut dyn Meter) -> ! {
    #[repr(align(4))]
    struct Room([u8; 10 << 20]);
    static mut ROOM: Room = Room([0; _]);
    // SAFETY: there is one thread, and it comes here once.
    let room = unsafe { (&raw mut ROOM).as_mut_unchecked() };
    // The odd address holds baked bytes to their promise of needing no alignment.
    let room = &mut room.0[1..];
    let length = board::load(room);
    assert!(length < room.len(), "the tape is over 10 MiB");
    match play::play(&room[..length], meter) {
        Ok(hashes) => say(format_args!("{hashes}")),
        Err(error) => fail(format_args!("{error}")),
    }
    meter.report();
    board::exit(0)
}

fn fail(cause: fmt::Arguments<'_>) -> ! {
    say(format_args!("error {cause}"));
    board::exit(1)
}

/// Calls `read` until it gives no more bytes or `room` is full, and returns how many came.
fn fill(room: &mut [u8], mut read: impl FnMut(&mut [u8]) -> usize) -> usize {
    let mut length = 0;
    while let count @ 1.. = read(&mut room[length..]) {
        length += count;
    }
    length
}

#[cfg(target_arch = "x86_64")]
fn main() {
    run(&mut ())
}

#[cfg(not(target_arch = "x86_64"))]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    fail(format_args!("{info}"))
}
