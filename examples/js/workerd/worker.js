import { Game } from "janggi";

export default {
  fetch() {
    const game = new Game();
    game.play("b1c3");
    return new Response(game.fen());
  },
};
