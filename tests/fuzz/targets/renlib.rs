//! Fuzzes the reader of RenLib's .lib files.

#![no_main]

/// Every input starts with this, so that it is recognised as this format.
const SIGNATURE: &[u8] = b"\xffRenLib\xff";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[SIGNATURE, bytes].concat());
});
