//! One room in memory: its record, and who is connected.

use crate::clock::{Time, now};
use crate::config::Config;
use crate::credentials::{Code, TokenHash};
use crate::limits::Permit;
use crate::protocol::{Command, Listing, Message, Phase, PlayerId, Presence, State};
use crate::record::{MAKER, Player, Record};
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
#[derive(Debug, PartialEq)]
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
    vacant_since: Option<Time>,
    /// Since when the host has been away while somebody else is here.
    hostless_since: Option<Time>,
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
            vacant_since: None,
            hostless_since: None,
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
        name: String,
        token: TokenHash,
    ) -> Result<PlayerId, Refusal> {
        if self.has_ended() {
            return Err(refusal::ROOM_EXPIRED);
        }
        let mut next = self.draft();
        let player = next.join(name, token)?;
        self.commit(store, Change::room(self.code, &next), next).await?;
        Ok(player)
    }

    pub fn owner_of(&self, token: &TokenHash) -> Result<PlayerId, Refusal> {
        if self.has_ended() {
            return Err(refusal::ROOM_EXPIRED);
        }
        self.record.owner_of(token)
    }

    /// Gives the seat to a new connection, in place of any older one.
    pub fn connect(&mut self, player: PlayerId, now: Time) -> Arc<Link> {
        let link = Arc::new(Link::default());
        if let Some(older) = self.links.insert(player, link.clone()) {
            older.dismiss(refusal::REPLACED);
        }
        self.announce(now);
        link
    }

    pub fn disconnect(&mut self, player: PlayerId, link: &Link, now: Time) {
        if link.bye.get().is_none() {
            self.links.remove(&player);
            self.announce(now);
        }
    }

    pub async fn obey(
        &mut self,
        store: &Store,
        sender: PlayerId,
        command: Command,
    ) -> Result<(), Refusal> {
        let mut next = self.draft();
        next.obey(sender, &command, |player| self.links.contains_key(&player))?;
        if next.members().next().is_none() {
            return self.end(store, refusal::LEFT).await;
        }
        let (code, revision, at) = (self.code, next.revision, next.changed_at);
        let change = match command {
            Command::Act { action, .. } => Change::Action { code, revision, action, at },
            _ => Change::room(code, &next),
        };
        if next.games != self.record.games {
            tracing::debug!(room = %code, players = next.players.len(), "dealing");
        }
        self.commit(store, change, next).await?;
        match command {
            Command::Leave => self.dismiss(sender, refusal::LEFT),
            Command::Remove { player } => self.dismiss(player, refusal::REMOVED),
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
        let lasted = |since: Option<Time>, limit| {
            since.is_some_and(|since| now.saturating_sub(since) >= limit)
        };
        let changed_at = Some(Time::from_secs(self.record.changed_at));
        if self.has_ended() {
            None
        } else if lasted(self.vacant_since, config.room_idle)
            || lasted(changed_at, UNCHANGED.max(config.room_idle))
        {
            Some(Due::Expiry)
        } else if self.record.phase() == Phase::Lobby
            && self.record.host != MAKER
            && self.links.contains_key(&MAKER)
        {
            // Sending the invitation takes the maker to another app, and should not cost the room.
            Some(Due::Handover(MAKER))
        } else if lasted(self.hostless_since, config.host_grace) {
            self.record
                .remaining()
                .find(|player| self.links.contains_key(player))
                .map(Due::Handover)
        } else {
            None
        }
    }

    pub async fn settle(&mut self, store: &Store, due: Due) -> Result<(), Refusal> {
        match due {
            Due::Expiry => self.end(store, refusal::ROOM_EXPIRED).await,
            Due::Handover(heir) => {
                // Not a draft: phones that come and go must not keep a forgotten room alive.
                let mut next = self.record.clone();
                next.host = heir;
                self.commit(store, Change::room(self.code, &next), next).await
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
        let state = State {
            code: self.code,
            revision,
            phase: self.record.phase(),
            game: games,
            you,
            host,
            players: self.list(&self.record.players),
            waiting: self.list(&self.record.waiting),
            view: view.map(|view| view.skip_events(events_from)),
            events_from,
        };
        Some(Message::State(Box::new(state)).into_json(None))
    }

    fn list<'a>(&self, players: &'a [Player]) -> Vec<Listing<'a>> {
        let listing = |player: &'a Player| Listing {
            id: player.id,
            name: &player.name,
            presence: match player.token_hash {
                None => Presence::Left,
                Some(_) if self.links.contains_key(&player.id) => Presence::Here,
                Some(_) => Presence::Away,
            },
            overdue: self.absences.get(&player.id).is_some_and(|absence| absence.overdue),
        };
        players.iter().map(listing).collect()
    }

    fn draft(&self) -> Record {
        let mut next = self.record.clone();
        next.changed_at = now().as_secs();
        next
    }

    /// The caller holds the room's lock and is never cancelled, so memory and disk cannot part.
    async fn commit(&mut self, store: &Store, change: Change, next: Record) -> Result<(), Refusal> {
        store.write(change).await?;
        self.record = next;
        self.announce(now());
        Ok(())
    }

    async fn end(&mut self, store: &Store, reason: Refusal) -> Result<(), Refusal> {
        store.write(Change::End { code: self.code, at: now().as_secs() }).await?;
        tracing::info!(room = %self.code, reason = reason.code, "room ended");
        self.links.drain().for_each(|(_, link)| link.dismiss(reason.clone()));
        self.permit = None;
        Ok(())
    }

    fn dismiss(&mut self, player: PlayerId, reason: Refusal) {
        if let Some(link) = self.links.remove(&player) {
            link.dismiss(reason);
            self.announce(now());
        }
    }

    fn announce(&mut self, now: Time) {
        let vacant = self.links.is_empty();
        let hostless = !vacant && !self.links.contains_key(&self.record.host);
        self.vacant_since = vacant.then(|| self.vacant_since.unwrap_or(now));
        self.hostless_since = hostless.then(|| self.hostless_since.unwrap_or(now));
        let mut earlier = std::mem::take(&mut self.absences);
        for id in self.record.members().filter(|id| !self.links.contains_key(id)) {
            let absence = earlier.remove(&id).unwrap_or(Absence { since: now, overdue: false });
            self.absences.insert(id, absence);
        }
        self.version += 1;
        self.links.values().for_each(|link| link.changed.notify_one());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Gate;
    use clap::Parser;

    const HOUR: u64 = 3600;

    fn at(second: u64) -> Time {
        Time::from_secs(second)
    }

    fn room_of_three() -> Room {
        let mut record = Record::default();
        for token in ["a", "b", "c"] {
            record.join(String::new(), TokenHash::of(token)).unwrap();
        }
        Room::new(Code::random(), record, Gate::new(1, 1).admit(), at(0))
    }

    fn due(room: &Room, second: u64) -> Option<Due> {
        room.due(&Config::parse_from(["gakgae-server"]), at(second))
    }

    #[test]
    fn a_room_expires_six_hours_after_its_last_connection() {
        let mut room = room_of_three();
        let link = room.connect(1, at(HOUR));
        assert_eq!(due(&room, 8 * HOUR), None);
        room.disconnect(1, &link, at(9 * HOUR));
        assert_eq!(due(&room, 15 * HOUR - 1), None);
        assert_eq!(due(&room, 15 * HOUR), Some(Due::Expiry));
    }

    #[test]
    fn an_open_tab_keeps_an_unchanged_room_for_only_a_day() {
        let mut room = room_of_three();
        room.connect(1, at(0));
        assert_eq!(due(&room, 24 * HOUR - 1), None);
        assert_eq!(due(&room, 24 * HOUR), Some(Due::Expiry));
    }

    #[test]
    fn a_player_is_overdue_after_half_a_minute_of_unbroken_absence() {
        let mut room = room_of_three();
        let overdue = |room: &mut Room, second| {
            room.mark_overdue(&Config::parse_from(["gakgae-server"]), at(second));
            room.list(&room.record.players).iter().map(|player| player.overdue).collect::<Vec<_>>()
        };
        room.connect(1, at(0));
        let link = room.connect(2, at(10));
        room.disconnect(2, &link, at(20));
        assert_eq!(overdue(&mut room, 29), [false, false, false]);
        assert_eq!(overdue(&mut room, 49), [false, false, true]);
        assert_eq!(overdue(&mut room, 50), [false, true, true]);
        room.connect(3, at(51));
        assert_eq!(overdue(&mut room, 51), [false, true, false]);
    }

    #[test]
    fn the_hosts_fifteen_seconds_start_when_somebody_is_waiting() {
        let mut room = room_of_three();
        room.connect(3, at(600));
        assert_eq!(due(&room, 614), None);
        assert_eq!(due(&room, 615), Some(Due::Handover(3)));
        room.connect(2, at(615));
        assert_eq!(due(&room, 615), Some(Due::Handover(2)));
        room.connect(1, at(616));
        assert_eq!(due(&room, 700), None);
    }
}
