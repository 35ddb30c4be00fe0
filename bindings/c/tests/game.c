/* Starting, playing, asking about and saving a game. */
#include "check.h"

static void the_first_calls_work_as_published(void) {
    JanggiGame *game;
    char fen[JANGGI_FEN_CAPACITY];
    size_t needed;
    CHECK(janggi_game_new(NULL, &game, NULL) == 0);
    OK(janggi_game_play_text(game, "a4b4", NULL));
    OK(janggi_game_pass(game, NULL));
    OK(janggi_game_undo(game, NULL));
    OK(janggi_game_fen(game, fen, sizeof fen, &needed));
    SAME(fen, "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/1PP1P1P1P/1C5C1/4K4/RNBA1ANBR b - - 1 1");
    CHECK(needed == strlen(fen) + 1);
    janggi_game_free(game);
}

static void each_side_has_its_own_formation(void) {
    JanggiOptions options = JANGGI_OPTIONS_INIT;
    JanggiGame *game;
    options.cho = "HEEH";
    options.han = "상마상마";
    OK(janggi_game_new(&options, &game, &error));
    SAME(board_of(game), "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR");
    janggi_game_free(game);
    options.han = "HHEE";
    REFUSED(janggi_game_new(&options, &game, &error), JANGGI_INVALID_ARGUMENT, "unknown-formation");
    options.han = "HEEH";
    options.fen = START;
    REFUSED(janggi_game_new(&options, &game, &error), JANGGI_INVALID_ARGUMENT,
            "conflicting-options");
}

static void a_move_is_the_same_as_text_squares_or_number(void) {
    JanggiGame *by_text = game_of(NULL, NULL, "B1-C3 e9e9"), *game = game_of(NULL, NULL, "");
    OK(janggi_game_play(game, janggi_move_new(1, 20), &error));
    CHECK(!janggi_game_equal(game, by_text));
    OK(janggi_game_play(game, JANGGI_PASS, &error));
    CHECK(janggi_game_equal(game, by_text));
    janggi_game_free(by_text);
    janggi_game_free(game);
}

static void a_refused_move_says_why_and_changes_nothing(void) {
    JanggiGame *game = game_of(NULL, NULL, "");
    REFUSED(janggi_game_play_text(game, "b1d2", &error), JANGGI_ILLEGAL_MOVE, "leg-blocked");
    CHECK(error.square == janggi_square_new(2, 0));
    SAME(error.message, "cannot play b1d2: the leg is blocked on c1");
    REFUSED(janggi_game_play_text(game, "hello", &error), JANGGI_INVALID_MOVE, "malformed-move");
    CHECK(error.square == JANGGI_NO_SQUARE);
    REFUSED(janggi_game_play(game, 8101, &error), JANGGI_INVALID_MOVE, "move-number");
    REFUSED(janggi_game_play(game, janggi_move_new(27 + 256, 28), &error), JANGGI_INVALID_MOVE,
            "move-number");
    REFUSED(janggi_game_undo(game, &error), JANGGI_NOTHING_TO_UNDO, "nothing-to-undo");
    REFUSED(janggi_game_claim(game, &error), JANGGI_NOTHING_TO_CLAIM, "nothing-to-claim");
    REFUSED(janggi_game_resign(game, 2, &error), JANGGI_INVALID_ARGUMENT, "unknown-side");
    CHECK(!janggi_game_is_legal(game, JANGGI_NO_MOVE) && !janggi_game_can_undo(game));
    SAME(fen_of(game), START);
    janggi_game_free(game);
}

static void check_ending_then_undo(JanggiGame *game, JanggiSide winner, JanggiReason reason) {
    JanggiOutcome outcome;
    CHECK(janggi_game_outcome(game, &outcome) && janggi_game_outcome(game, NULL));
    CHECK(outcome.winner == winner && outcome.reason == reason && !outcome.has_points);
    REFUSED(janggi_game_pass(game, &error), JANGGI_GAME_OVER, "game-over");
    OK(janggi_game_undo(game, &error));
    CHECK(!janggi_game_outcome(game, NULL));
}

static void a_host_can_end_a_game_and_take_that_back(void) {
    JanggiGame *game = game_of(NULL, NULL, "");
    OK(janggi_game_resign(game, JANGGI_HAN, &error));
    check_ending_then_undo(game, JANGGI_CHO, JANGGI_REASON_RESIGNATION);
    OK(janggi_game_timeout(game, JANGGI_CHO, &error));
    check_ending_then_undo(game, JANGGI_HAN, JANGGI_REASON_TIMEOUT);
    OK(janggi_game_agree_draw(game, &error));
    check_ending_then_undo(game, JANGGI_NO_SIDE, JANGGI_REASON_AGREEMENT);
    janggi_game_free(game);
}

