//! PlayOK's records.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[b"[Event \"?\"]\n", bytes].concat());
});
