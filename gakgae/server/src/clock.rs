//! The server's time.

use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant, SystemTime};

/// Time since 1970.
pub type Time = Duration;

/// If set, this file says how many seconds have passed since the start, so that a test decides.
pub static STOPWATCH: OnceLock<PathBuf> = OnceLock::new();

/// The system's time at the start, plus a steady count: setting the clock expires no room.
pub fn now() -> Time {
    static START: LazyLock<(Time, Instant)> =
        LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now()));
    let Some(file) = STOPWATCH.get() else {
        return START.0 + START.1.elapsed();
    };
    let seconds = std::fs::read_to_string(file).ok().and_then(|text| text.parse().ok());
    START.0 + Duration::from_secs(seconds.unwrap_or(0))
}
