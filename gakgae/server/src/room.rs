//! One room in memory: its record, and who is connected.

use crate::clock::Time;
use crate::config::Config;
use crate::credentials::{Code, TokenHash};
use crate::limits::Permit;
use crate::people::{Person, Status};
use crate::protocol::{Command, Listing, Message, Phase, PlayerId, Presence, State};
use crate::record::{Newcomer, Record};
use crate::refusal::{self, Refusal};
use crate::store::{Change, Store};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::Notify;

/// A room in which nothing changes expires after this, or after `--room-idle` if that is longer.
const UNCHANGED: Duration = Duration::from_secs(24 * 60 * 60);

/// How a room reaches a connection. It queues nothing: the connection fetches the latest state when
/// it is ready for one, so a slow client costs no memory and holds nobody up.
#[derive(Default)]
pub struct Link {
    pub changed: Notify,
    /// Set when the connection has lost its seat.
    pub bye: OnceLock<Refusal>,
}

impl Link {
    fn dismiss(&self, reason: Refusal) {
        let _ = self.bye.set(reason);
        self.changed.notify_one();
    }
}

/// How much of a room one connection has been sent.
#[derive(Default)]
pub struct Sent {
    version: u64,
    game: u64,
    events: usize,
}

/// What time alone asks of a room.
pub enum Due {
    Expiry,
    Handover(PlayerId),
}

struct Absence {
    since: Time,
    overdue: bool,
}

pub struct Room {
    pub code: Code,
    record: Record,
    links: HashMap<PlayerId, Arc<Link>>,
    /// Of the members who have no link.
    absences: HashMap<PlayerId, Absence>,
    /// Rises with every change that a `state` shows, presence included.
    version: u64,
    /// Whether anybody is connected, and since when that has been so.
    occupied: (bool, Time),
    /// `None` once the room has ended.
    permit: Option<Permit>,
}

impl Room {
    pub fn new(code: Code, record: Record, permit: Permit, now: Time) -> Room {
        let mut room = Room {
            code,
            record,
            links: HashMap::new(),
            absences: HashMap::new(),
            version: 0,
            occupied: (false, now),
            permit: Some(permit),
        };
        room.announce(now);
        room
    }

    pub fn has_ended(&self) -> bool {
        self.permit.is_none()
    }

    pub async fn join(
        &mut self,
        store: &Store,
        newcomer: Newcomer,
        now: Time,
    ) -> Result<(PlayerId, Arc<Link>), Refusal> {
        if self.has_ended() {
            return Err(refusal::ROOM_EXPIRED);
        }
        let mut next = self.draft(now);
        let player = next.join(newcomer, &|id| self.is_here(id))?;
        self.commit(store, Change::room(self.code, &next), next, now).await?;
        Ok((player, self.connect(player, now)))
    }

    pub async fn resume(
        &mut self,
        store: &Store,
        token: &TokenHash,
        now: Time,
    ) -> Result<(PlayerId, Arc<Link>), Refusal> {
        if self.has_ended() {
            return Err(refusal::ROOM_EXPIRED);
        }
        let Person { id, status, .. } =
            *self.record.people.owner_of(token).ok_or(refusal::BAD_TOKEN)?;
        let link = self.connect(id, now);
        let heir = self.record.heir(false, &|id| self.is_here(id));
        if status != Status::Expected || heir.is_some() {
            let mut next = self.record.clone();
            next.welcome(id);
            next.host = heir.unwrap_or(next.host);
            // A failing disk keeps nobody from their seat. The sweep retries the handover.
            let _ = self.commit(store, Change::room(self.code, &next), next, now).await;
        }
        Ok((id, link))
    }

    /// The absence counts from `gone_at`, since a connection that dies silently is noticed late.
    pub fn disconnect(&mut self, player: PlayerId, link: &Link, gone_at: Time, now: Time) {
        if link.bye.get().is_none() {
            self.links.remove(&player);
            self.absences.insert(player, Absence { since: gone_at, overdue: false });
            self.announce(now);
        }
    }

    pub async fn obey(
        &mut self,
        store: &Store,
        sender: PlayerId,
        command: Command,
        now: Time,
    ) -> Result<(), Refusal> {
        let mut next = self.draft(now);
        next.obey(sender, &command, &|id| self.is_here(id))?;
        if next.people.members().next().is_none() {
            return self.end(store, refusal::LEFT, now).await;
        }
        let (code, revision, at) = (self.code, next.revision, next.changed_at);
        let change = match command {
            Command::Act { action, .. } => Change::Action { code, revision, action, at },
            _ => Change::room(code, &next),
        };
        if next.games != self.record.games {
            tracing::debug!(room = %code, players = self.links.len(), "dealing");
        }
        self.commit(store, change, next, now).await?;
        match command {
            Command::Leave => self.dismiss(sender, refusal::LEFT, now),
            Command::Remove { player } => self.dismiss(player, refusal::REMOVED, now),
            _ => {}
        }
        Ok(())
    }

    /// Tells the table of those who have now been away for too long.
    pub fn mark_overdue(&mut self, config: &Config, now: Time) {
        let mut changed = false;
        for absence in self.absences.values_mut().filter(|absence| !absence.overdue) {
            absence.overdue = now.saturating_sub(absence.since) >= config.away_grace;
            changed |= absence.overdue;
        }
        if changed {
            self.announce(now);
        }
    }

