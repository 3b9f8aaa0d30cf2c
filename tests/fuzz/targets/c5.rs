//! C5.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[b"{[C5]", bytes].concat());
});
