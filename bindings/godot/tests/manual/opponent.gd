extends JanggiBoard

const WIN := 1000


func _ready() -> void:
	movable = Movable.CHO
	game.changed.connect(_reply)


func _reply() -> void:
	if game.turn() != Janggi.SIDE_HAN or game.outcome():
		return
	var asked := game.to_json()
	var thread := Thread.new()
	thread.start(search.bind(game.duplicate(), 3, -WIN * 2, WIN * 2))
	while thread.is_alive():
		await get_tree().process_frame
	var best: Vector2i = thread.wait_to_finish()
	if game.to_json() == asked:
		game.play_number(best.y)


# The score for the side to move, and the move that gets it.
static func search(copy: JanggiGame, depth: int, alpha: int, beta: int) -> Vector2i:
	var side := copy.turn()
	var outcome := copy.outcome()
	if outcome:
		var is_draw := outcome.winner == Janggi.SIDE_NONE
		return Vector2i(0 if is_draw else (WIN + depth) * (1 if outcome.winner == side else -1), 0)
	if depth == 0:
		return Vector2i(copy.score(side) - copy.score(1 - side), 0)
	var best := Vector2i(-WIN * 2, 0)
	for move in copy.legal_action_numbers():
		copy.play_number(move)
		var score := -search(copy, depth - 1, -beta, -maxi(alpha, best.x)).x
		copy.undo()
		if score > best.x:
			best = Vector2i(score, move)
		if score >= beta:
			break
	return best
