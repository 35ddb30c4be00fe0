//! The arrows and marks in a node's comments: `[%cal Gb1c3,Ra1a4]` and `[%csl Ye2]`.

use super::nodes::Notes;
use crate::notation::cursor::{Cursor, is_space, trim};
use crate::{Arrow, Detail, Error, Mark, Square};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

const ARROWS: &str = "[%cal";
const MARKS: &str = "[%csl";

/// The first is the default.
const COLORS: [(char, &str); 4] = [('G', "green"), ('R', "red"), ('B', "blue"), ('Y', "yellow")];

impl Notes {
    /// [`TreeNode::arrows`](crate::TreeNode::arrows).
    pub fn arrows(&self) -> Vec<Arrow> {
        let arrow = |(color, [from, to]): (_, [Square; 2])| Arrow { from, to, color };
        self.items(ARROWS).into_iter().filter_map(read_item).map(arrow).collect()
    }

    /// [`TreeNode::marks`](crate::TreeNode::marks).
    pub fn marks(&self) -> Vec<Mark> {
        let mark = |(color, [square]): (_, [Square; 1])| Mark { square, color };
        self.items(MARKS).into_iter().filter_map(read_item).map(mark).collect()
    }

    /// [`GameTree::set_arrows`](crate::GameTree::set_arrows).
    pub fn set_arrows(&mut self, arrows: &[Arrow]) -> Result<(), Error> {
        let item = |it: &Arrow| Ok(format!("{}{}{}", letter(&it.color)?, it.from, it.to));
        self.set_items(ARROWS, &mut arrows.iter().map(item))
    }

    /// [`GameTree::set_marks`](crate::GameTree::set_marks).
    pub fn set_marks(&mut self, marks: &[Mark]) -> Result<(), Error> {
        let item = |it: &Mark| Ok(format!("{}{}", letter(&it.color)?, it.square));
        self.set_items(MARKS, &mut marks.iter().map(item))
    }

    fn items(&self, command: &str) -> Vec<&str> {
        let mut items = Vec::new();
        for comment in &self.comments {
            let mut rest = comment.as_str();
            while let Some([_, list, after]) = split_at_command(rest, command) {
                items.extend(list.split(|c| c == ',' || is_space(c)));
                rest = after;
            }
        }
        items
    }

    /// Takes `command` out of every comment, and gives the items a comment of their own.
    fn set_items(
        &mut self,
        command: &str,
        items: &mut dyn Iterator<Item = Result<String, Error>>,
    ) -> Result<(), Error> {
        self.comments.retain_mut(|comment| {
            let (mut kept, mut rest) = (String::new(), comment.as_str());
            while let Some([before, _, after]) = split_at_command(rest, command) {
                kept.push_str(before.trim_end_matches(' '));
                rest = after;
            }
            if rest.len() == comment.len() {
                return true;
            }
            *comment = trim(&(kept + rest)).into();
            !comment.is_empty()
        });
        let mut list = String::new();
        for item in items {
            list.push(if list.is_empty() { ' ' } else { ',' });
            list.push_str(&item?);
        }
        if !list.is_empty() {
            self.comments.push(format!("{command}{list}]"));
        }
        Ok(())
    }
}

/// The text before the first `command`, its list, and the text after it.
fn split_at_command<'a>(text: &'a str, command: &str) -> Option<[&'a str; 3]> {
    let opened = |(at, _)| {
        let rest = text[at..].strip_prefix(command)?;
        rest.starts_with(|c| c == ']' || is_space(c)).then(|| (&text[..at], rest))
    };
    let (before, rest) = text.match_indices('[').find_map(opened)?;
    let (list, after) = rest.split_once(']')?;
    Some([before, list, after])
}

/// A colour's letter and `N` points. Anything else draws nothing, and stays in its comment.
fn read_item<const N: usize>(item: &str) -> Option<(Option<String>, [Square; N])> {
    let mut text = Cursor::new(item);
    let (_, color) = text.accept(|letter| COLORS.into_iter().find(|known| known.0 == letter))?;
    let mut points = [Square::at(0); N];
    for point in &mut points {
        let file = text.accept(|c| c.is_ascii_lowercase().then(|| c as u8 - b'a'))?;
        *point = Square::new(file, text.number()?.checked_sub(1)?.try_into().ok()?)?;
    }
    text.rest.is_empty().then(|| (Some(color.to_string()), points))
}

fn letter(color: &Option<String>) -> Result<char, Error> {
    let color = color.as_deref().unwrap_or(COLORS[0].1);
    let known = COLORS.iter().find(|known| known.1.eq_ignore_ascii_case(color));
    let unknown = || Error::reading(Detail::UnknownColor.fault(), "color", color);
    known.map(|known| known.0).ok_or_else(unknown)
}
