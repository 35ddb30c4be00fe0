/* Notation, and reading and writing GIB and PGN. */
#include "lines.h"

#define PGN "[Variant \"Janggi\"]\n[White \"김\"]\n\n"

static char found[1 << 16];

static JanggiRecords *records_of(const char *file) {
    JanggiRecords *records = NULL;
    OK(janggi_read_records(file, strlen(file), &records, &error));
    return records;
}

static size_t plies_of(const JanggiRecord *record) {
    size_t count = 0;
    janggi_record_moves(record, NULL, 0, &count);
    return count;
}

static void each_notation_is_written_and_read(void) {
    static const struct {
        JanggiNotation notation;
        const char *text;
    } forms[] = {{JANGGI_NOTATION_COORDINATES, "b1c3"},
                 {JANGGI_NOTATION_SAN, "Hc3"},
                 {JANGGI_NOTATION_HANGUL, "02마83"},
                 {JANGGI_NOTATION_HANJA, "02馬83"}};
    JanggiGame *game = game_of(NULL, NULL, "");
    JanggiMove move;
    char text[JANGGI_MOVE_TEXT_CAPACITY];
    for (size_t i = 0; i < LENGTH(forms); i++) {
        OK(janggi_parse_move(game, forms[i].text, &move, &error));
        CHECK(move == move_of("b1c3"));
        OK(janggi_format_move(game, move, forms[i].notation, text, sizeof text, NULL, &error));
        SAME(text, forms[i].text);
    }
    REFUSED(janggi_parse_move(game, "Pb4", &move, &error), JANGGI_INVALID_MOVE, "ambiguous-move");
    REFUSED(janggi_format_move(game, move, 99, text, sizeof text, NULL, &error),
            JANGGI_INVALID_ARGUMENT, "unknown-notation");
    janggi_game_free(game);
}

static void tags_comments_and_variations_are_all_reachable(void) {
    JanggiRecords *records = records_of(PGN "1. Hc3! {좋다} (1. Pab4 {or} Pab7) Hc8 0-1");
    const JanggiRecord *record = janggi_records_get(records, 0);
    JanggiMove moves[2];
    uint8_t glyph;
    CHECK(!janggi_records_get(records, 1));
    CHECK(janggi_record_tag_name(record, 2, NULL, 0, NULL) == JANGGI_NOT_FOUND);
    OK(janggi_record_tag_name(record, 1, found, sizeof found, NULL));
    SAME(found, "White");
    OK(janggi_record_tag_value(record, 0, found, sizeof found, NULL));
    SAME(found, "Janggi");
    OK(janggi_record_tag(record, "초대국자", found, sizeof found, NULL));
    SAME(found, "김");
    CHECK(janggi_record_tag(record, "Site", found, sizeof found, NULL) == JANGGI_NOT_FOUND);
    OK(janggi_record_raw_result(record, found, sizeof found, NULL));
    SAME(found, "0-1");
    SAME(janggi_record_ending(record), "unknown");
    SAME(janggi_record_formation(record, JANGGI_HAN), "HEEH");
    CHECK(!janggi_record_formation(record, 2) && !janggi_record_ending(NULL));
    CHECK(janggi_record_result(record) == JANGGI_RESULT_HAN);

    const JanggiNote *note = janggi_record_note(record, 0);
    const JanggiVariation *line = janggi_note_variation(note, 0);
    CHECK(janggi_note_ply(note) == 1 && !janggi_record_note(record, 1));
    OK(janggi_note_comment(note, 0, found, sizeof found, NULL));
    SAME(found, "좋다");
    CHECK(janggi_note_comment(note, 1, found, sizeof found, NULL) == JANGGI_NOT_FOUND);
    OK(janggi_note_glyphs(note, &glyph, 1, NULL));
    OK(janggi_variation_moves(line, moves, LENGTH(moves), NULL));
    CHECK(glyph == 1 && moves[1] == move_of("a7b7") && !janggi_note_variation(note, 1));
    OK(janggi_note_comment(janggi_variation_note(line, 0), 0, found, sizeof found, NULL));
    SAME(found, "or");
    OK(janggi_record_to_json(record, found, sizeof found, NULL));
    CHECK(strstr(found, "\"moves\":[\"b1c3\",\"b10c8\"]"));
    janggi_records_free(records);
}

static void a_damaged_game_keeps_its_moves_and_costs_no_other(void) {
    JanggiRecords *records = records_of(PGN "1. Hc3 Hc8 2. Hc5 *\n\n" PGN "1. Hc3+ *");
    const JanggiRecord *damaged = janggi_records_get(records, 0);
    const JanggiRecord *sound = janggi_records_get(records, 1);
    CHECK(janggi_records_count(records) == 2 && plies_of(damaged) == 2);
    CHECK(janggi_record_error(damaged, &error) && error.status == JANGGI_INVALID_RECORD);
    CHECK(error.line == 4 && error.ply == 3 && !janggi_record_error(sound, NULL));
    CHECK(janggi_record_warning(sound, 0, &error) && !janggi_record_warning(sound, 1, NULL));
    SAME(error.detail, "false-check");
    janggi_records_free(records);
    REFUSED(janggi_read_records(NULL, 0, &records, &error), JANGGI_INVALID_RECORD, "empty-file");
    REFUSED(janggi_read_records("", (size_t)-1, &records, &error), JANGGI_INVALID_ARGUMENT,
            "out-of-range");
}

