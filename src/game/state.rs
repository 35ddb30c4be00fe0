//! A game as a value of fixed size, which reaches its history through a [`Storage`].

use super::entry::Entry;
use super::repeats::Index;
use super::storage::{Shelf, Storage};
use crate::error::Fault;
use crate::rules::node::{Node, Prospect};
use crate::rules::outcome::Ending;
use crate::{BySide, Claims, Detail, Game, Kind, Move, MoveList, Position, Reason, Rules, Side};

/// An action that ends a game off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)
)]
pub(crate) enum Declaration {
    Resign { side: Side },
    Timeout { side: Side },
    // With braces, serde refuses unknown fields in these two as well.
    AgreeDraw {},
    Claim {},
}

#[derive(Clone, Copy)]
pub(crate) struct State {
    pub(crate) node: Node,
    pub(crate) rules: Rules,
    pub(crate) ply: u32,
    /// Plies since the last capture, or since loading.
    pub(super) run: u32,
    pub(crate) in_check: bool,
    pub(crate) ending: Option<Ending>,
    pub(crate) declared: Option<Declaration>,
    /// Only in a game cut off between a move and the pass that it forced.
    pub(crate) pass_due: bool,
    /// How many of each kind each side has taken.
    taken: BySide<[u8; 7]>,
    /// The flags of the loaded position, as though a ply had led to it.
    origin: Entry,
    start_clock: u32,
    /// The plies of an action wait in `fresh` until it is committed, so that a copy of the state
    /// can look ahead without writing to storage.
    stored: u32,
    fresh: [Entry; 2],
    pub(super) index: Index,
}

impl State {
    pub(crate) fn new(
        position: Position,
        rules: Rules,
        storage: &mut impl Storage,
    ) -> Result<Self, Fault> {
        rules.check_settings()?;
        let node = Node::load(position, &rules)?;
        let in_check = position.in_check(position.turn());
        let origin = Entry(0).with(Entry::CHECK, in_check).with(Entry::BIKJANG, node.bikjang);
        let mut state = Self {
            node,
            rules,
            ply: 0,
            run: 0,
            in_check,
            ending: None,
            declared: None,
            pass_due: false,
            taken: BySide::default(),
            origin,
            start_clock: position.clock,
            stored: 0,
            fresh: [origin; 2],
            index: Index::default(),
        };
        state.settle(storage);
        state.commit(storage);
        Ok(state)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.node.position
    }

    /// The entry that led to the position after `ply` plies.
    pub(crate) fn entry_before(&self, ply: u32, storage: &impl Storage) -> Entry {
        match ply.checked_sub(1) {
            None => self.origin,
            Some(index) if index < self.stored => Entry(storage.get(Shelf::History, index)),
            Some(index) => self.fresh[(index - self.stored) as usize % 2],
        }
    }

    pub(crate) fn list_moves(&self, with_pass: bool, moves: &mut MoveList) {
        moves.clear();
        if self.ending.is_none() && self.node.list_moves(&self.rules, moves) && with_pass {
            moves.push(Move::PASS);
        }
    }

    fn require_live(&self) -> Result<(), Fault> {
        if self.ending.is_some() { Err(Detail::GameOver.fault()) } else { Ok(()) }
    }

    pub(crate) fn permit(&self, mv: Move) -> Result<Move, Fault> {
        self.require_live()?;
        self.node.permit(&self.rules, mv)
    }

    pub(crate) fn play(&mut self, mv: Move, storage: &mut impl Storage) -> Result<Entry, Fault> {
        let entry = self.act(mv, storage)?;
        self.commit(storage);
        Ok(entry)
    }

