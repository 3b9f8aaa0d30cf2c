//! SGF, in any encoding.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[b"(;", bytes].concat());
});
