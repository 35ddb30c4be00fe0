//! The cases that the npm package, the C library and the Python package replay too.
//!
//! A case opens `file` and takes its steps from the root. A step is an operation, its argument, and
//! perhaps the detail with which it must be refused. `take` shows what each operation means.

use crate::record_of;
use janggi::{Claims, Error, GameResult, GameTree, NodeId, Rules};
use serde_json::{Value, from_value, json};

struct Walk {
    tree: GameTree,
    node: NodeId,
    kept: NodeId,
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

#[track_caller]
fn holds(found: &Value, expected: &Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(name), Some(value), "{name}");
    }
}

impl Walk {
    fn run(&mut self, steps: &Value) {
        for step in items(steps) {
            let before = step.get(2).map(|_| self.tree.to_record());
            let refusal = self.take(step[0].as_str().unwrap(), &step[1]).err();
            assert_eq!(refusal.map(|error| error.detail().as_str()), step[2].as_str(), "{step}");
            assert!(before.is_none_or(|before| before == self.tree.to_record()), "{step}");
        }
    }

    fn take(&mut self, operation: &str, given: &Value) -> Result<(), Error> {
        let (tree, node) = (&mut self.tree, self.node);
        let texts = || items(given).map(|text| text.as_str().unwrap());
        match operation {
            "at" => {
                let child = |node, place| tree.node(node).unwrap().children()[number(place)];
                self.node = items(given).fold(tree.root(), child);
            }
            "up" => self.node = tree.node(node)?.parent().unwrap(),
            "keep" => self.kept = node,
            "kept" => self.node = self.kept,
            "repeat" => (0..number(&given["times"])).for_each(|_| self.run(&given["steps"])),
            "add" => self.node = tree.add_text(node, given.as_str().unwrap())?,
            "promote" => tree.promote(node)?,
            "remove" => {
                tree.remove(node)?;
                assert!(!tree.contains(node));
            }
            "comments" => tree.set_comments(node, texts())?,
            "startingComments" => tree.set_starting_comments(node, texts())?,
            "glyphs" => {
                let glyphs: Vec<u8> = items(given).map(|glyph| number(glyph) as u8).collect();
                tree.set_glyphs(node, &glyphs)?;
            }
            "manyGlyphs" => tree.set_glyphs(node, &vec![1; number(given)])?,
            "arrows" => tree.set_arrows(node, &from_value::<Vec<_>>(given.clone()).unwrap())?,
            "marks" => tree.set_marks(node, &from_value::<Vec<_>>(given.clone()).unwrap())?,
            "rules" | "automaticClaims" => {
                let mut rules: Rules = given.as_str().unwrap().parse()?;
                if operation == "automaticClaims" {
                    rules.claims = Claims::Automatic;
                }
                tree.set_rules(rules)?;
                assert_eq!(tree.rules(), rules);
            }
            "text" => {
                for (notation, text) in given.as_object().unwrap() {
                    assert_eq!(tree.text(node, notation.parse()?)?.as_deref(), text.as_str());
                }
            }
            "path" => {
                let path = tree.path(node)?;
                assert_eq!((&json!(path), tree.at(&path)), (given, Some(node)));
            }
            "nowhere" => texts().for_each(|path| assert_eq!(tree.at(path), None, "{path}")),
            "mainline" => {
                let moves = tree.mainline().map(|node| tree.node(node).unwrap().mv());
                assert_eq!(&json!(moves.collect::<Vec<_>>()), given);
            }
            "result" => {
                tree.set_result(GameResult::ALL.iter().copied().find(|r| given == r.as_str()));
            }
            "node" => {
                let node = tree.node(node)?;
                let children = node.children().iter().map(|&id| tree.node(id).unwrap().mv());
                let found = json!({
                    "ply": node.ply(), "move": node.mv(), "fen": node.position().fen(),
                    "children": children.collect::<Vec<_>>(), "glyphs": node.glyphs(),
                    "comments": node.comments(), "startingComments": node.starting_comments(),
                    "arrows": node.arrows(), "marks": node.marks(),
                });
                holds(&found, given);
            }
            "game" => {
                let game = tree.game(node, given["rules"].as_str().unwrap().parse()?)?;
                assert_eq!(game.position(), tree.node(node)?.position());
                let found = json!([game.ply(), game.legal_actions().len()]);
                assert_eq!(found, json!([given["ply"], given["actions"]]));
            }
            "record" => holds(&json!(tree.to_record()), given),
            "reads" => {
                let (found, expected) = (tree.to_record(), record_of(given.as_str().unwrap()));
                assert_eq!(expected.error, None);
                assert_eq!((found.moves, found.notes), (expected.moves, expected.notes));
            }
            "faults" => {
                let record = tree.to_record();
                let faults = record.error.iter().chain(&record.warnings);
                assert_eq!(&json!(faults.map(|f| f.detail().as_str()).collect::<Vec<_>>()), given);
            }
            _ => panic!("no operation is called {operation}"),
        }
        Ok(())
    }
}

#[test]
fn tree_cases() {
    let lines = include_str!("../cases/tree.jsonl").lines();
    let lines = lines.chain(include_str!("../cases/tree-study.jsonl").lines());
    assert!(lines.clone().count() > 20);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        println!("{}", case["name"]);
        let tree = GameTree::from_record(&record_of(case["file"].as_str().unwrap())).unwrap();
        Walk { node: tree.root(), kept: tree.root(), tree }.run(&case["steps"]);
    }
}
