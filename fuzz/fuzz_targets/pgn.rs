//! Any bytes read as records, and written again as PGN.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| janggi_fuzz::check_records(bytes, janggi::Format::Pgn));
