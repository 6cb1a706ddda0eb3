#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dollygrip_fuzz::blend::check(bytes));
