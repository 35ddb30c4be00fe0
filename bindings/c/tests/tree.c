/* The game tree, through the cases that tests/tree/cases.rs describes. */
#include "lines.h"

static JanggiTree *tree;
static JanggiNode node, kept;

static JanggiTree *tree_of(const char *file) {
    JanggiRecords *records;
    JanggiTree *opened;
    OK(janggi_read_records(file, strlen(file), &records, &error));
    OK(janggi_tree_from_record(janggi_records_get(records, 0), &opened, &error));
    janggi_records_free(records);
    return opened;
}

static char *text_of(const JanggiRecord *record) {
    size_t needed = 0;
    janggi_record_to_json(record, NULL, 0, &needed);
    char *json = malloc(needed);
    OK(janggi_record_to_json(record, json, needed, NULL));
    return json;
}

static char *tree_text(void) {
    JanggiRecord *record;
    OK(janggi_tree_to_record(tree, &record, &error));
    char *json = text_of(record);
    janggi_record_free(record);
    return json;
}

static cJSON *parsed(char *json) {
    cJSON *value = cJSON_Parse(json);
    free(json);
    return value;
}

/* Checks each field of `expected`, and frees `found`. */
static void holds(cJSON *found, const cJSON *expected) {
    const cJSON *value;
    cJSON_ArrayForEach(value, expected) {
        if (cJSON_Compare(field(found, value->string), value, true)) continue;
        fail(__FILE__, __LINE__, cJSON_Print(value), cJSON_Print(field(found, value->string)));
    }
    cJSON_Delete(found);
}

static cJSON *move_at(JanggiNode at) {
    char move[JANGGI_MOVE_TEXT_CAPACITY];
    if (janggi_tree_move(tree, at) == JANGGI_NO_MOVE) return cJSON_CreateNull();
    OK(janggi_move_text(janggi_tree_move(tree, at), move, sizeof move, NULL));
    return cJSON_CreateString(move);
}

static const char *fen_here(void) {
    static char fen[JANGGI_FEN_CAPACITY];
    JanggiPosition position;
    OK(janggi_tree_position(tree, node, &position));
    OK(janggi_position_fen(&position, fen, sizeof fen, NULL));
    return fen;
}

static const char *const COLORS[] = {"green", "red", "blue", "yellow"};

static cJSON *with_point(cJSON *item, const char *name, JanggiSquare square) {
    char point[JANGGI_SQUARE_TEXT_CAPACITY];
    OK(janggi_format_square(square, JANGGI_NOTATION_DEFAULT, point, sizeof point, NULL, &error));
    cJSON_AddStringToObject(item, name, point);
    return item;
}

static cJSON *add_colored(cJSON *list, JanggiMarkColor color) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "color", COLORS[color]);
    cJSON_AddItemToArray(list, item);
    return item;
}

static cJSON *with_drawings(cJSON *found) {
    JanggiArrow arrows[16];
    JanggiMark marks[16];
    size_t count;
    cJSON *list = cJSON_AddArrayToObject(found, "arrows");
    OK(janggi_tree_arrows(tree, node, arrows, LENGTH(arrows), &count));
    for (size_t i = 0; i < count; i++) {
        cJSON *item = add_colored(list, arrows[i].color);
        with_point(with_point(item, "from", arrows[i].from), "to", arrows[i].to);
    }
    list = cJSON_AddArrayToObject(found, "marks");
    OK(janggi_tree_marks(tree, node, marks, LENGTH(marks), &count));
    for (size_t i = 0; i < count; i++) {
        with_point(add_colored(list, marks[i].color), "square", marks[i].square);
    }
    return found;
}

static JanggiStatus draw(const cJSON *given, bool are_arrows) {
    JanggiArrow arrows[16];
    JanggiMark marks[16];
    const cJSON *item;
    size_t count = 0;
    cJSON_ArrayForEach(item, given) {
        JanggiMarkColor color = JANGGI_GREEN;
        const char *name = text(item, "color");
        while (name && color <= JANGGI_YELLOW && strcmp(name, COLORS[color])) color++;
        JanggiSquare start = square_of(text(item, are_arrows ? "from" : "square"));
        marks[count] = (JanggiMark){start, color};
        arrows[count++] = (JanggiArrow){start, are_arrows ? square_of(text(item, "to")) : 0, color};
    }
    return are_arrows ? janggi_tree_set_arrows(tree, node, arrows, count, &error)
                      : janggi_tree_set_marks(tree, node, marks, count, &error);
}

