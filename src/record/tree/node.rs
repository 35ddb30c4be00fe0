//! One ply of a tree, and the id that names it.

use crate::{Move, Position};
use alloc::{string::String, vec::Vec};

/// Names a node of the [`GameTree`](crate::GameTree) that gave it, and of that tree's clones.
///
/// It stays the same through every edit, and is never given to another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u64);

impl NodeId {
    pub(super) const ROOT: Self = Self(1);

    /// The id as a number, for a widget or another language to keep. It is never 0.
    pub const fn number(self) -> u64 {
        self.0
    }

    /// The id with this [`number`](Self::number).
    pub const fn from_number(number: u64) -> Self {
        Self(number)
    }
}

/// A moment in a [`GameTree`](crate::GameTree): the start, or just after one ply.
#[derive(Clone, Debug)]
pub struct TreeNode {
    pub(super) parent: Option<NodeId>,
    pub(super) children: Vec<NodeId>,
    pub(super) mv: Option<Move>,
    pub(super) ply: u32,
    /// How many variations it lies within.
    pub(super) depth: usize,
    pub(super) position: Position,
    pub(super) starting_comments: Vec<String>,
    pub(super) comments: Vec<String>,
    pub(super) glyphs: Vec<u8>,
    pub(super) seconds: Option<u32>,
}

impl TreeNode {
    pub(super) fn root(position: Position) -> Self {
        let (parent, children, mv, ply, depth) = Default::default();
        let (starting_comments, comments, glyphs, seconds) = Default::default();
        Self {
            parent,
            children,
            mv,
            ply,
            depth,
            position,
            starting_comments,
            comments,
            glyphs,
            seconds,
        }
    }

    /// The node before this one; `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The plies that follow. The first continues this line, and each other begins a variation.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The move that led here; `None` at the root.
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// How many plies led here.
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The position after the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The comments after the move. The root's come before the game's first move.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// The comments before the move, which only the first move of a variation can have.
    pub fn starting_comments(&self) -> &[String] {
        &self.starting_comments
    }

    /// The move's glyphs, as in [`Note::glyphs`](crate::Note::glyphs).
    pub fn glyphs(&self) -> &[u8] {
        &self.glyphs
    }

    /// The time spent on the move, if the record gives it.
    pub fn seconds(&self) -> Option<u32> {
        self.seconds
    }
}
