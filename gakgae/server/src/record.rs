//! The part of a room that outlives the process, and who may change it how.
//!
//! A change is made to a copy, which replaces the room's record only once it is on disk.

use crate::credentials::{TokenHash, random_below, random_bytes};
use crate::protocol::{Command, Phase, PlayerId};
use crate::refusal::{self, Refusal};
use gakgae::{Action, Deck, Game, MAX_PLAYERS, MIN_PLAYERS, Options, Seed};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// The player who made the room.
pub const MAKER: PlayerId = 1;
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
    /// In seat order.
    pub players: Vec<Player>,
    /// Those who have no seat in this game, and get one in the next. Nobody waits in the lobby.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Player>,
    pub games: u64,
    /// The revision of the latest deal.
    dealt_at: u64,
    pub game: Option<Game>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// `None` once the player has left.
    pub token_hash: Option<TokenHash>,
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
        self.players.iter().position(|player| player.id == id)
    }

    /// The seated players who have not left, in seat order.
    pub fn remaining(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().filter(|player| player.token_hash.is_some()).map(|player| player.id)
    }

    /// Everybody who holds a token: the seated, and then the waiting.
    pub fn members(&self) -> impl Iterator<Item = PlayerId> {
        self.remaining().chain(self.waiting.iter().map(|player| player.id))
    }

    /// Whether the fields agree with each other, as they do unless the disk has damaged one.
    pub fn is_sound(&self) -> bool {
        let ids: HashSet<PlayerId> = self.everybody().map(|player| player.id).collect();
        let seats_fit = match &self.game {
            Some(game) => game.players() == self.players.len(),
            None => self.remaining().count() == ids.len(),
        };
        seats_fit
            && ids.len() == self.everybody().count()
            && ids.iter().all(|&id| id <= self.last_player)
            && self.members().count() <= MAX_PLAYERS
            && self.remaining().any(|id| id == self.host)
            && self.dealt_at <= self.revision
            && self.revision.max(self.games).max(self.last_player) < MAX_COUNT
    }

    /// The player who holds this token.
    pub fn owner_of(&self, token: &TokenHash) -> Result<PlayerId, Refusal> {
        let owner = self.everybody().find(|player| player.token_hash.as_ref() == Some(token));
        Ok(owner.ok_or(refusal::BAD_TOKEN)?.id)
    }

    /// Adds a player, unless the token shows that this join is a repeat. The first is the host.
    pub fn join(&mut self, name: String, token: TokenHash) -> Result<PlayerId, Refusal> {
        if let Ok(id) = self.owner_of(&token) {
            self.rename(id, name);
            return Ok(id);
        }
        let in_lobby = self.phase() == Phase::Lobby;
        if self.members().count() == MAX_PLAYERS {
            return Err(refusal::ROOM_FULL);
        }
        self.last_player += 1;
        let id = self.last_player;
        if self.players.is_empty() {
            self.host = id;
        }
        let list = if in_lobby { &mut self.players } else { &mut self.waiting };
        list.push(Player { id, name, token_hash: Some(token) });
        Ok(id)
    }

    /// Does what `sender` asks, if they may. `here` tells who is connected.
    pub fn obey(
        &mut self,
        sender: PlayerId,
        command: &Command,
        here: impl Fn(PlayerId) -> bool,
    ) -> Result<(), Refusal> {
        let anybody_may =
            matches!(command, Command::Act { .. } | Command::Rename { .. } | Command::Leave);
        if sender != self.host && !anybody_may {
            return Err(refusal::NOT_HOST);
        }
        match *command {
            Command::Start { revision, skip_away } => {
                self.expect(revision, Phase::Lobby)?;
                self.deal(|id| here(id) || !skip_away)?;
            }
            Command::Remove { player } => {
                self.expect(self.revision, Phase::Lobby)?;
                let seat = self.seat(player).filter(|_| player != sender);
                self.players.remove(seat.ok_or(refusal::UNKNOWN_PLAYER)?);
            }
            Command::Rename { ref name } => {
                self.expect(self.revision, Phase::Lobby)?;
                self.rename(sender, name.clone());
            }
            Command::Act { revision, action } => {
                self.expect(revision, Phase::Playing)?;
                self.act(action, self.seat(sender).ok_or(refusal::NOT_PLAYING)?)?;
            }
            Command::Withdraw { revision, player } => {
                self.expect_this_game(revision)?;
                self.withdraw(player)?;
            }
            Command::Stop { revision } => {
                self.expect_this_game(revision)?;
                self.game()?.stop()?;
                self.revision += 1;
            }
            Command::Rematch { revision, skip_away } => {
                self.expect(revision, Phase::Over)?;
                let present = self.members().filter(|&id| here(id)).count();
                if present >= MIN_PLAYERS && (skip_away || present == self.members().count()) {
                    self.deal(here)?;
                } else {
                    self.reopen();
                }
            }
            Command::Reopen { revision } => {
                self.expect(revision, Phase::Over)?;
                self.reopen();
            }
            Command::Leave => self.leave(sender, here),
        }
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
        let excused = of_this_game && self.phase() == Phase::Playing;
        self.expect(if excused { self.revision } else { revision }, Phase::Playing)
    }

    fn game(&mut self) -> Result<&mut Game, Refusal> {
        self.game.as_mut().ok_or(refusal::WRONG_ROOM_PHASE)
    }

    fn everybody(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().chain(&self.waiting)
    }

    fn rename(&mut self, id: PlayerId, name: String) {
        let mut everybody = self.players.iter_mut().chain(&mut self.waiting);
        if let Some(player) = everybody.find(|player| player.id == id) {
            player.name = name;
        }
    }

    /// Drops those who left, and seats the `chosen` in the order that they came. The rest wait.
    fn reseat(&mut self, chosen: impl Fn(PlayerId) -> bool) {
        let mut members: Vec<Player> =
            self.everybody().filter(|player| player.token_hash.is_some()).cloned().collect();
        members.sort_by_key(|player| player.id);
        (self.players, self.waiting) = members.into_iter().partition(|player| chosen(player.id));
    }

    fn deal(&mut self, chosen: impl Fn(PlayerId) -> bool) -> Result<(), Refusal> {
        self.reseat(chosen);
        let players = self.players.len();
        if players < MIN_PLAYERS {
            return Err(refusal::TOO_FEW_PLAYERS);
        }
        let deck = Deck::shuffled(&Seed::from(random_bytes()));
        self.game = Some(Game::new(Options::new(players, deck).first_seat(random_below(players)))?);
        self.games += 1;
        self.revision += 1;
        self.dealt_at = self.revision;
        Ok(())
    }

    fn reopen(&mut self) {
        self.reseat(|_| true);
        self.game = None;
        self.revision += 1;
    }

    fn withdraw(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let seat = self.seat(id).ok_or(refusal::NOT_PLAYING)?;
        self.game()?.withdraw(seat).or(Err(refusal::NOT_PLAYING))?;
        self.revision += 1;
        Ok(())
    }

    fn leave(&mut self, id: PlayerId, here: impl Fn(PlayerId) -> bool) {
        match self.seat(id) {
            None => self.waiting.retain(|player| player.id != id),
            Some(seat) if self.phase() == Phase::Lobby => drop(self.players.remove(seat)),
            Some(seat) => {
                self.players[seat].token_hash = None;
                // Refused only for a player who has no cards, or whose game is over.
                let _ = self.withdraw(id);
            }
        }
        if self.remaining().next().is_none() {
            self.reopen();
        }
        if self.host == id {
            let heir = self.remaining().find(|&other| here(other)).or(self.remaining().next());
            self.host = heir.unwrap_or(id);
        }
    }
}
