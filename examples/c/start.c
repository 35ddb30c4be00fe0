#include <janggi.h>
#include <stdio.h>

int main(void) {
    JanggiGame *game;
    JanggiError error;
    char fen[JANGGI_FEN_CAPACITY];

    if (janggi_game_new(NULL, &game, NULL) != JANGGI_OK) return 1;
    if (janggi_game_play_text(game, "a4b4", &error) != JANGGI_OK) puts(error.message);
    janggi_game_fen(game, fen, sizeof fen, NULL);
    puts(fen);
    janggi_game_free(game);
}
