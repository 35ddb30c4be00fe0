//! What a tree holds at one node.

use super::JanggiTree;
use crate::board::{JANGGI_NO_MOVE, JanggiMove};
use crate::boundary::{Buffer, answer, guard, optional_text, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::game::{JanggiGame, create};
use crate::notation::{JanggiNotation, notation_of};
use crate::position::JanggiPosition;
use crate::record::{JANGGI_NO_SECONDS, JanggiSeconds, seconds_number};
use crate::rules::JanggiRules;
use janggi::{NodeId, Notation, TreeNode};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// Names a node of the tree that gave it: the start, or the moment after one ply. It needs no
/// freeing, and is never given to another node, so a removed one is refused as "removed-node".
pub type JanggiNode = u64;
/// No node at all.
pub const JANGGI_NO_NODE: JanggiNode = 0;

pub(super) fn find(tree: Option<&JanggiTree>, node: JanggiNode) -> Result<&TreeNode, Failure> {
    Ok(required(tree, "tree")?.0.node(NodeId::from_number(node))?)
}

/// The node before the first move.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_root(tree: Option<&JanggiTree>) -> JanggiNode {
    answer(JANGGI_NO_NODE, || Some(tree?.0.root().number()))
}

/// Whether the node is still in the tree.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_contains(tree: Option<&JanggiTree>, node: JanggiNode) -> bool {
    answer(false, || Some(tree?.0.contains(NodeId::from_number(node))))
}

/// The node before this one. JANGGI_NO_NODE at the root.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_parent(tree: Option<&JanggiTree>, node: JanggiNode) -> JanggiNode {
    answer(JANGGI_NO_NODE, || Some(find(tree, node).ok()?.parent()?.number()))
}

/// The plies that follow. The first continues this line, and each other begins a variation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_children(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    children: *mut JanggiNode,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let children = unsafe { Buffer::new(children, capacity, count) };
    guard(None, || children.fill(find(tree, node)?.children().iter().map(|child| child.number())))
}

/// The one of those at `index`, from 0. JANGGI_NO_NODE after the last.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_child(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    index: usize,
) -> JanggiNode {
    answer(JANGGI_NO_NODE, || Some(find(tree, node).ok()?.children().get(index)?.number()))
}

/// The move that led to the node. JANGGI_NO_MOVE at the root.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_move(tree: Option<&JanggiTree>, node: JanggiNode) -> JanggiMove {
    answer(JANGGI_NO_MOVE, || Some(find(tree, node).ok()?.mv()?.number()))
}

/// That move in a notation, at the same cost at any depth. JANGGI_NOT_FOUND at the root.
/// JANGGI_MOVE_TEXT_CAPACITY is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_text(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    notation: JanggiNotation,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let notation = notation_of(notation, Notation::Coordinates)?;
        let written = required(tree, "tree")?.0.text(NodeId::from_number(node), notation)?;
        text.fill_text(written.ok_or(Failure::NotFound)?)
    })
}

/// A short name for the node, which a link can carry. It finds the node in any tree of the same
/// record. Promoting or removing a line before the node changes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_path(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    path: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let path = unsafe { Buffer::new(path, capacity, needed) };
    guard(None, || path.fill_text(required(tree, "tree")?.0.path(NodeId::from_number(node))?))
}

/// The node with this path, or JANGGI_NO_NODE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_at(
    tree: Option<&JanggiTree>,
    path: *const c_char,
) -> JanggiNode {
    answer(JANGGI_NO_NODE, || Some(tree?.0.at(&unsafe { optional_text(path) }?)?.number()))
}

/// The nodes of the main line, from its first move on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_mainline(
    tree: Option<&JanggiTree>,
    nodes: *mut JanggiNode,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let nodes = unsafe { Buffer::new(nodes, capacity, count) };
    guard(None, || {
        let line: Vec<_> = required(tree, "tree")?.0.mainline().collect();
        nodes.fill(line.into_iter().map(NodeId::number))
    })
}

/// How many plies led to the node.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_ply(tree: Option<&JanggiTree>, node: JanggiNode) -> u32 {
    answer(0, || Some(find(tree, node).ok()?.ply()))
}

/// The position after the node's move.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_position(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    position: Option<&mut MaybeUninit<JanggiPosition>>,
) -> JanggiStatus {
    guard(None, || {
        required(position, "position")?.write((*find(tree, node)?.position()).into());
        Ok(())
    })
}

/// A new game that has replayed the line to the node. NULL rules are the tree's; others judge the
/// line. If they force a pass next, that pass is the game's only legal action.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_game(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    rules: Option<&JanggiRules>,
    game: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    create(game, error, || {
        let tree = &required(tree, "tree")?.0;
        let rules = rules.map_or(Ok(tree.rules()), JanggiRules::read)?;
        Ok(tree.game(NodeId::from_number(node), rules)?)
    })
}

/// The comment after the move at `index`, from 0. JANGGI_NOT_FOUND after the last. The root's
/// comments come before the game's first move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_comment(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(None, || {
        text.fill_text(find(tree, node)?.comments().get(index).ok_or(Failure::NotFound)?)
    })
}

/// The same for the comments before the move, which only the first move of a variation can have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_starting_comment(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(None, || {
        text.fill_text(find(tree, node)?.starting_comments().get(index).ok_or(Failure::NotFound)?)
    })
}

/// The move's glyphs, as `janggi_note_glyphs` gives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_glyphs(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    glyphs: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let glyphs = unsafe { Buffer::new(glyphs, capacity, count) };
    guard(None, || glyphs.fill(find(tree, node)?.glyphs().iter().copied()))
}

/// The time spent on the move.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_seconds(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
) -> JanggiSeconds {
    answer(JANGGI_NO_SECONDS, || find(tree, node).ok()?.seconds().map(seconds_number))
}
