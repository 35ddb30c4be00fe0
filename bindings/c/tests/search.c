/* The integer calls, and positions as values. */
#include "check.h"

static void every_move_number_is_from_times_90_plus_to(void) {
    char text[JANGGI_MOVE_TEXT_CAPACITY];
    for (JanggiMove move = 0; move < JANGGI_PASS; move++) {
        CHECK(janggi_move_from(move) == move / 90 && janggi_move_to(move) == move % 90);
        CHECK(janggi_move_new(move / 90, move % 90) == move);
        OK(janggi_move_text(move, text, sizeof text, NULL));
        CHECK(move_of(text) == move);
    }
    CHECK(move_of("b1c3") == 110 && move_of("pass") == 8100);
    CHECK(janggi_move_from(JANGGI_PASS) == JANGGI_NO_SQUARE);
    CHECK(janggi_move_new(0, 90) == JANGGI_NO_MOVE && janggi_move_new(-1, 0) == JANGGI_NO_MOVE);
    CHECK(janggi_move_text(JANGGI_NO_MOVE, text, sizeof text, NULL) == JANGGI_INVALID_MOVE);
}

static void points_and_pieces_have_their_fixed_numbers(void) {
    char text[JANGGI_SQUARE_TEXT_CAPACITY];
    CHECK(janggi_square_new(4, 1) == 13 && square_of("E2") == 13);
    CHECK(janggi_square_file(13) == 4 && janggi_square_rank(13) == 1);
    CHECK(janggi_square_new(9, 0) == JANGGI_NO_SQUARE && janggi_square_file(90) == -1);
    OK(janggi_format_square(89, JANGGI_NOTATION_DEFAULT, text, sizeof text, NULL, &error));
    SAME(text, "i10");
    CHECK(janggi_piece_new(JANGGI_HAN, JANGGI_HORSE) == 13 && janggi_piece_side(13) == JANGGI_HAN);
    CHECK(janggi_piece_kind(13) == JANGGI_HORSE && janggi_kind_points(JANGGI_CHARIOT) == 13);
    CHECK(janggi_piece_new(JANGGI_CHO, 9) == JANGGI_NO_PIECE);
    CHECK(janggi_piece_side(JANGGI_NO_PIECE) == JANGGI_NO_SIDE);
    CHECK(janggi_side_opponent(JANGGI_HAN) == JANGGI_CHO);
}

static void the_lists_agree_with_each_other_and_with_is_legal(void) {
    JanggiGame *game = game_of("casual", NULL, "");
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    size_t count, legal = 0;
    uint64_t nodes, sum = 0;
    OK(janggi_game_legal_moves_from(game, square_of("h1"), moves, LENGTH(moves), &count));
    CHECK(count == 1 && moves[0] == move_of("h1f4"));
    OK(janggi_game_legal_moves_from(game, square_of("e5"), NULL, 0, &count));
    CHECK(count == 0);
    OK(janggi_game_legal_actions(game, moves, LENGTH(moves), &count));
    for (JanggiMove move = 0; move <= JANGGI_PASS; move++)
        legal += janggi_game_is_legal(game, move);
    /* The general's point twice is one more way to say the pass. */
    CHECK(count == 32 && legal == count + 1);
    for (size_t i = 0; i < count; i++) {
        OK(janggi_game_perft_move(game, moves[i], 3, &nodes, &error));
        sum += nodes;
    }
    OK(janggi_game_perft(game, 3, &nodes, &error));
    CHECK(nodes == sum);
    janggi_game_free(game);
}

static void a_position_follows_its_game_through_random_play(void) {
    JanggiGame *game = game_of("free", NULL, "");
    JanggiPosition position, now;
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    JanggiPiece board[JANGGI_SQUARE_COUNT], same[JANGGI_SQUARE_COUNT];
    char fen[JANGGI_FEN_CAPACITY];
    uint32_t seed = 7;
    size_t count;
    OK(janggi_position_new(NULL, "HEHE", &position, &error));
    while (janggi_game_ply(game) < 200 && !janggi_game_outcome(game, NULL)) {
        OK(janggi_game_position(game, &now));
        OK(janggi_position_fen(&position, fen, sizeof fen, NULL));
        SAME(fen_of(game), fen);
        CHECK(janggi_position_equal(&position, &now));
        CHECK(janggi_position_hash(&position) == janggi_game_hash(game));
        CHECK(janggi_position_turn(&position) == janggi_game_turn(game));
        CHECK(janggi_position_score(&position, JANGGI_HAN) == janggi_game_score(game, JANGGI_HAN));
        OK(janggi_game_board(game, board, sizeof board));
        OK(janggi_position_board(&position, same, sizeof same));
        for (JanggiSquare at = 0; at < JANGGI_SQUARE_COUNT; at++) {
            CHECK(board[at] == same[at] && board[at] == janggi_game_piece_at(game, at));
            CHECK(board[at] == janggi_position_piece_at(&position, at));
        }
        OK(janggi_position_piece_moves(&position, moves, LENGTH(moves), &count));
        seed = seed * 1664525 + 1013904223;
        JanggiMove move = moves[(seed >> 16) % count];
        OK(janggi_game_play(game, move, &error));
        OK(janggi_position_after(&position, move, &position, &error));
        CHECK(!janggi_position_equal(&position, &now));
    }
    CHECK(janggi_game_ply(game) > 20);
    janggi_game_free(game);
}

static void a_position_is_copied_by_assignment(void) {
    JanggiPosition checked, copy;
    char fen[JANGGI_FEN_CAPACITY];
    size_t all, safe;
    OK(janggi_position_from_fen("4k4/9/9/9/9/9/9/9/9/3K4r w", &checked, &error));
    copy = checked;
    OK(janggi_position_after(&copy, move_of("d1e1"), &copy, &error));
    REFUSED(janggi_position_after(&copy, move_of("e1e2"), &copy, &error), JANGGI_ILLEGAL_MOVE,
            "wrong-turn");
    CHECK(janggi_position_generals_face(&copy) && !janggi_position_generals_face(&checked));
    CHECK(janggi_position_in_check(&checked, JANGGI_CHO));
    janggi_position_piece_moves(&checked, NULL, 0, &all);
    janggi_position_safe_moves(&checked, NULL, 0, &safe);
    CHECK(all == 3 && safe == 2);
    OK(janggi_position_fen(&copy, fen, sizeof fen, NULL));
    JanggiGame *game = game_of(NULL, fen, "");
    CHECK(janggi_game_is_bikjang(game));
    janggi_game_free(game);
}

static void the_hash_never_changes(void) {
    JanggiGame *game = game_of(NULL, NULL, "");
    CHECK(janggi_game_hash(game) == UINT64_C(0x1e5c4ae5854ceec4));
    janggi_game_free(game);
}

void test_search(void) {
    RUN(every_move_number_is_from_times_90_plus_to);
    RUN(points_and_pieces_have_their_fixed_numbers);
    RUN(the_lists_agree_with_each_other_and_with_is_legal);
    RUN(a_position_follows_its_game_through_random_play);
    RUN(a_position_is_copied_by_assignment);
    RUN(the_hash_never_changes);
}
