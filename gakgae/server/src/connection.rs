//! One WebSocket: a message in, its answer out, and the room's state whenever it changes.

use crate::app::App;
use crate::clock::{Time, now};
use crate::invitation::Site;
use crate::limits::{Address, Allowance};
use crate::protocol::{self, Entry, Message, Request};
use crate::refusal::{self, Refusal, bad_message};
use crate::rooms::Seat;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, close_code};
use std::time::Duration;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

/// How many messages may be refused for their rate before the connection is closed.
const STRIKES: Allowance = Allowance::new(100, Duration::from_secs(1));
/// How long a client gets to take its `bye`.
const LINGER: Duration = Duration::from_secs(1);

enum End {
    /// The client has gone, or takes nothing more.
    Lost,
    Bye(Refusal),
}

struct Connection<'a> {
    app: &'a App,
    socket: WebSocket,
    address: Address,
    site: Site,
    seat: Option<Seat>,
    rate: Allowance,
    strikes: Allowance,
    opened_at: Time,
    heard_at: Time,
}

pub async fn run(app: &App, socket: WebSocket, address: Address, site: Site) {
    let Some(permit) = app.connections.enter(Some(address)) else {
        return close(socket, End::Bye(refusal::TOO_MANY_CONNECTIONS)).await;
    };
    let per_second = app.config.max_message_rate as u32;
    let mut connection = Connection {
        app,
        socket,
        address,
        site,
        seat: None,
        rate: Allowance::new(2 * per_second, Duration::from_secs(1) / per_second),
        strikes: STRIKES,
        opened_at: now(),
        heard_at: now(),
    };
    let Err(end) = connection.serve().await;
    if let Some(seat) = connection.seat {
        let silent = matches!(&end, End::Bye(reason) if *reason == refusal::SILENT);
        seat.release(if silent { connection.heard_at } else { now() }).await;
    }
    drop(permit);
    close(connection.socket, end).await;
}

async fn close(mut socket: WebSocket, end: End) {
    let farewell = async {
        let mut unread = false;
        if let End::Bye(reason) = end {
            tracing::debug!(reason = reason.code, "closing a connection");
            unread = reason == refusal::MESSAGE_TOO_LARGE;
            let frame = CloseFrame { code: close_code::NORMAL, reason: reason.code.into() };
            socket.send(Frame::text(Message::Bye(reason).into_json(None))).await?;
            socket.send(Frame::Close(Some(frame))).await?;
        }
        // Closing with input unread resets the connection, which can lose what was just sent.
        while let Some(Ok(_)) = socket.recv().await {}
        if unread {
            sleep(LINGER).await;
        }
        Ok::<(), axum::Error>(())
    };
    let _ = timeout(LINGER, farewell).await;
}

impl Connection<'_> {
    async fn serve(&mut self) -> Result<std::convert::Infallible, End> {
        let beat = self.app.config.silence.min(self.app.config.unseated * 4) / 8;
        let mut heartbeat = interval_at(Instant::now() + beat, beat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = std::pin::pin!(self.app.stopping.cancelled());
        loop {
            let changed = async {
                match &self.seat {
                    Some(seat) => seat.link.changed.notified().await,
                    None => std::future::pending().await,
                }
            };
            // Only the waiting is raced. A handler runs to its end, so no write is ever abandoned.
            tokio::select! {
                biased;
                () = &mut stopping => return Err(End::Bye(refusal::SHUTTING_DOWN)),
                () = changed => self.catch_up().await?,
                frame = self.socket.recv() => self.receive(frame).await?,
                _ = heartbeat.tick() => self.check_pulse().await?,
            }
            if let Some(reason) = self.seat.as_ref().and_then(|seat| seat.link.bye.get()) {
                return Err(End::Bye(reason.clone()));
            }
        }
    }

    async fn check_pulse(&mut self) -> Result<(), End> {
        let config = &self.app.config;
        let quiet = now() - self.heard_at;
        if quiet >= config.silence {
            Err(End::Bye(refusal::SILENT))
        } else if self.seat.is_none() && now() - self.opened_at >= config.unseated {
            Err(End::Bye(refusal::NEVER_SEATED))
        } else if quiet >= config.silence / 4 {
            self.send(Frame::Ping(Default::default())).await
        } else {
            Ok(())
        }
    }

    async fn receive(&mut self, frame: Option<Result<Frame, axum::Error>>) -> Result<(), End> {
        let frame =
            frame.ok_or(End::Lost)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => End::Bye(refusal::MESSAGE_TOO_LARGE),
                _ => End::Lost,
            })?;
        self.heard_at = now();
        let allowed = self.rate.spend(self.heard_at);
        if !allowed && !self.strikes.spend(self.heard_at) {
            return Err(End::Bye(refusal::RATE_LIMITED));
        }
        let (id, request) = match frame {
            Frame::Text(text) => protocol::parse(&text),
            Frame::Binary(_) => (None, Err(bad_message("a message is text, not binary"))),
            Frame::Ping(_) | Frame::Pong(_) => return Ok(()),
            Frame::Close(_) => return Err(End::Lost),
        };
        // A write holds copies of its room. Unless boxed, they would enlarge every idle connection.
        let answer = match (if allowed { request } else { Err(refusal::RATE_LIMITED) }, &self.seat)
        {
            (Err(refusal), _) => Err(refusal),
            (Ok(Request::Ping), _) => Ok(Message::Pong),
            (Ok(Request::Enter(entry)), None) => Box::pin(self.enter(entry)).await,
            (Ok(Request::Enter(_)), Some(_)) => Err(refusal::ALREADY_SEATED),
            (Ok(Request::Command(_)), None) => Err(refusal::NOT_SEATED),
            (Ok(Request::Command(command)), Some(seat)) => {
                let outcome = Box::pin(self.app.rooms.obey(seat, command)).await;
                // Both `ok` and `stale` promise that the state has been sent.
                self.catch_up().await?;
                outcome.map(|()| Message::Ok)
            }
        };
        let answer = answer.unwrap_or_else(|refusal| {
            tracing::debug!(code = refusal.code, "refused a message");
            Message::Error(refusal)
        });
        self.send(Frame::text(answer.into_json(id))).await?;
        // Time spent waiting for the disk was not the client's silence.
        self.heard_at = now();
        Ok(())
    }

    async fn enter(&mut self, entry: Entry) -> Result<Message<'static>, Refusal> {
        let (seat, token) = self.app.rooms.enter(entry, self.address).await?;
        let Seat { code, player, .. } = *self.seat.insert(seat);
        Ok(Message::Joined { code, player, token, invitation: self.site.invite(code) })
    }

    async fn catch_up(&mut self) -> Result<(), End> {
        if let Some(seat) = &mut self.seat
            && let Some(state) = seat.news().await
        {
            self.send(Frame::text(state)).await?;
        }
        Ok(())
    }

    async fn send(&mut self, frame: Frame) -> Result<(), End> {
        match timeout(self.app.config.silence, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Lost),
        }
    }
}
