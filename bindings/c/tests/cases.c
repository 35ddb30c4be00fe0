/* The cases that the crate and the npm package replay too. */
#include "lines.h"

static JanggiGame *replay(const cJSON *line) {
    const cJSON *move;
    JanggiGame *game = game_of(text(line, "rules"), text(line, "fen"), "");
    cJSON_ArrayForEach(move, field(line, "moves")) play_all(game, move->valuestring);
    return game;
}

static void check_legal_moves(const JanggiGame *game, const cJSON *line) {
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    bool listed[JANGGI_MOVE_COUNT] = {false};
    size_t count;
    const cJSON *expected;
    OK(janggi_game_legal_moves(game, moves, LENGTH(moves), &count));
    CHECK((int)count == cJSON_GetArraySize(field(line, "legalMoves")));
    for (size_t i = 0; i < count; i++) listed[moves[i]] = true;
    cJSON_ArrayForEach(expected, field(line, "legalMoves")) {
        CHECK(listed[move_of(expected->valuestring)]);
        CHECK(janggi_game_is_legal(game, move_of(expected->valuestring)));
    }
    CHECK(janggi_game_in_check(game, janggi_game_turn(game)) == flag(line, "inCheck"));
}

static bool same_or_both_null(const char *a, const char *b) {
    return a && b ? !strcmp(a, b) : a == b;
}

static void check_save(const JanggiGame *game) {
    JanggiGame *loaded;
    char *json = save_of(game);
    OK(janggi_game_from_json(json, &loaded, &error));
    CHECK(janggi_game_equal(game, loaded));
    janggi_game_free(loaded);
    free(json);
}

static void friendly_case(const cJSON *line) {
    JanggiGame *game = replay(line);
    JanggiOutcome outcome;
    const cJSON *expected = field(line, "outcome");
    CHECK(janggi_game_ply(game) == number(line, "plies"));
    SAME(board_of(game), text(line, "board"));
    CHECK(janggi_game_outcome(game, &outcome) == !cJSON_IsNull(expected));
    if (cJSON_IsNull(expected)) {
        SAME(janggi_side_name(janggi_game_turn(game)), text(line, "turn"));
        CHECK(janggi_game_is_bikjang(game) == flag(line, "bikjang"));
        check_legal_moves(game, line);
    } else {
        CHECK(same_or_both_null(janggi_side_name(outcome.winner), text(expected, "winner")));
        SAME(janggi_reason_name(outcome.reason), text(expected, "reason"));
    }
    check_save(game);
    janggi_game_free(game);
}

static void strict_case(const cJSON *line) {
    JanggiGame *game = replay(line);
    JanggiOutcome outcome;
    const char *ending = janggi_game_outcome(game, &outcome)     ? "immediate"
                         : janggi_game_claimable(game, &outcome) ? "claimable"
                                                                 : NULL;
    CHECK(same_or_both_null(ending, text(line, "ending")));
    if (ending) {
        bool drawn = outcome.winner == JANGGI_NO_SIDE;
        SAME(drawn ? "draw" : janggi_side_name(outcome.winner), text(line, "result"));
    }
    CHECK(janggi_game_can_pass(game) == flag(line, "canPass"));
    check_legal_moves(game, line);
    check_save(game);
    janggi_game_free(game);
}

static void repeat_case(const cJSON *line) {
    JanggiGame *game = game_of(text(line, "rules"), text(line, "fen"), text(line, "moves"));
    JanggiGame *loaded = game_of(text(line, "rules"), fen_of(game), "");
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    JanggiOutcome claim;
    size_t allowed, all;
    const cJSON *refused;
    bool claimable = janggi_game_claimable(game, &claim);
    CHECK(same_or_both_null(claimable ? janggi_reason_name(claim.reason) : NULL,
                            text(line, "claimable")));
    OK(janggi_game_legal_moves(game, moves, LENGTH(moves), &allowed));
    OK(janggi_game_legal_moves(loaded, moves, LENGTH(moves), &all));
    CHECK((int)(all - allowed) == cJSON_GetArraySize(field(line, "refused")));
    cJSON_ArrayForEach(refused, field(line, "refused")) {
        REFUSED(janggi_game_play_text(game, refused->valuestring, &error), JANGGI_ILLEGAL_MOVE,
                "repeats-move");
    }
    check_save(game);
    janggi_game_free(loaded);
    janggi_game_free(game);
}

