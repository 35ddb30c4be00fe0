extends Node

var game := JanggiGame.new()


func _ready() -> void:
	game.moved.connect(_on_moved)
	game.play("b1c3")
	if not game.play_points(Vector2i(1, 7), Vector2i(1, 2)):
		print(game.last_error().describe("ko"))


func _on_moved(entry: JanggiHistoryEntry) -> void:
	print("%s to %s" % [entry.piece, entry.to])  # horse to (2, 2)
