//! Seeded sequences of edits, beside a naive tree that owns its children.

use crate::record_of;
use janggi::{Format, GameTree, Move, NodeId, Notation, Rules, format_history, write_records};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
enum Edit {
    Add(Vec<Index>),
    Promote,
    Remove,
    Comments(Vec<String>),
    StartingComments(Vec<String>),
    Glyphs(Vec<u8>),
}

#[derive(Debug, Default, PartialEq)]
struct Naive {
    mv: Option<Move>,
    starting_comments: Vec<String>,
    comments: Vec<String>,
    glyphs: Vec<u8>,
    children: Vec<Naive>,
}

impl Naive {
    fn of(tree: &GameTree, node: NodeId) -> Self {
        let node = tree.node(node).unwrap();
        Self {
            mv: node.mv(),
            starting_comments: node.starting_comments().to_vec(),
            comments: node.comments().to_vec(),
            glyphs: node.glyphs().to_vec(),
            children: node.children().iter().map(|&child| Self::of(tree, child)).collect(),
        }
    }

    fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |node, &place| &mut node.children[place])
    }

    fn add(&mut self, mv: Option<Move>) -> &mut Self {
        let place = self.children.iter().position(|child| child.mv == mv).unwrap_or_else(|| {
            self.children.push(Self { mv, ..Self::default() });
            self.children.len() - 1
        });
        &mut self.children[place]
    }

    fn settle(&mut self) {
        if let Some(first) = self.children.first_mut() {
            self.comments.append(&mut first.starting_comments);
        }
    }
}

/// Every node, with the places of the children that lead to it.
fn paths(tree: &GameTree, node: NodeId, path: Vec<usize>) -> Vec<(NodeId, Vec<usize>)> {
    let children = tree.node(node).unwrap().children().iter().enumerate();
    let below = children.flat_map(|(at, &child)| paths(tree, child, [&path[..], &[at]].concat()));
    below.chain([(node, path.clone())]).collect()
}

/// Makes the edit in both trees, or in neither if the real one refuses it.
fn apply(tree: &mut GameTree, naive: &mut Naive, target: Index, edit: Edit) {
    let (mut node, path) = target.get(&paths(tree, tree.root(), Vec::new())).clone();
    let last = path.split_last();
    match edit {
        Edit::Add(choices) => {
            let mut twin = naive.at(&path);
            for choice in choices {
                let actions = tree.game(node, Rules::FREE).unwrap().legal_actions();
                let Some(&mv) = (!actions.is_empty()).then(|| choice.get(&actions)) else { break };
                (node, twin) = (tree.add(node, mv).unwrap(), twin.add(Some(mv)));
            }
        }
        Edit::Promote => {
            tree.promote(node).unwrap();
            if let Some((&place, above)) = last {
                let parent = naive.at(above);
                let child = parent.children.remove(place);
                parent.children.insert(0, child);
                parent.settle();
            }
        }
        Edit::Remove => {
            assert_eq!(tree.remove(node).is_ok(), last.is_some());
            if let Some((&place, above)) = last {
                naive.at(above).children.remove(place);
                naive.at(above).settle();
            }
        }
        Edit::Comments(texts) => {
            tree.set_comments(node, &texts).unwrap();
            naive.at(&path).comments = texts;
        }
        Edit::StartingComments(texts) => {
            if tree.set_starting_comments(node, &texts).is_ok() {
                naive.at(&path).starting_comments = texts;
            }
        }
        Edit::Glyphs(glyphs) => {
            if tree.set_glyphs(node, &glyphs).is_ok() {
                naive.at(&path).glyphs = glyphs;
            }
        }
    }
}