static void history_has_forced_passes_and_moves_does_not(void) {
    JanggiGame *game = game_of(NULL, "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w", "d1e1");
    JanggiHistoryEntry history[2];
    JanggiMove moves[2];
    size_t count;
    OK(janggi_game_history(game, history, LENGTH(history), &count));
    CHECK(count == 2 && janggi_game_ply(game) == 2);
    CHECK(history[0].move == move_of("d1e1") && history[0].from == 3 && history[0].to == 4);
    CHECK(history[0].side == JANGGI_CHO && history[0].piece == JANGGI_GENERAL);
    CHECK(history[1].move == JANGGI_PASS && history[1].from == JANGGI_NO_SQUARE);
    CHECK(history[1].side == JANGGI_HAN && history[1].piece == JANGGI_NO_KIND);
    CHECK(!history[0].forced && history[1].forced);
    CHECK(!janggi_game_history_entry(game, 0, history) &&
          !janggi_game_history_entry(game, 3, NULL));
    OK(janggi_game_moves(game, moves, LENGTH(moves), &count));
    CHECK(count == 1 && moves[0] == move_of("d1e1"));
    janggi_game_free(game);
}

static void a_snapshot_holds_what_the_questions_answer(void) {
    JanggiGame *game = game_of(NULL, NULL, "a4b4 pass a1a7 pass a7a10 pass a10b10 pass b10b9");
    JanggiSnapshot seen;
    JanggiKind taken[JANGGI_SQUARE_COUNT];
    size_t count;
    OK(janggi_game_captured(game, JANGGI_CHO, taken, sizeof taken, &count));
    CHECK(count == 3 && taken[0] == JANGGI_CHARIOT && taken[1] == JANGGI_ELEPHANT);
    CHECK(janggi_game_score(game, JANGGI_CHO) == 72 && janggi_game_score(game, JANGGI_HAN) == 54);
    CHECK(janggi_game_in_check(game, JANGGI_HAN) && !janggi_game_in_check(game, JANGGI_CHO));

    OK(janggi_game_snapshot(game, &seen));
    SAME(seen.fen, fen_of(game));
    CHECK(seen.turn == JANGGI_HAN && seen.ply == 9 && seen.score[JANGGI_HAN] == 54);
    CHECK(seen.in_check && !seen.bikjang && seen.can_pass && seen.can_undo);
    CHECK(seen.last_move.move == move_of("b10b9") && seen.last_move.check);
    CHECK(!memcmp(seen.captured[JANGGI_CHO], taken, 3) && !seen.captured[JANGGI_CHO][3]);
    CHECK(seen.captured[JANGGI_HAN][0] == JANGGI_NO_KIND);
    CHECK(seen.board[square_of("b9")] == JANGGI_CHARIOT);
    CHECK(seen.outcome.reason == JANGGI_NO_REASON && seen.claimable.reason == JANGGI_NO_REASON);

    play_all(game, "pass b9e9");
    OK(janggi_game_snapshot(game, &seen));
    CHECK(seen.outcome.reason == JANGGI_REASON_GENERAL_CAPTURED && !seen.can_pass);
    CHECK(seen.last_move.captured == JANGGI_GENERAL);
    janggi_game_free(game);
}

static void a_clone_and_an_earlier_game_outlive_their_source(void) {
    JanggiGame *game = game_of("points", NULL, "a4b4 a7b7"), *copy, *earlier;
    JanggiSnapshot seen;
    char start[JANGGI_FEN_CAPACITY];
    OK(janggi_game_clone(game, &copy, &error));
    OK(janggi_game_at(game, 0, &earlier, &error));
    REFUSED(janggi_game_at(game, 3, &earlier, &error), JANGGI_INVALID_ARGUMENT, "ply-out-of-range");
    CHECK(janggi_game_equal(game, copy));
    janggi_game_free(game);
    OK(janggi_game_start_fen(copy, start, sizeof start, NULL));
    SAME(fen_of(earlier), start);
    OK(janggi_game_snapshot(earlier, &seen));
    CHECK(seen.last_move.move == JANGGI_NO_MOVE && janggi_game_ply(copy) == 2);
    janggi_game_free(copy);
    janggi_game_free(earlier);
}

static void an_edited_save_cannot_make_an_impossible_game(void) {
    JanggiGame *game = game_of(NULL, NULL, "a4b4"), *loaded;
    char *json = save_of(game);
    strstr(json, "a4b4")[3] = '9';
    REFUSED(janggi_game_from_json(json, &loaded, &error), JANGGI_INVALID_SAVE, "wrong-shape");
    REFUSED(janggi_game_from_json("", &loaded, &error), JANGGI_INVALID_SAVE, "malformed-save");
    free(json);
    janggi_game_free(game);
}

