//! A table with its history.

use crate::table::Table;
use crate::{Action, Error, Event, Options, View};
use alloc::vec::Vec;
use core::fmt;

/// One game, from the deal to the places. Seats count from 0.
///
/// It holds every secret, though `Debug` shows none. Give a player their [`View`].
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) options: Options,
    pub(crate) actions: Vec<Action>,
    pub(crate) withdrawals: Vec<Withdrawal>,
    pub(crate) events: Vec<Event>,
    table: Table,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Withdrawal {
    pub(crate) seat: usize,
    /// How many actions came before it.
    pub(crate) after: usize,
}

impl Game {
    /// Deals.
    ///
    /// # Errors
    ///
    /// `invalid-argument` unless there are two to five players and the first seat is one of them.
    pub fn new(options: Options) -> Result<Game, Error> {
        let table = Table::new(&options)?;
        Ok(Game {
            options,
            actions: Vec::new(),
            withdrawals: Vec::new(),
            events: Vec::new(),
            table,
        })
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.options.players
    }

    /// The seat to act, until the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.table.turn()
    }

    /// What the seat to act may do; empty only once the game is over.
    ///
    /// A play is listed once for each run and count, at the run's leftmost start, though
    /// [`apply`](Game::apply) accepts every start.
    pub fn legal_actions(&self) -> Vec<Action> {
        self.table.legal_actions().to_vec()
    }

    /// Acts for the seat whose turn it is, and returns what the table saw.
    ///
    /// # Errors
    ///
    /// The first [`ErrorCode`](crate::ErrorCode) that applies. The game is then unchanged.
    pub fn apply(&mut self, action: Action) -> Result<&[Event], Error> {
        self.act(action, None)
    }

    /// As [`apply`](Game::apply), for an action that comes from `seat`.
    ///
    /// # Errors
    ///
    /// Also `invalid-argument` if there is no such seat, and `not-your-turn`.
    pub fn apply_as(&mut self, action: Action, seat: usize) -> Result<&[Event], Error> {
        self.act(action, Some(seat))
    }

    /// Only what `seat` may know.
    ///
    /// # Errors
    ///
    /// `invalid-argument` if there is no such seat.
    pub fn view(&self, seat: usize) -> Result<View, Error> {
        let mut view = self.table.view(seat)?;
        view.events.clone_from(&self.events);
        Ok(view)
    }

    /// Takes a seat out of the game, on anybody's turn, so that the others can finish. Returns what
    /// the table saw.
    ///
    /// The seat takes the last place that is still free, and its hand is set aside unseen. If only
    /// one player is left, the game is over.
    ///
    /// ```
    /// # use gakgae::{Deck, Game, Options, Seed};
    /// let mut game = Game::new(Options::new(3, Deck::shuffled(&Seed::from([7; 32]))))?;
    /// game.withdraw(0)?;
    /// assert_eq!(game.turn(), Some(1));
    /// game.withdraw(2)?;
    /// assert_eq!((game.standings(), game.winner()), (Some(vec![3, 1, 2]), None));
    /// # Ok::<(), gakgae::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `game-over` if the game has ended. `invalid-argument` if there is no such seat, or if it has
    /// already gone out or been withdrawn.
    pub fn withdraw(&mut self, seat: usize) -> Result<&[Event], Error> {
        let seen = self.events.len();
        self.events.extend(self.table.withdraw(seat)?);
        self.withdrawals.push(Withdrawal { seat, after: self.actions.len() });
        Ok(&self.events[seen..])
    }

    /// Ends the game early. A displaced set is discarded, and those still in rank by fewest cards.
    ///
    /// # Errors
    ///
    /// `game-over` if it has ended already.
    pub fn stop(&mut self) -> Result<(), Error> {
        self.events.extend(self.table.stop()?);
        Ok(())
    }

    /// Once the game is over, places indexed by seat: `[2, 3, 1]` is a win for seat 2. Equal hands
    /// share a place, as in 1, 2, 2, 4.
    pub fn standings(&self) -> Option<Vec<usize>> {
        self.table.standings().map(|places| places.to_vec())
    }

    /// The first seat to go out. A game that ends before anybody did has no winner.
    pub fn winner(&self) -> Option<usize> {
        self.table.winner()
    }

    fn act(&mut self, action: Action, seat: Option<usize>) -> Result<&[Event], Error> {
        let seen = self.events.len();
        self.events.extend(self.table.apply(action, seat)?);
        self.actions.push(action);
        Ok(&self.events[seen..])
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("players", &self.players()).field("turn", &self.turn()).finish_non_exhaustive()
    }
}
