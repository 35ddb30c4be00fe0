//! The messages of `gakgae/docs/protocol.md`.

use crate::credentials::{Code, Token, TokenHash};
use crate::invitation::Invitation;
use crate::refusal::{Refusal, bad_message};
use crate::typed;
use gakgae::{Action, View};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const MAX_MESSAGE_BYTES: usize = 1024;

/// Stays with a player for the life of the room.
pub type PlayerId = u64;

pub enum Request {
    Enter(Entry),
    Command(Command),
    Ping,
}

/// A way to get a seat. A `code` is `None` if no room could have it.
pub enum Entry {
    Create { name: String },
    Join { code: Option<Code>, name: String, token: Option<Token> },
    Resume { code: Option<Code>, token: TokenHash },
}

/// What a seated player asks of the room.
pub enum Command {
    Start { revision: u64, skip_away: SkipAway },
    Rename { name: String },
    Remove { player: PlayerId },
    Act { revision: u64, action: Action },
    Withdraw { revision: u64, player: PlayerId },
    Stop { revision: u64 },
    Rematch { revision: u64, skip_away: SkipAway },
    Reopen { revision: u64 },
    Leave,
}

/// Whom the host has agreed to deal without, if they are away.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum SkipAway {
    All(bool),
    These(Vec<PlayerId>),
}

impl SkipAway {
    pub fn allows(&self, id: PlayerId) -> bool {
        match self {
            SkipAway::All(allowed) => *allowed,
            SkipAway::These(ids) => ids.contains(&id),
        }
    }

    pub fn names_them(&self) -> bool {
        matches!(self, SkipAway::These(_))
    }
}

/// A message's id, which even a refusal carries back, and what it asks.
pub fn parse(text: &str) -> (Option<u32>, Result<Request, Refusal>) {
    let Ok(message @ Value::Object(_)) = serde_json::from_str(text) else {
        return (None, Err(bad_message("a message is one JSON object")));
    };
    match Option::<u32>::deserialize(&message["id"]) {
        Ok(id) => (id, request(&message)),
        Err(_) => (None, Err(bad_message("id must be a whole number from 0 to 4294967295"))),
    }
}

fn request(message: &Value) -> Result<Request, Refusal> {
    use {Command::*, Entry::*};
    let number = |field, cause| Value::as_u64(&message[field]).ok_or(bad_message(cause));
    let text = |field, cause| Value::as_str(&message[field]).ok_or(bad_message(cause));
    let revision = || number("revision", "revision must be that of the last state");
    let code = || text("code", "code must be text").map(typed::code);
    let token = || text("token", "token must be text").map(TokenHash::of);
    let skip_away = || match &message["skipAway"] {
        Value::Null => Ok(SkipAway::All(false)),
        given => SkipAway::deserialize(given)
            .or(Err(bad_message("skipAway must be true, false or a list of ids"))),
    };
    let player = || number("player", "player must be an id");
    let new_token = || match &message["newToken"] {
        Value::Null => Ok(None),
        given => given
            .as_str()
            .and_then(Token::parse)
            .map(Some)
            .ok_or(bad_message("newToken must be 64 hex digits")),
    };
    let name = || match message["name"] {
        Value::Null => Ok(String::new()),
        _ => typed::name(text("name", "name must be text")?),
    };
    let action = || {
        let malformed = bad_message("action must be a play, discard, take, special or pass");
        Action::deserialize(&message["action"]).or(Err(malformed))
    };
    Ok(match text("type", "a message needs a type")? {
        "create" => Request::Enter(Create { name: name()? }),
        "join" => Request::Enter(Join { code: code()?, name: name()?, token: new_token()? }),
        "resume" => Request::Enter(Resume { code: code()?, token: token()? }),
        "start" => Request::Command(Start { revision: revision()?, skip_away: skip_away()? }),
        "rename" => Request::Command(Rename { name: name()? }),
        "remove" => Request::Command(Remove { player: player()? }),
        "act" => Request::Command(Act { revision: revision()?, action: action()? }),
        "withdraw" => Request::Command(Withdraw { revision: revision()?, player: player()? }),
        "stop" => Request::Command(Stop { revision: revision()? }),
        "rematch" => Request::Command(Rematch { revision: revision()?, skip_away: skip_away()? }),
        "reopen" => Request::Command(Reopen { revision: revision()? }),
        "leave" => Request::Command(Leave),
        "ping" => Request::Ping,
        _ => return Err(bad_message("version 1 has no message of this type")),
    })
}

/// A server message, with the id of the message that it answers.
#[derive(Serialize)]
struct Envelope<'a> {
    #[serde(flatten)]
    message: Message<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message<'a> {
    Joined {
        code: Code,
        player: PlayerId,
        #[serde(skip_serializing_if = "Option::is_none")]
        token: Option<Token>,
        invitation: Invitation,
    },
    State(Box<State<'a>>),
    Ok,
    Error(Refusal),
    Pong,
    Bye(Refusal),
}

impl Message<'_> {
    pub fn into_json(self, id: Option<u32>) -> String {
        serde_json::to_string(&Envelope { message: self, id }).expect("a message is plain data")
    }
}

/// The room as one player may see it. The game enters only as that seat's `View`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State<'a> {
    pub code: Code,
    pub revision: u64,
    pub phase: Phase,
    pub game: u64,
    pub you: PlayerId,
    pub host: PlayerId,
    pub players: Vec<Listing<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Listing<'a>>,
    pub view: Option<View>,
    pub events_from: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

#[derive(Serialize)]
pub struct Listing<'a> {
    pub id: PlayerId,
    pub name: &'a str,
    pub presence: Presence,
    /// Away for so long that the others should not have to wait.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub overdue: bool,
    /// Away, and the host has already gone on without them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub excused: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    Here,
    Away,
    Left,
}