static void each_constant_has_its_word(void) {
#define WORD(name, constant, word) SAME(janggi_##name##_name(JANGGI_##constant), word)
    WORD(side, CHO, "cho"), WORD(side, HAN, "han");
    WORD(kind, GENERAL, "general"), WORD(kind, GUARD, "guard"), WORD(kind, CHARIOT, "chariot");
    WORD(kind, CANNON, "cannon"), WORD(kind, HORSE, "horse"), WORD(kind, ELEPHANT, "elephant");
    WORD(kind, SOLDIER, "soldier");
    WORD(reason, REASON_GENERAL_CAPTURED, "general-captured");
    WORD(reason, REASON_BIKJANG, "bikjang");
    WORD(reason, REASON_NO_MOVES, "no-moves");
    WORD(reason, REASON_RESIGNATION, "resignation");
    WORD(reason, REASON_CHECKMATE, "checkmate");
    WORD(reason, REASON_TWO_PASSES, "two-passes");
    WORD(reason, REASON_REPETITION, "repetition");
    WORD(reason, REASON_PERPETUAL_CHECK, "perpetual-check");
    WORD(reason, REASON_MOVE_REPETITION, "move-repetition");
    WORD(reason, REASON_PLY_LIMIT, "ply-limit");
    WORD(reason, REASON_LOW_POINTS, "low-points");
    WORD(reason, REASON_AGREEMENT, "agreement");
    WORD(reason, REASON_TIMEOUT, "timeout");
    WORD(status, OK, "ok"), WORD(status, ILLEGAL_MOVE, "illegal-move");
    WORD(status, BUFFER_TOO_SMALL, "buffer-too-small");
    WORD(status, INTERNAL_ERROR, "internal-error");
    SAME(janggi_status_name(-1), "unknown");
    SAME(janggi_formation_name(3), "EHHE");
    CHECK(!janggi_reason_name(JANGGI_REASON_TIMEOUT + 1) && !janggi_reason_name(JANGGI_NO_REASON));
    CHECK(!janggi_side_name(JANGGI_NO_SIDE) && !janggi_kind_name(JANGGI_NO_KIND));
    CHECK(!janggi_formation_name(4) && strchr(janggi_version(), '.'));
}

static void at_the_limit_of_plies_no_move_is_legal(void) {
    JanggiGame *game = game_of("free", NULL, "");
    for (uint32_t ply = 0; ply < JANGGI_MAX_PLIES; ply++) OK(janggi_game_pass(game, &error));
    CHECK(!janggi_game_is_legal(game, move_of("b1c3")) && !janggi_game_can_pass(game));
    REFUSED(janggi_game_play_text(game, "b1c3", &error), JANGGI_LIMIT_EXCEEDED, "too-many-plies");
    CHECK(error.number == JANGGI_MAX_PLIES);
    janggi_game_free(game);
}

static void a_written_fen_is_read_even_from_the_greatest_counters(void) {
    JanggiGame *game = game_of(NULL, "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 999999999 999999999", "d10d9");
    JanggiGame *again = game_of(NULL, fen_of(game), "");
    SAME(fen_of(again), "9/3k5/9/9/9/9/9/9/9/R3K4 w - - 999999999 999999999");
    janggi_game_free(again);
    janggi_game_free(game);
}

static void an_error_that_only_c_has_is_described_too(void) {
    char text[JANGGI_MESSAGE_CAPACITY];
    REFUSED(janggi_game_pass(NULL, &error), JANGGI_INVALID_ARGUMENT, "null-pointer");
    OK(janggi_describe_error(&error, "ko_KR", text, sizeof text, NULL));
    SAME(text, "꼭 필요한 포인터가 NULL이에요.");
    OK(janggi_describe_error(&error, NULL, text, sizeof text, NULL));
    SAME(text, error.message);
    CHECK(janggi_describe_error(&error, "ja", text, sizeof text, NULL) == JANGGI_INVALID_ARGUMENT);
    CHECK(janggi_describe_error(&error, "ko", text, 8, NULL) == JANGGI_BUFFER_TOO_SMALL);
}

void test_game(void) {
    RUN(at_the_limit_of_plies_no_move_is_legal);
    RUN(a_written_fen_is_read_even_from_the_greatest_counters);
    RUN(an_error_that_only_c_has_is_described_too);
    RUN(the_first_calls_work_as_published);
    RUN(each_side_has_its_own_formation);
    RUN(a_move_is_the_same_as_text_squares_or_number);
    RUN(a_refused_move_says_why_and_changes_nothing);
    RUN(a_host_can_end_a_game_and_take_that_back);
    RUN(history_has_forced_passes_and_moves_does_not);
    RUN(a_snapshot_holds_what_the_questions_answer);
    RUN(a_clone_and_an_earlier_game_outlive_their_source);
    RUN(an_edited_save_cannot_make_an_impossible_game);
    RUN(each_constant_has_its_word);
}
