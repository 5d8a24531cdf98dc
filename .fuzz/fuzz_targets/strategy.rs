//! Any strategy file is refused or verified, without a panic or a hang.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = cowbell_solver::verify_strategy(bytes, |_| ());
});
