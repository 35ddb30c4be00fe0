//! The largest trees, and records that no file could hold.

use crate::record_of;
use janggi::{Detail, ErrorCode, Game, GameTree, Move, NodeId, Note, Record, Rules, Variation};

#[test]
fn the_longest_line_and_the_deepest_variations_need_little_stack() {
    let work = || {
        let mut tree = GameTree::default();
        let mut node = tree.root();
        for text in ["e2e1", "e9e10", "e1e2", "e10e9"].iter().cycle().take(Record::MAX_DEPTH) {
            tree.add(node, Move::PASS).unwrap();
            node = tree.add_text(node, text).unwrap();
        }
        while let Ok(next) = tree.add(node, Move::PASS) {
            node = next;
        }
        let copy = tree.clone();
        assert_eq!(copy.game(node, Rules::FREE).unwrap().ply(), Game::MAX_PLIES);
        let reopened = GameTree::from_record(&copy.to_record()).unwrap();
        assert!(reopened.to_record() == tree.to_record());

        tree.remove(tree.node(tree.root()).unwrap().children()[1]).unwrap();
        assert!(copy.contains(node) && !tree.contains(node));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

fn refusal(change: impl FnOnce(&mut Record)) -> (ErrorCode, Detail, u32) {
    let mut record = record_of("1. Hc3 Hc8 *");
    change(&mut record);
    let error = GameTree::from_record(&record).unwrap_err();
    (error.code(), error.detail(), error.ply())
}

fn note(ply: u32, variation: Variation) -> Note {
    let mut note = Note::new(ply);
    note.variations.push(variation);
    note
}

#[test]
fn a_record_that_cannot_be_written_does_not_open() {
    let line = |text: &str| Variation::new(vec![text.parse().unwrap()]);
    assert_eq!(
        refusal(|record| record.notes.push(note(2, line("b10d9")))),
        (ErrorCode::InvalidRecord, Detail::LegBlocked, 2)
    );
    for ply in [0, 3] {
        let misplaced = refusal(|record| record.notes.push(note(ply, line("pass"))));
        assert_eq!(misplaced.1, Detail::MisplacedNote);
    }
    let mut nested = Variation::new(vec![Move::PASS; 2]);
    for _ in 0..Record::MAX_DEPTH {
        let inner = std::mem::replace(&mut nested, Variation::new(vec![Move::PASS; 2]));
        nested.notes.push(note(2, inner));
    }
    let deep = refusal(|record| record.notes.push(note(1, nested)));
    assert_eq!((deep.0, deep.1), (ErrorCode::LimitExceeded, Detail::VariationsTooDeep));
}

#[test]
fn an_id_that_the_tree_never_gave_is_refused() {
    let tree = GameTree::default();
    assert_eq!(NodeId::from_number(tree.root().number()), tree.root());
    for number in [0, 2, u64::MAX] {
        let error = tree.node(NodeId::from_number(number)).unwrap_err();
        assert_eq!(
            (error.code(), error.detail()),
            (ErrorCode::InvalidArgument, Detail::RemovedNode)
        );
    }
}
