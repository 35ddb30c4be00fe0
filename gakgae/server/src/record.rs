//! The part of a room that outlives the process, and who may change it how.
//!
//! A change is made to a copy, which replaces the room's record only once it is on disk.

use crate::credentials::{TokenHash, random_below, random_bytes};
use crate::people::{Here, People, Person, Status};
use crate::protocol::{Command, Phase, PlayerId, SkipAway};
use crate::refusal::{self, Refusal};
use gakgae::{Action, Deck, Game, Options, Seed};
use serde::{Deserialize, Serialize};

/// No count in a sound record comes near this, which is also the most that JavaScript holds exactly.
const MAX_COUNT: u64 = 1 << 53;

/// Stored as JSON, so a change to its fields is a change to the database's schema.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub revision: u64,
    /// Seconds since 1970.
    pub changed_at: u64,
    pub host: PlayerId,
    last_player: PlayerId,
    pub people: People,
    pub games: u64,
    /// The revision of the latest deal.
    dealt_at: u64,
    pub game: Option<Game>,
}

/// Somebody who asks for a place.
pub struct Newcomer {
    pub name: String,
    pub token_hash: TokenHash,
    /// Whether a repeat of this join would come with another token.
    pub unconfirmed: bool,
}

impl Record {
    pub fn phase(&self) -> Phase {
        match self.game.as_ref().map(Game::turn) {
            None => Phase::Lobby,
            Some(Some(_)) => Phase::Playing,
            Some(None) => Phase::Over,
        }
    }

    pub fn seat(&self, id: PlayerId) -> Option<usize> {
        self.people.get(id)?.seat
    }

    /// Whether the fields agree with each other, as they do unless the disk has damaged one.
    pub fn is_sound(&self) -> bool {
        self.people.is_sound(self.game.as_ref().map_or(0, Game::players))
            && self.people.all().all(|person| person.id <= self.last_player)
            && self.people.get(self.host).is_some()
            && self.dealt_at <= self.revision
            && self.revision.max(self.games).max(self.last_player) < MAX_COUNT
    }

    /// Who should take over as the host. That is anybody with a better claim who is here, and with
    /// `host_is_gone`, anybody at all.
    pub fn heir(&self, host_is_gone: bool, here: Here) -> Option<PlayerId> {
        let game = self.game.as_ref();
        let claim = self.people.get(self.host).map(|host| host.rank(game));
        // Every sweep asks, and this is nearly always the answer.
        if claim == Some(0) && !host_is_gone {
            return None;
        }
        let best = self.people.best_host(game, here)?;
        let yields = |claim| here(best.id) && (host_is_gone || best.rank(game) < claim);
        claim.is_none_or(yields).then_some(best.id)
    }

    /// Adds a player, unless this join repeats an earlier one.
    pub fn join(&mut self, newcomer: Newcomer, here: Here) -> Result<PlayerId, Refusal> {
        let Newcomer { name, token_hash, unconfirmed } = newcomer;
        let lost = || self.people.lost_join(&name, here).filter(|_| unconfirmed);
        let earlier = self.people.owner_of(&token_hash).or_else(lost);
        let (id, seat) = earlier.map_or((self.last_player + 1, None), |one| (one.id, one.seat));
        let status = if unconfirmed { Status::Unconfirmed } else { Status::Expected };
        let person = Person { id, name, token_hash, status, seat };
        if id > self.last_player {
            self.people.admit(person, self.game.as_ref(), here)?;
            self.last_player = id;
        } else {
            self.people.change(id, |earlier| *earlier = person);
        }
        self.choose_host(&|other| other == id || here(other));
        Ok(id)
    }

    /// Notes that a player has their token and is back.
    pub fn welcome(&mut self, id: PlayerId) {
        self.people.change(id, |person| person.status = Status::Expected);
    }

