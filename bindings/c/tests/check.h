/* What the C tests share. A failed check ends the program, naming its line and its subject. */
#ifndef CHECK_H
#define CHECK_H

#include <janggi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define START "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1"
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* The test or the case being run. */
extern const char *subject;
/* Tests pass &error to the calls that OK and REFUSED judge. */
extern JanggiError error;

void fail(const char *file, int line, const char *what, const char *found);
void check_same(const char *file, int line, const char *found, const char *expected);

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition, "false"))
#define SAME(found, expected) check_same(__FILE__, __LINE__, found, expected)
#define OK(call) ((call) == JANGGI_OK ? (void)0 : fail(__FILE__, __LINE__, #call, error.message))
#define REFUSED(call, code, word)                                                                  \
    (CHECK((call) == (code)), CHECK(error.status == (code)), CHECK(error.message[0]),              \
     SAME(error.detail, word))
#define RUN(test) (subject = #test, test(), printf("ok %s\n", #test))

/* A game under a preset, from `fen` or the default start, after moves separated by spaces. */
JanggiGame *game_of(const char *rules, const char *fen, const char *moves);
/* Starts a game from `fen` under `rules`, which may be NULL, with the cause of a refusal in `error`. */
JanggiStatus start_from(const char *fen, const JanggiRules *rules, JanggiGame **game);
void play_all(JanggiGame *game, const char *moves);
JanggiMove move_of(const char *text);
JanggiSquare square_of(const char *text);
/* These two last until their next call. */
const char *fen_of(const JanggiGame *game);
const char *board_of(const JanggiGame *game);
/* These two are the caller's to free. `read_file` gives NULL if there is no such file. */
char *save_of(const JanggiGame *game);
char *read_file(const char *path, size_t *length);

void test_boundary(void);
void test_cases(void);
void test_game(void);
void test_positions(void);
void test_reading(void);
void test_records(void);
void test_rules(void);
void test_search(void);
void test_tree(void);
void test_writing(void);

#endif
