//! A static Linux program with no C library. The tape is standard input.

use core::arch::asm;

/// The numbers of `read`, `write` and `exit`.
const CALLS: [usize; 3] = cfg_select! {
    target_arch = "aarch64" => [63, 64, 93],
    target_arch = "mips" => [4003, 4004, 4001],
    target_arch = "powerpc" => [3, 4, 1],
};

/// Gives nothing if the call failed.
///
/// # Safety
/// The arguments must be sound for that call.
unsafe fn call(number: usize, [a, b, c]: [usize; 3]) -> Option<usize> {
    let (result, failed): (usize, usize);
    // SAFETY: the kernel changes only registers that a C function may.
    unsafe {
        #[cfg(target_arch = "aarch64")]
        asm!("svc 0", "lsr x1, x0, 63", in("x8") number, inlateout("x0") a => result, inlateout("x1") b => failed, in("x2") c);
        #[cfg(target_arch = "mips")]
        asm!(
            "syscall",
            inlateout("$2") number => result, in("$4") a, in("$5") b, in("$6") c, lateout("$7") failed,
            lateout("$3") _, lateout("$8") _, lateout("$9") _, lateout("$10") _, lateout("$11") _, lateout("$12") _,
            lateout("$13") _, lateout("$14") _, lateout("$15") _, lateout("$24") _, lateout("$25") _,
        );
        #[cfg(target_arch = "powerpc")]
        asm!(
            "sc", "mfcr 4", "rlwinm 4, 4, 4, 31, 31",
            in("r0") number, inlateout("r3") a => result, inlateout("r4") b => failed, in("r5") c, clobber_abi("C"),
        );
    }
    (failed == 0).then_some(result)
}

pub fn load(room: &mut [u8]) -> usize {
    super::streams::fill(room, |room| {
        // SAFETY: the kernel writes within `room`.
        unsafe { call(CALLS[0], [0, room.as_mut_ptr() as usize, room.len()]) }.expect("the tape cannot be read")
    })
}

pub fn print(text: &[u8]) {
    // SAFETY: the kernel reads within `text`.
    unsafe { call(CALLS[1], [1, text.as_ptr() as usize, text.len()]) };
}

pub fn exit(code: i32) -> ! {
    loop {
        // SAFETY: it touches no memory.
        unsafe { call(CALLS[2], [code as usize, 0, 0]) };
    }
}

#[cfg_attr(target_arch = "mips", unsafe(export_name = "__start"))]
#[cfg_attr(not(target_arch = "mips"), unsafe(no_mangle))]
extern "C" fn _start() -> ! {
    crate::run(&mut ())
}
