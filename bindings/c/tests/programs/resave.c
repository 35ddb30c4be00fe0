/* Loads a saved game from standard input, plays the moves that it is given, and prints the save. */
#include <janggi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static char json[JANGGI_MAX_SAVE_BYTES + 1];
    JanggiGame *game = NULL;
    JanggiError error;
    json[fread(json, 1, sizeof json - 1, stdin)] = '\0';
    JanggiStatus status = janggi_game_from_json(json, &game, &error);
    for (int i = 1; i < argc && !status; i++) status = janggi_game_play_text(game, argv[i], &error);
    if (!status) status = janggi_game_to_json(game, json, sizeof json, NULL);
    fputs(status ? error.detail : json, stdout);
    janggi_game_free(game);
    return status;
}
