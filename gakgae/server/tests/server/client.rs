//! A phone, and a table of them.

use crate::process::Server;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The arguments, with every clock that they do not set put out of a slow machine's reach.
pub fn unhurried(args: &str) -> String {
    let clocks = ["--silence", "--unseated", "--host-grace", "--away-grace", "--max-message-rate"];
    let unset = clocks.iter().filter(|clock| !args.contains(*clock));
    unset.fold(format!("--log debug {args}"), |args, clock| format!("{args} {clock} 100000"))
}

pub fn server(args: &str) -> Server {
    Server::with_args(&unhurried(args))
}

/// Tells a server with `--stopwatch` how many seconds have passed since it started.
pub fn set_time(server: &Server, seconds: u64) {
    let draft = server.data().join("stopwatch.new");
    std::fs::write(&draft, seconds.to_string()).unwrap();
    std::fs::rename(draft, server.data().join("stopwatch")).unwrap();
}

/// Polls until the condition holds.
pub async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !condition().await {
            sleep(Duration::from_millis(100)).await;
        }
    };
    timeout(PATIENCE, polling).await.expect("the condition never held");
}

pub async fn tcp(server: &Server) -> TcpStream {
    TcpStream::connect(("127.0.0.1", server.port)).await.unwrap()
}

/// The head and body of an answer. Each of `headers` ends with CRLF.
pub async fn get(server: &Server, path: &str, headers: &str) -> (String, Vec<u8>) {
    let mut stream = tcp(server).await;
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut answer = Vec::new();
    // A refusal may end in a reset, after its text.
    let _ = timeout(PATIENCE, stream.read_to_end(&mut answer)).await.unwrap();
    let head = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").expect("an HTTP answer");
    (String::from_utf8_lossy(&answer[..head + 2]).into(), answer[head + 4..].into())
}

pub async fn status(server: &Server, path: &str) -> u16 {
    get(server, path, "").await.0[9..12].parse().unwrap()
}

pub fn with(mut message: Value, field: &str, value: impl Into<Value>) -> Value {
    message[field] = value.into();
    message
}

pub trait Wire: AsyncRead + AsyncWrite + Unpin {}
impl<T: AsyncRead + AsyncWrite + Unpin> Wire for T {}

pub struct Phone {
    pub socket: WebSocketStream<Box<dyn Wire>>,
    /// The latest `state`.
    pub state: Value,
    /// The current game's events, joined as the protocol says.
    pub events: Vec<Value>,
    pub joined: Value,
    /// Every message received.
    pub heard: Vec<Value>,
}

impl Phone {
    pub fn new(socket: WebSocketStream<Box<dyn Wire>>) -> Phone {
        Phone { socket, state: Value::Null, events: vec![], joined: Value::Null, heard: vec![] }
    }

