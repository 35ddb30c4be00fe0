//! Games that branch, for tree search.
//!
//! A node is a game's [`State`] and its last few plies. For older plies it points to an ancestor, and
//! at last to the lists of the game that its tree grew from. So the code that judges a `Game` judges
//! a node too, on its whole history, and a node's size does not depend on that history's length.

use super::{ACTION_COUNT, PLANE_COUNT, Viewpoint};
use crate::game::declaration::Declaration;
use crate::game::entry::Entry;
use crate::game::state::State;
use crate::game::storage::{List, Storage, Vectors};
use crate::{Error, Game, Move, Side, Square};
use alloc::vec::Vec;
use core::cell::Cell;

/// The most plies that a node holds itself.
const RECENT: usize = 24;

/// Nodes, numbered from 0 in the order that they were made. A call with any other number panics.
///
/// An ending that could be claimed is claimed at once, so that every line ends.
#[derive(Default)]
pub struct Pool {
    roots: Vec<Root>,
    nodes: Vec<Node>,
}

/// The past of a game that was added.
struct Root {
    node: usize,
    storage: Vectors,
}

struct Node {
    state: State,
    recent: Recent,
}

const _: () = assert!(size_of::<Node>() + size_of::<Root>() <= 512, "the manual promises this");

#[derive(Clone, Copy)]
struct Recent {
    root: usize,
    /// The nearest ancestor that holds the plies before `first`, unless the root has them all.
    earlier: usize,
    /// How many plies came before those in `words`.
    first: u32,
    words: [u32; RECENT],
}

/// The way from a root to one node, as the storage of that node's state.
struct Path<'a> {
    nodes: &'a [Node],
    root: &'a Vectors,
    root_plies: u32,
    recent: Recent,
    /// The ancestor that was read last. A search reads backwards, and so goes on from there.
    last_read: Cell<&'a Node>,
}

impl Storage for Path<'_> {
    #[inline]
    fn get(&self, list: List, index: u32) -> u32 {
        if matches!(list, List::Index) || index < self.root_plies {
            return self.root.get(list, index);
        } else if index >= self.recent.first {
            return self.recent.words[(index - self.recent.first) as usize];
        }
        let mut node = self.last_read.get();
        if index >= node.state.ply() {
            node = &self.nodes[self.recent.earlier];
        }
        while index < node.recent.first {
            node = &self.nodes[node.recent.earlier];
        }
        self.last_read.set(node);
        node.recent.words[(index - node.recent.first) as usize]
    }

    /// [`State::play_unindexed`] only adds to the history.
    #[inline]
    fn set(&mut self, _: List, index: u32, word: u32) {
        self.recent.words[(index - self.recent.first) as usize] = word;
    }
}

impl Pool {
    /// How many nodes there are.
    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// Keeps only the first `count` nodes.
    pub fn truncate(&mut self, count: usize) {
        self.nodes.truncate(count);
        self.roots.truncate(self.roots.partition_point(|root| root.node < count));
    }

    /// Adds a node that stands where `game` does, with its rules and history.
    pub fn add(&mut self, game: &Game) {
        let (root, node, mut state) = (self.roots.len(), self.nodes.len(), game.state);
        _ = state.declare(Declaration::Claim {}, &game.storage);
        let recent = Recent { root, earlier: node, first: state.ply(), words: [0; RECENT] };
        self.roots.push(Root { node, storage: game.storage.clone() });
        self.nodes.push(Node { state, recent });
    }

    /// Adds the node that `mv` leads to from `parent`, if it is legal.
    pub fn expand(&mut self, parent: usize, mv: Move) -> Result<(), Error> {
        let Node { mut state, mut recent } = self.nodes[parent];
        // There must be room for a move, and for a pass that it forces.
        if (state.ply() - recent.first) as usize + 2 > RECENT {
            (recent.earlier, recent.first) = (parent, state.ply());
        }
        let mut path = self.path(recent);
        state.play_unindexed(mv, &mut path).map_err(|fault| Error::playing(fault, mv))?;
        _ = state.declare(Declaration::Claim {}, &path);
        let recent = path.recent;
        self.nodes.push(Node { state, recent });
        Ok(())
    }

    fn path(&self, recent: Recent) -> Path<'_> {
        let root = &self.roots[recent.root];
        Path {
            nodes: &self.nodes,
            root: &root.storage,
            root_plies: self.nodes[root.node].state.ply(),
            recent,
            last_read: Cell::new(&self.nodes[recent.earlier]),
        }
    }

    /// A node's position, ply and ending.
    pub fn state(&self, node: usize) -> &State {
        &self.nodes[node].state
    }

    /// The winner at a node, and the side that made the last move of its own.
    pub fn winner_and_mover(&self, node: usize) -> (Option<Side>, Side) {
        let Node { state, recent } = &self.nodes[node];
        let was_forced = state.history.entry_ago(0, &self.path(*recent)).has(Entry::FORCED);
        let turn = state.position().turn();
        (state.ending.and_then(|it| it.winner), if was_forced { turn } else { turn.opponent() })
    }

    /// Writes a node's planes and mask, from the seat of its side to move.
    pub fn write(
        &self,
        node: usize,
        planes: &mut [[u8; Square::COUNT]; PLANE_COUNT],
        mask: &mut [u8; ACTION_COUNT],
    ) {
        let Node { state, recent } = &self.nodes[node];
        let (viewpoint, path) = (Viewpoint::of(state.position().turn()), self.path(*recent));
        state.write_planes(viewpoint, planes, &path);
        state.write_mask(viewpoint, mask, &path);
    }

    /// A game that stands at a node.
    pub fn game(&self, node: usize) -> Game {
        let Node { state, recent } = &self.nodes[node];
        let (root, path) = (&self.roots[recent.root], self.path(*recent));
        let mut game = Game { state: self.nodes[root.node].state, storage: root.storage.clone() };
        let backwards =
            (0..state.ply() - game.ply()).map(|ago| state.history.entry_ago(ago, &path));
        let mut plies = game.ply();
        for entry in backwards.collect::<Vec<_>>().into_iter().rev() {
            let played = game.state.play_recorded(entry.mv(), plies, &mut game.storage);
            plies = played.expect("the node was made by this move");
        }
        _ = game.claim();
        game
    }
}