    /// Plays a move and all that follows from it, leaving the storage as it is.
    pub(super) fn act(&mut self, mv: Move, storage: &impl Storage) -> Result<Entry, Fault> {
        let mv = self.permit(mv)?;
        if self.ply >= Game::MAX_PLIES && !self.pass_due {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES));
        }
        let entry = self.push(mv);
        self.settle(storage);
        Ok(entry)
    }

    fn push(&mut self, mv: Move) -> Entry {
        let side = self.position().turn();
        let effect = self.node.advance(&self.rules, mv);
        self.in_check = self.position().in_check(side.opponent());
        self.run += 1;
        if let Some(kind) = effect.taken {
            self.taken[side][kind as usize] += 1;
            self.run = 0;
            self.index.begin_run();
        }
        self.ending = effect.ended.map(|reason| match reason {
            Reason::GeneralCaptured => Ending::loss(side.opponent(), reason),
            _ => Ending::tie_break(&self.rules, self.position(), reason),
        });
        let entry = Entry::new(mv, side, [effect.moved, effect.taken], self.run)
            .with(Entry::CHECK, self.in_check)
            .with(Entry::BIKJANG, self.node.bikjang)
            .with(Entry::FORCED, core::mem::take(&mut self.pass_due));
        self.fresh[(self.ply - self.stored) as usize % 2] = entry;
        self.ply += 1;
        entry
    }

    /// Applies whatever needs no player: checkmate, a forced pass, an automatic claim.
    fn settle(&mut self, storage: &impl Storage) {
        if self.ending.is_some() {
            return;
        }
        match self.node.prospect(&self.rules, self.in_check) {
            Prospect::Plays => {}
            Prospect::Ended(ending) => self.ending = Some(ending),
            Prospect::MustPass => {
                self.pass_due = true;
                self.push(Move::PASS);
            }
        }
        if self.ending.is_none() && self.rules.claims == Claims::Automatic {
            self.ending = self.claimable(storage);
        }
    }

    fn commit(&mut self, storage: &mut impl Storage) {
        for (index, entry) in (self.stored..self.ply).zip(self.fresh) {
            storage.set(Shelf::History, index, entry.0);
        }
        self.stored = self.ply;
        self.extend_index(storage);
    }

    pub(crate) fn declare(
        &mut self,
        declaration: Declaration,
        storage: &impl Storage,
    ) -> Result<Ending, Fault> {
        self.require_live()?;
        let ending = match declaration {
            Declaration::Resign { side } => Ending::loss(side, Reason::Resignation),
            Declaration::Timeout { side } => Ending::loss(side, Reason::Timeout),
            Declaration::AgreeDraw {} => Ending::draw(Reason::Agreement),
            Declaration::Claim {} => {
                self.claimable(storage).ok_or(Detail::NothingToClaim.fault())?
            }
        };
        (self.ending, self.declared) = (Some(ending), Some(declaration));
        Ok(ending)
    }

    /// The ply at which the last move of a player's own was made.
    fn last_own_ply(&self, storage: &impl Storage) -> Option<u32> {
        let forced = self.entry_before(self.ply, storage).has(Entry::FORCED);
        self.ply.checked_sub(1 + u32::from(forced))
    }

    pub(crate) fn can_undo(&self, storage: &impl Storage) -> bool {
        self.declared.is_some() || self.last_own_ply(storage).is_some()
    }

    pub(crate) fn undo(&mut self, storage: &mut impl Storage) -> Result<(), Fault> {
        let ply = if self.declared.is_some() { Some(self.ply) } else { self.last_own_ply(storage) };
        self.rewind(ply.ok_or(Detail::NothingToUndo.fault())?, storage)
    }

    /// Goes back to the moment after `ply`, before anything was declared.
    pub(crate) fn rewind(&mut self, ply: u32, storage: &mut impl Storage) -> Result<(), Fault> {
        if ply > self.ply {
            return Err(Detail::PlyOutOfRange.with(self.ply));
        }
        if self.declared.take().is_some() {
            self.ending = None;
        }
        while self.ply > ply {
            self.pop(storage);
        }
        Ok(())
    }

    fn pop(&mut self, storage: &mut impl Storage) {
        let entry = self.entry_before(self.ply, storage);
        self.node.position.retract(entry.mv(), entry.taken());
        self.ply -= 1;
        self.stored = self.ply;
        if let Some(kind) = entry.taken() {
            self.taken[entry.side()][kind as usize] -= 1;
            self.run = self.stored_run(storage);
            self.node.blooded = self.run < self.ply;
            self.node.position.clock =
                self.run + if self.node.blooded { 0 } else { self.start_clock };
            self.resume_indexed_run();
        } else {
            self.run -= 1;
            self.trim_index(storage);
        }
        let before = self.entry_before(self.ply, storage);
        self.node.passed = before.mv().is_pass();
        self.node.bikjang = before.has(Entry::BIKJANG);
        self.in_check = before.has(Entry::CHECK);
        self.pass_due = entry.has(Entry::FORCED);
        self.ending = None;
    }

    /// Recovers `run` from the history, hopping back over runs too long for one entry.
    fn stored_run(&self, storage: &impl Storage) -> u32 {
        let mut run = 0;
        loop {
            let part = self.entry_before(self.ply - run, storage).run();
            run += part;
            if part < Entry::MAX_RUN {
                return run;
            }
        }
    }

    pub(crate) fn start(&self, storage: &impl Storage) -> Position {
        let mut position = *self.position();
        for ply in (1..=self.ply).rev() {
            let entry = self.entry_before(ply, storage);
            position.retract(entry.mv(), entry.taken());
        }
        position.clock = self.start_clock;
        position
    }

    /// What `side` has taken, most valuable first. A general is not listed.
    pub(crate) fn captured(&self, side: Side) -> impl Iterator<Item = Kind> + use<> {
        use Kind::{Cannon, Chariot, Elephant, Guard, Horse, Soldier};
        let counts = self.taken[side];
        [Chariot, Cannon, Horse, Elephant, Guard, Soldier]
            .into_iter()
            .flat_map(move |kind| core::iter::repeat_n(kind, counts[kind as usize].into()))
    }

    pub(crate) fn perft(&self, first: Option<Move>, depth: u32) -> Result<u64, Fault> {
        if depth > Game::MAX_PERFT_DEPTH {
            return Err(Detail::DepthTooGreat.with(Game::MAX_PERFT_DEPTH));
        }
        Ok(match first {
            Some(mv) => self.node.perft_move(&self.rules, self.permit(mv)?, depth),
            None if depth == 0 => 1,
            None if self.ending.is_some() => 0,
            None => self.node.perft(&self.rules, depth),
        })
    }
}
