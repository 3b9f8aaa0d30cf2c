//! Fuzzes the reader of C5 records.

#![no_main]

/// Every input starts with this, so that it is recognised as this format.
const SIGNATURE: &[u8] = b"{[C5]";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[SIGNATURE, bytes].concat());
});
