//! A room on a clock of its own, with a store that keeps nothing.

use super::*;
use crate::limits::Gate;
use crate::protocol::SkipAway;
use clap::Parser;
use serde_json::Value;
use std::collections::BTreeSet;

const HOUR: u64 = 3600;

/// Each player's token is their id.
struct Evening {
    room: Room,
    store: Store,
    config: Config,
    second: u64,
}

impl Evening {
    /// Nobody is connected yet.
    async fn of(people: PlayerId) -> Evening {
        let room =
            Room::new(Code::random(), Record::default(), Gate::new(1, 1).admit(), Time::ZERO);
        let config = Config::parse_from(["gakgae-server"]);
        let mut evening = Evening { room, store: Store::forgetful(), config, second: 0 };
        for id in 1..=people {
            assert_eq!(evening.join(id).await, Ok(id));
            evening.disconnect(id, 0);
        }
        evening
    }

    fn now(&self) -> Time {
        Time::from_secs(self.second)
    }

    async fn join(&mut self, id: PlayerId) -> Result<PlayerId, Refusal> {
        let token_hash = TokenHash::of(&id.to_string());
        let newcomer = Newcomer { name: String::new(), token_hash, unconfirmed: false };
        Ok(self.room.join(&self.store, newcomer, self.now()).await?.0)
    }

    async fn resume(&mut self, id: PlayerId) {
        self.room.resume(&self.store, &TokenHash::of(&id.to_string()), self.now()).await.unwrap();
    }

    /// The server notices now, after this many seconds of silence.
    fn disconnect(&mut self, id: PlayerId, silence: u64) {
        let link = self.room.links[&id].clone();
        self.room.disconnect(id, &link, Time::from_secs(self.second - silence), self.now());
    }

    async fn obey(&mut self, sender: PlayerId, command: Command) -> Result<(), Refusal> {
        self.room.obey(&self.store, sender, command, self.now()).await
    }

    /// Sweeps at this second.
    async fn at(&mut self, second: u64) -> &mut Evening {
        self.second = second;
        let now = self.now();
        self.room.mark_overdue(&self.config, now);
        if let Some(due) = self.room.due(&self.config, now) {
            self.room.settle(&self.store, due, now).await.unwrap();
        }
        self
    }

    /// The room as clients are told of it.
    fn state(&self) -> Value {
        let state = self.room.state_for(self.room.record.host, &mut Sent::default());
        serde_json::from_str(&state.unwrap()).unwrap()
    }

    /// The ids of those listed as `players` or `waiting` of whom the condition holds.
    fn listed(&self, condition: impl Fn(&Value) -> bool) -> BTreeSet<PlayerId> {
        let state = self.state();
        let lists = ["players", "waiting"].iter().filter_map(|list| state[list].as_array());
        lists
            .flatten()
            .filter(|one| condition(one))
            .map(|one| one["id"].as_u64().unwrap())
            .collect()
    }
}

#[tokio::test]
async fn a_room_expires_six_hours_after_its_last_connection() {
    let mut evening = Evening::of(3).await;
    evening.at(HOUR).await.resume(1).await;
    evening.at(9 * HOUR).await.disconnect(1, 0);
    assert!(!evening.at(15 * HOUR - 1).await.room.has_ended());
    assert!(evening.at(15 * HOUR).await.room.has_ended());
}

#[tokio::test]
async fn an_open_tab_keeps_an_unchanged_room_for_only_a_day() {
    let mut evening = Evening::of(3).await;
    evening.resume(1).await;
    assert!(!evening.at(24 * HOUR - 1).await.room.has_ended());
    assert!(evening.at(24 * HOUR).await.room.has_ended());
}

#[tokio::test]
async fn a_player_is_overdue_after_half_a_minute_of_unbroken_absence() {
    let mut evening = Evening::of(3).await;
    let overdue = |evening: &Evening| Vec::from_iter(evening.listed(|one| one["overdue"] == true));
    evening.resume(1).await;
    evening.at(10).await.resume(2).await;
    evening.at(20).await.disconnect(2, 0);
    assert!(overdue(evening.at(29).await).is_empty());
    assert_eq!(overdue(evening.at(49).await), [3]);
    assert_eq!(overdue(evening.at(50).await), [2, 3]);
    evening.resume(3).await;
    assert_eq!(overdue(&evening), [2]);
}

#[tokio::test]
async fn the_hosts_fifteen_seconds_start_when_somebody_is_waiting() {
    let mut evening = Evening::of(3).await;
    evening.at(600).await.resume(3).await;
    assert_eq!(evening.at(614).await.room.record.host, 1);
    assert_eq!(evening.at(615).await.room.record.host, 3);
}

/// What the test knows of the people, from what it did and not from the room.
#[derive(Default)]
struct Known {
    members: BTreeSet<PlayerId>,
    /// Those whom the server takes to be connected.
    here: BTreeSet<PlayerId>,
    /// Those of them whose phones have gone silent, and since when.
    silent: HashMap<PlayerId, u64>,
    /// Those away whom the host has agreed to go on without.
    agreed: BTreeSet<PlayerId>,
    /// In the present game.
    seated: BTreeSet<PlayerId>,
    dropped: BTreeSet<PlayerId>,
    joins: PlayerId,
}

impl Known {
    fn forget(&mut self, id: PlayerId) {
        for set in [&mut self.members, &mut self.here, &mut self.agreed, &mut self.seated] {
            set.remove(&id);
        }
        self.silent.remove(&id);
        if self.seated.is_empty() {
            self.dropped.clear();
        }
    }

