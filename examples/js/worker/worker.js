import { Game } from "janggi";

const game = new Game();
onmessage = ({ data: move }) => {
  game.play(move);
  postMessage(game.snapshot());
};
