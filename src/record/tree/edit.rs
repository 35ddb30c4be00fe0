//! The edits of a tree. Each makes all its checks before it changes anything.

use super::{GameTree, NodeId, TreeNode};
use crate::error::Fault;
use crate::notation::read_move;
use crate::{Detail, Error, Game, Move, Position, Record};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::mem::take;

impl GameTree {
    /// The child of `node` that plays `mv`: the old one if it is there, or else a new last child.
    pub fn add(&mut self, node: NodeId, mv: Move) -> Result<NodeId, Error> {
        let position = playable(self.find(node)?);
        let added = position.and_then(|position| position.resolve(mv)).and_then(|mv| {
            let children = self.at(node).children.iter();
            let old = children.copied().find(|&child| self.at(child).mv == Some(mv));
            old.map_or_else(|| self.append(node, mv), Ok)
        });
        added.map_err(|fault| Error::playing(fault, mv))
    }

    /// [`add`](Self::add), for a move in any [`Notation`](crate::Notation).
    pub fn add_text(&mut self, node: NodeId, text: &str) -> Result<NodeId, Error> {
        let read = playable(self.find(node)?).and_then(|position| read_move(position, text));
        self.add(node, read.map_err(|fault| Error::reading(fault, "move", text))?)
    }

    /// Makes `node` the first among its siblings, which keep their order. Its starting comments
    /// join its parent's comments, where a file would show them.
    pub fn promote(&mut self, node: NodeId) -> Result<(), Error> {
        let Some((parent, place @ 1..)) = self.place(node)? else { return Ok(()) };
        let demoted = self.subtree(self.at(parent).children[0]);
        demoted.iter().try_for_each(|&id| check_depth(self.at(id).depth + 1))?;
        demoted.iter().for_each(|&id| self.at_mut(id).depth += 1);
        self.at_mut(parent).children[..=place].rotate_right(1);
        self.first_child_changed(parent);
        Ok(())
    }

    /// Removes `node` and all that follows it. If it was the first child, the next takes its place
    /// as if promoted. The root is refused.
    pub fn remove(&mut self, node: NodeId) -> Result<(), Error> {
        let (parent, place) = self.place(node)?.ok_or(Detail::RootNode.fault())?;
        for id in self.subtree(node) {
            let gone = self.at(id);
            let variations = gone.children.len().saturating_sub(1);
            self.notes -=
                variations + gone.starting_comments.len() + gone.comments.len() + gone.glyphs.len();
            self.nodes.remove(&id);
        }
        let siblings = &mut self.at_mut(parent).children;
        siblings.remove(place);
        self.notes -= usize::from(!siblings.is_empty());
        if place == 0 {
            self.first_child_changed(parent);
        }
        Ok(())
    }

    /// Replaces the [`comments`](TreeNode::comments) of `node`.
    pub fn set_comments(
        &mut self,
        node: NodeId,
        comments: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), Error> {
        self.find(node)?;
        Ok(self.set_notes(node, |node| &mut node.comments, comments.into_iter().map(Into::into))?)
    }

    /// Replaces the [`starting_comments`](TreeNode::starting_comments) of a variation's first move.
    pub fn set_starting_comments(
        &mut self,
        node: NodeId,
        comments: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), Error> {
        let mut comments = comments.into_iter().map(Into::into).peekable();
        if !matches!(self.place(node)?, Some((_, 1..))) && comments.peek().is_some() {
            return Err(Detail::NotAVariation.fault().into());
        }
        Ok(self.set_notes(node, |node| &mut node.starting_comments, comments)?)
    }

    /// Replaces the [`glyphs`](TreeNode::glyphs) of `node`. The root has no move to take any.
    pub fn set_glyphs(&mut self, node: NodeId, glyphs: &[u8]) -> Result<(), Error> {
        if self.find(node)?.mv.is_none() && !glyphs.is_empty() {
            return Err(Detail::RootNode.fault().into());
        }
        Ok(self.set_notes(node, |node| &mut node.glyphs, glyphs.iter().copied())?)
    }

