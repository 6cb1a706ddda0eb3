#![no_main]

use dollygrip_fuzz::{recording, stored};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| recording::check(bytes));
libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], size: usize, most: usize, seed: u32| {
    stored::mutate(room, size, most, seed, recording::specimen)
});
