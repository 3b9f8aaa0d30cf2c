//! Fuzzes the detection of formats and encodings, and the readers that need no signature: those of
//! move text, links, opening lists, .pos files and libraries with no header.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(bytes);
});
