/* Questions about a position, unfinished boards, search under rules, and a network's arrays. */
#include "lines.h"

#define ROOM(array) array, LENGTH(array)

static JanggiPosition position_from(const char *fen) {
    JanggiPosition position;
    OK(janggi_position_from_fen(fen, &position, &error));
    return position;
}

static const char *position_fen(const JanggiPosition *position) {
    static char fen[JANGGI_FEN_CAPACITY];
    OK(janggi_position_fen(position, ROOM(fen), NULL));
    return fen;
}

static void a_game_and_its_position_answer_alike(void) {
    const char *fen = "3k5/9/9/9/p8/9/9/9/4K4/R8 w - - 7 30";
    JanggiGame *game = game_of("points", fen, "");
    JanggiPosition position = position_from(fen);
    JanggiSquare squares[JANGGI_SQUARE_COUNT];
    JanggiPlacedPiece pieces[JANGGI_SQUARE_COUNT];
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    size_t count = 0;
    bool yes = false;

    CHECK(janggi_game_general_square(game, JANGGI_HAN) == square_of("d10"));
    CHECK(janggi_position_general_square(&position, JANGGI_CHO) == square_of("e2"));
    CHECK(janggi_position_halfmove_clock(&position) == 7);
    CHECK(janggi_position_fullmove_number(&position) == 30);
    OK(janggi_position_pieces(&position, ROOM(pieces), &count));
    CHECK(count == 4 && pieces[1].square == square_of("e2") && pieces[1].piece == JANGGI_GENERAL);

    OK(janggi_game_attackers(game, square_of("e1"), JANGGI_CHO, ROOM(squares), &count));
    CHECK(count == 2 && squares[0] == square_of("a1") && squares[1] == square_of("e2"));
    OK(janggi_position_attackers(&position, square_of("a5"), JANGGI_HAN, ROOM(squares), &count));
    CHECK(count == 1 && squares[0] == square_of("a6"));
    CHECK(janggi_game_attackers(game, 90, JANGGI_CHO, ROOM(squares), &count) ==
          JANGGI_INVALID_ARGUMENT);

    OK(janggi_game_legal_captures(game, ROOM(moves), &count));
    CHECK(count == 1 && moves[0] == move_of("a1a6"));
    OK(janggi_game_gives_check(game, move_of("a1d1"), &yes, &error));
    CHECK(yes);
    OK(janggi_game_is_capture(game, move_of("a1d1"), &yes, &error));
    CHECK(!yes);
    OK(janggi_position_is_capture(&position, move_of("a1a6"), &yes, &error));
    CHECK(yes);
    OK(janggi_position_gives_check(&position, move_of("a1a6"), &yes, &error));
    CHECK(!yes);
    REFUSED(janggi_game_gives_check(game, move_of("a1a7"), &yes, &error), JANGGI_ILLEGAL_MOVE,
            "path-blocked");

    play_all(game, "a1d1");
    OK(janggi_game_checkers(game, JANGGI_HAN, ROOM(squares), &count));
    CHECK(count == 1 && squares[0] == square_of("d1"));
    OK(janggi_position_checkers(&position, JANGGI_HAN, ROOM(squares), &count));
    CHECK(count == 0);
    janggi_game_free(game);

    JanggiPosition pinned = position_from("3k5/9/9/9/4r4/9/9/9/4R3p/4K4");
    OK(janggi_position_piece_captures(&pinned, ROOM(moves), &count));
    CHECK(count == 2);
    OK(janggi_position_safe_captures(&pinned, ROOM(moves), &count));
    CHECK(count == 1 && moves[0] == move_of("e2e6"));
}

static void things_are_mirrored_and_turned(void) {
    JanggiPosition position = position_from("3k5/9/9/9/p8/9/9/9/4K4/R8 w");
    CHECK(janggi_move_mirrored(move_of("h1g3")) == move_of("b1c3"));
    CHECK(janggi_move_turned(move_of("h10g8")) == move_of("b1c3"));
    CHECK(janggi_move_turned(JANGGI_PASS) == JANGGI_PASS);
    OK(janggi_position_mirrored(&position, &position));
    SAME(position_fen(&position), "5k3/9/9/9/8p/9/9/9/4K4/8R w - - 0 1");
    OK(janggi_position_turned(&position, &position));
    SAME(position_fen(&position), "r8/4k4/9/9/9/P8/9/9/9/3K5 b - - 0 1");
}

static void an_unfinished_board_goes_to_a_fen_and_back(void) {
    JanggiPiece board[JANGGI_SQUARE_COUNT];
    JanggiPosition position;
    char fen[JANGGI_FEN_CAPACITY];
    OK(janggi_board_from_fen("4k4/9/9/9/9/9/9/9/9/RRR6", ROOM(board), &error));
    OK(janggi_fen_from_board(board, JANGGI_HAN, ROOM(fen), NULL, &error));
    SAME(fen, "4k4/9/9/9/9/9/9/9/9/RRR6 b - - 0 1");
    REFUSED(janggi_position_from_fen(fen, &position, &error), JANGGI_INVALID_FEN,
            "missing-general");

    board[square_of("d2")] = janggi_piece_new(JANGGI_CHO, JANGGI_GENERAL);
    OK(janggi_fen_from_board(board, JANGGI_CHO, ROOM(fen), NULL, &error));
    position = position_from(fen);
    REFUSED(janggi_position_validate_armies(&position, &error), JANGGI_INVALID_FEN,
            "too-many-pieces");
    CHECK(error.square == square_of("c1"));
    position = position_from(START);
    OK(janggi_position_validate_armies(&position, &error));

    board[0] = 8;
    REFUSED(janggi_fen_from_board(board, JANGGI_CHO, ROOM(fen), NULL, &error),
            JANGGI_INVALID_ARGUMENT, "out-of-range");
}

