/* Looks three plies ahead, on positions that know their rules, are copied and are never freed. */
#include <janggi.h>
#include <stdio.h>

enum { WIN = 1000 };

static int search(const JanggiSearchPosition *position, int depth, JanggiMove *best) {
    JanggiSide side = janggi_search_position_turn(position);
    JanggiOutcome outcome;
    if (janggi_search_position_outcome(position, &outcome)) {
        if (outcome.winner == JANGGI_NO_SIDE) return 0;
        return outcome.winner == side ? WIN + depth : -WIN - depth;
    }
    if (depth == 0) {
        return (int)janggi_search_position_score(position, side) -
               (int)janggi_search_position_score(position, janggi_side_opponent(side));
    }
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    size_t count = 0;
    janggi_search_position_legal_actions(position, moves, JANGGI_MOVE_LIST_CAPACITY, &count);

    int most = -2 * WIN;
    for (size_t i = 0; i < count; i++) {
        JanggiSearchPosition next;
        janggi_search_position_after(position, moves[i], &next, NULL);
        int value = -search(&next, depth - 1, NULL);
        if (value > most && best) *best = moves[i];
        if (value > most) most = value;
    }
    return most;
}

int main(void) {
    JanggiOptions options = JANGGI_OPTIONS_INIT;
    JanggiGame *game;
    JanggiSearchPosition position;
    JanggiMove best = JANGGI_PASS;
    char text[JANGGI_MOVE_TEXT_CAPACITY];
    options.rules = "points";
    options.fen = "5k3/9/9/r8/9/9/9/9/9/R2K5 w";
    if (janggi_game_new(&options, &game, NULL) != JANGGI_OK) return 1;
    janggi_game_search_position(game, &position);
    janggi_game_free(game);

    search(&position, 3, &best);
    janggi_move_text(best, text, sizeof text, NULL);
    printf("best: %s\n", text);
}
