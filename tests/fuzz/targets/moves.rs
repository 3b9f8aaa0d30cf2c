//! Move text, libraries with no header, and the telling of formats and encodings.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(bytes);
});
