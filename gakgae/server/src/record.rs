//! The part of a room that outlives the process, and who may change it how.
//!
//! A change is made to a copy, which replaces the room's record only once it is on disk.

use crate::credentials::{TokenHash, random_below, random_bytes};
use crate::protocol::{Command, Phase, PlayerId};
use crate::refusal::{self, Refusal};
use gakgae::{Action, Deck, Game, MAX_PLAYERS, MIN_PLAYERS, Options, Seed};
use serde::{Deserialize, Serialize};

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

    /// Those who have not left, in seat order.
    pub fn remaining(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().filter(|player| player.token_hash.is_some()).map(|player| player.id)
    }

    pub fn owner_of(&self, token: &TokenHash) -> Option<PlayerId> {
        let owner = self.players.iter().find(|player| player.token_hash.as_ref() == Some(token));
        owner.map(|player| player.id)
    }

    /// Seats a new player. The first is the host.
    pub fn join(&mut self, name: String, token: TokenHash) -> Result<PlayerId, Refusal> {
        if self.phase() != Phase::Lobby {
            return Err(refusal::ROOM_STARTED);
        }
        if self.players.len() == MAX_PLAYERS {
            return Err(refusal::ROOM_FULL);
        }
        self.last_player += 1;
        let id = self.last_player;
        if self.players.is_empty() {
            self.host = id;
        }
        self.players.push(Player { id, name, token_hash: Some(token) });
        Ok(id)
    }

    /// Does what `sender` asks, if they may. `here` tells who is connected.
    pub fn obey(
        &mut self,
        sender: PlayerId,
        command: Command,
        here: impl Fn(PlayerId) -> bool,
    ) -> Result<(), Refusal> {
        if sender != self.host && !matches!(command, Command::Act { .. } | Command::Leave) {
            return Err(refusal::NOT_HOST);
        }
        match command {
            Command::Start { revision } => {
                self.expect(revision, Phase::Lobby)?;
                self.deal()
            }
            Command::Remove { player } => {
                self.expect(self.revision, Phase::Lobby)?;
                let seat = self.seat(player).filter(|_| player != sender);
                self.players.remove(seat.ok_or(refusal::UNKNOWN_PLAYER)?);
                Ok(())
            }
            Command::Act { revision, action } => {
                self.expect(revision, Phase::Playing)?;
                self.act(action, self.seat(sender).ok_or(refusal::NOT_SEATED)?)
            }
            Command::Stop { revision } => {
                // The host should not lose a race against the players' actions.
                let of_this_game = (self.dealt_at..=self.revision).contains(&revision);
                let excused = of_this_game && self.phase() == Phase::Playing;
                self.expect(if excused { self.revision } else { revision }, Phase::Playing)?;
                self.game()?.stop()?;
                self.revision += 1;
                Ok(())
            }
            Command::Rematch { revision } | Command::Reopen { revision } => {
                self.expect(revision, Phase::Over)?;
                self.players.retain(|player| player.token_hash.is_some());
                let ready = self.players.len() >= MIN_PLAYERS && self.remaining().all(here);
                if ready && matches!(command, Command::Rematch { .. }) {
                    return self.deal();
                }
                self.game = None;
                self.revision += 1;
                Ok(())
            }
            Command::Leave => {
                self.leave(sender, here);
                Ok(())
            }
        }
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

    fn game(&mut self) -> Result<&mut Game, Refusal> {
        self.game.as_mut().ok_or(refusal::WRONG_ROOM_PHASE)
    }

    fn deal(&mut self) -> Result<(), Refusal> {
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

    fn leave(&mut self, id: PlayerId, here: impl Fn(PlayerId) -> bool) {
        let Some(seat) = self.seat(id) else { return };
        if self.phase() == Phase::Lobby {
            self.players.remove(seat);
        } else {
            self.players[seat].token_hash = None;
        }
        if self.host == id {
            let heir = self.remaining().find(|&other| here(other)).or(self.remaining().next());
            self.host = heir.unwrap_or(id);
        }
    }
}
