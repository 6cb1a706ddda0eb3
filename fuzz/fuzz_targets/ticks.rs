#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dollygrip_fuzz::ticks::check(bytes));
