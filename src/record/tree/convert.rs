//! From a record to a tree, and back.

use super::{GameTree, NodeId, TreeNode};
use crate::record::tags::Tag;
use crate::{Detail, Move, Note, Record, RecordError, Variation};
use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};

/// A line that waits to be added.
struct Line<'a> {
    moves: &'a [Move],
    notes: &'a [Note],
    /// The node that it follows.
    parent: NodeId,
    /// The node that it is played instead of, if it is a variation.
    rival: Option<NodeId>,
}

impl GameTree {
    /// The tree of a record. A damaged record gives the moves before its fault.
    ///
    /// A variation of a variation's first move becomes one more sibling, and the comments of a
    /// variation without moves go to the ply that held it. It refuses what a writer would: a move
    /// that does not fit its piece, a note without its ply, and a record past a limit.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        if !record.start.has_both_generals() {
            return Err(Detail::MissingGeneral.fault().into());
        }
        let mut tree = Self::new(record.start);
        let (moves, notes) = (&record.moves, &record.notes);
        let mut waiting = vec![Line { moves, notes, parent: tree.root(), rival: None }];
        while let Some(line) = waiting.pop() {
            waiting.extend(tree.add_line(&line)?.into_iter().rev());
        }
        let head = &mut tree.head;
        (head.tags, head.result) = (record.tags.clone(), record.result);
        head.raw_result = record.raw_result.clone();
        (head.error, head.warnings) = (record.error.clone(), record.warnings.clone());
        tree.main_line_changed = false;
        Ok(tree)
    }

    /// The record of the tree, with its main line as the moves.
    ///
    /// It has the error and the warnings of the record that was opened, whatever has been edited. A
    /// tag that counts the plies follows the main line, unless that count is in doubt.
    pub fn to_record(&self) -> Record {
        let root = self.at(self.root());
        let Variation { moves, notes } = self.line(&root.comments, root.children.first());
        let mut record = Record { moves, notes, ..self.head.clone() };
        if self.main_line_changed && !record.doubts_its_length() {
            for (name, value) in &mut record.tags {
                if Tag::named(name) == Some(Tag::PlyCount) {
                    *value = record.moves.len().to_string();
                }
            }
        }
        record
    }

    /// Adds the moves and notes of a line, and returns its variations.
    fn add_line<'a>(&mut self, line: &Line<'a>) -> Result<Vec<Line<'a>>, RecordError> {
        let mut path = vec![line.parent];
        for (index, &mv) in line.moves.iter().enumerate() {
            let ply = self.at(path[index]).ply + 1;
            let added = self.append(path[index], mv);
            path.push(added.map_err(|fault| RecordError::playing(fault, mv, ply))?);
        }
        let mut variations = Vec::new();
        for note in line.notes {
            let ply = note.ply as usize;
            if ply >= path.len() || (ply == 0 && note.needs_move()) {
                return Err(Detail::MisplacedNote.with(note.ply).into());
            }
            self.count_notes(0, note.comments.len() + note.glyphs.len())?;
            let comments = match (ply, line.rival, path.get(1)) {
                (0, Some(_), Some(&first)) => &mut self.at_mut(first).starting_comments,
                (0, Some(rival), None) => &mut self.at_mut(rival).comments,
                _ => &mut self.at_mut(path[ply]).comments,
            };
            comments.extend_from_slice(&note.comments);
            let node = self.at_mut(path[ply]);
            node.glyphs.extend(&note.glyphs);
            node.seconds = node.seconds.or(note.seconds);
            variations.extend(note.variations.iter().map(|Variation { moves, notes }| Line {
                moves,
                notes,
                parent: path[ply - 1],
                rival: Some(path[ply]),
            }));
        }
        Ok(variations)
    }

    /// The line that begins with `first`, after the comments `opening`.
    fn line(&self, opening: &[String], first: Option<&NodeId>) -> Variation {
        let mut line = Variation::default();
        if !opening.is_empty() {
            line.notes.push(Note { comments: opening.to_vec(), ..Note::new(0) });
        }
        let mut next = first;
        while let Some(&id) = next {
            let TreeNode { parent, children, mv, comments, glyphs, seconds, .. } = self.at(id);
            line.moves.extend(mv);
            let siblings = parent.map_or(&[][..], |parent| &self.at(parent).children);
            let mut variations = Vec::new();
            for rival in siblings.strip_prefix(&[id]).unwrap_or_default() {
                variations.push(self.line(&self.at(*rival).starting_comments, Some(rival)));
            }
            let (ply, comments) = (line.moves.len() as u32, comments.clone());
            let note =
                Note { ply, comments, glyphs: glyphs.clone(), variations, seconds: *seconds };
            if note != Note::new(ply) {
                line.notes.push(note);
            }
            next = children.first();
        }
        line
    }
}
