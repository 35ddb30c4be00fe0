//! `JanggiTreeNode`.

use crate::arguments::{self, count};
use crate::error::Refusal;
use crate::facts::{text, text_or_empty, texts};
use crate::game::JanggiGame;
use crate::picture;
use crate::tree::JanggiTree;
use godot::prelude::*;
use janggi::{GameTree, NodeId, TreeNode};

/// A moment in a `JanggiTree`: the start, or just after one ply.
///
/// A refused call returns false, `null` or an empty value, and the tree's `last_error()` says why.
/// A node that has been removed refuses every call.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct JanggiTreeNode {
    pub tree: Gd<JanggiTree>,
    pub id: NodeId,
    /// The tree's `loads` when this was made.
    pub loads: u64,
}

impl JanggiTreeNode {
    /// No node has the id 0.
    fn id_in(&self, tree: &JanggiTree) -> NodeId {
        if tree.loads == self.loads { self.id } else { NodeId::from_number(0) }
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&GameTree, NodeId) -> Result<T, Refusal>) -> T {
        let tree = self.tree.bind();
        tree.last_error.ask(|| question(&tree.tree, self.id_in(&tree))).unwrap_or_default()
    }

    fn read<T: Default>(&self, part: impl FnOnce(&TreeNode) -> T) -> T {
        self.ask(|tree, id| Ok(part(tree.node(id)?)))
    }

    fn edit<T>(&self, edit: impl FnOnce(&mut GameTree, NodeId) -> Result<T, Refusal>) -> Option<T> {
        let mut object = self.tree.clone();
        let tree = &mut *object.bind_mut();
        let id = self.id_in(tree);
        tree.last_error.of(|| edit(&mut tree.tree, id))
    }

    fn other(&self, id: NodeId) -> Gd<Self> {
        self.tree.clone().bind_mut().node(id)
    }
}

fn strings(comments: &PackedStringArray) -> impl Iterator<Item = String> {
    comments.as_slice().iter().map(GString::to_string)
}

#[godot_api]
impl IRefCounted for JanggiTreeNode {
    fn to_string(&self) -> GString {
        let tree = self.tree.bind();
        let name = match tree.tree.node(self.id_in(&tree)) {
            Ok(node) => node.mv().map_or("root".to_owned(), |mv| format!("{}. {mv}", node.ply())),
            Err(_) => "removed".to_owned(),
        };
        text(format_args!("<JanggiTreeNode {name}>"))
    }
}

#[godot_api]
impl JanggiTreeNode {
    /// The node before this one, or `null` at the root.
    #[func]
    fn parent(&self) -> Option<Gd<JanggiTreeNode>> {
        self.read(TreeNode::parent).map(|id| self.other(id))
    }

    /// The plies that follow. The first continues this line, and each other begins a side line.
    #[func]
    fn children(&self) -> Array<Gd<JanggiTreeNode>> {
        self.read(|node| node.children().to_vec()).into_iter().map(|id| self.other(id)).collect()
    }

    /// The move that led here in `"hangul"`, `"hanja"`, `"san"`, `"uci"` or `"coordinates"`, or `""`
    /// at the root.
    #[func]
    fn text(&self, #[opt(default = "coordinates")] notation: GString) -> GString {
        self.ask(|tree, id| Ok(text_or_empty(tree.text(id, notation.to_string().parse()?)?)))
    }

    /// A short name by which `JanggiTree.at` finds this node, in any tree of the same record.
    #[func]
    fn path(&self) -> String {
        self.ask(|tree, id| Ok(tree.path(id)?))
    }

    /// A new game that has played the line to here, such as a `JanggiBoard` shows.
    #[func]
    fn game(&self) -> Option<Gd<JanggiGame>> {
        self.ask(|tree, id| Ok(Some(JanggiGame::holding(tree.game(id, tree.rules())?))))
    }

    /// Whether the node is no longer in its tree.
    #[func]
    fn is_removed(&self) -> bool {
        self.ask(|tree, id| Ok(!tree.contains(id)))
    }

