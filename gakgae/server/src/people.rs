//! The one list of a room's people. The host, the free places and the next deal all follow from it.

use crate::credentials::TokenHash;
use crate::protocol::{PlayerId, SkipAway};
use crate::refusal::{self, Refusal};
use gakgae::{Game, MAX_PLAYERS, MIN_PLAYERS};
use serde::{Deserialize, Serialize};

/// The player who made the room.
const MAKER: PlayerId = 1;

/// Says whether a player is connected.
pub type Here<'a> = &'a dyn Fn(PlayerId) -> bool;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
    pub token_hash: TokenHash,
    pub status: Status,
    /// In the room's present game. Whoever has none waits for the next.
    pub seat: Option<usize>,
}

/// What the room makes of a person's absence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Their place is kept, and no game is dealt without them unless the host agrees.
    Expected,
    /// The same, but the server drew their token, and nothing shows yet that it reached them.
    Unconfirmed,
    /// The host went on without them while they were away, and they have not been back since.
    Excused,
    /// Gone for good, and listed only while the game in which they had a seat is.
    Left,
}

impl Person {
    fn is_dropped(&self, game: Option<&Game>) -> bool {
        let view = game.zip(self.seat).and_then(|(game, seat)| game.view(seat).ok());
        view.is_some_and(|view| view.withdrawn().contains(&view.seat()))
    }

    /// The lower, the better a host: whoever plays, then whoever waits, then whoever was dropped.
    pub fn rank(&self, game: Option<&Game>) -> u8 {
        match (game, self.seat) {
            // Sending the invitation takes the maker to another app, and should not cost the room.
            (None, _) => u8::from(self.id != MAKER),
            _ if self.is_dropped(game) => 2,
            (_, None) => 1,
            (_, Some(_)) => 0,
        }
    }
}

/// In the order that they came, which is also the order of their ids and of their seats.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct People(Vec<Person>);

impl People {
    pub fn all(&self) -> impl Iterator<Item = &Person> + Clone {
        self.0.iter()
    }

    /// Those who hold one of the room's places.
    pub fn members(&self) -> impl Iterator<Item = &Person> + Clone {
        self.all().filter(|person| person.status != Status::Left)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Person> {
        self.members().find(|person| person.id == id)
    }

    pub fn change(&mut self, id: PlayerId, change: impl FnOnce(&mut Person)) {
        self.0.iter_mut().find(|person| person.id == id).map(change);
    }

    pub fn owner_of(&self, token: &TokenHash) -> Option<&Person> {
        self.members().find(|person| person.token_hash == *token)
    }

    /// Whom a join under this name repeats, if it is one whose answer was lost.
    pub fn lost_join(&self, name: &str, here: Here) -> Option<&Person> {
        let lost = |person: &&Person| person.status == Status::Unconfirmed && !here(person.id);
        self.members().filter(lost).find(|person| !name.is_empty() && person.name == name)
    }

    /// In a full room, a newcomer gets the place of somebody who is both dropped and gone.
    pub fn admit(
        &mut self,
        person: Person,
        game: Option<&Game>,
        here: Here,
    ) -> Result<(), Refusal> {
        if self.members().count() == MAX_PLAYERS {
            let dropped =
                |other: &&Person| other.status == Status::Excused || other.is_dropped(game);
            let gone = self.members().filter(dropped).filter(|other| !here(other.id));
            let first = gone.min_by_key(|other| other.status != Status::Excused);
            self.release(first.ok_or(refusal::ROOM_FULL)?.id);
        }
        self.0.push(person);
        Ok(())
    }

    /// Frees a person's place.
    pub fn release(&mut self, id: PlayerId) {
        self.change(id, |person| person.status = Status::Left);
        self.0.retain(|person| person.status != Status::Left || person.seat.is_some());
    }

    /// Who should be the host if the choice were open: the best of those who are here, if any is.
    pub fn best_host(&self, game: Option<&Game>, here: Here) -> Option<&Person> {
        self.members().min_by_key(|person| (!here(person.id), person.rank(game)))
    }

    /// Seats those who are here, and says how many they are.
    pub fn seat(&mut self, skip_away: &SkipAway, here: Here) -> Result<usize, Refusal> {
        let (present, away): (Vec<&Person>, Vec<&Person>) =
            self.members().partition(|person| here(person.id));
        let players = present.len();
        if players < MIN_PLAYERS {
            return Err(refusal::TOO_FEW_PLAYERS);
        }
        if !away.iter().all(|one| one.status == Status::Excused || skip_away.allows(one.id)) {
            return Err(refusal::PLAYERS_AWAY);
        }
        self.unseat();
        let mut seats = 0..;
        for person in &mut self.0 {
            (person.status, person.seat) = match here(person.id) {
                true => (Status::Expected, seats.next()),
                false => (Status::Excused, None),
            };
        }
        Ok(players)
    }

    /// Clears the table, and forgets those who left it.
    pub fn unseat(&mut self) {
        self.0.retain(|person| person.status != Status::Left);
        self.0.iter_mut().for_each(|person| person.seat = None);
    }

    /// Whether the list could have been made for a game of this many seats.
    pub fn is_sound(&self, seats: usize) -> bool {
        self.0.is_sorted_by(|earlier, later| earlier.id < later.id)
            && self.all().filter_map(|person| person.seat).eq(0..seats)
            && self.all().all(|person| person.status != Status::Left || person.seat.is_some())
            && self.members().count() <= MAX_PLAYERS
    }
}
