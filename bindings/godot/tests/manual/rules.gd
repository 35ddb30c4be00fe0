extends Node

var game := JanggiGame.new()


func _ready() -> void:
	game.moved.connect(_on_moved)
	game.start({rules = "points", cho = Janggi.FORMATION_HEEH})
	game.play("b1c3")
	if not game.play_points(Vector2i(1, 7), Vector2i(1, 2)):
		print(game.last_error().describe("ko"))


func _on_moved(entry: JanggiHistoryEntry) -> void:
	print(Janggi.piece_name(entry.side, entry.piece, "en"), " to ", entry.to)  # Horse to (2, 2)
