//! The start of a RISC-V board.

core::arch::global_asm!(
    ".section .text.start, \"ax\"",
    ".global _start",
    "_start:",
    "la sp, stack_top",
    "la t0, 1f",
    "csrw mtvec, t0",
    "tail {start}",
    ".balign 4",
    "1: tail {fault}",
    start = sym start,
    fault = sym fault,
);

extern "C" fn start() -> ! {
    crate::run(&mut ())
}

extern "C" fn fault() -> ! {
    crate::fail(format_args!("the CPU took a trap"))
}
