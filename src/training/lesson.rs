//! What a record has to teach under a rule set: the plies that it allows, and a result to trust.

use crate::{Detail, Game, GameResult, Reason, Record, RecordError, Rules, record_to_game};

/// A record, judged for training.
pub struct Lesson {
    /// The game, as far as the rules allow its plies.
    pub game: Game,
    /// Why they refuse the next ply, if there is one.
    pub refusal: Option<RecordError>,
    /// The result, unless there is none or it is in doubt.
    pub result: Option<GameResult>,
    /// A doubt about the result that only these rules bring to light, so the record has no warning.
    pub doubt: Option<RecordError>,
}

impl Lesson {
    /// Fails for a damaged record, and for a start that the rules refuse.
    pub fn of(record: &Record, rules: Rules) -> Result<Self, RecordError> {
        if let Some(error) = &record.error {
            return Err(error.clone());
        }
        let (game, refusal) = match record_to_game(record, rules) {
            Ok(game) => (game, None),
            Err(error) if error.ply() == 0 => return Err(error),
            Err(error) => {
                let mut allowed = Record::new(record.start);
                allowed.moves = record.moves[..error.ply() as usize - 1].to_vec();
                (record_to_game(&allowed, rules)?, Some(error))
            }
        };
        let outcome = game.outcome();
        let is_mate = outcome
            .is_some_and(|it| matches!(it.reason, Reason::Checkmate | Reason::GeneralCaptured));
        // Players who went on did not stop at the rules' ending, so only a mate tells their result.
        let on_board =
            outcome.filter(|_| is_mate || refusal.is_none()).map(|it| GameResult::of(it.winner));
        let result = record.result.or(on_board);
        let is_doubted = record.warnings.iter().any(Self::doubts_result);
        let doubt = (is_mate && result != on_board && !is_doubted)
            .then(|| Detail::ResultAgainstBoard.fault().into());
        Ok(Self { game, refusal, result: result.filter(|_| !is_doubted && doubt.is_none()), doubt })
    }

    /// Whether a record's warning is one that takes its result away.
    pub fn doubts_result(warning: &RecordError) -> bool {
        use Detail::{ConflictingResult, DetachedResult, DoubtfulResult, ResultAgainstBoard};
        matches!(
            warning.detail(),
            DoubtfulResult | ConflictingResult | DetachedResult | ResultAgainstBoard
        )
    }
}
