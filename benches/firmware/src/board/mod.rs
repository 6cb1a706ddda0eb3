//! For each kind of machine: how the program starts, gets its tape, prints and ends.

cfg_select! {
    gba => {
        mod gba;

        pub use gba::{exit, say, tape};
    }
    _ => {
        #[cfg(target_arch = "arm")]
        mod cortex_m;
        #[cfg(all(target_arch = "arm", target_has_atomic = "32"))]
        mod meter;
        #[cfg(target_arch = "riscv32")]
        mod riscv;
        mod streams;

        #[cfg_attr(any(target_arch = "arm", target_arch = "riscv32"), path = "semihosted.rs")]
        #[cfg_attr(any(target_arch = "aarch64", target_arch = "mips", target_arch = "powerpc"), path = "linux.rs")]
        #[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
        #[cfg_attr(target_arch = "x86_64", path = "native.rs")]
        mod io;

        pub use io::exit;
        pub use streams::{say, tape};
    }
}
