//! Fuzzes the reader of RenLib's text boards.

#![no_main]

/// Every input starts with this, so that it is recognised as this format.
const SIGNATURE: &[u8] = b"-- Text board --\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[SIGNATURE, bytes].concat());
});
