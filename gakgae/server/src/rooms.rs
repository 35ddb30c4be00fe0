//! Every room, by its code.

use crate::clock::{Time, now};
use crate::config::Config;
use crate::credentials::{Code, Token, TokenHash};
use crate::limits::{Address, Gate, Guesses, lock};
use crate::protocol::{Command, Entry, PlayerId};
use crate::record::{Newcomer, Record};
use crate::refusal::{self, Refusal};
use crate::room::{Link, Room, Sent};
use crate::store::{Change, Store, Stored};
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::task::JoinSet;

/// How long, and for how many rooms, a code is answered with `room-expired`.
const REMEMBER_ENDED: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MAX_ENDED: usize = 100_000;

/// Locked across a write to disk, so that a room's changes are stored in the order they are made.
type SharedRoom = Arc<tokio::sync::Mutex<Room>>;

pub struct Rooms {
    config: Arc<Config>,
    store: Store,
    gate: Gate,
    index: Mutex<Index>,
    guesses: Mutex<Guesses>,
}

#[derive(Default)]
struct Index {
    open: HashMap<Code, SharedRoom>,
    ended: HashSet<Code>,
    /// The same codes, oldest first.
    ended_at: VecDeque<(Code, Time)>,
}

impl Index {
    fn retire(&mut self, code: Code, at: Time) {
        self.ended.insert(code);
        self.ended_at.push_back((code, at));
    }

    fn forget_old(&mut self, now: Time) -> Vec<Code> {
        let old = self.ended_at.partition_point(|&(_, at)| at + REMEMBER_ENDED <= now);
        let excess = self.ended_at.len().saturating_sub(MAX_ENDED);
        let codes = self.ended_at.drain(..old.max(excess)).map(|(code, _)| code);
        codes.filter(|code| self.ended.remove(code)).collect()
    }
}

/// One connection's hold on a seat.
pub struct Seat {
    pub code: Code,
    pub player: PlayerId,
    pub link: Arc<Link>,
    room: SharedRoom,
    sent: Sent,
}

impl Seat {
    fn new(shared: &SharedRoom, code: Code, (player, link): (PlayerId, Arc<Link>)) -> Seat {
        Seat { code, player, link, room: shared.clone(), sent: Sent::default() }
    }

    /// The latest `state`, if this connection has not had it and still has the seat.
    pub async fn news(&mut self) -> Option<String> {
        let room = self.room.lock().await;
        self.link.bye.get().is_none().then(|| room.state_for(self.player, &mut self.sent))?
    }

    pub async fn release(self, gone_at: Time) {
        self.room.lock().await.disconnect(self.player, &self.link, gone_at, now());
    }
}

impl Rooms {
    pub fn new(config: Arc<Config>, store: Store, stored: Stored) -> Rooms {
        let gate = Gate::new(config.max_rooms, config.max_rooms_per_address);
        let mut index = Index::default();
        for (code, record) in stored.rooms {
            index.open.insert(code, Arc::new(Room::new(code, record, gate.admit(), now()).into()));
        }
        stored.ended.into_iter().for_each(|(code, at)| index.retire(code, Time::from_secs(at)));
        Rooms { config, store, gate, index: index.into(), guesses: Mutex::default() }
    }

    /// Seats a connection. A new player also gets a token.
    pub async fn enter(
        &self,
        entry: Entry,
        from: Address,
    ) -> Result<(Seat, Option<Token>), Refusal> {
        match entry {
            Entry::Create { name } => {
                let (code, room) = self.open(from)?;
                let seated = self.join(&room, name, Some(Token::random())).await;
                match seated {
                    Ok(_) => tracing::info!(room = %code, "room created"),
                    Err(_) => drop(lock(&self.index).open.remove(&code)),
                }
                seated
            }
            Entry::Join { code, name, token } => {
                // A right code is refused too, or the limit would slow no search.
                if !lock(&self.guesses).has_one(from, now()) {
                    return Err(refusal::TOO_MANY_GUESSES);
                }
                let room = self.find(code).map_err(|refusal| self.wrong_guess(from, refusal))?;
                self.join(&room, name, token).await
            }
            Entry::Resume { code, token } => match self.resume(code, &token).await {
                Ok(seat) => Ok((seat, None)),
                Err(refusal) => Err(self.wrong_guess(from, refusal)),
            },
        }
    }