static JanggiStatus set_rules(const char *name, bool has_automatic_claims) {
    JanggiRules rules, found;
    OK(janggi_rules_preset(name, &rules, &error));
    if (has_automatic_claims) rules.claims = JANGGI_CLAIMS_AUTOMATIC;
    if (janggi_tree_set_rules(tree, &rules, &error)) return error.status;
    OK(janggi_tree_rules(tree, &found));
    CHECK(!memcmp(&rules, &found, sizeof rules));
    return JANGGI_OK;
}

static JanggiStatus check_texts(const cJSON *given) {
    static const char *const notations[] = {"", "coordinates", "san", "hangul", "hanja", "uci"};
    char found[JANGGI_MOVE_TEXT_CAPACITY];
    for (JanggiNotation notation = 0; notation < LENGTH(notations); notation++) {
        const cJSON *expected = field(given, notations[notation]);
        if (!expected) continue;
        JanggiStatus status = janggi_tree_text(tree, node, notation, found, sizeof found, NULL, &error);
        if (status && status != JANGGI_NOT_FOUND) return status;
        SAME(status ? "none" : found, cJSON_IsNull(expected) ? "none" : expected->valuestring);
    }
    return JANGGI_OK;
}

static void check_mainline(const cJSON *moves) {
    JanggiNode line[16];
    size_t count;
    cJSON *found = cJSON_CreateArray();
    OK(janggi_tree_mainline(tree, line, LENGTH(line), &count));
    for (size_t i = 0; i < count; i++) cJSON_AddItemToArray(found, move_at(line[i]));
    CHECK(cJSON_Compare(found, moves, true));
    cJSON_Delete(found);
}

static cJSON *described(void) {
    cJSON *found = cJSON_CreateObject(), *list;
    JanggiNode children[16];
    uint8_t glyphs[16];
    char comment[64];
    size_t count;
    cJSON_AddNumberToObject(found, "ply", janggi_tree_ply(tree, node));
    cJSON_AddItemToObject(found, "move", move_at(node));
    cJSON_AddStringToObject(found, "fen", fen_here());
    list = cJSON_AddArrayToObject(found, "children");
    OK(janggi_tree_children(tree, node, children, LENGTH(children), &count));
    for (size_t i = 0; i < count; i++) cJSON_AddItemToArray(list, move_at(children[i]));
    list = cJSON_AddArrayToObject(found, "glyphs");
    OK(janggi_tree_glyphs(tree, node, glyphs, LENGTH(glyphs), &count));
    for (size_t i = 0; i < count; i++) cJSON_AddItemToArray(list, cJSON_CreateNumber(glyphs[i]));
    list = cJSON_AddArrayToObject(found, "comments");
    for (size_t i = 0; !janggi_tree_comment(tree, node, i, comment, sizeof comment, NULL); i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(comment));
    }
    list = cJSON_AddArrayToObject(found, "startingComments");
    for (size_t i = 0; !janggi_tree_starting_comment(tree, node, i, comment, 64, NULL); i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(comment));
    }
    return found;
}

static JanggiStatus check_game(const cJSON *given) {
    JanggiRules rules;
    JanggiGame *game;
    size_t count;
    OK(janggi_rules_preset(text(given, "rules"), &rules, &error));
    if (janggi_tree_game(tree, node, &rules, &game, &error)) return error.status;
    SAME(fen_of(game), fen_here());
    janggi_game_legal_actions(game, NULL, 0, &count);
    CHECK(janggi_game_ply(game) == number(given, "ply") && count == number(given, "actions"));
    janggi_game_free(game);
    return JANGGI_OK;
}

