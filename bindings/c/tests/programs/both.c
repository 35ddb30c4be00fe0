/* Both games in one program, each allocating and freeing through its own copy of Rust's runtime. */
#include <assert.h>
#include <gakgae.h>
#include <janggi.h>

int main(void) {
    JanggiGame *janggi;
    GakgaeGame *gakgae;
    GakgaeOptions options = GAKGAE_OPTIONS_INIT;
    options.players = 2;
    options.seed = "0000000000000000000000000000000000000000000000000000000000000001";
    assert(janggi_game_new(NULL, &janggi, NULL) == JANGGI_OK);
    assert(gakgae_game_new(&options, &gakgae, NULL) == GAKGAE_OK);
    assert(janggi_game_pass(janggi, NULL) == JANGGI_OK && janggi_game_turn(janggi) == JANGGI_HAN);
    assert(gakgae_game_turn(gakgae) == 0);
    janggi_game_free(janggi);
    gakgae_game_free(gakgae);
}