    /// How many plies led here.
    #[func]
    fn ply(&self) -> u32 {
        self.read(TreeNode::ply)
    }

    /// The position after the move.
    #[func]
    fn fen(&self) -> GString {
        self.read(|node| text(node.position().fen()))
    }

    /// The comments after the move. The root's come before the game's first move.
    #[func]
    fn comments(&self) -> Array<GString> {
        self.read(|node| texts(node.comments()))
    }

    /// The comments before the move, which only the first move of a side line can have.
    #[func]
    fn starting_comments(&self) -> Array<GString> {
        self.read(|node| texts(node.starting_comments()))
    }

    /// PGN's numeric glyphs: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    #[func]
    fn glyphs(&self) -> PackedByteArray {
        self.read(|node| node.glyphs().into())
    }

    /// The time spent on the move, or -1 if the record does not give it.
    #[func]
    fn seconds(&self) -> i64 {
        self.read(TreeNode::seconds).map_or(-1, i64::from)
    }

    /// The arrows that the comments draw, each as `{ from, to, color }`.
    #[func]
    fn arrows(&self) -> Array<VarDictionary> {
        self.read(|node| node.arrows().into_iter().map(picture::arrow).collect())
    }

    /// The points that the comments mark, each as `{ point, color }`.
    #[func]
    fn marks(&self) -> Array<VarDictionary> {
        self.read(|node| node.marks().into_iter().map(picture::mark).collect())
    }

    /// The child that plays a move, given by its number or in any notation. It is added as the last
    /// child if it is not there.
    #[func]
    fn add(&self, action: Variant) -> Option<Gd<JanggiTreeNode>> {
        let child = self.edit(|tree, id| match arguments::string("", &action) {
            Ok(written) => Ok(tree.add_text(id, &written)?),
            Err(_) => Ok(tree.add(id, arguments::a_move(&action)?)?),
        });
        child.map(|id| self.other(id))
    }

    /// Makes this node the first among its siblings.
    #[func]
    fn promote(&self) -> bool {
        self.edit(|tree, id| Ok(tree.promote(id)?)).is_some()
    }

    /// Removes this node and all that follows it.
    #[func]
    fn remove(&self) -> bool {
        self.edit(|tree, id| Ok(tree.remove(id)?)).is_some()
    }

    /// Replaces the comments after the move.
    #[func]
    fn set_comments(&self, comments: PackedStringArray) -> bool {
        self.edit(|tree, id| Ok(tree.set_comments(id, strings(&comments))?)).is_some()
    }

    /// Replaces the comments before the first move of a side line.
    #[func]
    fn set_starting_comments(&self, comments: PackedStringArray) -> bool {
        self.edit(|tree, id| Ok(tree.set_starting_comments(id, strings(&comments))?)).is_some()
    }

    /// Replaces the glyphs.
    #[func]
    fn set_glyphs(&self, glyphs: PackedByteArray) -> bool {
        self.edit(|tree, id| Ok(tree.set_glyphs(id, glyphs.as_slice())?)).is_some()
    }

    /// Replaces the time spent on the move. -1 is none.
    #[func]
    fn set_seconds(&self, seconds: i64) -> bool {
        let seconds = (seconds != -1).then(|| count("seconds", seconds)).transpose();
        self.edit(|tree, id| Ok(tree.set_seconds(id, seconds?)?)).is_some()
    }

    /// Replaces the arrows. A record holds only `"green"`, `"red"`, `"blue"` and `"yellow"`.
    #[func]
    fn set_arrows(&self, arrows: Variant) -> bool {
        self.edit(|tree, id| Ok(tree.set_arrows(id, &picture::read_arrows(&arrows)?)?)).is_some()
    }

    /// Replaces the marks, in the same colours.
    #[func]
    fn set_marks(&self, marks: Variant) -> bool {
        self.edit(|tree, id| Ok(tree.set_marks(id, &picture::read_marks(&marks)?)?)).is_some()
    }
}