    /// Replaces the [`seconds`](TreeNode::seconds) of `node`. The root has no move to take any.
    pub fn set_seconds(&mut self, node: NodeId, seconds: Option<u32>) -> Result<(), Error> {
        if self.find(node)?.mv.is_none() && seconds.is_some() {
            return Err(Detail::RootNode.fault().into());
        }
        self.at_mut(node).seconds = seconds;
        Ok(())
    }

    /// Adds a last child, even if a sibling has the same move.
    pub(super) fn append(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, Fault> {
        let before = self.at(parent);
        let mut position = *playable(before)?;
        let mv = position.resolve(mv)?;
        position.apply(mv);
        let branches = usize::from(!before.children.is_empty());
        let (ply, depth) = (before.ply + 1, before.depth + branches);
        if ply > Game::MAX_PLIES {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES));
        }
        check_depth(depth)?;
        self.count_notes(0, branches)?;

        let id = NodeId::from_number(self.last_id.number() + 1);
        let node =
            TreeNode { parent: Some(parent), mv: Some(mv), ply, depth, ..TreeNode::root(position) };
        self.nodes.insert(id, Box::new(node));
        self.at_mut(parent).children.push(id);
        self.last_id = id;
        self.main_line_changed |= depth == 0;
        Ok(id)
    }

    /// Counts `new` notes in place of `old` ones, if the limit allows.
    pub(super) fn count_notes(&mut self, old: usize, new: usize) -> Result<(), Fault> {
        let notes = self.notes - old + new;
        if notes > Record::MAX_NOTES {
            return Err(Detail::TooManyNotes.with(Record::MAX_NOTES as u32));
        }
        self.notes = notes;
        Ok(())
    }

    fn set_notes<T>(
        &mut self,
        node: NodeId,
        list: fn(&mut TreeNode) -> &mut Vec<T>,
        items: impl Iterator<Item = T>,
    ) -> Result<(), Fault> {
        let items: Vec<T> = items.take(Record::MAX_NOTES + 1).collect();
        let old = list(self.at_mut(node)).len();
        self.count_notes(old, items.len())?;
        *list(self.at_mut(node)) = items;
        Ok(())
    }

    /// The parent of `node`, and the place of `node` among its children.
    fn place(&self, node: NodeId) -> Result<Option<(NodeId, usize)>, Fault> {
        Ok(self.find(node)?.parent.and_then(|parent| {
            Some((parent, self.at(parent).children.iter().position(|&child| child == node)?))
        }))
    }

    /// `top` and every node after it.
    fn subtree(&self, top: NodeId) -> Vec<NodeId> {
        let (mut found, mut next) = (vec![top], 0);
        while let Some(&id) = found.get(next) {
            found.extend(&self.at(id).children);
            next += 1;
        }
        found
    }

    /// What was a variation now continues the line of `parent`, unless nothing is left.
    fn first_child_changed(&mut self, parent: NodeId) {
        self.main_line_changed |= self.at(parent).depth == 0;
        let Some(&first) = self.at(parent).children.first() else { return };
        self.subtree(first).iter().for_each(|&id| self.at_mut(id).depth -= 1);
        let comments = take(&mut self.at_mut(first).starting_comments);
        self.at_mut(parent).comments.extend(comments);
    }
}

/// The position at `node`, unless a general has been taken.
fn playable(node: &TreeNode) -> Result<&Position, Fault> {
    if node.position.has_both_generals() {
        Ok(&node.position)
    } else {
        Err(Detail::GameOver.fault())
    }
}

fn check_depth(depth: usize) -> Result<(), Fault> {
    if depth > Record::MAX_DEPTH {
        return Err(Detail::VariationsTooDeep.with(Record::MAX_DEPTH as u32));
    }
    Ok(())
}
