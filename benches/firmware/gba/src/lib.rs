//! Starts a Game Boy Advance, with dollygrip's busiest code in its fast memory. `docs/guides/game-boy-advance.md` shows its use.
//!
//! Build for `armv4t-none-eabi`, link with `-Tgba.ld`, and export `extern "C" fn main() -> !`. Statics lie in the
//! 32 KiB of fast memory, IWRAM. `main` starts with the 256 KiB of slow memory, EWRAM, as its stack.
#![no_std]
#![warn(missing_docs)]

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};

global_asm!(include_str!("start.s"), include_str!("routines.s"), options(raw));

unsafe extern "C" {
    static mut fast_stack_foot: u32;
    static mut fast_stack_top: u32;
}

/// Runs `work` on a stack of 7 KiB in fast memory, which is enough for a tick but not to load a snapshot.
///
/// # Safety
///
/// `work` must need no more stack than that. One that does is likely, but not sure, to panic when it returns.
pub unsafe fn on_fast_stack<T>(work: impl FnOnce() -> T) -> T {
    const MARK: u32 = 0xc5a3_7e19;
    extern "C" fn call(work: &mut &mut dyn FnMut()) {
        work();
    }
    let (mut work, mut result) = (Some(work), None);
    let mut once: &mut dyn FnMut() = &mut || result = work.take().map(|work| work());
    let (foot, top) = (&raw mut fast_stack_foot, &raw mut fast_stack_top);
    // SAFETY: the linker sets that stack aside. The slow stack lies below it, so only the outermost call switches.
    unsafe {
        foot.write_volatile(MARK);
        asm!(
            "mov r4, sp", "cmp sp, {foot}", "movlo sp, {top}", "bl {call}", "mov sp, r4",
            foot = in(reg) foot, top = in(reg) top, call = sym call, in("r0") &mut once, out("r4") _, clobber_abi("C"),
        );
        assert!(foot.read_volatile() == MARK, "the fast stack overflowed");
    }
    result.expect("the work has run")
}

/// What `work` gives, and the cycles that it takes. A frame is 280,896. It uses timers 2 and 3.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, u32) {
    /// Each timer has its count and then its control.
    const TIMERS: *mut u16 = 0x0400_0108_usize as _;
    const ON: u16 = 0x80;
    const COUNTS_OVERFLOWS: u16 = 4;
    // SAFETY: these are the timers' registers. A timer starts from zero when it is switched on.
    unsafe {
        TIMERS.add(3).write_volatile(0);
        TIMERS.add(3).write_volatile(ON | COUNTS_OVERFLOWS);
        TIMERS.add(1).write_volatile(ON);
    }
    let result = work();
    // SAFETY: as above.
    let [low, high] = unsafe {
        TIMERS.add(1).write_volatile(0);
        [TIMERS.read_volatile(), TIMERS.add(2).read_volatile()]
    };
    (result, u32::from(high) << 16 | u32::from(low))
}

/// Writes text to mGBA's log, an entry for each line. A real console ignores it.
pub fn log(text: fmt::Arguments<'_>) {
    let mut entry = LogEntry { length: 0 };
    // SAFETY: this address is mGBA's switch for its log, and is unused on a console.
    unsafe { (0x04ff_f780_usize as *mut u16).write_volatile(0xc0de) };
    let _ = writeln!(entry, "{text}");
}

struct LogEntry {
    length: usize,
}

impl Write for LogEntry {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const TEXT: *mut u8 = 0x04ff_f600_usize as _;
        const LONGEST: usize = 255;
        const SEND: *mut u16 = 0x04ff_f700_usize as _;
        const AS_INFORMATION: u16 = 0x103;
        for byte in text.bytes() {
            if byte == b'\n' || self.length == LONGEST {
                // SAFETY: mGBA prints the text and clears it.
                unsafe { SEND.write_volatile(AS_INFORMATION) };
                self.length = 0;
            }
            if byte != b'\n' {
                // SAFETY: it is within mGBA's room for the text.
                unsafe { TEXT.add(self.length).write_volatile(byte) };
                self.length += 1;
            }
        }
        Ok(())
    }
}
