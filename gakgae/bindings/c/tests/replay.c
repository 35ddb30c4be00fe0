/* Obeys one command a line, and answers each with a line of JSON that it builds from the structs.
 * cases.test.js writes the commands from the shared games, and checks the answers. */

#include <gakgae.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static GakgaeGame *game;
static size_t events_seen;

static void must(int condition) {
    if (!condition) abort();
}

static void print_card(GakgaeCard card) {
    if (card == GAKGAE_NO_CARD) printf("null");
    else if (card == GAKGAE_WALK) printf("\"walk\"");
    else if (card == GAKGAE_FEED) printf("\"feed\"");
    else printf("%d", card);
}

static void print_cards(const GakgaeCard *cards, int count) {
    printf("[");
    for (int i = 0; i < count; i++) {
        if (i) printf(",");
        print_card(cards[i]);
    }
    printf("]");
}

static void print_numbers(const char *name, const int32_t *numbers, int count) {
    printf(",\"%s\":[", name);
    for (int i = 0; i < count; i++) printf(i ? ",%d" : "%d", numbers[i]);
    printf("]");
}

static void print_number(const char *name, int32_t number) {
    if (number == GAKGAE_NONE) printf(",\"%s\":null", name);
    else printf(",\"%s\":%d", name, number);
}

static void print_set(const char *name, GakgaeCardSet set) {
    if (set.count) printf(",\"%s\":{\"rank\":%d,\"count\":%d}", name, set.rank, set.count);
    else print_number(name, GAKGAE_NONE);
}

static void print_action(const GakgaeAction *action) {
    static const char *const types[] = {
        [GAKGAE_ACTION_PLAY] = "play", [GAKGAE_ACTION_DISCARD] = "discard",
        [GAKGAE_ACTION_TAKE] = "take", [GAKGAE_ACTION_SPECIAL] = "special",
        [GAKGAE_ACTION_PASS] = "pass",
    };
    printf("{\"type\":\"%s\"", types[action->type]);
    if (action->type == GAKGAE_ACTION_PLAY) print_number("start", action->start);
    if (action->type == GAKGAE_ACTION_PLAY) print_number("count", action->count);
    if (action->type == GAKGAE_ACTION_TAKE) print_number("at", action->at);
    if (action->type == GAKGAE_ACTION_SPECIAL) print_number("index", action->index);
    if (action->type == GAKGAE_ACTION_PASS && action->reserve != GAKGAE_NONE) {
        print_number("reserve", action->reserve);
    }
    printf("}");
}

static void print_event(const GakgaeEvent *event) {
    static const char *const types[] = {
        [GAKGAE_EVENT_PLAY] = "play",   [GAKGAE_EVENT_DISCARD] = "discard",
        [GAKGAE_EVENT_TAKE] = "take",   [GAKGAE_EVENT_WALK] = "walk",
        [GAKGAE_EVENT_FEED] = "feed",   [GAKGAE_EVENT_PASS] = "pass",
        [GAKGAE_EVENT_CLEAR] = "clear", [GAKGAE_EVENT_OUT] = "out",
        [GAKGAE_EVENT_STOP] = "stop",   [GAKGAE_EVENT_WITHDRAW] = "withdraw",
    };
    printf("{\"type\":\"%s\"", types[event->type]);
    if (event->seat != GAKGAE_NONE) print_number("seat", event->seat);
    if (event->type == GAKGAE_EVENT_PASS) {
        printf(",\"drew\":%s,\"card\":", event->drew ? "true" : "false");
        print_card(event->card);
    } else if (event->type == GAKGAE_EVENT_OUT || event->type == GAKGAE_EVENT_WITHDRAW) {
        print_number("place", event->place);
    } else if (event->type != GAKGAE_EVENT_STOP) {
        print_set("set", event->set);
    }
    if (event->type == GAKGAE_EVENT_PLAY) print_set("displaced", event->displaced);
    printf("}");
}

static void print_outcome(GakgaeStatus status) {
    GakgaeEvent events[3];
    size_t count;
    must(gakgae_game_events(game, events_seen, events, 3, &count) == GAKGAE_OK);
    events_seen += count;
    if (status != GAKGAE_OK) {
        must(count == 0);
        printf("\"%s\"", gakgae_status_name(status));
        return;
    }
    printf("[");
    for (size_t i = 0; i < count; i++) {
        if (i) printf(",");
        print_event(&events[i]);
    }
    printf("]");
}

/* The game's own answers must be those in the view. */
static void compare_with_game(const GakgaeView *view) {
    GakgaeAction legal[GAKGAE_ACTION_LIST_CAPACITY];
    int32_t places[GAKGAE_MAX_PLAYERS] = {0};
    size_t count;
    must(gakgae_game_players(game) == view->players && gakgae_game_turn(game) == view->turn);
    must(gakgae_game_winner(game) == view->winner);
    must(gakgae_game_standings(game, places, GAKGAE_MAX_PLAYERS, &count) == GAKGAE_OK);
    must(memcmp(places, view->standings, sizeof places) == 0);
    must(gakgae_game_legal_actions(game, legal, GAKGAE_ACTION_LIST_CAPACITY, &count) == GAKGAE_OK);
    if (view->turn != view->seat) return;
    must(count == (size_t)view->legal_action_count);
    must(memcmp(legal, view->legal_actions, count * sizeof *legal) == 0);
}