    /// Does what `sender` asks, if they may.
    pub fn obey(&mut self, sender: PlayerId, command: &Command, here: Here) -> Result<(), Refusal> {
        let anybody_may =
            matches!(command, Command::Act { .. } | Command::Rename { .. } | Command::Leave);
        if sender != self.host && !anybody_may {
            return Err(refusal::NOT_HOST);
        }
        match *command {
            Command::Act { revision, action } => {
                self.expect(revision, Phase::Playing)?;
                // Only the action is stored, so nothing else may change.
                return self.act(action, self.seat(sender).ok_or(refusal::NOT_PLAYING)?);
            }
            Command::Start { revision, ref skip_away } => {
                self.expect(revision, Phase::Lobby)?;
                self.deal(skip_away, here)?;
            }
            Command::Remove { player } => {
                self.expect_no_seat(player)?;
                self.people
                    .get(player)
                    .filter(|_| player != sender)
                    .ok_or(refusal::UNKNOWN_PLAYER)?;
                self.people.release(player);
            }
            Command::Rename { ref name } => {
                self.expect_no_seat(sender)?;
                self.people.change(sender, |person| person.name = name.clone());
                self.welcome(sender);
            }
            Command::Withdraw { revision, player } => {
                self.expect_this_game(revision)?;
                self.withdraw(player)?;
                if !here(player) && self.people.get(player).is_some() {
                    self.people.change(player, |person| person.status = Status::Excused);
                }
            }
            Command::Stop { revision } => {
                self.expect_this_game(revision)?;
                self.game()?.stop()?;
                self.revision += 1;
            }
            Command::Rematch { revision, ref skip_away } => {
                self.expect(revision, Phase::Over)?;
                match self.deal(skip_away, here) {
                    // A client that names whom to skip is ready to ask its player again.
                    Err(away) if away == refusal::PLAYERS_AWAY && skip_away.names_them() => {
                        return Err(away);
                    }
                    Err(_) => self.reopen(),
                    Ok(()) => {}
                }
            }
            Command::Reopen { revision } => {
                self.expect(revision, Phase::Over)?;
                self.reopen();
            }
            Command::Leave => {
                // Refused only for a player who has no cards, or whose game is over.
                let _ = self.withdraw(sender);
                self.people.release(sender);
            }
        }
        self.choose_host(here);
        Ok(())
    }

    pub fn act(&mut self, action: Action, seat: usize) -> Result<(), Refusal> {
        self.game()?.apply_as(action, seat)?;
        self.revision += 1;
        Ok(())
    }

    /// The revision comes first, so that a repeat of the message that changed the phase is stale.
    fn expect(&self, revision: u64, phase: Phase) -> Result<(), Refusal> {
        if revision != self.revision {
            Err(refusal::STALE)
        } else if phase != self.phase() {
            Err(refusal::WRONG_ROOM_PHASE)
        } else {
            Ok(())
        }
    }

    /// Any revision of the game in play will do: the host should not lose a race against actions.
    fn expect_this_game(&self, revision: u64) -> Result<(), Refusal> {
        let of_this_game = (self.dealt_at..=self.revision).contains(&revision);
        let current = of_this_game && self.phase() == Phase::Playing;
        self.expect(if current { self.revision } else { revision }, Phase::Playing)
    }

    fn expect_no_seat(&self, id: PlayerId) -> Result<(), Refusal> {
        self.seat(id).map_or(Ok(()), |_| Err(refusal::WRONG_ROOM_PHASE))
    }

    fn game(&mut self) -> Result<&mut Game, Refusal> {
        self.game.as_mut().ok_or(refusal::WRONG_ROOM_PHASE)
    }

    /// After any change to the people. A game that all of its players have left gives way to the lobby.
    fn choose_host(&mut self, here: Here) {
        if self.game.is_some() && self.people.members().all(|person| person.seat.is_none()) {
            self.reopen();
        }
        self.host = self.heir(false, here).unwrap_or(self.host);
    }

    fn deal(&mut self, skip_away: &SkipAway, here: Here) -> Result<(), Refusal> {
        let players = self.people.seat(skip_away, here)?;
        let deck = Deck::shuffled(&Seed::from(random_bytes()));
        self.game = Some(Game::new(Options::new(players, deck).first_seat(random_below(players)))?);
        self.games += 1;
        self.revision += 1;
        self.dealt_at = self.revision;
        Ok(())
    }

    fn reopen(&mut self) {
        self.people.unseat();
        self.game = None;
        self.revision += 1;
    }

    fn withdraw(&mut self, id: PlayerId) -> Result<(), Refusal> {
        // In a version 1 database, a player may have left without being withdrawn.
        let person = self.people.all().find(|person| person.id == id);
        let seat = person.and_then(|person| person.seat).ok_or(refusal::NOT_PLAYING)?;
        self.game()?.withdraw(seat).or(Err(refusal::NOT_PLAYING))?;
        self.revision += 1;
        Ok(())
    }
}
