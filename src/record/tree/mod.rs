//! A record as a tree of moves, to walk and to edit.
//!
//! The tree holds exactly what a record can, so every edit that it accepts survives being written.
//! JavaScript's tree must live on its own heap, and so has these edits again in
//! `bindings/wasm/js/records/tree.js`. `tests/cases/tree.jsonl` holds the two together.

mod convert;
mod edit;
mod node;

pub use node::{NodeId, TreeNode};

use super::tags::Tag;
use super::{GameResult, Record, RecordError, record_to_game};
use crate::error::Fault;
use crate::{Detail, Error, Game, Position, Rules};
use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};
use core::iter::successors;

/// A game with its variations, comments, tags and result. A refused edit changes nothing.
///
/// Each ply is a node, a forced pass too. Moves are judged under [`Rules::FREE`], as those of a
/// [`Record`] are.
///
/// ```
/// use janggi::{Format, GameTree, read_records, write_records};
///
/// let mut tree = GameTree::from_record(&read_records("1. Hc3 Hc8 *")?[0])?;
/// let first = tree.node(tree.root())?.children()[0];
/// let side_line = tree.add_text(first, "41병42")?;
/// tree.set_comments(side_line, ["좋은 수"])?;
///
/// let pgn = write_records(&[tree.to_record()], Format::Pgn)?;
/// assert!(pgn.ends_with("1. Hc3 Hc8 (1... Pab7 {좋은 수}) *\n".as_bytes()));
/// # Ok::<(), janggi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    /// The record without its moves and notes.
    head: Record,
    /// Nodes name each other by id, so that nothing recurses along a line.
    nodes: BTreeMap<NodeId, Box<TreeNode>>,
    /// An id is never given twice, so a removed node's finds nothing.
    last_id: NodeId,
    /// What counts toward [`Record::MAX_NOTES`].
    notes: usize,
    main_line_changed: bool,
}

impl GameTree {
    /// A tree with no moves and no tags.
    pub fn new(start: Position) -> Self {
        Self {
            head: Record::new(start),
            nodes: [(NodeId::ROOT, Box::new(TreeNode::root(start)))].into(),
            last_id: NodeId::ROOT,
            notes: 0,
            main_line_changed: false,
        }
    }

    /// The node before the first move.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// What the tree holds at `node`. Like every call that takes an id, it refuses a removed one.
    pub fn node(&self, node: NodeId) -> Result<&TreeNode, Error> {
        Ok(self.find(node)?)
    }

    /// Whether `node` is still in the tree.
    pub fn contains(&self, node: NodeId) -> bool {
        self.nodes.contains_key(&node)
    }

    /// A new game that has played the line to `node`. Rules other than [`Rules::FREE`] judge that
    /// line, and the error names the first ply that they refuse.
    ///
    /// If the rules force a pass next, that pass is the game's only legal action. The line is
    /// replayed: [`TreeNode::position`] gives the board alone, at once.
    pub fn game(&self, node: NodeId, rules: Rules) -> Result<Game, RecordError> {
        let last = self.find(node)?;
        let mut line = Record::new(self.head.start);
        let upward = successors(Some(last), |node| Some(self.at(node.parent?)));
        line.moves = upward.filter_map(TreeNode::mv).collect();
        line.moves.reverse();
        let mut game = record_to_game(&line, rules)?;
        game.state.rewind(last.ply, &mut game.storage)?;
        Ok(game)
    }

    /// Each tag's name and value, in the file's order.
    pub fn tags(&self) -> &[(String, String)] {
        &self.head.tags
    }

    /// The tags, to change.
    pub fn tags_mut(&mut self) -> &mut Vec<(String, String)> {
        &mut self.head.tags
    }

    /// The value of a tag, as [`Record::tag`] finds it.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.head.tag(name)
    }

    /// The result that the record states. No edit of the moves changes it.
    pub fn result(&self) -> Option<GameResult> {
        self.head.result
    }

    /// States a result. If it is another than before, the tags that gave the old one go.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        if result != self.head.result {
            (self.head.result, self.head.raw_result) = (result, None);
            self.head.tags.retain(|(name, _)| !Tag::named(name).is_some_and(Tag::is_result));
        }
    }

    fn find(&self, node: NodeId) -> Result<&TreeNode, Fault> {
        self.nodes.get(&node).map(Box::as_ref).ok_or(Detail::RemovedNode.fault())
    }

    /// A node that is known to be there.
    fn at(&self, node: NodeId) -> &TreeNode {
        &self.nodes[&node]
    }

    fn at_mut(&mut self, node: NodeId) -> &mut TreeNode {
        self.nodes.get_mut(&node).expect("the node has been found, or is linked to one that has")
    }
}

/// A tree at the default start.
impl Default for GameTree {
    fn default() -> Self {
        Self::new(Position::default())
    }
}