static void perft_case(const cJSON *line) {
    JanggiGame *game = replay(line);
    const cJSON *expected;
    uint32_t depth = 0;
    cJSON_ArrayForEach(expected, field(line, "nodes")) {
        uint64_t nodes;
        OK(janggi_game_perft(game, ++depth, &nodes, &error));
        CHECK(nodes == (uint64_t)expected->valuedouble);
    }
    CHECK(depth >= 3);
    janggi_game_free(game);
}

static void real_game(const cJSON *line) {
    JanggiGame *game = game_of(NULL, text(line, "startFen"), text(line, "moves"));
    const cJSON *check = field(line, "checks")->child;
    JanggiHistoryEntry entry;
    SAME(board_of(game), text(line, "finalBoard"));
    for (uint32_t ply = 1; janggi_game_history_entry(game, ply, &entry); ply++) {
        CHECK(entry.check == (check && check->valueint == (int)ply));
        if (entry.check) check = check->next;
    }
    CHECK(check == NULL);
    janggi_game_free(game);
}

static uint32_t number_or_0(const cJSON *line, const char *name) {
    return field(line, name) ? number(line, name) : 0;
}

/* Leaves the refusal, or a record's error or first warning, in `error`. */
static void provoke(const cJSON *line) {
    const char *file = text(line, "record");
    JanggiGame *game = NULL, *earlier = NULL;
    JanggiRecords *records = NULL;
    uint64_t nodes;
    if (file && !janggi_read_records(file, strlen(file), &records, &error)) {
        const JanggiRecord *record = janggi_records_get(records, 0);
        CHECK(janggi_record_error(record, &error) || janggi_record_warning(record, 0, &error));
    } else if (!file) {
        CHECK(start_from(text(line, "fen"), NULL, &game) ||
              janggi_game_at(game, number_or_0(line, "at"), &earlier, &error) ||
              janggi_game_perft(game, number_or_0(line, "perft"), &nodes, &error) ||
              janggi_game_play_text(game, text(line, "move"), &error));
    }
    janggi_records_free(records);
    janggi_game_free(earlier);
    janggi_game_free(game);
}

static void error_case(const cJSON *line) {
    const cJSON *expected = field(line, "error");
    const char *square = text(expected, "square"), *languages[] = {"en", "ko"};
    JanggiSquare blamed = square ? square_of(square) : JANGGI_NO_SQUARE;
    char described[JANGGI_MESSAGE_CAPACITY];
    provoke(line);
    SAME(janggi_status_name(error.status), text(expected, "code"));
    SAME(error.detail, text(expected, "detail"));
    CHECK(error.square == blamed && error.number == number_or_0(expected, "number"));
    CHECK(error.line == number_or_0(expected, "line") && error.ply == number_or_0(expected, "ply"));
    for (size_t i = 0; i < LENGTH(languages); i++) {
        OK(janggi_describe_error(&error, languages[i], described, sizeof described, NULL));
        SAME(described, text(line, languages[i]));
    }
}

static void save_case(const cJSON *line) {
    JanggiGame *game = NULL, *sample = NULL;
    if (text(line, "detail")) {
        REFUSED(janggi_game_from_json(text(line, "save"), &game, &error), JANGGI_INVALID_SAVE,
                text(line, "detail"));
        return;
    }
    char *json = read_file("tests/samples/save-v1.json", NULL);
    OK(janggi_game_from_json(json, &sample, &error));
    OK(janggi_game_from_json(text(line, "save"), &game, &error));
    char *found = save_of(game), *expected = save_of(sample);
    SAME(found, expected);
    free(json), free(found), free(expected);
    janggi_game_free(sample);
    janggi_game_free(game);
}

void test_cases(void) {
    CHECK(each_line("tests/cases/errors.jsonl", error_case) >= 13);
    CHECK(each_line("tests/cases/saves.jsonl", save_case) >= 43);
    CHECK(each_line("tests/cases/friendly.jsonl", friendly_case) >= 23);
    CHECK(each_line("tests/cases/strict.jsonl", strict_case) >= 89);
    CHECK(each_line("tests/cases/repeats.jsonl", repeat_case) >= 14);
    CHECK(each_line("tests/cases/perft.jsonl", perft_case) >= 22);
    if (has_records("real games")) CHECK(each_line(RECORDS "real-games.jsonl", real_game) == 500);
}
