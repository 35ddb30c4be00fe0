//! The core's tree with its nodes as numbers. `_tree.py` makes objects of them.

use crate::error::Result;
use crate::game::Game;
use crate::record::{GivenRecord, read_glyphs, read_result};
use crate::rules::GivenRules;
use crate::values::Plain;
use janggi::{GameResult, GameTree, Move, NodeId, Record, TreeNode};
use pyo3::prelude::*;

const ID: fn(u64) -> NodeId = NodeId::from_number;

#[pyclass(module = "janggi._native")]
pub struct Tree(GameTree);

impl Tree {
    fn node(&self, node: u64) -> Result<&TreeNode> {
        Ok(self.0.node(ID(node))?)
    }
}

#[pymethods]
impl Tree {
    #[new]
    fn new(mut record: GivenRecord) -> Result<Self> {
        // Python keeps the record's faults. Any fault can stand in, to show when they are dropped.
        record.0.warnings.extend(janggi::read_records("").err());
        Ok(Self(GameTree::from_record(&record.0)?))
    }

    /// The record, and whether the faults of the one that was opened still hold.
    #[pyo3(name = "to_record")]
    fn record_with(&mut self, tags: Vec<(String, String)>) -> (Plain<Record>, bool) {
        *self.0.tags_mut() = tags;
        let mut record = self.0.to_record();
        let keeps_faults = record.warnings.pop().is_some();
        (Plain(record), keeps_faults)
    }

    fn result(&self) -> Plain<Option<GameResult>> {
        Plain(self.0.result())
    }

    fn set_result(&mut self, result: Option<&str>) -> Result<()> {
        self.0.set_result(read_result(result)?);
        Ok(())
    }

    fn root(&self) -> u64 {
        self.0.root().number()
    }

    fn contains(&self, node: u64) -> bool {
        self.0.contains(ID(node))
    }

    fn parent(&self, node: u64) -> Result<Option<u64>> {
        Ok(self.node(node)?.parent().map(NodeId::number))
    }

    fn children(&self, node: u64) -> Result<Vec<u64>> {
        Ok(self.node(node)?.children().iter().map(|child| child.number()).collect())
    }

    fn r#move(&self, node: u64) -> Result<Plain<Option<Move>>> {
        Ok(Plain(self.node(node)?.mv()))
    }

    fn ply(&self, node: u64) -> Result<u32> {
        Ok(self.node(node)?.ply())
    }

    fn fen(&self, node: u64) -> Result<String> {
        Ok(self.node(node)?.position().fen())
    }

    fn comments(&self, node: u64) -> Result<&[String]> {
        Ok(self.node(node)?.comments())
    }

    fn starting_comments(&self, node: u64) -> Result<&[String]> {
        Ok(self.node(node)?.starting_comments())
    }

    fn glyphs(&self, node: u64) -> Result<&[u8]> {
        Ok(self.node(node)?.glyphs())
    }

    fn game(&self, node: u64, rules: GivenRules) -> Result<Game> {
        Ok(Game(self.0.game(ID(node), rules.0)?))
    }

    fn add(&mut self, node: u64, text: &str) -> Result<u64> {
        Ok(self.0.add_text(ID(node), text)?.number())
    }

    fn promote(&mut self, node: u64) -> Result<()> {
        Ok(self.0.promote(ID(node))?)
    }

    fn remove(&mut self, node: u64) -> Result<()> {
        Ok(self.0.remove(ID(node))?)
    }

    fn set_comments(&mut self, node: u64, comments: Vec<String>) -> Result<()> {
        Ok(self.0.set_comments(ID(node), comments)?)
    }

    fn set_starting_comments(&mut self, node: u64, comments: Vec<String>) -> Result<()> {
        Ok(self.0.set_starting_comments(ID(node), comments)?)
    }

    fn set_glyphs(&mut self, node: u64, glyphs: Vec<i64>) -> Result<()> {
        Ok(self.0.set_glyphs(ID(node), &read_glyphs(&glyphs)?)?)
    }
}