    pub async fn over(
        wire: impl Wire + 'static,
        port: u16,
        headers: &[(&'static str, &str)],
    ) -> Result<Phone, Error> {
        let mut request = format!("ws://127.0.0.1:{port}/v1/ws").into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let (socket, _) = client_async(request, Box::new(wire) as Box<dyn Wire>).await?;
        Ok(Phone::new(socket))
    }

    pub async fn with_headers(
        server: &Server,
        headers: &[(&'static str, &str)],
    ) -> Result<Phone, Error> {
        Phone::over(tcp(server).await, server.port, headers).await
    }

    pub async fn connect(server: &Server) -> Phone {
        Phone::with_headers(server, &[]).await.unwrap()
    }

    /// A new connection that has a seat and its first state.
    pub async fn seated(server: &Server, entry: Value) -> Phone {
        Phone::connect(server).await.enter(entry).await
    }

    pub async fn host(server: &Server) -> Phone {
        Phone::seated(server, json!({"type": "create"})).await
    }

    pub async fn enter(mut self, entry: Value) -> Phone {
        self.joined = self.ask(entry.clone()).await;
        assert_eq!(self.joined["type"], "joined", "{}", self.joined);
        if entry["type"] == "resume" {
            self.joined["token"] = entry["token"].clone();
        }
        assert_eq!(self.next().await["type"], "state");
        self
    }

    /// The message that joins this phone's room.
    pub fn invitation(&self) -> Value {
        json!({"type": "join", "code": self.joined["code"]})
    }

    /// The message that resumes this phone's seat.
    pub fn resume(&self) -> Value {
        json!({"type": "resume", "code": self.joined["code"], "token": self.joined["token"]})
    }

    /// Gives up the seat.
    pub async fn leave(mut self) {
        self.ok(json!({"type": "leave"})).await;
        self.dismissed("left").await;
    }

    /// A message that answers the latest state.
    pub fn message(&self, kind: &str) -> Value {
        json!({"type": kind, "revision": self.state["revision"]})
    }

    pub fn action(&self, action: &Value) -> Value {
        json!({"type": "act", "revision": self.state["revision"], "action": action})
    }

    pub fn first_legal(&self) -> Value {
        self.action(&self.state["view"]["legalActions"][0])
    }

    pub fn presence(&self) -> Vec<&str> {
        let players = self.state["players"].as_array().unwrap();
        players.iter().map(|player| player["presence"].as_str().unwrap()).collect()
    }

    /// The ids in the state's `players` or `waiting`.
    pub fn ids(&self, list: &str) -> Vec<u64> {
        let players = self.state[list].as_array().into_iter().flatten();
        players.map(|player| player["id"].as_u64().unwrap()).collect()
    }

    pub async fn send(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn next(&mut self) -> Value {
        let message: Value = loop {
            match timeout(PATIENCE, self.socket.next()).await.expect("nothing came") {
                Some(Ok(Message::Text(text))) => break serde_json::from_str(&text).unwrap(),
                Some(Ok(Message::Ping(_))) => {}
                other => panic!("expected a message, but got {other:?}"),
            }
        };
        if message["type"] == "state" {
            self.events.truncate(message["eventsFrom"].as_u64().unwrap() as usize);
            self.events.extend(message["view"]["events"].as_array().cloned().unwrap_or_default());
            self.state = message.clone();
        }
        self.heard.push(message.clone());
        message
    }

    /// The next message that is not a state.
    pub async fn answer(&mut self) -> Value {
        loop {
            let message = self.next().await;
            if message["type"] != "state" {
                return message;
            }
        }
    }

    pub async fn ask(&mut self, message: impl ToString) -> Value {
        self.send(message).await;
        self.answer().await
    }

    pub async fn ok(&mut self, message: Value) {
        assert_eq!(self.ask(&message).await, json!({"type": "ok"}), "{message}");
    }

    pub async fn refused(&mut self, message: impl ToString, code: &str) {
        let answer = self.ask(message.to_string()).await;
        assert_eq!(
            (&answer["type"], &answer["code"]),
            (&json!("error"), &json!(code)),
            "{}",
            message.to_string()
        );
        assert_ne!(answer["message"].as_str().unwrap(), "");
    }

    /// Expects a `bye`, and then the close.
    pub async fn dismissed(&mut self, code: &str) {
        let bye = self.answer().await;
        assert_eq!((&bye["type"], &bye["code"]), (&json!("bye"), &json!(code)));
        let close = timeout(PATIENCE, self.socket.next()).await.unwrap();
        assert!(!matches!(close, Some(Ok(Message::Text(_)))), "{close:?} came after bye");
    }

    pub async fn until(&mut self, condition: impl Fn(&Phone) -> bool) {
        while !condition(self) {
            assert_eq!(self.next().await["type"], "state");
        }
    }
}

/// Phones in seat order, each up to date.
pub struct Table(pub Vec<Phone>);

impl Table {
    pub async fn lobby(server: &Server, players: usize) -> Table {
        let mut phones = vec![Phone::host(server).await];
        for _ in 1..players {
            phones.push(Phone::seated(server, phones[0].invitation()).await);
        }
        Table::gathered(phones).await
    }

    pub async fn playing(server: &Server, players: usize) -> Table {
        let mut table = Table::lobby(server, players).await;
        table.command("start").await;
        table
    }

    /// The same seats on new connections.
    pub async fn resumed(&self, server: &Server) -> Table {
        let mut phones = Vec::new();
        for phone in &self.0 {
            phones.push(Phone::seated(server, phone.resume()).await);
        }
        Table::gathered(phones).await
    }

    pub async fn gathered(mut phones: Vec<Phone>) -> Table {
        let everybody = vec!["here"; phones.len()];
        for phone in &mut phones {
            phone.until(|phone| phone.presence() == everybody).await;
        }
        Table(phones)
    }

    pub fn turn(&self) -> Option<usize> {
        self.0[0].state["view"]["turn"].as_u64().map(|seat| seat as usize)
    }

    /// What each seat knows, however its events came.
    pub fn knowledge(&self) -> Vec<Value> {
        let whole = |phone: &Phone| {
            let mut state = phone.state.clone();
            state["eventsFrom"] = json!(0);
            if state["view"].is_object() {
                state["view"]["events"] = json!(phone.events);
            }
            state
        };
        self.0.iter().map(whole).collect()
    }

    /// Sends a message that raises the revision, and waits for every seat to see that.
    pub async fn accept(&mut self, seat: usize, message: Value) {
        let revision = self.0[seat].state["revision"].as_u64().unwrap() + 1;
        self.0[seat].ok(message).await;
        assert_eq!(self.0[seat].state["revision"], revision, "the state comes before the ok");
        for phone in &mut self.0 {
            phone.until(|phone| phone.state["revision"] == revision).await;
        }
    }

    /// From seat 0.
    pub async fn command(&mut self, kind: &str) {
        self.accept(0, self.0[0].message(kind)).await;
    }

    pub async fn step(&mut self) {
        let seat = self.turn().unwrap();
        self.accept(seat, self.0[seat].first_legal()).await;
    }

    /// Plays to the end with only some of the seats' phones.
    pub async fn finish_among_the_rest(&mut self) {
        let latest = self.0.iter().filter_map(|phone| phone.state["revision"].as_u64()).max();
        for phone in &mut self.0 {
            phone.until(|phone| phone.state["revision"].as_u64() == latest).await;
        }
        while let Some(seat) = self.turn() {
            let phone =
                self.0.iter().position(|phone| phone.state["view"]["seat"] == seat).unwrap();
            self.accept(phone, self.0[phone].first_legal()).await;
        }
    }

    pub async fn finish(&mut self) {
        while self.turn().is_some() {
            self.step().await;
        }
    }
}
