//! A Game Boy Advance, which `run-gba.c` runs. The tape follows the program in the cartridge.

use core::hint::black_box;

use dollygrip_core::View;
use dollygrip_gba::{on_fast_stack, timed};

pub use dollygrip_gba::log as say;

use crate::Meter;

/// The tape's length is a word. A spare byte then puts it at an odd address, as on every board.
pub fn tape() -> &'static [u8] {
    unsafe extern "C" {
        static rom_end: u32;
    }
    // SAFETY: `scripts/cross` puts those after the program. The compiler is not to know that `rom_end` is one word.
    unsafe {
        let length = black_box(&raw const rom_end);
        core::slice::from_raw_parts(length.cast::<u8>().add(5), length.read() as usize)
    }
}

pub fn exit(code: i32) -> ! {
    loop {
        say(format_args!("exit {code}"));
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    check_routines();
    crate::run(&mut Cycles::default())
}

/// Whole ticks, with the dozen or so instructions that call them.
#[derive(Default)]
struct Cycles {
    total: u64,
    worst: u32,
    over_a_frame: u32,
}

impl Meter for Cycles {
    fn tick(&mut self, work: &mut dyn FnMut() -> View) -> View {
        const FRAME: u32 = 280_896;
        // SAFETY: a tick may take 6 KiB of stack, which `stack.tick` counts.
        let (view, cycles) = unsafe { on_fast_stack(|| timed(work)) };
        self.total += u64::from(cycles);
        self.worst = self.worst.max(cycles);
        self.over_a_frame += u32::from(cycles > FRAME);
        view
    }

    fn report(&self) {
        let Self { total, worst, over_a_frame } = self;
        say(format_args!("cycles {total}\nworst {worst}\nover_a_frame {over_a_frame}"));
    }
}

/// Holds `gba/src/routines.s` to arithmetic, at edges that a tape may not reach.
fn check_routines() {
    let edges = || (0..32).flat_map(|bit| [1 << bit, (1 << bit) + 1, u32::MAX >> bit]).map(black_box::<u32>);
    for n in edges() {
        assert!((n << n.leading_zeros()) >> n.leading_zeros() == n && n << n.leading_zeros() >= 1 << 31, "clz of {n}");
        for d in edges() {
            let (quotient, rest) = (black_box(n / d), black_box(n) % d);
            assert!(rest < d && u64::from(quotient) * u64::from(d) + u64::from(rest) == u64::from(n), "{n} / {d}");
        }
    }
    #[repr(align(4))]
    struct Aligned([u8; 80]);
    let source = Aligned(core::array::from_fn(|index| index as u8 + 1));
    for (start, length) in (0..2).flat_map(|start| (0..78).map(move |length| black_box((start, length)))) {
        let (mut copied, mut cleared) = (Aligned([0; _]), Aligned(source.0));
        copied.0[start..][..length].copy_from_slice(&source.0[start..][..length]);
        cleared.0[..length].fill(0);
        for (index, &byte) in source.0.iter().enumerate() {
            let copy = if (start..start + length).contains(&index) { byte } else { 0 };
            assert!(black_box(&copied).0[index] == copy, "a copy of {length} bytes from {start}");
            assert!(black_box(&cleared).0[index] == if index < length { 0 } else { byte }, "clearing {length} bytes");
        }
    }
    unsafe extern "C" {
        fn __aeabi_memmove4(to: *mut u8, from: *const u8, length: usize);
    }
    for (from, to, length) in (0..72).flat_map(|length| [(0, 8, length), (8, 0, length), (4, 4, length)]) {
        let mut moved = Aligned(source.0);
        let start = moved.0.as_mut_ptr();
        // SAFETY: both ranges are aligned, and within the array.
        unsafe { __aeabi_memmove4(start.add(to), start.add(from), length) };
        let expected = |index| source.0[if (to..to + length).contains(&index) { index + from - to } else { index }];
        assert!(moved.0 == core::array::from_fn(expected), "a move of {length} bytes from {from} to {to}");
    }
}
