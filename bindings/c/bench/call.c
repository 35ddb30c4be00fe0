/* What a call from C costs, in nanoseconds: the median of several runs, as `name value` lines. */
#define _POSIX_C_SOURCE 199309L
#include <janggi.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RUNS = 9 };

static JanggiGame *game;
static JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
static size_t count;

/* Each returns how many of its calls went wrong, so that a refusal is never what is timed. */
static long turn(long calls) {
    long wrong = 0;
    for (long i = 0; i < calls; i++) wrong += janggi_game_turn(game) != JANGGI_CHO;
    return wrong;
}

static long legal_moves(long calls) {
    long wrong = 0;
    for (long i = 0; i < calls; i++) {
        wrong += janggi_game_legal_moves(game, moves, JANGGI_MOVE_LIST_CAPACITY, &count) != 0;
    }
    return wrong;
}

static long play_undo(long calls) {
    long wrong = 0;
    size_t next = 0;
    for (long i = 0; i < calls; i++) {
        wrong += janggi_game_play(game, moves[next], NULL) || janggi_game_undo(game, NULL);
        if (++next == count) next = 0;
    }
    return wrong;
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void report(const char *name, long (*run)(long), long calls) {
    double costs[RUNS];
    for (int i = 0; i < RUNS; i++) {
        double start = nanoseconds();
        if (run(calls) != 0) {
            fprintf(stderr, "%s was refused\n", name);
            exit(1);
        }
        costs[i] = (nanoseconds() - start) / (double)calls;
    }
    qsort(costs, RUNS, sizeof *costs, ascending);
    printf("%s %.1f\n", name, costs[RUNS / 2]);
}

int main(void) {
    JanggiOptions options = JANGGI_OPTIONS_INIT;
    options.rules = "casual";
    if (janggi_game_new(&options, &game, NULL) != JANGGI_OK) return 1;
    report("trivial-call", turn, 5000000);
    report("legal-moves", legal_moves, 100000);
    report("play-undo", play_undo, 100000);
    janggi_game_free(game);
}
