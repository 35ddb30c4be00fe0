/* Lines of play, the commands for an engine, and what a written file tells other programs. */
#include "check.h"

static char text[1024];

static void a_line_and_a_history_are_words_between_spaces(void) {
    JanggiGame *game = game_of(NULL, NULL, "b1c3 pass");
    JanggiMove line[] = {move_of("a4b4"), JANGGI_PASS, move_of("a4a5")};
    OK(janggi_format_history(game, JANGGI_NOTATION_UCI, text, sizeof text, NULL, &error));
    SAME(text, "b1c3 e9e9");
    OK(janggi_format_line(game, line, 2, JANGGI_NOTATION_HANGUL, text, sizeof text, NULL, &error));
    SAME(text, "71졸72 한수쉼");
    REFUSED(janggi_format_line(game, line, 3, JANGGI_NOTATION_SAN, text, sizeof text, NULL, &error),
            JANGGI_ILLEGAL_MOVE, "no-piece");
    OK(janggi_format_square(square_of("c1"), JANGGI_NOTATION_HANJA, text, 8, NULL, &error));
    SAME(text, "03");
    CHECK(janggi_format_square(90, JANGGI_NOTATION_SAN, text, 8, NULL, NULL) != JANGGI_OK);
    janggi_game_free(game);
}

static void an_engine_gets_its_variant_and_position(void) {
    JanggiGame *game = game_of("kakao", "3k4r/9/9/9/9/9/9/9/4K4/R8 w", "pass");
    OK(janggi_uci_variant(game, text, 32, NULL));
    SAME(text, "janggimodern");
    OK(janggi_uci_position(game, text, sizeof text, NULL));
    SAME(text, "position fen 3k4r/9/9/9/9/9/9/9/4K4/R8 w - - 0 1 moves e2e2");

    JanggiMove move;
    OK(janggi_uci_query(game, "depth 8", &move, text, sizeof text, NULL, &error));
    CHECK(move == JANGGI_NO_MOVE && strstr(text, "janggimodern\nposition fen "));
    SAME(strstr(text, "e2e2"), "e2e2\ngo depth 8\n");
    REFUSED(janggi_uci_query(game, "deep", &move, text, sizeof text, NULL, &error),
            JANGGI_INVALID_ARGUMENT, "malformed-limits");
    janggi_game_free(game);

    game = game_of(NULL, "3k5/9/9/9/9/9/9/9/4K4/3R5 w", "");
    OK(janggi_uci_query(game, "depth 8", &move, text, sizeof text, NULL, &error));
    CHECK(move == move_of("d1d10") && text[0] == 0);
    janggi_game_free(game);
}

static void a_pgn_names_its_rules_in_its_dialect(void) {
    JanggiGame *game = game_of(NULL, NULL, "b1c3");
    JanggiRecord *record;
    JanggiRecordWriter *writer;
    JanggiRules rules;
    char again[sizeof text];
    OK(janggi_rules_preset("casual", &rules, &error));
    OK(janggi_game_to_record(game, &record, &error));
    const JanggiRecord *list = record;
    OK(janggi_write_records_for(&list, 1, NULL, &rules, JANGGI_DIALECT_XBOARD, text, sizeof text,
                                NULL, &error));
    CHECK(strstr(text, "[Variant \"janggicasual\"]") && strstr(text, "1. Nc2 *"));
    JanggiWriteOptions options = JANGGI_WRITE_OPTIONS_INIT;
    options.rules = &rules;
    options.dialect = JANGGI_DIALECT_XBOARD;
    OK(janggi_write_records(&list, 1, &options, again, sizeof again, NULL, &error));
    SAME(again, text);
    OK(janggi_record_writer_new(&options, &writer, &error));
    OK(janggi_record_writer_write(writer, record, again, sizeof again, NULL, &error));
    SAME(again, text);
    janggi_record_writer_free(writer);
    options.dialect = 3;
    REFUSED(janggi_record_writer_new(&options, &writer, &error), JANGGI_INVALID_ARGUMENT,
            "out-of-range");
    janggi_record_free(record);
    janggi_game_free(game);
}

static void a_variation_is_judged_from_its_own_ply_in_any_order(void) {
    JanggiGame *game = game_of("free", NULL, "");
    JanggiRecord *record;
    for (int round = 0; round < 30; round++) play_all(game, "a1a2 pass a2a3 pass a3a1 pass");
    OK(janggi_game_to_record(game, &record, &error));
    JanggiMove from_a3 = move_of("a3a2");
    for (uint32_t step = 0; step < 180; step++) {
        uint32_t ply = step * 77 % 180 + 1;
        JanggiStatus status = janggi_record_add_variation(record, ply, &from_a3, 1, NULL);
        CHECK((status == JANGGI_OK) == (ply % 6 == 5));
    }
    janggi_record_free(record);
    janggi_game_free(game);
}

void test_writing(void) {
    RUN(a_line_and_a_history_are_words_between_spaces);
    RUN(an_engine_gets_its_variant_and_position);
    RUN(a_pgn_names_its_rules_in_its_dialect);
    RUN(a_variation_is_judged_from_its_own_ply_in_any_order);
}
