//! Many four-player rooms, each acting on a beat and checking that nothing acknowledged is lost.

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// The whole crowd comes from one address.
pub const SERVER_ARGS: &str = "--max-connections 100000 --max-connections-per-address 100000 \
    --max-rooms 25000 --max-rooms-per-address 25000";
const SEATS: usize = 4;

/// What the rooms report, and are told.
#[derive(Default)]
pub struct Board {
    pub port: AtomicU16,
    /// For each acknowledged action, from when it was sent until the last seat had its update.
    pub latencies: Mutex<Vec<Duration>>,
    pub acknowledged: AtomicUsize,
    /// How many times a room has had all of its seats connected: once at first, then once a return.
    pub gatherings: AtomicUsize,
    /// Returns at which an action that got no answer had taken effect, or had not.
    pub unanswered: [AtomicUsize; 2],
    done: AtomicBool,
}

pub struct Crowd {
    pub board: Arc<Board>,
    rooms: JoinSet<()>,
}

impl Crowd {
    /// Completes when every room is playing.
    pub async fn gather(port: u16, rooms: usize, beat: Duration) -> Crowd {
        let board = Arc::new(Board { port: port.into(), ..Board::default() });
        let mut crowd = Crowd { board, rooms: JoinSet::new() };
        let start = Instant::now();
        for index in 0..rooms {
            let first_beat = start + beat.mul_f64(index as f64 / rooms as f64);
            crowd.rooms.spawn(play(crowd.board.clone(), first_beat, beat));
            crowd.until(|board| board.gatherings.load(Relaxed) + 50 > index).await;
        }
        crowd.until(|board| board.gatherings.load(Relaxed) >= rooms).await;
        crowd
    }

    /// Fails as soon as a room does.
    pub async fn until(&mut self, condition: impl Fn(&Board) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !condition(&self.board) {
            assert!(self.rooms.try_join_next().is_none(), "a room failed");
            assert!(Instant::now() < deadline, "the rooms are stuck");
            sleep(Duration::from_millis(2)).await;
        }
    }

    /// Kills and restarts the server, and waits for every room to check itself and act again.
    pub async fn survive(&mut self, restart: impl FnOnce() -> u16) {
        let rooms = self.rooms.len();
        let gathered = self.board.gatherings.load(Relaxed);
        self.board.port.store(0, Relaxed);
        self.board.port.store(restart(), Relaxed);
        self.until(|board| board.gatherings.load(Relaxed) >= gathered + rooms).await;
        let acted = self.board.acknowledged.load(Relaxed);
        self.until(|board| board.acknowledged.load(Relaxed) >= acted + rooms).await;
    }

