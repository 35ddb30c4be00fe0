//! A short name for a node, which a link can carry.
//!
//! It gives each turn into a variation as `PLY.PLACE-`, and then the node's own ply. So `12` is on
//! the main line, and `3.1-7` takes the first variation at ply 3 and follows it to ply 7.

use super::nodes::{Nodes, Tree};
use crate::notation::write::push_number;
use alloc::{string::String, vec::Vec};
use core::iter::successors;

impl<N: Nodes> Tree<N> {
    /// [`GameTree::path`](crate::GameTree::path).
    pub fn path(&self, node: N::Id) -> String {
        let upward = successors(self.0.place(node), |&(parent, _)| self.0.place(parent));
        let places: Vec<usize> = upward.map(|(_, place)| place).collect();
        let mut path = String::new();
        for (ply, &place) in (1..).zip(places.iter().rev()).filter(|(_, place)| **place > 0) {
            push_number(&mut path, ply);
            path.push('.');
            push_number(&mut path, place as u32);
            path.push('-');
        }
        push_number(&mut path, places.len() as u32);
        path
    }

    /// [`GameTree::at`](crate::GameTree::at).
    pub fn at(&self, path: &str) -> Option<N::Id> {
        let (mut node, mut ply) = (self.0.root(), 0);
        for step in path.split('-') {
            let (end, place) = step.split_once('.').unwrap_or((step, "0"));
            let (end, place): (u32, usize) = (end.parse().ok()?, place.parse().ok()?);
            while ply < end {
                ply += 1;
                let place = if ply == end { place } else { 0 };
                node = (place < self.0.child_count(node)).then(|| self.0.child(node, place))?;
            }
        }
        // A path that was cut short or mistyped may still lead somewhere.
        Some(node).filter(|&node| self.path(node) == path)
    }
}