    pub fn due(&self, config: &Config, now: Time) -> Option<Due> {
        let lasted = |since: Time, limit| now.saturating_sub(since) >= limit;
        let (occupied, since) = self.occupied;
        if self.has_ended() {
            return None;
        }
        if (!occupied && lasted(since, config.room_idle))
            || lasted(Time::from_secs(self.record.changed_at), UNCHANGED.max(config.room_idle))
        {
            return Some(Due::Expiry);
        }
        // The host's time runs only while somebody waits for them.
        let absence = self.absences.get(&self.record.host);
        let gone = absence.is_some_and(|away| lasted(away.since.max(since), config.host_grace));
        self.record.heir(gone, &|id| self.is_here(id)).map(Due::Handover)
    }

    pub async fn settle(&mut self, store: &Store, due: Due, now: Time) -> Result<(), Refusal> {
        match due {
            Due::Expiry => self.end(store, refusal::ROOM_EXPIRED, now).await,
            Due::Handover(heir) => {
                // Not a draft: phones that come and go must not keep a forgotten room alive.
                let mut next = self.record.clone();
                next.host = heir;
                self.commit(store, Change::room(self.code, &next), next, now).await
            }
        }
    }

    /// The `state` for `you`, unless it has been sent already.
    pub fn state_for(&self, you: PlayerId, sent: &mut Sent) -> Option<String> {
        if sent.version == self.version {
            return None;
        }
        let Record { revision, host, games, .. } = self.record;
        let seated = self.record.game.as_ref().zip(self.record.seat(you));
        let view = seated.and_then(|(game, seat)| game.view(seat).ok());
        let events = view.as_ref().map_or(0, |view| view.events().len());
        let events_from = if sent.game == games { sent.events.min(events) } else { 0 };
        *sent = Sent { version: self.version, game: games, events };
        let in_lobby = self.record.phase() == Phase::Lobby;
        let state = State {
            code: self.code,
            revision,
            phase: self.record.phase(),
            game: games,
            you,
            host,
            players: self.list(|person| in_lobby || person.seat.is_some()),
            waiting: self.list(|person| !in_lobby && person.seat.is_none()),
            view: view.map(|view| view.skip_events(events_from)),
            events_from,
        };
        Some(Message::State(Box::new(state)).into_json(None))
    }

    fn list(&self, chosen: impl Fn(&Person) -> bool) -> Vec<Listing<'_>> {
        let people = self.record.people.all().filter(|person| chosen(person));
        let listings = people.map(|person| Listing {
            id: person.id,
            name: &person.name,
            presence: match person.status {
                Status::Left => Presence::Left,
                _ if self.is_here(person.id) => Presence::Here,
                _ => Presence::Away,
            },
            overdue: self.absences.get(&person.id).is_some_and(|absence| absence.overdue),
            excused: person.status == Status::Excused && !self.is_here(person.id),
        });
        listings.collect()
    }

    fn is_here(&self, player: PlayerId) -> bool {
        self.links.contains_key(&player)
    }

    /// Gives the seat to a new connection, in place of any older one.
    fn connect(&mut self, player: PlayerId, now: Time) -> Arc<Link> {
        let link = Arc::new(Link::default());
        if let Some(older) = self.links.insert(player, link.clone()) {
            older.dismiss(refusal::REPLACED);
        }
        self.announce(now);
        link
    }

    fn draft(&self, now: Time) -> Record {
        let mut next = self.record.clone();
        next.changed_at = now.as_secs();
        next
    }

    /// The caller holds the room's lock and is never cancelled, so memory and disk cannot part.
    async fn commit(
        &mut self,
        store: &Store,
        change: Change,
        next: Record,
        now: Time,
    ) -> Result<(), Refusal> {
        store.write(change).await?;
        self.record = next;
        self.announce(now);
        Ok(())
    }

    async fn end(&mut self, store: &Store, reason: Refusal, now: Time) -> Result<(), Refusal> {
        store.write(Change::End { code: self.code, at: now.as_secs() }).await?;
        tracing::info!(room = %self.code, reason = reason.code, "room ended");
        self.links.drain().for_each(|(_, link)| link.dismiss(reason.clone()));
        self.permit = None;
        Ok(())
    }

    fn dismiss(&mut self, player: PlayerId, reason: Refusal, now: Time) {
        if let Some(link) = self.links.remove(&player) {
            link.dismiss(reason);
            self.announce(now);
        }
    }

    fn announce(&mut self, now: Time) {
        let occupied = !self.links.is_empty();
        if occupied != self.occupied.0 {
            self.occupied = (occupied, now);
        }
        let mut earlier = std::mem::take(&mut self.absences);
        let members = self.record.people.members().map(|person| person.id);
        for id in members.filter(|id| !self.links.contains_key(id)) {
            let absence = earlier.remove(&id).unwrap_or(Absence { since: now, overdue: false });
            self.absences.insert(id, absence);
        }
        self.version += 1;
        self.links.values().for_each(|link| link.changed.notify_one());
    }
}

#[cfg(test)]
mod tests;