    pub async fn obey(&self, seat: &Seat, command: Command) -> Result<(), Refusal> {
        let mut room = seat.room.lock().await;
        if seat.link.bye.get().is_some() {
            return Err(refusal::NOT_SEATED);
        }
        room.obey(&self.store, seat.player, command, now()).await
    }

    /// Does what time has made due. Whatever is busy, or fails to be written, waits for the next sweep.
    pub async fn sweep(&self) {
        let now = now();
        lock(&self.guesses).forget_old(now);
        let mut writes = JoinSet::new();
        let open: Vec<SharedRoom> = lock(&self.index).open.values().cloned().collect();
        for mut room in open.into_iter().filter_map(|room| room.try_lock_owned().ok()) {
            room.mark_overdue(&self.config, now);
            if room.has_ended() {
                let mut index = lock(&self.index);
                index.open.remove(&room.code);
                index.retire(room.code, now);
            } else if let Some(due) = room.due(&self.config, now) {
                let store = self.store.clone();
                writes.spawn(async move { room.settle(&store, due, now).await });
            }
        }
        let forgotten = lock(&self.index).forget_old(now);
        if !forgotten.is_empty() {
            let _ = self.store.write(Change::Forget(forgotten)).await;
        }
        while writes.join_next().await.is_some() {}
    }

    /// An empty room under a new code.
    fn open(&self, from: Address) -> Result<(Code, SharedRoom), Refusal> {
        let permit = self.gate.enter(Some(from)).ok_or(refusal::TOO_MANY_ROOMS)?;
        let mut index = lock(&self.index);
        let free = |code: &Code| !index.open.contains_key(code) && !index.ended.contains(code);
        let code = std::iter::repeat_with(Code::random).take(100).find(free);
        let code = code.ok_or(refusal::TOO_MANY_ROOMS)?;
        let mut record = Record::default();
        record.changed_at = now().as_secs();
        let room: SharedRoom = Arc::new(Room::new(code, record, permit, now()).into());
        index.open.insert(code, room.clone());
        Ok((code, room))
    }

    async fn join(
        &self,
        shared: &SharedRoom,
        name: String,
        token: Option<Token>,
    ) -> Result<(Seat, Option<Token>), Refusal> {
        let mut room = shared.lock().await;
        let unconfirmed = token.is_none();
        let token = token.unwrap_or_else(Token::random);
        let newcomer = Newcomer { name, token_hash: token.hash(), unconfirmed };
        let hold = room.join(&self.store, newcomer, now()).await?;
        Ok((Seat::new(shared, room.code, hold), Some(token)))
    }

    async fn resume(&self, code: Option<Code>, token: &TokenHash) -> Result<Seat, Refusal> {
        let shared = self.find(code)?;
        let mut room = shared.lock().await;
        let hold = room.resume(&self.store, token, now()).await?;
        Ok(Seat::new(&shared, room.code, hold))
    }

    fn find(&self, code: Option<Code>) -> Result<SharedRoom, Refusal> {
        let code = code.ok_or(refusal::UNKNOWN_ROOM)?;
        let index = lock(&self.index);
        match index.open.get(&code) {
            Some(room) => Ok(room.clone()),
            None if index.ended.contains(&code) => Err(refusal::ROOM_EXPIRED),
            None => Err(refusal::UNKNOWN_ROOM),
        }
    }

    /// Past the limit every wrong guess gets one answer, which does not say whether the room exists.
    fn wrong_guess(&self, from: Address, refusal: Refusal) -> Refusal {
        if lock(&self.guesses).spend(from, now()) { refusal } else { refusal::TOO_MANY_GUESSES }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ended_room_is_forgotten_after_seven_days() {
        let day = |number: u64| Time::from_secs(number * 86_400);
        let [older, newer] = ["CCCCCC", "DDDDDD"].map(|code| Code::parse(code).unwrap());
        let mut index = Index::default();
        index.retire(older, day(1));
        index.retire(newer, day(2));
        assert_eq!(index.forget_old(day(7)), []);
        assert_eq!(index.forget_old(day(8)), [older]);
        assert_eq!(index.ended, HashSet::from([newer]));
    }
}
