/* A ranked game: a preset with one setting changed, a refused move, a result and a save. */
#include <janggi.h>
#include <stdio.h>
#include <stdlib.h>

static int save(const JanggiGame *game) {
    size_t needed;
    janggi_game_to_json(game, NULL, 0, &needed);
    char *json = malloc(needed);
    if (!json || janggi_game_to_json(game, json, needed, NULL) != JANGGI_OK) return 1;
    puts(json);
    free(json);
    return 0;
}

int main(void) {
    JanggiError error;
    JanggiRules rules;
    janggi_rules_preset("points", &rules, NULL);
    rules.claims = JANGGI_CLAIMS_AUTOMATIC;

    JanggiOptions options = JANGGI_OPTIONS_INIT;
    options.settings = &rules;
    options.cho = "HEEH";

    JanggiGame *game;
    if (janggi_game_new(&options, &game, &error) != JANGGI_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    if (janggi_game_play_text(game, "b1d2", &error) == JANGGI_ILLEGAL_MOVE) {
        puts(error.detail);  // leg-blocked
        puts(error.message); // cannot play b1d2: the leg is blocked on c1
    }

    janggi_game_pass(game, NULL);
    janggi_game_pass(game, NULL);
    JanggiOutcome outcome;
    if (janggi_game_outcome(game, &outcome) && outcome.has_points) {
        printf("%s wins by %s, %.1f to %.1f\n", janggi_side_name(outcome.winner),
               janggi_reason_name(outcome.reason), outcome.points[JANGGI_HAN],
               outcome.points[JANGGI_CHO]);
    }

    int failed = save(game);
    janggi_game_free(game);
    return failed;
}
