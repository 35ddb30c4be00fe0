//! The server's time.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// Time since 1970.
pub type Time = Duration;

/// The system's time at the start, plus a steady count: setting the clock expires no room.
pub fn now() -> Time {
    static START: LazyLock<(Time, Instant)> =
        LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now()));
    START.0 + START.1.elapsed()
}
