//! Instructions, stack and a profile on QEMU's mps2-an386.
//!
//! Under `-icount shift=10` an instruction takes 1,024 ns of the board's time, so its 25 MHz timers count instructions.

use core::arch::{asm, naked_asm};
use core::hint::black_box;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU32};

use dollygrip_core::View;

use crate::{Meter, say};

/// Control, value and reload of the board's first timer. It counts down through 32 bits.
const TIMER: *mut u32 = 0x4000_0000_usize as _;
/// Control, reload and value of SysTick.
const SYSTICK: *mut u32 = 0xe000_e010_usize as _;
/// Timer counts in ten instructions.
const COUNTS_IN_TEN: u64 = 256;
/// A prime, so that it keeps step with no loop.
const INSTRUCTIONS_A_SAMPLE: u64 = 499;

const PAINT: u32 = 0xc5a3_7e19;
/// How far down the stack is painted for a tick, and for the rarer calls.
const DEPTHS: [usize; 2] = [16 << 10, 64 << 10];

static TICKING: AtomicBool = AtomicBool::new(false);
/// For each halfword of flash, how often a tick was found there.
static SAMPLES: [AtomicU32; 1 << 20] = [const { AtomicU32::new(0) }; _];

#[derive(Default)]
pub struct Counts {
    /// What measuring an empty call counts.
    overhead: u32,
    total: u64,
    worst: u32,
    tick_stack: usize,
    other_stack: usize,
}

impl Counts {
    pub fn start(profile: bool) -> Self {
        // SAFETY: these are the board's timers, which nothing else uses.
        unsafe {
            TIMER.add(2).write_volatile(u32::MAX);
            TIMER.write_volatile(1);
        }
        let overhead = measure(&mut || ()).0;
        // SAFETY: they do nothing.
        let nops = measure(&mut || unsafe { asm!(".rept 100", "nop", ".endr") }).0 - overhead;
        // A function with any body at all may also set up a frame.
        assert!((100..=103).contains(&nops), "100 instructions count as {nops}: run with -icount shift=10");
        if profile {
            // SAFETY: as above. 7 runs it from the CPU's clock, with interrupts.
            unsafe {
                SYSTICK.add(1).write_volatile((INSTRUCTIONS_A_SAMPLE * COUNTS_IN_TEN / 10) as u32);
                SYSTICK.write_volatile(7);
            }
        }
        Self { overhead, ..Self::default() }
    }
}

impl Meter for Counts {
    fn tick(&mut self, work: &mut dyn FnMut() -> View) -> View {
        let (view, instructions, stack) = measure_as(true, work);
        let instructions = instructions - self.overhead;
        self.total += u64::from(instructions);
        (self.worst, self.tick_stack) = (self.worst.max(instructions), self.tick_stack.max(stack));
        view
    }

    fn other(&mut self, work: &mut dyn FnMut()) {
        self.other_stack = self.other_stack.max(measure(work).1);
    }

    fn report(&self) {
        let Self { total, worst, tick_stack, other_stack, .. } = self;
        say(format_args!("instructions {total}\nworst {worst}\ntick_stack {tick_stack}\nother_stack {other_stack}"));
        say(format_args!("director {}", size_of::<dollygrip_core::Director>()));
        for (halfword, count) in SAMPLES.iter().map(|count| count.load(Relaxed)).enumerate().filter(|it| it.1 > 0) {
            say(format_args!("@{:x} {count}", 2 * halfword));
        }
    }
}

fn measure(work: &mut dyn FnMut()) -> (u32, usize) {
    let ((), instructions, stack) = measure_as(false, work);
    (instructions, stack)
}

/// What `work` gives, and the instructions and the bytes of stack that it takes. The room for its result is the caller's.
#[inline(never)]
fn measure_as<T>(ticking: bool, work: &mut dyn FnMut() -> T) -> (T, u32, usize) {
    let work = black_box(work);
    let top: *mut u32;
    let depth = DEPTHS[usize::from(!ticking)];
    // SAFETY: below the stack pointer there is only free RAM, and this function calls nothing while it paints or scans.
    unsafe {
        asm!("mov {}, sp", out(reg) top);
        let painted = (0..depth / 4).map(|word| top.byte_sub(depth).add(word));
        painted.clone().for_each(|word| word.write_volatile(PAINT));
        TICKING.store(ticking, Relaxed);
        let before = TIMER.add(1).read_volatile();
        let result = work();
        let counts = before.wrapping_sub(TIMER.add(1).read_volatile());
        TICKING.store(false, Relaxed);
        let untouched = painted.take_while(|word| word.read_volatile() == PAINT).count();
        assert!(untouched > 0, "a call took over {depth} bytes of stack");
        (result, ((u64::from(counts) * 10 + COUNTS_IN_TEN / 2) / COUNTS_IN_TEN) as u32, depth - 4 * untouched)
    }
}

/// Hands on the address that was interrupted, which is the seventh word that the CPU stacked.
#[unsafe(naked)]
pub extern "C" fn on_systick() {
    naked_asm!("ldr r0, [sp, #24]", "b {}", sym sample)
}

extern "C" fn sample(address: usize) {
    if let Some(count) = SAMPLES.get(address / 2).filter(|_| TICKING.load(Relaxed)) {
        count.store(count.load(Relaxed) + 1, Relaxed);
    }
}