fn edits() -> impl Strategy<Value = Vec<(Index, Edit)>> {
    const PARTS: &[&str] = &[
        "좋은 수",
        "a",
        " ",
        "\n",
        "{",
        "}",
        "(",
        ")",
        "1. 02마83",
        "[%변화]",
        "[Event \"x\"]",
        "[[a \"",
        "［{\"",
        "\"]",
        "&#125;",
        "$1",
        "!",
        ";",
        "%",
        "1-0",
    ];
    let text = || prop::collection::vec(select(PARTS), 0..4).prop_map(|parts| parts.concat());
    let texts = || prop::collection::vec(text(), 0..3);
    let edit = prop_oneof![
        6 => prop::collection::vec(any::<Index>(), 1..4).prop_map(Edit::Add),
        2 => Just(Edit::Promote),
        1 => Just(Edit::Remove),
        2 => texts().prop_map(Edit::Comments),
        3 => texts().prop_map(Edit::StartingComments),
        2 => prop::collection::vec(prop_oneof![1..7u8, any::<u8>()], 0..3).prop_map(Edit::Glyphs),
    ];
    prop::collection::vec((any::<Index>(), edit), 0..60)
}

/// The usual start; one with Han to move; and one where a general is soon taken.
const FILES: &[&str] = &[
    "[초차림 \"마상상마\"]\n[한차림 \"상마상마\"]\n[총수 \"1\"]\n[대국결과 \"한 기권승\"]\n\n1. 79졸78",
    "[FEN \"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b - - 3 7\"]\n*",
    "[FEN \"3k5/4r4/9/9/9/9/9/9/4K4/3R5 w - - 0 1\"]\n1/2-1/2",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1937),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn a_tree_allows_and_writes_what_a_game_under_its_rules_does(
        (_, rules) in select(Rules::PRESETS),
        choices in prop::collection::vec((0..8usize, any::<Index>()), 0..60),
    ) {
        // So few pieces give checks, bikjangs and repeats.
        let mut tree = GameTree::new("4k4/9/9/9/8r/9/9/9/3K5/R8 w".parse().unwrap());
        tree.set_rules(rules).unwrap();
        let mut node = tree.root();
        for (kind, choice) in choices {
            let mut game = tree.game(node, rules).unwrap();
            let own_last = game.history().rev().nth(1).and_then(|entry| entry.to.zip(entry.from));
            let mv = match (kind, own_last) {
                (0, _) => Move::PASS,
                (1..=5, Some((to, from))) => Move::new(to, from),
                _ => *choice.get(&game.position().piece_moves()),
            };
            let (added, played) = (tree.add(node, mv), game.play(mv));
            prop_assert_eq!(added.as_ref().err(), played.as_ref().err());
            let Ok(child) = added else {
                node = tree.node(node).unwrap().parent().unwrap_or(node);
                continue;
            };
            let texts = format_history(&tree.game(child, rules).unwrap(), Notation::San);
            prop_assert_eq!(&tree.text(child, Notation::San).unwrap().unwrap(), texts.last().unwrap());
            prop_assert_eq!(tree.at(&tree.path(child).unwrap()), Some(child));
            node = child;
        }
        let mut reopened = GameTree::from_record(&tree.to_record()).unwrap();
        prop_assert_eq!(reopened.set_rules(rules), Ok(()));
    }

    #[test]
    fn any_edits_match_the_naive_tree_and_survive_both_formats(
        file in select(FILES),
        edits in edits(),
    ) {
        let mut tree = GameTree::from_record(&record_of(file)).unwrap();
        let mut naive = Naive::of(&tree, tree.root());
        for (target, edit) in edits {
            apply(&mut tree, &mut naive, target, edit);
            prop_assert_eq!(&Naive::of(&tree, tree.root()), &naive);
        }
        let record = tree.to_record();
        for format in [Format::Pgn, Format::Gib] {
            let read = record_of(write_records([&record], format).unwrap());
            // An edit may take a general in a game that was drawn.
            let is_due = |warning: &janggi::RecordError| warning.detail() == janggi::Detail::ResultAgainstBoard;
            prop_assert!(read.error.is_none() && read.warnings.iter().all(is_due), "{read:?}");
            prop_assert_eq!((read.start, read.result), (record.start, record.result));
            let reopened = GameTree::from_record(&read).unwrap();
            prop_assert_eq!(&Naive::of(&reopened, reopened.root()), &naive);
            prop_assert_eq!(reopened.to_record(), read, "a record survives the tree");
        }
    }
}
