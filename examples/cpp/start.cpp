#include <iostream>
#include <janggi.hpp>

int main() {
    janggi::Game game;
    for (janggi::Move move : game.legal_moves_from(janggi_square_new(7, 0))) {
        std::cout << move.text() << '\n'; // h1f4
    }
    if (auto played = game.play("b1d2"); !played) {
        std::cout << played.error().detail << '\n'; // leg-blocked
    }
    if (auto move = janggi::parse_move(game, "Hc3"); move && game.play(*move)) {
        std::cout << game.fen() << '\n';
    }
}
