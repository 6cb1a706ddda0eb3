#![no_main]

use dollygrip_fuzz::{level, stored};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| level::check(bytes));
libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], size: usize, most: usize, seed: u32| {
    stored::mutate(room, size, most, seed, level::specimen)
});
