/* Opens a game, steps through it, adds a side line with a comment, and prints it as PGN. */
#include <janggi.h>
#include <stdio.h>
#include <string.h>

static int annotate(JanggiTree *tree, JanggiError *error) {
    JanggiNode first = janggi_tree_child(tree, janggi_tree_root(tree), 0), reply;
    for (JanggiNode node = first; node; node = janggi_tree_child(tree, node, 0)) {
        char move[JANGGI_MOVE_TEXT_CAPACITY];
        janggi_tree_text(tree, node, JANGGI_NOTATION_COORDINATES, move, sizeof move, NULL, NULL);
        puts(move);
    }

    const char *comments[] = {"좋은 수"};
    if (janggi_tree_add_text(tree, first, "41병42", &reply, error) != JANGGI_OK) return 1;
    if (janggi_tree_set_comments(tree, reply, comments, 1, error) != JANGGI_OK) return 1;
    return 0;
}

int main(void) {
    const char *file = "[White \"김\"]\n[Variant \"Janggi\"]\n\n1. Hc3 Hc8 2. Pab4 1-0";
    JanggiWriteOptions options = JANGGI_WRITE_OPTIONS_INIT;
    JanggiRecords *records = NULL;
    JanggiTree *tree = NULL;
    JanggiRecord *study = NULL;
    JanggiError error;
    char pgn[4096];

    int failed = janggi_read_records(file, strlen(file), &records, &error) ||
                 janggi_tree_from_record(janggi_records_get(records, 0), &tree, &error) ||
                 annotate(tree, &error) || janggi_tree_to_record(tree, &study, &error);
    const JanggiRecord *list[] = {study};
    failed = failed || janggi_write_records(list, 1, &options, pgn, sizeof pgn, NULL, &error);
    puts(failed ? error.message : pgn);

    janggi_record_free(study);
    janggi_tree_free(tree);
    janggi_records_free(records);
    return failed;
}
