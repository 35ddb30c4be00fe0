//! [`GameTree`]: a tree with a vector for its nodes, and everything that it can be asked.

use super::node::{NodeId, TreeNode};
use super::nodes::{Nodes, Notes, Ply, Tree};
use super::slab::Slab;
use crate::error::Fault;
use crate::{Arrow, Detail, Error, Game, GameResult, Mark, Move, Notation, Position};
use crate::{Record, RecordError, Rules, record_to_game};
use alloc::{string::String, vec::Vec};
use core::iter::successors;

/// A game with its variations, comments, tags and result. A refused edit changes nothing.
///
/// Each ply is a node, a forced pass too. Moves are judged under [`Rules::FREE`], as those of a
/// [`Record`] are, until [`set_rules`](Self::set_rules) names others.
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
    tree: Tree<Slab>,
}

impl GameTree {
    /// A tree with no moves and no tags.
    ///
    /// ```
    /// # use janggi::{GameTree, Position};
    /// let tree = GameTree::new(Position::default());
    /// assert!(tree.node(tree.root())?.children().is_empty());
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn new(start: Position) -> Self {
        Self { head: Record::new(start), tree: Tree(Slab::new(Ply::root(start))) }
    }

    /// The tree of a record. A damaged record gives the moves before its fault.
    ///
    /// A variation of a variation's first move becomes one more sibling, and the comments of a
    /// variation without moves go to the ply that held it. It refuses what a writer would: a move
    /// that does not fit its piece, a note without its ply, and a record past a limit.
    ///
    /// ```
    /// # use janggi::{GameTree, read_records};
    /// let tree = GameTree::from_record(&read_records("1. Hc3 (1. Hg3) *")?[0])?;
    /// assert_eq!(tree.node(tree.root())?.children().len(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        let mut tree = Tree(Slab::new(Ply::root(record.start)));
        Ok(Self { head: tree.fill(record)?, tree })
    }

    /// The record of the tree, with its main line as the moves.
    ///
    /// It has the error and the warnings of the record that was opened, whatever has been edited. A
    /// tag that counts the plies follows the main line, unless that count is in doubt.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// tree.add_text(tree.root(), "Hc3")?;
    /// assert_eq!(tree.to_record().moves, ["b1c3".parse()?]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn to_record(&self) -> Record {
        self.tree.to_record(self.head.clone())
    }

    /// The rules that judge the tree's moves.
    pub fn rules(&self) -> Rules {
        self.tree.0.at(self.root()).ply.after.rules()
    }

    /// Judges every move of the tree by `rules`, from now on too. The error names the first ply that
    /// they refuse, on the main line or in a variation.
    ///
    /// ```
    /// use janggi::{Detail, GameTree, Rules};
    ///
    /// let mut tree = GameTree::new("3k5/9/9/9/9/9/9/9/4K4/3R5 b".parse()?);
    /// tree.set_rules(Rules::POINTS)?;
    /// assert_eq!(tree.add_text(tree.root(), "Kd9").unwrap_err().detail(), Detail::LeavesCheck);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), RecordError> {
        self.tree.set_rules(rules)
    }

    /// The node before the first move.
    pub fn root(&self) -> NodeId {
        self.tree.0.root()
    }

    /// What the tree holds at `node`. Like every call that takes an id, it refuses a removed one.
    ///
    /// ```
    /// # use janggi::{GameTree, Side};
    /// let mut tree = GameTree::default();
    /// let id = tree.add_text(tree.root(), "Hc3")?;
    /// let node = tree.node(id)?;
    /// assert_eq!((node.mv(), node.ply()), (Some("b1c3".parse()?), 1));
    /// assert_eq!((node.parent(), node.position().turn()), (Some(tree.root()), Side::Han));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[inline]
    pub fn node(&self, node: NodeId) -> Result<&TreeNode, Error> {
        Ok(self.find(node)?)
    }

    /// Whether `node` is still in the tree.
    pub fn contains(&self, node: NodeId) -> bool {
        self.find(node).is_ok()
    }

    /// The nodes of the main line, from its first move on.
    ///
    /// ```
    /// use janggi::{GameTree, Notation, read_records};
    ///
    /// let tree = GameTree::from_record(&read_records("1. Hc3 (1. Hg3) Pab7 *")?[0])?;
    /// let texts = tree.mainline().flat_map(|node| tree.text(node, Notation::Hangul).unwrap());
    /// assert_eq!(texts.collect::<Vec<_>>(), ["02마83", "41병42"]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn mainline(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(self.root()), |&node| self.tree.children(node).next()).skip(1)
    }

    /// The move of `node` in a notation, at the same cost at any depth; `None` at the root.
    ///
    /// ```
    /// # use janggi::{GameTree, Notation};
    /// let mut tree = GameTree::default();
    /// let node = tree.add_text(tree.root(), "Hc3")?;
    /// assert_eq!(tree.text(node, Notation::Hangul)?.unwrap(), "02마83");
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn text(&self, node: NodeId, notation: Notation) -> Result<Option<String>, Error> {
        let TreeNode { parent, ply, .. } = self.find(node)?;
        Ok(parent.and_then(|parent| ply.text(&self.tree.0.at(parent).ply, notation)))
    }

    /// A short name for `node`, which a link can carry as it is. [`at`](Self::at) finds the node in
    /// any tree of the same record. Promoting or removing a line before it changes its path.
    ///
    /// ```
    /// use janggi::{GameTree, read_records};
    ///
    /// let mut tree = GameTree::from_record(&read_records("1. Hc3 Hc8 2. Hg3 *")?[0])?;
    /// let first = tree.at("1").unwrap();
    /// let reply = tree.add_text(first, "Pab7")?;
    /// assert_eq!(tree.path(reply)?, "2.1-2");
    /// assert_eq!((tree.at("2.1-2"), tree.at("4")), (Some(reply), None));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn path(&self, node: NodeId) -> Result<String, Error> {
        self.find(node)?;
        Ok(self.tree.path(node))
    }

    /// The node with this [`path`](Self::path), if there is one.
    ///
    /// ```
    /// # use janggi::{GameTree, read_records};
    /// let tree = GameTree::from_record(&read_records("1. Hc3 Hc8 *")?[0])?;
    /// assert_eq!(tree.at("2"), tree.mainline().last());
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn at(&self, path: &str) -> Option<NodeId> {
        self.tree.at(path)
    }

    /// A new game that has played the line to `node`. Rules other than the tree's own judge that
    /// line, and the error names the first ply that they refuse.
    ///
    /// If the rules force a pass next, that pass is the game's only legal action. The line is
    /// replayed: [`TreeNode::position`] gives the board alone, at once.
    ///
    /// ```
    /// # use janggi::{GameTree, Rules, Side};
    /// let mut tree = GameTree::default();
    /// let node = tree.add_text(tree.root(), "Hc3")?;
    /// assert_eq!(tree.game(node, Rules::MODERN)?.turn(), Side::Han);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn game(&self, node: NodeId, rules: Rules) -> Result<Game, RecordError> {
        let ply = self.find(node)?.ply();
        let line = Record { moves: self.tree.moves_to(node), ..Record::new(self.head.start) };
        let mut game = record_to_game(&line, rules)?;
        game.state.rewind(ply, &mut game.storage)?;
        Ok(game)
    }

    /// The child of `node` that plays `mv`: the old one if it is there, or else a new last child.
    ///
    /// It costs the same at any depth, unless the rules ban repeats or make claims by themselves.
    /// Then it replays the line.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let (mut tree, mv) = (GameTree::default(), "b1c3".parse()?);
    /// assert_eq!(tree.add(tree.root(), mv)?, tree.add(tree.root(), mv)?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn add(&mut self, node: NodeId, mv: Move) -> Result<NodeId, Error> {
        self.holding(node)?.add(node, mv)
    }

    /// [`add`](Self::add), for a move in any [`Notation`].
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// assert_eq!(tree.add_text(tree.root(), "02마83")?, tree.add_text(tree.root(), "Hc3")?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn add_text(&mut self, node: NodeId, text: &str) -> Result<NodeId, Error> {
        self.holding(node)?.add_text(node, text)
    }

    /// Makes `node` the first among its siblings, which keep their order. Its starting comments
    /// join its parent's comments, where a file would show them.
    ///
    /// ```
    /// # use janggi::{GameTree, read_records};
    /// let mut tree = GameTree::from_record(&read_records("1. Hc3 *")?[0])?;
    /// let side_line = tree.add_text(tree.root(), "Hg3")?;
    /// tree.promote(side_line)?;
    /// assert_eq!(tree.mainline().next(), Some(side_line));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn promote(&mut self, node: NodeId) -> Result<(), Error> {
        Ok(self.holding(node)?.promote(node)?)
    }

    /// Removes `node` and all that follows it. If it was the first child, the next takes its place
    /// as if promoted. The root is refused.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// let node = tree.add_text(tree.root(), "Hc3")?;
    /// tree.remove(node)?;
    /// assert!(!tree.contains(node));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn remove(&mut self, node: NodeId) -> Result<(), Error> {
        Ok(self.holding(node)?.remove(node)?)
    }

    /// Replaces the [`comments`](TreeNode::comments) of `node`.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// tree.set_comments(tree.root(), ["A lesson."])?;
    /// assert_eq!(tree.node(tree.root())?.comments(), ["A lesson."]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_comments(
        &mut self,
        node: NodeId,
        comments: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), Error> {
        self.set_list(node, |notes| &mut notes.comments, comments)
    }

    /// Replaces the [`starting_comments`](TreeNode::starting_comments) of a variation's first move.
    ///
    /// ```
    /// # use janggi::{GameTree, read_records};
    /// let mut tree = GameTree::from_record(&read_records("1. Hc3 *")?[0])?;
    /// let side_line = tree.add_text(tree.root(), "Hg3")?;
    /// tree.set_starting_comments(side_line, ["Or else"])?;
    /// assert_eq!(tree.node(side_line)?.starting_comments(), ["Or else"]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_starting_comments(
        &mut self,
        node: NodeId,
        comments: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), Error> {
        self.set_list(node, |notes| &mut notes.starting_comments, comments)
    }

    /// Replaces the [`glyphs`](TreeNode::glyphs) of `node`. The root has no move to take any.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// let node = tree.add_text(tree.root(), "Hc3")?;
    /// tree.set_glyphs(node, &[1])?;
    /// assert_eq!(tree.node(node)?.glyphs(), [1]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_glyphs(&mut self, node: NodeId, glyphs: &[u8]) -> Result<(), Error> {
        self.set_list(node, |notes| &mut notes.glyphs, glyphs.iter().copied())
    }

    /// Replaces the [`seconds`](TreeNode::seconds) of `node`. The root has no move to take any.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// let node = tree.add_text(tree.root(), "Hc3")?;
    /// tree.set_seconds(node, Some(12))?;
    /// assert_eq!(tree.node(node)?.seconds(), Some(12));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_seconds(&mut self, node: NodeId, seconds: Option<u32>) -> Result<(), Error> {
        self.holding(node)?.change_notes(node, |notes| {
            notes.seconds = seconds;
            Ok(())
        })
    }

    /// Replaces the [`arrows`](TreeNode::arrows) in the comments of `node`, and keeps their other
    /// text. An arrow without a colour is green, and a colour that a file cannot hold is refused.
    ///
    /// ```
    /// use janggi::{Arrow, GameTree};
    ///
    /// let mut tree = GameTree::default();
    /// tree.set_comments(tree.root(), ["The horse. [%cal Rh1g3]"])?;
    /// tree.set_arrows(tree.root(), &[Arrow { from: "b1".parse()?, to: "c3".parse()?, color: None }])?;
    /// assert_eq!(tree.node(tree.root())?.comments(), ["The horse.", "[%cal Gb1c3]"]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_arrows(&mut self, node: NodeId, arrows: &[Arrow]) -> Result<(), Error> {
        self.holding(node)?.change_notes(node, |notes| notes.set_arrows(arrows))
    }

    /// The same for the [`marks`](TreeNode::marks) of `node`.
    ///
    /// ```
    /// # use janggi::{GameTree, Mark};
    /// let mut tree = GameTree::default();
    /// tree.set_marks(tree.root(), &[Mark { square: "e5".parse()?, color: None }])?;
    /// assert_eq!(tree.node(tree.root())?.comments(), ["[%csl Ge5]"]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn set_marks(&mut self, node: NodeId, marks: &[Mark]) -> Result<(), Error> {
        self.holding(node)?.change_notes(node, |notes| notes.set_marks(marks))
    }

    /// Each tag's name and value, in the file's order.
    pub fn tags(&self) -> &[(String, String)] {
        &self.head.tags
    }

    /// The tags, to change.
    ///
    /// ```
    /// # use janggi::GameTree;
    /// let mut tree = GameTree::default();
    /// tree.tags_mut().push(("Event".into(), "Club night".into()));
    /// assert_eq!((tree.tags().len(), tree.tag("대회명")), (1, Some("Club night")));
    /// ```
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
    ///
    /// ```
    /// # use janggi::{GameResult, GameTree};
    /// let mut tree = GameTree::default();
    /// tree.set_result(Some(GameResult::Draw));
    /// assert_eq!(tree.result(), Some(GameResult::Draw));
    /// ```
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.head.restate(result);
    }

    fn set_list<T>(
        &mut self,
        node: NodeId,
        list: fn(&mut Notes) -> &mut Vec<T>,
        items: impl IntoIterator<Item = impl Into<T>>,
    ) -> Result<(), Error> {
        self.holding(node)?.change_notes(node, |notes| {
            *list(notes) = items.into_iter().take(Record::MAX_NOTES + 1).map(Into::into).collect();
            Ok(())
        })
    }

    #[inline]
    fn find(&self, node: NodeId) -> Result<&TreeNode, Fault> {
        self.tree.0.get(node).ok_or(Detail::RemovedNode.fault())
    }

    /// The tree to edit, if `node` is in it.
    fn holding(&mut self, node: NodeId) -> Result<&mut Tree<Slab>, Fault> {
        self.find(node)?;
        Ok(&mut self.tree)
    }
}

/// A tree at the default start.
impl Default for GameTree {
    fn default() -> Self {
        Self::new(Position::default())
    }
}
