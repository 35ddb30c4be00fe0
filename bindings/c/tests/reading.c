/* Files that people type or paste, named encodings, and the deepest variations. */
#include "lines.h"
#ifdef __linux__
#include <pthread.h>
#endif

static char found[1 << 16];

static size_t from_base64(const char *digits, char *bytes) {
    static const char all[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = 0;
    for (unsigned bits = 0, count = 0; *digits && *digits != '='; digits++) {
        bits = bits << 6 | (unsigned)(strchr(all, *digits) - all);
        if ((count += 6) >= 8) bytes[length++] = (char)(bits >> (count -= 8));
    }
    return length;
}

static bool is_as_expected(const JanggiRecord *record, const cJSON *game) {
    char moves[256] = "";
    const cJSON *move, *tag = field(game, "tag");
    const char *board = text(game, "startBoard");
    OK(janggi_record_to_json(record, found, sizeof found, NULL));
    cJSON *json = cJSON_Parse(found);
    cJSON_ArrayForEach(move, field(json, "moves")) {
        strcat(strcat(moves, *moves ? " " : ""), move->valuestring);
    }
    bool is_same = !janggi_record_error(record, NULL) && !strcmp(moves, text(game, "moves"));
    if (field(game, "result")) {
        is_same &= cJSON_Compare(field(game, "result"), field(json, "result"), true);
    }
    if (board) is_same &= !strncmp(board, text(json, "startFen"), strlen(board));
    if (tag) {
        OK(janggi_record_tag(record, tag->child->valuestring, found, sizeof found, NULL));
        is_same &= !strcmp(found, tag->child->next->valuestring);
    }
    cJSON_Delete(json);
    return is_same;
}

static void small_file(const cJSON *line) {
    char bytes[1024];
    const char *file = text(line, "text") ? text(line, "text") : bytes;
    size_t length = file == bytes ? from_base64(text(line, "base64"), bytes) : strlen(file);
    const cJSON *games = field(line, "games");
    JanggiRecords *records;
    OK(janggi_read_records(file, length, &records, &error));
    int count = (int)janggi_records_count(records);
    bool has_games = games && cJSON_GetArraySize(games) == count, has_message = false;
    for (int index = 0; index < count; index++) {
        const JanggiRecord *record = janggi_records_get(records, (size_t)index);
        has_message |= janggi_record_error(record, NULL) || janggi_record_warning(record, 0, NULL);
        has_games = has_games && is_as_expected(record, cJSON_GetArrayItem(games, index));
    }
    if (!games || field(line, "orMessage")) {
        CHECK(has_games || has_message);
    } else {
        CHECK(has_games && has_message == (field(line, "andMessage") != NULL));
    }
    janggi_records_free(records);
}

static const char LATIN1[] = "[White \"Gr\xf6\xdf\x65\"]\n1. Hc3";

static ptrdiff_t give_latin1(void *has_given, void *buffer, size_t capacity) {
    size_t length = *(bool *)has_given ? 0 : strlen(LATIN1);
    *(bool *)has_given = true;
    CHECK(capacity >= length);
    memcpy(buffer, LATIN1, length);
    return (ptrdiff_t)length;
}

static void a_named_encoding_is_used(void) {
    JanggiRecords *records;
    JanggiRecordReader *reader;
    JanggiRecord *record;
    bool has_given = false;
    OK(janggi_read_records_with_encoding(LATIN1, strlen(LATIN1), "latin1", &records, &error));
    OK(janggi_record_tag(janggi_records_get(records, 0), "White", found, sizeof found, NULL));
    SAME(found, "Größe");
    janggi_records_free(records);
    REFUSED(janggi_read_records_with_encoding(LATIN1, strlen(LATIN1), "latin99", &records, &error),
            JANGGI_INVALID_ARGUMENT, "unknown-encoding");

    OK(janggi_record_reader_with_encoding(give_latin1, &has_given, "latin1", &reader, &error));
    OK(janggi_record_reader_next(reader, &record, &error));
    OK(janggi_record_tag(record, "White", found, sizeof found, NULL));
    SAME(found, "Größe");
    janggi_record_free(record);
    janggi_record_reader_free(reader);
}

static void a_forced_pass_is_played_once_however_it_is_spelt(void) {
    static const char *const passes[] = {"PASS", "f9f9"};
    JanggiRules friendly;
    OK(janggi_rules_preset("friendly", &friendly, &error));
    for (size_t i = 0; i < LENGTH(passes); i++) {
        JanggiRecords *records;
        JanggiGame *game;
        sprintf(found, "[FEN \"3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w\"] 1. d1e1 %s", passes[i]);
        OK(janggi_read_records(found, strlen(found), &records, &error));
        CHECK(!janggi_record_error(janggi_records_get(records, 0), NULL));
        OK(janggi_record_to_game(janggi_records_get(records, 0), &friendly, &game, &error));
        CHECK(janggi_game_ply(game) == 2);
        janggi_game_free(game);
        janggi_records_free(records);
    }
}

#ifdef __linux__
static void *use_the_deepest_variations(void *unused) {
    static char file[4096] = "1. Hc3 ";
    JanggiRecords *records, *back;
    JanggiRecord *copy;
    JanggiWriteOptions options = JANGGI_WRITE_OPTIONS_INIT;
    for (int depth = 0; depth < 128; depth++) strcat(file, "(1. Hg3 {a} ");
    memset(file + strlen(file), ')', 128);
    OK(janggi_read_records(file, strlen(file), &records, &error));
    OK(janggi_record_clone(janggi_records_get(records, 0), &copy, &error));
    CHECK(!janggi_record_error(copy, NULL));
    OK(janggi_record_to_json(copy, found, sizeof found, NULL));
    for (options.format = JANGGI_FORMAT_GIB; options.format <= JANGGI_FORMAT_PGN; options.format++) {
        const JanggiRecord *one = copy;
        OK(janggi_write_records(&one, 1, &options, found, sizeof found, NULL, &error));
        OK(janggi_read_records(found, strlen(found), &back, &error));
        CHECK(!janggi_record_error(janggi_records_get(back, 0), NULL));
        janggi_records_free(back);
    }
    janggi_record_free(copy);
    janggi_records_free(records);
    return unused;
}

static void the_deepest_variations_fit_a_stack_of_128_kb(void) {
    pthread_attr_t small;
    pthread_t thread;
    CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 << 10));
    CHECK(!pthread_create(&thread, &small, use_the_deepest_variations, NULL));
    CHECK(!pthread_join(thread, NULL) && !pthread_attr_destroy(&small));
}
#endif

void test_reading(void) {
    CHECK(each_line("tests/cases/records.jsonl", small_file) >= 26);
    RUN(a_named_encoding_is_used);
    RUN(a_forced_pass_is_played_once_however_it_is_spelt);
#ifdef __linux__
    RUN(the_deepest_variations_fit_a_stack_of_128_kb);
#endif
}
