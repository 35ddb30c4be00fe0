/* Runs every C test. Its working directory is the root of the repository. */
#include "check.h"

const char *subject = "";
JanggiError error;

void fail(const char *file, int line, const char *what, const char *found) {
    fprintf(stderr, "%s:%d: %s\n  expected: %s\n  found:    %s\n", file, line, subject, what,
            found ? found : "NULL");
    exit(1);
}

void check_same(const char *file, int line, const char *found, const char *expected) {
    if (!found || strcmp(found, expected)) fail(file, line, expected, found);
}

JanggiGame *game_of(const char *rules, const char *fen, const char *moves) {
    JanggiOptions options = JANGGI_OPTIONS_INIT;
    JanggiGame *game = NULL;
    options.rules = rules;
    options.fen = fen;
    OK(janggi_game_new(&options, &game, &error));
    play_all(game, moves);
    return game;
}

JanggiStatus start_from(const char *fen, const JanggiRules *rules, JanggiGame **game) {
    JanggiOptions options = JANGGI_OPTIONS_INIT;
    options.settings = rules;
    options.fen = fen;
    return janggi_game_new(&options, game, &error);
}

void play_all(JanggiGame *game, const char *moves) {
    char move[16];
    for (int used; sscanf(moves, "%15s%n", move, &used) == 1; moves += used) {
        OK(janggi_game_play_text(game, move, &error));
    }
}

JanggiMove move_of(const char *text) {
    JanggiMove move = JANGGI_NO_MOVE;
    OK(janggi_move_parse(text, &move, &error));
    return move;
}

JanggiSquare square_of(const char *text) {
    JanggiSquare square = JANGGI_NO_SQUARE;
    OK(janggi_square_parse(text, &square, &error));
    return square;
}

const char *fen_of(const JanggiGame *game) {
    static char fen[JANGGI_FEN_CAPACITY];
    OK(janggi_game_fen(game, fen, sizeof fen, NULL));
    return fen;
}

const char *board_of(const JanggiGame *game) {
    static char board[JANGGI_FEN_CAPACITY];
    strcpy(board, fen_of(game));
    board[strcspn(board, " ")] = '\0';
    return board;
}

char *save_of(const JanggiGame *game) {
    size_t needed = 0;
    CHECK(janggi_game_to_json(game, NULL, 0, &needed) == JANGGI_BUFFER_TOO_SMALL);
    char *json = malloc(needed);
    OK(janggi_game_to_json(game, json, needed, NULL));
    CHECK(strlen(json) + 1 == needed);
    return json;
}

char *read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    CHECK(fread(text, 1, size, file) == size);
    fclose(file);
    if (length) *length = size;
    return text;
}

int main(void) {
    test_game();
    test_rules();
    test_search();
    test_positions();
    test_tree();
    test_boundary();
    test_cases();
    test_reading();
    test_records();
    test_writing();
}
