const { Game } = require("janggi");

const game = new Game();
game.play("b1c3");
console.log(game.fen());
