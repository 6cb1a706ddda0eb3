#![no_main]

use dollygrip_fuzz::{snapshot, stored};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| snapshot::check(bytes));
libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], size: usize, most: usize, seed: u32| {
    stored::mutate(room, size, most, seed, snapshot::specimen)
});