    pub async fn disperse(self) -> Arc<Board> {
        self.board.done.store(true, Relaxed);
        self.rooms.join_all().await;
        self.board
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Incoming {
    r#type: String,
    code: String,
    token: String,
    revision: u64,
    game: u64,
    view: Option<View>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    turn: Option<usize>,
    hand: Vec<Value>,
    legal_actions: Vec<Value>,
    events: Vec<Value>,
}

/// The connection broke.
struct Lost;

struct Phone {
    socket: WebSocketStream<TcpStream>,
    state: Incoming,
    /// Of the current game.
    events: Vec<u64>,
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Phone {
    async fn enter(port: u16, message: Value) -> Result<(Phone, Incoming), Lost> {
        let stream = TcpStream::connect(("127.0.0.1", port)).await.or(Err(Lost))?;
        stream.set_nodelay(true).or(Err(Lost))?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://127.0.0.1:{port}/v1/ws");
        let (socket, _) =
            client_async_with_config(url, stream, Some(config)).await.or(Err(Lost))?;
        let mut phone = Phone { socket, state: Incoming::default(), events: Vec::new() };
        phone.send(message).await?;
        let joined = phone.answer().await?;
        while phone.receive().await?.is_some() {}
        Ok((phone, joined))
    }

    async fn send(&mut self, message: Value) -> Result<(), Lost> {
        self.socket.send(Message::text(message.to_string())).await.or(Err(Lost))
    }

    /// The next message, or `None` after taking in a state.
    async fn receive(&mut self) -> Result<Option<Incoming>, Lost> {
        let message: Incoming = loop {
            if let Message::Text(text) = self.socket.next().await.ok_or(Lost)?.or(Err(Lost))? {
                break serde_json::from_str(&text).unwrap();
            }
        };
        match message.r#type.as_str() {
            "state" => {
                if message.game != self.state.game {
                    self.events.clear();
                }
                self.events.extend(message.view.iter().flat_map(|view| &view.events).map(digest));
                self.state = message;
                Ok(None)
            }
            "bye" if message.code == "timeout" => Err(Lost),
            "error" | "bye" => panic!("the server refused: {}", message.code),
            _ => Ok(Some(message)),
        }
    }

    async fn answer(&mut self) -> Result<Incoming, Lost> {
        loop {
            if let Some(answer) = self.receive().await? {
                return Ok(answer);
            }
        }
    }

    fn view(&self) -> &View {
        self.state.view.as_ref().expect("a game is dealt")
    }
}

/// A seat's last state before its connection broke.
struct Memory {
    revision: u64,
    game: u64,
    events: Vec<u64>,
    hand: Vec<Value>,
}

impl Memory {
    fn of(phone: Phone) -> Memory {
        let Incoming { revision, game, .. } = phone.state;
        Memory { revision, game, hand: phone.view().hand.clone(), events: phone.events }
    }

    /// The server sends a state before its `ok`, so this covers every acknowledged action.
    fn check(&self, phone: &Phone) {
        assert!(phone.state.revision >= self.revision, "an acknowledged action was lost");
        if phone.state.game == self.game {
            assert!(phone.events.starts_with(&self.events), "the game's history changed");
        }
        if phone.state.revision == self.revision {
            assert_eq!(phone.view().hand, self.hand, "a hand changed");
        }
    }
}

async fn play(board: Arc<Board>, mut next_beat: Instant, beat: Duration) {
    let opened = open(board.port.load(Relaxed)).await;
    let (mut phones, resumes) = opened.unwrap_or_else(|_| panic!("a room could not be opened"));
    loop {
        board.gatherings.fetch_add(1, Relaxed);
        let mut sent = None;
        let mut step = Ok(());
        while step.is_ok() {
            // A beat that passed while the room was busy is dropped; the rate achieved shows it.
            while next_beat < Instant::now() {
                next_beat += beat;
            }
            sleep_until(next_beat).await;
            if board.done.load(Relaxed) {
                return;
            }
            let revision = phones[0].state.revision;
            sent = Some(revision + 1);
            step = act(&board, &mut phones, revision).await;
        }
        let memories: Vec<Memory> = phones.into_iter().map(Memory::of).collect();
        phones = loop {
            let port = board.port.load(Relaxed);
            let seats = resumes
                .iter()
                .map(async |resume| Ok::<_, Lost>(Phone::enter(port, resume.clone()).await?.0));
            if port != 0
                && let Ok(phones) = try_join_all(seats).await
            {
                break phones;
            }
            sleep(Duration::from_millis(20)).await;
        };
        memories.iter().zip(&phones).for_each(|(memory, phone)| memory.check(phone));
        let revision = Some(phones[0].state.revision);
        assert!(revision <= sent, "the room has an action that nobody sent");
        board.unanswered[usize::from(revision < sent)].fetch_add(1, Relaxed);
    }
}

/// A dealt room, and the message that resumes each seat.
async fn open(port: u16) -> Result<(Vec<Phone>, Vec<Value>), Lost> {
    let (mut phones, mut resumes) = (Vec::new(), Vec::new());
    let mut entry = json!({"type": "create", "name": "바둑이"});
    for _ in 0..SEATS {
        let (phone, joined) = Phone::enter(port, entry).await?;
        entry = json!({"type": "join", "code": joined.code, "name": "누렁이"});
        resumes.push(json!({"type": "resume", "code": joined.code, "token": joined.token}));
        phones.push(phone);
    }
    ask(&mut phones, 0, json!({"type": "start", "revision": 0}), 1).await?;
    Ok((phones, resumes))
}

/// A random legal action, or a rematch once the game is over.
async fn act(board: &Board, phones: &mut [Phone], revision: u64) -> Result<(), Lost> {
    let turn = phones[0].view().turn;
    let message = turn.map_or(json!({"type": "rematch", "revision": revision}), |seat| {
        let View { legal_actions, hand, .. } = phones[seat].view();
        let action = &legal_actions[digest((revision, hand)) as usize % legal_actions.len()];
        json!({"type": "act", "revision": revision, "action": action})
    });
    let sent_at = Instant::now();
    ask(phones, turn.unwrap_or(0), message, revision + 1).await?;
    board.latencies.lock().unwrap().push(sent_at.elapsed());
    board.acknowledged.fetch_add(1, Relaxed);
    Ok(())
}

/// Completes when the sender has its `ok` and every seat has the state of `revision`.
async fn ask(
    phones: &mut [Phone],
    sender: usize,
    message: Value,
    revision: u64,
) -> Result<(), Lost> {
    phones[sender].send(message).await?;
    // Every seat reads to the end, so that what was on its way at a kill still counts as told.
    let mut outcome = phones[sender].answer().await.map(drop);
    for phone in phones {
        while phone.state.revision < revision {
            if phone.receive().await.is_err() {
                outcome = Err(Lost);
                break;
            }
        }
    }
    outcome
}
