/* Looks three plies ahead for material, on positions that are copied and never freed. */
#include <janggi.h>
#include <stdio.h>

static int search(const JanggiPosition *position, int depth, JanggiMove *best) {
    JanggiSide side = janggi_position_turn(position);
    if (depth == 0) {
        return (int)janggi_position_score(position, side) -
               (int)janggi_position_score(position, janggi_side_opponent(side));
    }
    JanggiMove moves[JANGGI_MOVE_LIST_CAPACITY];
    size_t count = 0;
    janggi_position_safe_moves(position, moves, JANGGI_MOVE_LIST_CAPACITY, &count);

    int most = -1000;
    for (size_t i = 0; i < count; i++) {
        JanggiPosition next;
        janggi_position_after(position, moves[i], &next, NULL);
        int value = -search(&next, depth - 1, NULL);
        if (value > most && best) *best = moves[i];
        if (value > most) most = value;
    }
    return most;
}

int main(void) {
    JanggiPosition position;
    JanggiMove best = JANGGI_PASS;
    char text[JANGGI_MOVE_TEXT_CAPACITY];
    if (janggi_position_from_fen("5k3/9/9/r8/9/9/9/9/9/R2K5 w", &position, NULL)) return 1;
    search(&position, 3, &best);
    janggi_move_text(best, text, sizeof text, NULL);
    printf("best: %s\n", text);
}