static void check_reads(const char *file) {
    JanggiRecords *records;
    OK(janggi_read_records(file, strlen(file), &records, &error));
    cJSON *read = parsed(text_of(janggi_records_get(records, 0))), *line = cJSON_CreateObject();
    cJSON_AddItemToObject(line, "moves", cJSON_DetachItemFromObject(read, "moves"));
    cJSON_AddItemToObject(line, "notes", cJSON_DetachItemFromObject(read, "notes"));
    holds(parsed(tree_text()), line);
    cJSON_Delete(line);
    cJSON_Delete(read);
    janggi_records_free(records);
}

static void check_faults(const cJSON *details) {
    JanggiRecord *record;
    JanggiError fault;
    cJSON *found = cJSON_CreateArray();
    OK(janggi_tree_to_record(tree, &record, &error));
    if (janggi_record_error(record, &fault)) {
        cJSON_AddItemToArray(found, cJSON_CreateString(fault.detail));
    }
    for (size_t i = 0; janggi_record_warning(record, i, &fault); i++) {
        cJSON_AddItemToArray(found, cJSON_CreateString(fault.detail));
    }
    CHECK(cJSON_Compare(found, details, true));
    cJSON_Delete(found);
    janggi_record_free(record);
}

static void run(const cJSON *steps);

#define IS(name) (!strcmp(operation, name))

static JanggiStatus edit(const char *operation, const cJSON *given) {
    static uint8_t glyphs[1 << 18];
    const char *texts[16];
    const cJSON *item;
    size_t count = 0;
    cJSON_ArrayForEach(item, given) {
        texts[count] = item->valuestring;
        glyphs[count++] = (uint8_t)item->valueint;
    }
    if (IS("add")) return janggi_tree_add_text(tree, node, given->valuestring, &node, &error);
    if (IS("promote")) return janggi_tree_promote(tree, node, &error);
    if (IS("remove")) return janggi_tree_remove(tree, node, &error);
    if (IS("comments")) return janggi_tree_set_comments(tree, node, texts, count, &error);
    if (IS("startingComments")) {
        return janggi_tree_set_starting_comments(tree, node, texts, count, &error);
    }
    if (IS("manyGlyphs")) count = (size_t)given->valueint;
    CHECK(IS("glyphs") || IS("manyGlyphs"));
    return janggi_tree_set_glyphs(tree, node, glyphs, count, &error);
}

static JanggiStatus take(const char *operation, const cJSON *given) {
    const cJSON *item;
    if (IS("at")) {
        node = janggi_tree_root(tree);
        cJSON_ArrayForEach(item, given) {
            node = janggi_tree_child(tree, node, (size_t)item->valueint);
        }
        CHECK(janggi_tree_contains(tree, node));
    } else if (IS("up")) {
        /* A question cannot be refused, so an edit says why it has no answer. */
        if (!janggi_tree_parent(tree, node)) return janggi_tree_promote(tree, node, &error);
        node = janggi_tree_parent(tree, node);
    } else if (IS("keep")) {
        kept = node;
    } else if (IS("kept")) {
        node = kept;
    } else if (IS("repeat")) {
        for (uint32_t left = number(given, "times"); left; left--) run(field(given, "steps"));
    } else if (IS("result")) {
        const char *words[] = {"cho", "han", "draw"};
        JanggiResult result = cJSON_IsNull(given) ? JANGGI_NO_RESULT : JANGGI_RESULT_CHO;
        while (result != JANGGI_NO_RESULT && strcmp(words[result], given->valuestring)) result++;
        OK(janggi_tree_set_result(tree, result, &error));
        CHECK(janggi_tree_result(tree) == result);
    } else if (IS("rules") || IS("automaticClaims")) {
        return set_rules(given->valuestring, IS("automaticClaims"));
    } else if (IS("arrows") || IS("marks")) {
        return draw(given, IS("arrows"));
    } else if (IS("text")) {
        return check_texts(given);
    } else if (IS("path")) {
        char path[32];
        if (janggi_tree_path(tree, node, path, sizeof path, NULL)) {
            return janggi_tree_promote(tree, node, &error);
        }
        SAME(path, given->valuestring);
        CHECK(janggi_tree_at(tree, path) == node);
    } else if (IS("nowhere")) {
        cJSON_ArrayForEach(item, given) CHECK(!janggi_tree_at(tree, item->valuestring));
    } else if (IS("mainline")) {
        check_mainline(given);
    } else if (IS("node")) {
        holds(with_drawings(described()), given);
    } else if (IS("game")) {
        return check_game(given);
    } else if (IS("record")) {
        holds(parsed(tree_text()), given);
    } else if (IS("reads")) {
        check_reads(given->valuestring);
    } else if (IS("faults")) {
        check_faults(given);
    } else {
        return edit(operation, given);
    }
    return JANGGI_OK;
}

