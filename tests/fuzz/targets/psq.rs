//! Fuzzes the reader of Piskvork's .psq files.

#![no_main]

/// Every input starts with this, so that it is recognised as this format.
const SIGNATURE: &[u8] = b"Piskvorky 1";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[SIGNATURE, bytes].concat());
});
