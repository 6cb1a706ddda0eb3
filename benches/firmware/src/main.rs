//! Plays one tape with no allocator, and prints its hashes as lines of `name value`. `scripts/cross` builds and runs it.
#![cfg_attr(not(target_arch = "x86_64"), no_std, no_main)]
#![cfg_attr(target_arch = "mips", feature(asm_experimental_arch))]
#![allow(clippy::result_large_err, reason = "there is no heap to box an error in")]

mod board;
mod play;
mod tape;

use core::fmt;
use core::mem::MaybeUninit;

use dollygrip_core::{Director, View};

use crate::board::say;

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

/// Plays the board's tape, and ends the program.
fn run(meter: &mut dyn Meter) -> ! {
    // A static, because on a Game Boy Advance those lie in fast memory.
    static mut DIRECTOR: MaybeUninit<Director> = MaybeUninit::uninit();
    // SAFETY: there is one thread, and it comes here once.
    let director = unsafe { (&raw mut DIRECTOR).as_mut_unchecked() }.write(Director::new());
    match play::play(board::tape(), director, meter) {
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

#[cfg(target_arch = "x86_64")]
fn main() {
    run(&mut ())
}

#[cfg(not(target_arch = "x86_64"))]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    fail(format_args!("{info}"))
}