static void a_record_opens_under_free_and_is_judged_under_other_rules(void) {
    JanggiRecords *records = records_of(PGN "1. pass pass 2. Hc3 *");
    JanggiRecord *record;
    JanggiRules casual;
    JanggiGame *game;
    OK(janggi_record_clone(janggi_records_get(records, 0), &record, &error));
    janggi_records_free(records);
    OK(janggi_rules_preset("casual", &casual, &error));
    REFUSED(janggi_record_to_game(record, &casual, &game, &error), JANGGI_INVALID_RECORD,
            "game-over");
    CHECK(error.ply == 3);
    OK(janggi_record_to_game(record, NULL, &game, &error));
    CHECK(janggi_game_ply(game) == 3);
    janggi_game_free(game);
    janggi_record_free(record);
}

static JanggiRecord *annotated_record(void) {
    JanggiGame *game = game_of(NULL, NULL, "b1c3 a7b7");
    JanggiRecord *record;
    JanggiMove line[] = {move_of("i7h7"), move_of("i7h7")};
    OK(janggi_game_to_record(game, &record, &error));
    janggi_game_free(game);
    OK(janggi_record_set_tag(record, "White", "first", &error));
    OK(janggi_record_set_tag(record, "White", "똠 \"]", &error));
    OK(janggi_record_set_tag(record, "Site", "gone", &error));
    OK(janggi_record_set_tag(record, "Site", NULL, &error));
    OK(janggi_record_set_result(record, JANGGI_HAN, &error));
    CHECK(janggi_record_result(record) == JANGGI_RESULT_HAN);
    OK(janggi_record_set_result(record, JANGGI_NO_RESULT, &error));
    CHECK(janggi_record_result(record) == JANGGI_NO_RESULT);
    CHECK(janggi_record_set_result(record, -2, &error) == JANGGI_INVALID_ARGUMENT);
    OK(janggi_record_set_result(record, JANGGI_RESULT_DRAW, &error));
    OK(janggi_record_add_glyph(record, 2, 2, &error));
    OK(janggi_record_add_variation(record, 2, line, 1, &error));
    OK(janggi_record_add_comment(record, 1, "a } b", &error));
    REFUSED(janggi_record_add_variation(record, 2, line, 2, &error), JANGGI_ILLEGAL_MOVE,
            "no-piece");
    REFUSED(janggi_record_add_comment(record, 3, "", &error), JANGGI_INVALID_ARGUMENT,
            "ply-out-of-range");
    REFUSED(janggi_record_set_tag(record, "Black", "\x8c\x63", &error), JANGGI_INVALID_ARGUMENT,
            "not-utf-8");
    CHECK(janggi_record_tag_name(record, 1, NULL, 0, NULL) == JANGGI_NOT_FOUND);
    return record;
}

static void a_written_game_reads_back_in_either_format(void) {
    JanggiRecord *record = annotated_record();
    const JanggiRecord *list[] = {record};
    JanggiWriteOptions gib = JANGGI_WRITE_OPTIONS_INIT;
    gib.format = JANGGI_FORMAT_GIB;
    gib.encoding = JANGGI_ENCODING_CP949;
    for (int is_gib = 0; is_gib < 2; is_gib++) {
        OK(janggi_write_records(list, 1, is_gib ? &gib : NULL, found, sizeof found, NULL, &error));
        CHECK(is_gib ? strstr(found, "\x8c\x63") && strstr(found, "\r\n") : !!strstr(found, "Hc3"));
        JanggiRecords *records = records_of(found);
        const JanggiRecord *read = janggi_records_get(records, 0);
        CHECK(plies_of(read) == 2 && janggi_record_result(read) == JANGGI_RESULT_DRAW);
        OK(janggi_record_tag(read, "White", found, sizeof found, NULL));
        SAME(found, "똠 \"]");
        OK(janggi_note_comment(janggi_record_note(read, 0), 0, found, sizeof found, NULL));
        SAME(found, "a } b");
        CHECK(is_gib || janggi_note_variation(janggi_record_note(read, 1), 0));
        janggi_records_free(records);
    }
    OK(janggi_record_add_comment(record, 0, "🐎", &error));
    REFUSED(janggi_write_records(list, 1, &gib, found, sizeof found, NULL, &error),
            JANGGI_INVALID_RECORD, "unencodable");
    gib.notation = JANGGI_NOTATION_SAN;
    REFUSED(janggi_write_records(list, 1, &gib, found, sizeof found, NULL, &error),
            JANGGI_INVALID_ARGUMENT, "notation-not-in-format");
    janggi_record_free(record);
}

