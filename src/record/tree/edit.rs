//! The edits of a tree. Each makes all its checks before it changes anything.

use super::nodes::{Nodes, Notes, Ply, Totals, Tree};
use crate::error::Fault;
use crate::notation::read_move;
use crate::{Detail, Error, Game, Move, Record};
use alloc::{vec, vec::Vec};

impl<N: Nodes> Tree<N> {
    /// [`GameTree::add`](crate::GameTree::add).
    pub fn add(&mut self, node: N::Id, mv: Move) -> Result<N::Id, Error> {
        let added = self.ply_after(node, mv).and_then(|ply| {
            let old = self.children(node).find(|&child| self.0.ply(child).mv == ply.mv);
            old.map_or_else(|| self.append(node, &ply), Ok)
        });
        added.map_err(|fault| Error::playing(fault, mv))
    }

    /// [`GameTree::add_text`](crate::GameTree::add_text).
    pub fn add_text(&mut self, node: N::Id, text: &str) -> Result<N::Id, Error> {
        let after = self.0.ply(node).after;
        let mv = read_move(after.position(), text).map_err(|fault| {
            let fault = if after.outcome().is_some() { Detail::GameOver.fault() } else { fault };
            Error::reading(fault, "move", text)
        });
        self.add(node, mv?)
    }

    /// [`GameTree::promote`](crate::GameTree::promote).
    pub fn promote(&mut self, node: N::Id) -> Result<(), Fault> {
        let Some((parent, place @ 1..)) = self.0.place(node) else { return Ok(()) };
        let demoted = self.subtree(self.0.child(parent, 0));
        demoted.iter().try_for_each(|&id| check_depth(self.0.depth(id) + 1))?;
        demoted.iter().for_each(|&id| self.0.set_depth(id, self.0.depth(id) + 1));
        self.0.move_to_front(parent, place);
        self.first_child_changed(parent);
        Ok(())
    }

    /// [`GameTree::remove`](crate::GameTree::remove).
    pub fn remove(&mut self, node: N::Id) -> Result<(), Fault> {
        let (parent, place) = self.0.place(node).ok_or(Detail::RootNode.fault())?;
        self.0.unlink(parent, place);
        let mut notes = self.0.child_count(parent).min(1);
        for id in self.subtree(node) {
            notes += self.0.note_count(id) + self.0.child_count(id).saturating_sub(1);
            self.0.forget(id);
        }
        if place == 0 {
            self.first_child_changed(parent);
        }
        self.count_notes(notes, 0)
    }

    /// Replaces the notes of `node` with what `change` makes of them.
    pub fn change_notes(
        &mut self,
        node: N::Id,
        change: impl FnOnce(&mut Notes) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut notes = self.0.notes(node);
        change(&mut notes)?;
        Ok(self.set_notes(node, notes)?)
    }

    /// Replaces the notes of `node`, if a record can hold the new ones there.
    pub fn set_notes(&mut self, node: N::Id, notes: Notes) -> Result<(), Fault> {
        let place = self.0.place(node).map(|(_, place)| place);
        if place.is_none() && (!notes.glyphs.is_empty() || notes.seconds.is_some()) {
            return Err(Detail::RootNode.fault());
        } else if place.unwrap_or(0) == 0 && !notes.starting_comments.is_empty() {
            return Err(Detail::NotAVariation.fault());
        }
        self.count_notes(self.0.note_count(node), notes.count())?;
        self.0.set_notes(node, notes);
        Ok(())
    }

    /// Adds a last child, even if a sibling has the same move.
    pub(super) fn append(&mut self, parent: N::Id, ply: &Ply) -> Result<N::Id, Fault> {
        let branches = self.0.child_count(parent).min(1);
        let depth = self.0.depth(parent) + branches;
        if ply.number > Game::MAX_PLIES {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES));
        }
        check_depth(depth)?;
        self.count_notes(0, branches)?;
        self.line_changed(depth);
        Ok(self.0.push_child(parent, ply, depth))
    }

    /// Counts `new` notes in place of `old` ones, if the limit allows.
    pub(super) fn count_notes(&mut self, old: usize, new: usize) -> Result<(), Fault> {
        let totals = self.0.totals();
        let notes = totals.notes - old + new;
        if notes > Record::MAX_NOTES {
            return Err(Detail::TooManyNotes.with(Record::MAX_NOTES as u32));
        }
        self.0.set_totals(Totals { notes, ..totals });
        Ok(())
    }

    pub(super) fn children(&self, node: N::Id) -> impl DoubleEndedIterator<Item = N::Id> {
        (0..self.0.child_count(node)).map(move |place| self.0.child(node, place))
    }

    /// `top` and every node after it. Each comes before its children, and after its elder siblings'.
    pub(super) fn subtree(&self, top: N::Id) -> Vec<N::Id> {
        let (mut found, mut waiting) = (Vec::new(), vec![top]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(self.children(node).rev());
        }
        found
    }

    fn line_changed(&mut self, depth: usize) {
        if depth == 0 {
            self.0.set_totals(Totals { main_line_changed: true, ..self.0.totals() });
        }
    }

    /// What was a variation now continues the line of `parent`, unless nothing is left.
    fn first_child_changed(&mut self, parent: N::Id) {
        self.line_changed(self.0.depth(parent));
        let Some(first) = self.children(parent).next() else { return };
        self.subtree(first).iter().for_each(|&id| self.0.set_depth(id, self.0.depth(id) - 1));
        let mut notes = self.0.notes(first);
        if !notes.starting_comments.is_empty() {
            let mut before = self.0.notes(parent);
            before.comments.append(&mut notes.starting_comments);
            self.0.set_notes(parent, before);
            self.0.set_notes(first, notes);
        }
    }
}

fn check_depth(depth: usize) -> Result<(), Fault> {
    if depth > Record::MAX_DEPTH {
        return Err(Detail::VariationsTooDeep.with(Record::MAX_DEPTH as u32));
    }
    Ok(())
}
