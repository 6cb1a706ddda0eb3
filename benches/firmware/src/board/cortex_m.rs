//! The vector table of a Cortex-M. The linker script puts the stack pointer before it.

#[unsafe(link_section = ".vectors")]
#[used]
static VECTORS: [extern "C" fn(); 15] = {
    let mut vectors = [fault as extern "C" fn(); 15];
    vectors[0] = _start;
    #[cfg(target_has_atomic = "32")]
    {
        vectors[14] = super::meter::on_systick;
    }
    vectors
};

/// Only the Cortex-M4, which is the one with atomics, is on a board that has the meter's timer.
#[unsafe(no_mangle)]
extern "C" fn _start() {
    #[cfg(target_has_atomic = "32")]
    crate::run(&mut super::meter::Counts::start(super::io::argument(1).is_some()));
    #[cfg(not(target_has_atomic = "32"))]
    crate::run(&mut ());
}

extern "C" fn fault() {
    crate::fail(format_args!("the CPU took a fault"))
}