static JanggiSearchPosition casual_position(const char *fen) {
    JanggiGame *game = game_of("casual", fen, "");
    JanggiSearchPosition position;
    OK(janggi_game_search_position(game, &position));
    janggi_game_free(game);
    return position;
}

static void a_mate_that_opens_the_generals_file_depends_on_the_rules(void) {
    const char *fen = "3ckc3/R8/4N4/9/9/9/9/9/4K4/9 w";
    JanggiPosition board;
    JanggiSearchPosition position;
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    JanggiOutcome outcome;
    size_t count = 0;

    position = casual_position(fen);
    CHECK(!janggi_search_position_outcome(&position, NULL));
    OK(janggi_search_position_after(&position, move_of("e8g9"), &position, &error));
    CHECK(janggi_search_position_outcome(&position, &outcome));
    CHECK(outcome.reason == JANGGI_REASON_CHECKMATE && outcome.winner == JANGGI_CHO);
    REFUSED(janggi_search_position_after(&position, JANGGI_PASS, &position, &error),
            JANGGI_GAME_OVER, "game-over");

    JanggiGame *game = game_of("points", fen, "e8g9");
    OK(janggi_game_search_position(game, &position));
    CHECK(janggi_search_position_is_bikjang(&position));
    OK(janggi_search_position_legal_actions(&position, ROOM(moves), &count));
    CHECK(count == 1 && moves[0] == JANGGI_PASS);
    OK(janggi_search_position_position(&position, &board));
    SAME(position_fen(&board), fen_of(game));
    janggi_game_free(game);

    position = casual_position("3k5/9/9/9/p8/9/9/9/4K4/R8 w");
    OK(janggi_search_position_legal_moves(&position, ROOM(moves), &count));
    CHECK(count == 21);
    OK(janggi_search_position_legal_captures(&position, ROOM(moves), &count));
    CHECK(count == 1);
    memset(&position, 0, sizeof position);
    REFUSED(janggi_search_position_after(&position, JANGGI_PASS, &position, &error),
            JANGGI_INVALID_ARGUMENT, "unset-position");
}

static uint32_t checksum(const uint8_t *values, size_t count) {
    uint32_t sum = 0;
    for (size_t i = 0; i < count; i++) sum = (sum * 31 + values[i]) % 1000003;
    return sum;
}

static void check_arrays(const cJSON *line) {
    uint8_t planes[JANGGI_PLANE_COUNT * JANGGI_SQUARE_COUNT], mask[JANGGI_ACTION_COUNT];
    JanggiGame *game = game_of(text(line, "rules"), text(line, "fen"), text(line, "moves"));
    JanggiSide side = strcmp(text(line, "side"), "cho") ? JANGGI_HAN : JANGGI_CHO;
    bool mirrored = flag(line, "mirrored");
    OK(janggi_game_write_planes(game, side, mirrored, ROOM(planes)));
    OK(janggi_game_write_mask(game, side, mirrored, ROOM(mask)));
    CHECK(checksum(ROOM(planes)) == number(line, "planes"));
    CHECK(checksum(ROOM(mask)) == number(line, "mask"));
    for (int32_t index = 0; index < JANGGI_ACTION_COUNT; index++) {
        JanggiMove move = janggi_action_move(index, side, mirrored);
        CHECK(janggi_action_index(move, side, mirrored) == index);
        CHECK(janggi_game_is_legal(game, move) == mask[index]);
    }
    CHECK(janggi_game_write_planes(game, side, mirrored, ROOM(mask)) == JANGGI_BUFFER_TOO_SMALL);
    janggi_game_free(game);
}

static void what_is_no_action_has_no_index(void) {
    CHECK(janggi_action_index(move_of("a1b2"), JANGGI_CHO, false) == -1);
    CHECK(janggi_action_move(JANGGI_ACTION_COUNT, JANGGI_CHO, false) == JANGGI_NO_MOVE);
    CHECK(janggi_action_move(-1, JANGGI_CHO, false) == JANGGI_NO_MOVE);
}

void test_positions(void) {
    RUN(a_game_and_its_position_answer_alike);
    RUN(things_are_mirrored_and_turned);
    RUN(an_unfinished_board_goes_to_a_fen_and_back);
    RUN(a_mate_that_opens_the_generals_file_depends_on_the_rules);
    RUN(what_is_no_action_has_no_index);
    CHECK(each_line("tests/samples/arrays-v1.jsonl", check_arrays) > 0);
}
