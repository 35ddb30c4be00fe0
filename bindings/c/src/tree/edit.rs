//! The edits of a tree's nodes.

use super::JanggiTree;
use super::node::JanggiNode;
use crate::board::JanggiMove;
use crate::boundary::{exact_text, guard, items, optional_text, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::record::{JANGGI_NO_SECONDS, JanggiSeconds};
use janggi::host::tables::Misuse;
use janggi::{GameTree, Move, NodeId};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// Runs a call that changes a tree at a node.
pub(super) fn edit(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    error: Option<&mut MaybeUninit<JanggiError>>,
    act: impl FnOnce(&mut GameTree, NodeId) -> Result<(), Failure>,
) -> JanggiStatus {
    guard(error, || act(&mut required(tree, "tree")?.0, NodeId::from_number(node)))
}

fn report(added: NodeId, child: Option<&mut MaybeUninit<JanggiNode>>) {
    if let Some(child) = child {
        child.write(added.number());
    }
}

/// # Safety
/// `comments` is null or points at `count` texts, each null or ending with a NUL.
unsafe fn texts<'a>(comments: *const *const c_char, count: usize) -> Result<Vec<&'a str>, Failure> {
    let comments = unsafe { items(comments, count, "comments") }?;
    comments.iter().map(|&text| unsafe { exact_text(text, "a comment") }).collect()
}

/// Finds the child of the node that plays a move, or else adds it last. `child` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_add(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    r#move: JanggiMove,
    child: Option<&mut MaybeUninit<JanggiNode>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| {
        report(tree.add(node, Move::from_number(r#move)?)?, child);
        Ok(())
    })
}

/// The same, for a move in any notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_add_text(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    text: *const c_char,
    child: Option<&mut MaybeUninit<JanggiNode>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| {
        report(tree.add_text(node, &required(unsafe { optional_text(text) }, "text")?)?, child);
        Ok(())
    })
}

/// Makes the node the first among its siblings. Its starting comments join its parent's comments.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_promote(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| Ok(tree.promote(node)?))
}

/// Removes the node and all that follows it. The root is refused.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_remove(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| Ok(tree.remove(node)?))
}

/// Replaces the comments after the node's move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_set_comments(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    comments: *const *const c_char,
    count: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| {
        Ok(tree.set_comments(node, unsafe { texts(comments, count) }?)?)
    })
}

/// Replaces the comments before the first move of a variation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_set_starting_comments(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    comments: *const *const c_char,
    count: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| {
        Ok(tree.set_starting_comments(node, unsafe { texts(comments, count) }?)?)
    })
}

/// Replaces the glyphs of the node's move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_set_glyphs(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    glyphs: *const u8,
    count: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| {
        Ok(tree.set_glyphs(node, unsafe { items(glyphs, count, "glyphs") }?)?)
    })
}

/// Replaces the time spent on the node's move, or removes it with JANGGI_NO_SECONDS.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_tree_set_seconds(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    seconds: JanggiSeconds,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    edit(tree, node, error, |tree, node| {
        if seconds < JANGGI_NO_SECONDS {
            return Err(Failure::misuse(
                Misuse::OutOfRange,
                format!("seconds cannot be {seconds}"),
            ));
        }
        Ok(tree.set_seconds(node, seconds.try_into().ok())?)
    })
}
