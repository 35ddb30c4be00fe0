//! Every `error` and `bye`. The messages are fixed text, so none can carry a secret or echo input.

use serde::Serialize;
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Refusal {
    pub code: &'static str,
    message: Cow<'static, str>,
}

const fn refusal(code: &'static str, message: &'static str) -> Refusal {
    Refusal { code, message: Cow::Borrowed(message) }
}

pub const fn bad_message(cause: &'static str) -> Refusal {
    refusal("bad-message", cause)
}

pub const fn bad_name(cause: &'static str) -> Refusal {
    refusal("bad-name", cause)
}

pub const UNKNOWN_ROOM: Refusal = refusal("unknown-room", "no room has this code");
pub const ROOM_EXPIRED: Refusal = refusal("room-expired", "the room expired, or everybody left");
pub const ROOM_FULL: Refusal = refusal("room-full", "the room has five players");
pub const BAD_TOKEN: Refusal = refusal("bad-token", "no seat in the room has this token");
pub const TOO_MANY_GUESSES: Refusal =
    refusal("too-many-guesses", "too many wrong codes from this address: wait a minute");
pub const TOO_MANY_ROOMS: Refusal =
    refusal("too-many-rooms", "the server, or this address, has as many rooms as it may");
pub const RATE_LIMITED: Refusal = refusal("rate-limited", "this connection is sending too fast");
pub const NOT_SEATED: Refusal = refusal("not-seated", "create, join or resume first");
pub const ALREADY_SEATED: Refusal = refusal("already-seated", "this connection has a seat");
pub const NOT_HOST: Refusal = refusal("not-host", "only the host may do this");
pub const WRONG_ROOM_PHASE: Refusal =
    refusal("wrong-room-phase", "the room is not in the phase that this message needs");
pub const TOO_FEW_PLAYERS: Refusal = refusal("too-few-players", "a game needs two players");
pub const PLAYERS_AWAY: Refusal =
    refusal("players-away", "somebody is away: wait for them, or deal without them with skipAway");
pub const UNKNOWN_PLAYER: Refusal =
    refusal("unknown-player", "nobody else in the room has this id");
pub const NOT_PLAYING: Refusal = refusal("not-playing", "that player holds no cards in this game");
pub const STALE: Refusal = refusal("stale", "the room has changed since that revision");
pub const STORAGE_FAILED: Refusal =
    refusal("storage-failed", "the server could not write to its disk, so nothing changed");

pub const LEFT: Refusal = refusal("left", "you gave up the seat");
pub const REMOVED: Refusal = refusal("removed", "the host removed you from the room");
pub const REPLACED: Refusal = refusal("replaced", "the seat was resumed on another connection");
pub const TOO_MANY_CONNECTIONS: Refusal = refusal(
    "too-many-connections",
    "the server, or this address, has as many connections as it may",
);
pub const MESSAGE_TOO_LARGE: Refusal = refusal("message-too-large", "a message may be 1,024 bytes");
pub const SILENT: Refusal = refusal("timeout", "nothing arrived from this connection for too long");
pub const NEVER_SEATED: Refusal = refusal("timeout", "this connection took no seat");
pub const SHUTTING_DOWN: Refusal = refusal("shutting-down", "the server is stopping");

/// The library's refusals of an action name no card.
impl From<gakgae::Error> for Refusal {
    fn from(error: gakgae::Error) -> Refusal {
        Refusal { code: error.code().as_str(), message: error.message().to_owned().into() }
    }
}
