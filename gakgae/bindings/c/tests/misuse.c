/* Wrong arguments are refused with their cause, and write nothing. */

#include <gakgae.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds) ((holds) ? (void)0 : (printf("line %d: %s\n", __LINE__, #holds), exit(1)))
#define INVALID(call, words) \
    CHECK((call) == GAKGAE_INVALID_ARGUMENT && error.status == GAKGAE_INVALID_ARGUMENT && \
          strstr(error.message, words))
#define SEED "0123456789abcdef0123456789ABCDEF0123456789abcdef0123456789abcdef"

static GakgaeError error;

static GakgaeOptions sound_options(void) {
    GakgaeOptions options = GAKGAE_OPTIONS_INIT;
    options.players = 3;
    options.seed = SEED;
    return options;
}

static void a_malformed_setup_gives_no_game(void) {
    GakgaeCard deck[GAKGAE_DECK_SIZE];
    GakgaeGame *game = NULL;
    GakgaeOptions options = sound_options();
    INVALID(gakgae_game_new(NULL, &game, &error), "options is NULL");
    INVALID(gakgae_game_new(&options, NULL, &error), "game is NULL");
#define WITH(change, words) \
    (options = sound_options(), change, INVALID(gakgae_game_new(&options, &game, &error), words))
#define DECK(length) (options.seed = NULL, options.deck = deck, options.deck_length = length)
    WITH(options.size = 0, "GAKGAE_OPTIONS_INIT");
    WITH(options.players = -3, "players");
    WITH(options.players = 6, "2 to 5");
    WITH(options.first_seat = 3, "first seat");
    WITH(options.finish = 2, "finish");
    WITH(options.seed = "\xff", "64 hex");
    WITH(options.seed = NULL, "a deck or a seed");
    WITH(options.deck = deck, "not both");
    memset(deck, 1, sizeof deck);
    WITH(DECK(65), "66 cards");
    WITH(DECK(66), "nine of each");
    deck[7] = 10;
    WITH(DECK(66), "deck[7]");
    INVALID(gakgae_game_from_json(NULL, &game, &error), "json is NULL");
    CHECK(gakgae_game_from_json("{\"version\":3}", &game, &error) == GAKGAE_INVALID_SAVE);
    CHECK(strstr(error.message, "version 3"));
    CHECK(gakgae_game_from_json("\xff", &game, NULL) == GAKGAE_INVALID_SAVE);
    CHECK(game == NULL);
}

static void a_null_game_is_refused_or_has_no_answer(void) {
    GakgaeAction action = {.type = GAKGAE_ACTION_DISCARD};
    GakgaeGame *copy;
    GakgaeView view;
    INVALID(gakgae_game_apply(NULL, &action, 0, &error), "game is NULL");
    INVALID(gakgae_game_stop(NULL, &error), "game is NULL");
    INVALID(gakgae_game_withdraw(NULL, 0, &error), "game is NULL");
    INVALID(gakgae_game_clone(NULL, &copy, &error), "game is NULL");
    INVALID(gakgae_game_view(NULL, 0, &view, &error), "game is NULL");
    INVALID(gakgae_game_view_json(NULL, 0, NULL, 0, NULL, &error), "game is NULL");
    CHECK(gakgae_game_to_json(NULL, NULL, 0, NULL) == GAKGAE_INVALID_ARGUMENT);
    CHECK(gakgae_game_standings(NULL, NULL, 0, NULL) == GAKGAE_INVALID_ARGUMENT);
    CHECK(gakgae_game_legal_actions(NULL, NULL, 0, NULL) == GAKGAE_INVALID_ARGUMENT);
    CHECK(gakgae_game_events(NULL, 0, NULL, 0, NULL) == GAKGAE_INVALID_ARGUMENT);
    CHECK(gakgae_game_turn(NULL) == GAKGAE_NONE && gakgae_game_winner(NULL) == GAKGAE_NONE);
    CHECK(gakgae_game_players(NULL) == 0);
    gakgae_game_free(NULL);
}

static void a_malformed_action_or_seat_changes_nothing(GakgaeGame *game) {
    GakgaeView before, after;
    GakgaeAction none = {0}, negative = {.type = GAKGAE_ACTION_PLAY, .start = -1, .count = 1};
    CHECK(gakgae_game_view(game, 0, &before, NULL) == GAKGAE_OK);
    INVALID(gakgae_game_apply(game, NULL, 0, &error), "action is NULL");
    INVALID(gakgae_game_apply(game, &none, 0, &error), "type");
    INVALID(gakgae_game_apply(game, &negative, 0, &error), "start");
    INVALID(gakgae_game_apply(game, &before.legal_actions[0], -2, &error), "seat");
    INVALID(gakgae_game_withdraw(game, GAKGAE_NONE, &error), "seat");
    INVALID(gakgae_game_view(game, 3, &after, &error), "seat");
    INVALID(gakgae_game_view(game, 0, NULL, &error), "view is NULL");
    CHECK(gakgae_game_view(game, 0, &after, NULL) == GAKGAE_OK);
    CHECK(memcmp(&before, &after, sizeof before) == 0);
}

static void a_short_buffer_is_left_alone(const GakgaeGame *game) {
    size_t needed = 0;
    CHECK(gakgae_game_to_json(game, NULL, 0, &needed) == GAKGAE_BUFFER_TOO_SMALL);
    CHECK(gakgae_game_to_json(game, NULL, needed, NULL) == GAKGAE_INVALID_ARGUMENT);
    char *json = calloc(needed, 1);
    CHECK(gakgae_game_to_json(game, json, needed - 1, NULL) == GAKGAE_BUFFER_TOO_SMALL && !json[0]);
    CHECK(gakgae_game_to_json(game, json, needed, NULL) == GAKGAE_OK && strlen(json) == needed - 1);
    free(json);
    CHECK(gakgae_game_events(game, SIZE_MAX, NULL, 0, &needed) == GAKGAE_OK && needed == 0);
}

static void a_clone_is_independent(const GakgaeGame *game) {
    GakgaeGame *copy;
    CHECK(gakgae_game_clone(game, &copy, NULL) == GAKGAE_OK);
    CHECK(gakgae_game_stop(copy, NULL) == GAKGAE_OK);
    CHECK(gakgae_game_turn(copy) == GAKGAE_NONE && gakgae_game_turn(game) == 0);
    gakgae_game_free(copy);
}

int main(void) {
    GakgaeOptions options = sound_options();
    GakgaeGame *game;
    CHECK(gakgae_game_new(&options, &game, NULL) == GAKGAE_OK);
    a_malformed_setup_gives_no_game();
    a_null_game_is_refused_or_has_no_answer();
    a_malformed_action_or_seat_changes_nothing(game);
    a_short_buffer_is_left_alone(game);
    a_clone_is_independent(game);
    CHECK(strcmp(gakgae_status_name(GAKGAE_TOO_WEAK), "too-weak") == 0 && !gakgae_status_name(-1));
    CHECK(strchr(gakgae_version(), '.'));
    gakgae_game_free(game);
    return 0;
}