static void print_view(int32_t seat) {
    static const char *const phases[] = {
        [GAKGAE_PHASE_ACT] = "act", [GAKGAE_PHASE_RESOLVE] = "resolve", [GAKGAE_PHASE_OVER] = "over",
    };
    GakgaeView view;
    must(gakgae_game_view(game, seat, &view, NULL) == GAKGAE_OK);
    compare_with_game(&view);
    printf("{\"phase\":\"%s\",\"stopped\":%s", phases[view.phase], view.stopped ? "true" : "false");
    printf(",\"finish\":\"%s\"", view.finish == GAKGAE_FINISH_FIRST_OUT ? "first-out" : "all-places");
    print_number("seat", view.seat);
    print_number("players", view.players);
    print_number("turn", view.turn);
    print_number("winner", view.winner);
    print_number("pileSize", view.pile_size);
    print_number("passes", view.passes);
    print_number("events", view.event_count);
    print_numbers("handSizes", view.hand_sizes, view.players);
    print_numbers("finished", view.finished, view.finished_count);
    if (view.withdrawn_count) print_numbers("withdrawn", view.withdrawn, view.withdrawn_count);
    if (view.standings[0]) print_numbers("standings", view.standings, view.players);
    else print_number("standings", GAKGAE_NONE);
    print_set("displaced", view.displaced);
    if (view.field_owner == GAKGAE_NONE) {
        print_set("field", view.field);
    } else {
        printf(",\"field\":{\"owner\":%d", view.field_owner);
        print_set("set", view.field);
        printf("}");
    }
    printf(",\"hand\":");
    print_cards(view.hand, view.hand_sizes[seat]);
    printf(",\"discards\":");
    print_cards(view.discards, view.discard_count);
    printf(",\"reserves\":[");
    for (int i = 0; i < view.players; i++) {
        if (i) printf(",");
        print_cards(view.reserves[i], !!view.reserves[i][0] + !!view.reserves[i][1]);
    }
    printf("],\"legalActions\":[");
    for (int i = 0; i < view.legal_action_count; i++) {
        if (i) printf(",");
        print_action(&view.legal_actions[i]);
    }
    printf("]}");
}

/* `source` is a seed, or a deck with a digit to a card. */
static void deal(GakgaeOptions *options, const char *source) {
    GakgaeCard deck[GAKGAE_DECK_SIZE];
    if (strlen(source) == GAKGAE_DECK_SIZE) {
        for (int i = 0; i < GAKGAE_DECK_SIZE; i++) deck[i] = (GakgaeCard)(source[i] - '0');
        options->deck = deck;
        options->deck_length = GAKGAE_DECK_SIZE;
    } else {
        options->seed = source;
    }
    gakgae_game_free(game);
    events_seen = 0;
    print_outcome(gakgae_game_new(options, &game, NULL));
}

int main(void) {
    static char line[1 << 16], json[1 << 16];
    while (fgets(line, sizeof line, stdin)) {
        GakgaeOptions o = GAKGAE_OPTIONS_INIT;
        GakgaeAction a;
        int32_t seat;
        if (sscanf(line, "new %d %d %d %99s", &o.players, &o.first_seat, &o.finish, json) == 4) {
            deal(&o, json);
        } else if (sscanf(line, "apply %d %d %d %d %d %d %d", &seat, &a.type, &a.start, &a.count,
                          &a.at, &a.index, &a.reserve) == 7) {
            print_outcome(gakgae_game_apply(game, &a, seat, NULL));
        } else if (sscanf(line, "withdraw %d", &seat) == 1) {
            print_outcome(gakgae_game_withdraw(game, seat, NULL));
        } else if (sscanf(line, "view %d", &seat) == 1) {
            print_view(seat);
        } else if (sscanf(line, "json %d", &seat) == 1) {
            must(gakgae_game_view_json(game, seat, json, sizeof json, NULL, NULL) == GAKGAE_OK);
            printf("%s", json);
        } else if (strncmp(line, "load ", 5) == 0) {
            gakgae_game_free(game);
            must(gakgae_game_from_json(line + 5, &game, NULL) == GAKGAE_OK);
            printf("[]");
        } else if (strcmp(line, "stop\n") == 0) {
            print_outcome(gakgae_game_stop(game, NULL));
        } else {
            must(strcmp(line, "save\n") == 0);
            must(gakgae_game_to_json(game, json, sizeof json, NULL) == GAKGAE_OK);
            printf("%s", json);
        }
        printf("\n");
    }
    gakgae_game_free(game);
    return 0;
}
