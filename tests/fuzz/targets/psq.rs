//! Piskvork's .psq.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wuzi::check_record(&[b"Piskvorky 1", bytes].concat());
});
