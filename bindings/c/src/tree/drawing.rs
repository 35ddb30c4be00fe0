//! The arrows and marks that a node's comments draw.

use super::JanggiTree;
use super::edit::edit;
use super::node::{JanggiNode, find};
use crate::board::{JanggiSquare, square_of};
use crate::boundary::{Buffer, choice, guard, items};
use crate::error::{Failure, JanggiError, JanggiStatus};
use janggi::{Arrow, Mark};
use std::mem::MaybeUninit;

/// One of the four colours that a record can hold.
pub type JanggiMarkColor = i32;
pub const JANGGI_GREEN: JanggiMarkColor = 0;
pub const JANGGI_RED: JanggiMarkColor = 1;
pub const JANGGI_BLUE: JanggiMarkColor = 2;
pub const JANGGI_YELLOW: JanggiMarkColor = 3;

const COLORS: [&str; 4] = ["green", "red", "blue", "yellow"];

/// An arrow from one point to another.
#[repr(C)]
pub struct JanggiArrow {
    pub from: JanggiSquare,
    pub to: JanggiSquare,
    pub color: JanggiMarkColor,
}

/// A ring around a point.
#[repr(C)]
pub struct JanggiMark {
    pub square: JanggiSquare,
    pub color: JanggiMarkColor,
}

fn color_number(color: Option<&str>) -> JanggiMarkColor {
    (0..).zip(COLORS).find(|&(_, name)| Some(name) == color).map_or(JANGGI_GREEN, |found| found.0)
}

fn color_of(number: JanggiMarkColor) -> Result<Option<String>, Failure> {
    Ok(Some(choice("color", number, &COLORS)?.to_owned()))
}

/// The arrows that the node's comments draw with [%cal].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_arrows(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    arrows: *mut JanggiArrow,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let arrows = unsafe { Buffer::new(arrows, capacity, count) };
    guard(None, || {
        arrows.fill(find(tree, node)?.arrows().iter().map(|arrow| JanggiArrow {
            from: arrow.from.index().into(),
            to: arrow.to.index().into(),
            color: color_number(arrow.color.as_deref()),
        }))
    })
}

/// The points that they mark with [%csl].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_marks(
    tree: Option<&JanggiTree>,
    node: JanggiNode,
    marks: *mut JanggiMark,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let marks = unsafe { Buffer::new(marks, capacity, count) };
    guard(None, || {
        marks.fill(find(tree, node)?.marks().iter().map(|mark| JanggiMark {
            square: mark.square.index().into(),
            color: color_number(mark.color.as_deref()),
        }))
    })
}

/// Replaces the arrows in the node's comments, and keeps their other text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_set_arrows(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    arrows: *const JanggiArrow,
    count: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let read = |&JanggiArrow { from, to, color }| -> Result<_, Failure> {
        Ok(Arrow { from: square_of(from)?, to: square_of(to)?, color: color_of(color)? })
    };
    edit(tree, node, error, |tree, node| {
        let arrows = unsafe { items(arrows, count, "arrows") }?.iter().map(read);
        Ok(tree.set_arrows(node, &arrows.collect::<Result<Vec<_>, _>>()?)?)
    })
}

/// The same for the marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_tree_set_marks(
    tree: Option<&mut JanggiTree>,
    node: JanggiNode,
    marks: *const JanggiMark,
    count: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let read = |&JanggiMark { square, color }| -> Result<_, Failure> {
        Ok(Mark { square: square_of(square)?, color: color_of(color)? })
    };
    edit(tree, node, error, |tree, node| {
        let marks = unsafe { items(marks, count, "marks") }?.iter().map(read);
        Ok(tree.set_marks(node, &marks.collect::<Result<Vec<_>, _>>()?)?)
    })
}
