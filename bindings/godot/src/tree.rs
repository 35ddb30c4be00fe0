//! `JanggiTree`.

use crate::arguments::{self, Optional};
use crate::enums::Value;
use crate::error::{JanggiError, LastError, Refusal};
use crate::facts::{self, text, text_or_empty};
use crate::node::JanggiTreeNode;
use crate::record::{self, JanggiRecord};
use godot::prelude::*;
use janggi::{GameResult, GameTree, NodeId, Rules};
use std::collections::HashMap;

/// A game with its side lines, comments and tags, to walk and to edit.
///
/// `JanggiTree.new()` is an empty tree at the usual start, and `load_record` opens a record. Moves
/// are judged by the preset `"free"`, unless other rules are named. A refused call changes nothing,
/// and `last_error()` says why.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct JanggiTree {
    pub tree: GameTree,
    pub last_error: LastError,
    /// The object that stands for each node, so that `==` compares nodes. It keeps none alive.
    objects: HashMap<NodeId, InstanceId>,
    /// How many trees this object held before, whose nodes had the same ids.
    pub loads: u64,
    base: Base<RefCounted>,
}

impl JanggiTree {
    pub fn node(&mut self, id: NodeId) -> Gd<JanggiTreeNode> {
        let known = self.objects.get(&id).and_then(|&it| Gd::try_from_instance_id(it).ok());
        known.unwrap_or_else(|| {
            let node =
                Gd::from_object(JanggiTreeNode { tree: self.to_gd(), id, loads: self.loads });
            self.objects.insert(id, node.instance_id());
            node
        })
    }

    /// Becomes another tree, in which the nodes of this one count as removed.
    fn replace(&mut self, make: impl FnOnce() -> Result<(GameTree, Rules), Refusal>) -> bool {
        let made = self.last_error.of(|| {
            let (mut tree, rules) = make()?;
            tree.set_rules(rules)?;
            Ok(tree)
        });
        let Some(tree) = made else { return false };
        self.tree = tree;
        self.loads += 1;
        self.objects.clear();
        true
    }
}

#[godot_api]
impl IRefCounted for JanggiTree {
    fn to_string(&self) -> GString {
        text(format_args!("<JanggiTree {} plies>", self.tree.mainline().count()))
    }
}

#[godot_api]
impl JanggiTree {
    /// Why the latest refused call of the tree or of a node was refused. It is `null` again once a
    /// change has succeeded.
    #[func]
    fn last_error(&self) -> Option<Gd<JanggiError>> {
        self.last_error.get()
    }

    /// Becomes an empty tree. The options are those of `JanggiGame.start`.
    #[func]
    fn start(&mut self, #[opt(default = Optional::default())] options: Optional) -> bool {
        self.replace(|| {
            let (start, rules) = arguments::start(&options)?;
            Ok((GameTree::new(start), rules.unwrap_or(Rules::FREE)))
        })
    }

    /// Becomes the tree of a record. A damaged record gives the moves before its fault.
    #[func]
    fn load_record(
        &mut self,
        record: Option<Gd<JanggiRecord>>,
        #[opt(default = Optional::default())] rules: Optional,
    ) -> bool {
        self.replace(|| {
            let tree = GameTree::from_record(&record::given(record)?.bind().record)?;
            Ok((tree, rules.get().map_or(Ok(Rules::FREE), arguments::rules)?))
        })
    }

    /// The tree as a record, for a `JanggiRecordFile` to write.
    #[func]
    fn to_record(&self) -> Gd<JanggiRecord> {
        Gd::from_object(JanggiRecord { record: self.tree.to_record() })
    }

    /// The node before the first move.
    #[func]
    fn root(&mut self) -> Gd<JanggiTreeNode> {
        self.node(self.tree.root())
    }

    /// The nodes of the main line, from its first move on.
    #[func]
    fn mainline(&mut self) -> Array<Gd<JanggiTreeNode>> {
        let ids: Vec<_> = self.tree.mainline().collect();
        ids.into_iter().map(|id| self.node(id)).collect()
    }

    /// The node with this `path()`, or `null`.
    #[func]
    fn at(&mut self, path: String) -> Option<Gd<JanggiTreeNode>> {
        self.tree.at(&path).map(|id| self.node(id))
    }

    /// Every setting of the rules that judge the moves.
    #[func]
    fn rules(&self) -> VarDictionary {
        facts::settings(self.tree.rules())
    }

    /// Judges every move by other rules, from now on too.
    #[func]
    fn set_rules(&mut self, rules: Variant) -> bool {
        self.last_error.of(|| Ok(self.tree.set_rules(arguments::rules(&rules)?)?)).is_some()
    }

    /// Each tag's value under its name, in the file's order.
    #[func]
    fn tags(&self) -> VarDictionary {
        record::tags(self.tree.tags())
    }

    /// The value of a tag under either format's name, such as `"White"`, or `""`.
    #[func]
    fn tag(&self, name: String) -> GString {
        text_or_empty(self.tree.tag(&name))
    }

    /// Gives the tag with exactly this name a value, and adds it if it is not there.
    #[func]
    fn set_tag(&mut self, name: String, value: String) {
        record::set_tag(self.tree.tags_mut(), name, value);
    }

    /// The result that the record states, or `Janggi.RESULT_NONE`.
    #[func]
    fn result(&self) -> Value<GameResult> {
        Value::new(self.tree.result())
    }

    /// States a result, or none.
    #[func]
    fn set_result(&mut self, result: Value<GameResult>) {
        self.tree.set_result(result.get());
    }
}
