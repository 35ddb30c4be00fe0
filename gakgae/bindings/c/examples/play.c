#include <gakgae.h>
#include <stdio.h>

int main(void) {
    GakgaeOptions options = GAKGAE_OPTIONS_INIT;
    options.players = 3;
    options.seed = "0707070707070707070707070707070707070707070707070707070707070707";
    GakgaeGame *game;
    GakgaeError error;
    if (gakgae_game_new(&options, &game, &error) != GAKGAE_OK) {
        puts(error.message);
        return 1;
    }
    for (int32_t seat; (seat = gakgae_game_turn(game)) != GAKGAE_NONE;) {
        GakgaeView view;
        gakgae_game_view(game, seat, &view, NULL);
        gakgae_game_apply(game, &view.legal_actions[0], seat, NULL);
    }
    printf("Seat %d wins\n", gakgae_game_winner(game));
    gakgae_game_free(game);
    return 0;
}
