//! Fuzzes the reader of RenjuNet's .rif databases.

#![no_main]

/// Every input starts with this, so that it is recognised as this format.
const SIGNATURE: &[u8] = b"<database>";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[SIGNATURE, bytes].concat());
});