    async fn join(&mut self, evening: &mut Evening) {
        let dropped_and_gone = &(&(&self.dropped & &self.members) - &self.here) | &self.agreed;
        let full = self.members.len() == 5;
        let outcome = evening.join(self.joins + 1).await;
        if full && dropped_and_gone.is_empty() {
            return assert_eq!(outcome, Err(refusal::ROOM_FULL));
        }
        let lost = &self.members - &evening.listed(|one| one["presence"] != "left");
        assert!(lost.len() == usize::from(full) && lost.is_subset(&dropped_and_gone));
        lost.into_iter().for_each(|id| self.forget(id));
        self.joins = outcome.unwrap();
        self.members.insert(self.joins);
        self.here.insert(self.joins);
    }

    /// The host tries to deal, agreeing to skip only these. Says whether the cards were dealt.
    async fn deal(&mut self, evening: &mut Evening, skipped: BTreeSet<PlayerId>) -> bool {
        if evening.room.record.phase() == Phase::Playing {
            let Record { host, revision, .. } = evening.room.record;
            evening.obey(host, Command::Stop { revision }).await.unwrap();
        }
        let Record { host, revision, games, .. } = evening.room.record;
        let skip_away = SkipAway::These(skipped.iter().copied().collect());
        let in_lobby = evening.room.record.phase() == Phase::Lobby;
        let command = match in_lobby {
            true => Command::Start { revision, skip_away },
            false => Command::Rematch { revision, skip_away },
        };
        let outcome = evening.obey(host, command).await;
        let away = &self.members - &self.here;
        if self.here.len() < 2 {
            assert_eq!(outcome.err(), in_lobby.then_some(refusal::TOO_FEW_PLAYERS));
            (self.seated, self.dropped) = Default::default();
        } else if away.is_subset(&(&skipped | &self.agreed)) {
            let players = evening.state()["players"].as_array().unwrap().clone();
            self.seated = players.iter().map(|one| one["id"].as_u64().unwrap()).collect();
            assert_eq!((outcome, &self.seated), (Ok(()), &self.here));
            (self.agreed, self.dropped) = (away, BTreeSet::new());
        } else {
            assert_eq!(outcome, Err(refusal::PLAYERS_AWAY));
        }
        evening.room.record.games > games
    }

    /// Lets time pass, in which the server drops whoever has been silent for as long as it can take.
    async fn wait(&mut self, evening: &mut Evening, seconds: u64) {
        for second in evening.second + 1..=evening.second + seconds {
            evening.at(second).await;
            for (id, since) in self.silent.extract_if(|_, since| second - *since >= 23) {
                evening.disconnect(id, second - since);
                self.here.remove(&id);
            }
        }
    }

    fn check(&self, evening: &Evening) {
        let record = &evening.room.record;
        assert!(record.is_sound());
        assert_eq!(evening.listed(|one| one["presence"] != "left"), self.members);
        assert_eq!(evening.listed(|one| one["presence"] == "here"), self.here);
        assert_eq!(evening.listed(|one| one["excused"] == true), self.agreed);
        let playing = &self.seated - &self.dropped;
        assert!(playing.is_disjoint(&self.here) || playing.contains(&record.host));
    }
}

#[tokio::test]
async fn whoever_comes_and_goes_two_can_soon_play_and_nobody_is_left_out_or_dealt_in_unasked() {
    let (mut starts, mut late_hosts) = (0, 0);
    for seed in 0..150 {
        println!("seed {seed}");
        let mut dice = fastrand::Rng::with_seed(seed);
        let (mut evening, mut known) = (Evening::of(0).await, Known::default());
        known.join(&mut evening).await;
        for _ in 0..60 {
            let id = dice.choice(Vec::from_iter(known.members.clone())).unwrap();
            let awake = &known.here - &known.silent.keys().copied().collect();
            let Record { host, revision, .. } = evening.room.record;
            let hosted = awake.contains(&host);
            match dice.u8(..14) {
                0..3 => known.join(&mut evening).await,
                3 | 4 => {
                    evening.resume(id).await;
                    known.here.insert(id);
                    known.silent.remove(&id);
                    known.agreed.remove(&id);
                }
                5 | 6 if awake.contains(&id) => {
                    evening.disconnect(id, 0);
                    known.here.remove(&id);
                }
                7 if awake.contains(&id) => drop(known.silent.insert(id, evening.second)),
                8 if awake.contains(&id) && known.members.len() > 1 => {
                    evening.obey(id, Command::Leave).await.unwrap();
                    known.forget(id);
                }
                9 if hosted && id != host && !known.seated.contains(&id) => {
                    evening.obey(host, Command::Remove { player: id }).await.unwrap();
                    known.forget(id);
                }
                9 | 10 if hosted => {
                    if evening.obey(host, Command::Withdraw { revision, player: id }).await.is_ok()
                    {
                        known.dropped.insert(id);
                        known.agreed.extend((!known.here.contains(&id)).then_some(id));
                    }
                }
                11 if hosted => {
                    let some = known.members.iter().copied().filter(|_| dice.bool()).collect();
                    known.deal(&mut evening, some).await;
                }
                12 if awake.len() >= 2 => {
                    known.wait(&mut evening, 30).await;
                    let host = evening.room.record.host;
                    assert!(awake.contains(&host), "nobody who is here can start a game");
                    late_hosts +=
                        u32::from(!known.seated.is_empty() && !known.seated.contains(&host));
                    assert!(known.deal(&mut evening, &known.members - &awake).await);
                    starts += 1;
                }
                _ => known.wait(&mut evening, dice.u64(..10)).await,
            }
            known.check(&evening);
        }
    }
    assert!(starts > 200 && late_hosts > 10, "{starts} starts, {late_hosts} by a latecomer");
}