/* Gives its text a byte at a time, and fails at a tab. */
static ptrdiff_t trickle(void *context, void *buffer, size_t capacity) {
    const char **rest = context;
    if (**rest == '\t') return -1;
    if (**rest == '\0' || capacity == 0) return 0;
    *(char *)buffer = *(*rest)++;
    return 1;
}

static void games_stream_in_and_out_as_they_do_whole(void) {
    static char whole[1 << 12];
    JanggiRecord *record = annotated_record(), *next;
    const JanggiRecord *list[] = {record, record};
    JanggiRecordWriter *writer;
    JanggiRecordReader *reader;
    const char *rest = whole;
    size_t length = 0, needed;
    OK(janggi_write_records(list, 2, NULL, whole, sizeof whole, NULL, &error));
    janggi_record_free(record);
    OK(janggi_record_reader_new(trickle, &rest, &reader, &error));
    OK(janggi_record_writer_new(NULL, &writer, &error));
    while (OK(janggi_record_reader_next(reader, &next, &error)), next) {
        REFUSED(janggi_record_writer_write(writer, next, NULL, 0, &needed, &error),
                JANGGI_BUFFER_TOO_SMALL, "buffer-too-small");
        OK(janggi_record_writer_write(writer, next, found + length, needed, NULL, &error));
        length += needed - 1;
        janggi_record_free(next);
    }
    SAME(found, whole);
    janggi_record_reader_free(reader);
    janggi_record_writer_free(writer);

    const char *files[] = {"", PGN "\t"}, *details[] = {"empty-file", "read-failed"};
    for (int i = 0; i < 2; i++) {
        OK(janggi_record_reader_new(trickle, &files[i], &reader, &error));
        REFUSED(janggi_record_reader_next(reader, &next, &error),
                i ? JANGGI_READ_FAILED : JANGGI_INVALID_RECORD, details[i]);
        janggi_record_reader_free(reader);
    }
}

static void a_game_is_skipped_or_read_after_its_reader_is_gone(void) {
    const char *rest = PGN "1. Hc3 *\n" PGN "1. Hc3 Hc8 *";
    JanggiRecordReader *reader;
    JanggiRecordText *skipped, *kept, *none;
    JanggiRecord *record;
    OK(janggi_record_reader_new(trickle, &rest, &reader, &error));
    OK(janggi_record_reader_next_text(reader, &skipped, &error));
    OK(janggi_record_reader_next_text(reader, &kept, &error));
    OK(janggi_record_reader_next_text(reader, &none, &error));
    janggi_record_reader_free(reader);
    CHECK(!none && janggi_record_text_line(kept) == 5);
    OK(janggi_record_text_parse(kept, &record, &error));
    janggi_record_text_free(skipped);
    janggi_record_text_free(kept);
    CHECK(plies_of(record) == 2);
    janggi_record_free(record);
}

/* The games of the file that the lines of expected.jsonl have reached. */
static JanggiRecords *file_records;

static void real_record(const cJSON *line) {
    static const char *const results[] = {"", "cho", "han", "draw"};
    if (number(line, "index") == 0) {
        size_t length = 0;
        sprintf(found, RECORDS "%s", text(line, "file"));
        char *bytes = read_file(found, &length);
        janggi_records_free(file_records);
        OK(janggi_read_records(bytes, length, &file_records, &error));
        free(bytes);
    }
    const JanggiRecord *record = janggi_records_get(file_records, number(line, "index"));
    JanggiPosition position;
    CHECK(record && !janggi_record_error(record, NULL) &&
          plies_of(record) == number(line, "plies"));
    SAME(results[janggi_record_result(record) - JANGGI_NO_RESULT],
         text(line, "result") ? text(line, "result") : "");
    OK(janggi_record_start(record, &position));
    OK(janggi_position_fen(&position, found, sizeof found, NULL));
    SAME(found, text(line, "startFen"));
    JanggiGame *game;
    OK(janggi_record_to_game(record, NULL, &game, &error));
    SAME(board_of(game), text(line, "finalBoard"));
    janggi_game_free(game);
}

void test_records(void) {
    RUN(each_notation_is_written_and_read);
    RUN(tags_comments_and_variations_are_all_reachable);
    RUN(a_damaged_game_keeps_its_moves_and_costs_no_other);
    RUN(a_record_opens_under_free_and_is_judged_under_other_rules);
    RUN(a_written_game_reads_back_in_either_format);
    RUN(games_stream_in_and_out_as_they_do_whole);
    RUN(a_game_is_skipped_or_read_after_its_reader_is_gone);
    if (has_records("real records")) CHECK(each_line(RECORDS "expected.jsonl", real_record) > 2000);
    janggi_records_free(file_records);
}