static void run(const cJSON *steps) {
    const cJSON *step;
    cJSON_ArrayForEach(step, steps) {
        const cJSON *operation = step->child, *given = operation->next, *refusal = given->next;
        if (!refusal) {
            OK(take(operation->valuestring, given));
            continue;
        }
        char *before = tree_text();
        CHECK(take(operation->valuestring, given) != JANGGI_OK);
        /* C's colours are numbers. */
        bool is_color = !strcmp(refusal->valuestring, "unknown-color");
        SAME(error.detail, is_color ? "out-of-range" : refusal->valuestring);
        char *after = tree_text();
        CHECK(!strcmp(before, after));
        free(before);
        free(after);
    }
}

static void tree_case(const cJSON *line) {
    tree = tree_of(text(line, "file"));
    node = kept = janggi_tree_root(tree);
    run(field(line, "steps"));
    janggi_tree_free(tree);
}

static void a_clone_keeps_its_nodes_and_tags_apart(void) {
    JanggiTree *copy;
    JanggiNode child;
    char name[16];
    const char *bad[] = {"kept", "\xff"};
    OK(janggi_tree_new(NULL, &tree, &error));
    node = janggi_tree_root(tree);
    SAME(fen_here(), START);
    OK(janggi_tree_add(tree, node, move_of("b1c3"), &child, &error));
    OK(janggi_tree_add(tree, child, JANGGI_PASS, NULL, &error));
    OK(janggi_tree_set_tag(tree, "초대국자", "김", &error));
    REFUSED(janggi_tree_set_comments(tree, child, bad, 2, &error), JANGGI_INVALID_ARGUMENT,
            "not-utf-8");
    OK(janggi_tree_clone(tree, &copy, &error));
    OK(janggi_tree_remove(tree, child, &error));
    OK(janggi_tree_set_tag(tree, "초대국자", NULL, &error));
    CHECK(!janggi_tree_contains(tree, child) && janggi_tree_ply(copy, child) == 1);
    CHECK(janggi_tree_tag(tree, "White", name, sizeof name, NULL) == JANGGI_NOT_FOUND);
    OK(janggi_tree_tag(copy, "White", name, sizeof name, NULL));
    SAME(name, "김");
    janggi_tree_free(copy);
    janggi_tree_free(tree);
}

static void a_move_has_its_time(void) {
    JanggiRecord *record;
    tree = tree_of("1. Hc3 *");
    node = janggi_tree_child(tree, janggi_tree_root(tree), 0);
    OK(janggi_tree_set_seconds(tree, node, 75, &error));
    REFUSED(janggi_tree_set_seconds(tree, node, -2, &error), JANGGI_INVALID_ARGUMENT, "out-of-range");
    OK(janggi_tree_to_record(tree, &record, &error));
    CHECK(janggi_tree_seconds(tree, node) == 75);
    CHECK(janggi_note_seconds(janggi_record_note(record, 0)) == 75);
    OK(janggi_tree_set_seconds(tree, node, JANGGI_NO_SECONDS, &error));
    CHECK(janggi_tree_seconds(tree, node) == JANGGI_NO_SECONDS);
    janggi_record_free(record);
    janggi_tree_free(tree);
}

void test_tree(void) {
    RUN(a_move_has_its_time);
    RUN(a_clone_keeps_its_nodes_and_tags_apart);
    CHECK(each_line("tests/cases/tree.jsonl", tree_case) > 20);
    CHECK(each_line("tests/cases/tree-study.jsonl", tree_case) > 5);
}
