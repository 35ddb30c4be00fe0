import janggi

game = janggi.Game()
game.play("b1c3")
print(game.fen())
