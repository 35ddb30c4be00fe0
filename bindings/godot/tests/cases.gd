# Replays the shared cases, and tries what only this binding does: signals, points and refusals.
extends SceneTree

var failures := 0
var checks := 0


func _init() -> void:
	_friendly_cases()
	_strict_cases()
	_repeat_cases()
	_perft_cases()
	_manual()
	_signals()
	_refusals()
	_saves_and_records()
	_diagram()
	print("%d passed, %d failed" % [checks - failures, failures])
	quit(1 if failures else 0)


func _same(found: Variant, expected: Variant, what: String) -> void:
	checks += 1
	if JSON.stringify(found) != JSON.stringify(expected):
		failures += 1
		printerr("%s: found %s, expected %s" % [what, found, expected])


func _cases(file: String) -> Array:
	var lines := FileAccess.get_file_as_string("res://cases/" + file).split("\n", false)
	_same(lines.size() > 10, true, file)
	return Array(lines).map(func(line: String) -> Variant: return JSON.parse_string(line))


func _replay(case: Dictionary) -> JanggiGame:
	var game := JanggiGame.new()
	_same(game.start({rules = case.get("rules", "friendly"), fen = case.fen}), true, case.fen)
	for move: String in case.get("moves", []):
		_same(game.play(move), true, move)
	return game


func _sorted(moves: Array[String]) -> Array[String]:
	moves.sort()
	return moves


func _friendly_cases() -> void:
	for case: Dictionary in _cases("friendly.jsonl"):
		var game := _replay(case)
		var outcome := game.outcome()
		_same([game.ply(), game.fen().get_slice(" ", 0)], [int(case.plies), case.board], case.id)
		_same(outcome == null, case.outcome == null, case.id)
		if outcome:
			var winner: String = case.outcome.winner if case.outcome.winner else ""
			_same([outcome.winner, outcome.reason], [winner, case.outcome.reason], case.id)
		else:
			_same([game.turn(), game.in_check()], [case.turn, case.inCheck], case.id)
			_same(game.is_bikjang(), case.bikjang, case.id)
			_same(_sorted(game.legal_moves()), case.legalMoves, case.id)


func _strict_cases() -> void:
	for case: Dictionary in _cases("strict.jsonl"):
		var game := _replay(case)
		var found: Array = [null, null]
		var outcome := game.outcome() if game.outcome() else game.claimable()
		if outcome:
			found[0] = "immediate" if game.outcome() else "claimable"
			found[1] = outcome.winner if outcome.winner else "draw"
		_same(found, [case.ending, case.result], case.id)
		_same([game.can_pass(), game.in_check()], [case.canPass, case.inCheck], case.id)
		_same(_sorted(game.legal_moves()), case.legalMoves, case.id)


func _repeat_cases() -> void:
	for case: Dictionary in _cases("repeats.jsonl"):
		case.moves = case.moves.split(" ")
		var game := _replay(case)
		var loaded := _replay({rules = case.rules, fen = game.fen()})
		var is_refused := func(move: String) -> bool: return move not in game.legal_moves()
		_same(_sorted(loaded.legal_moves()).filter(is_refused), case.refused, case.name)
		_same(game.claimable().reason if game.claimable() else null, case.claimable, case.name)
		_same(game.uci_query("depth 1").lines[2].contains("searchmoves"), case.refused != [], case.name)


func _perft_cases() -> void:
	for case: Dictionary in _cases("perft.jsonl"):
		var game := _replay(case)
		for depth: int in case.nodes.size():
			_same(game.perft(depth + 1), int(case.nodes[depth]), case.fen)


func _manual() -> void:
	var node = load("res://start.gd").new()
	node._ready()
	_same([node.game.ply(), node.game.last_error().detail], [1, "no-screen"], "the manual's script")
	node.free()


func _signals() -> void:
	var game := JanggiGame.new()
	var heard := []
	# The handlers call back into the game while it is signalling.
	var on_move := func(entry: JanggiHistoryEntry) -> void: heard.append([entry.move, game.turn()])
	game.moved.connect(on_move)
	game.ended.connect(func(outcome: JanggiOutcome) -> void: heard.append(outcome.reason))
	game.play_points(Vector2i(1, 0), "c3")
	game.resign()
	game.moved.disconnect(on_move)
	_same(heard, [["b1c3", "han"], "resignation"], "signals")
	_same([game.undo(), game.piece_at(Vector2i(2, 2)).kind], [true, "horse"], "undo")


func _refusals() -> void:
	var game := JanggiGame.new()
	var start := game.fen()
	_same([game.play("b1d2"), game.last_error().detail], [false, "leg-blocked"], "a blocked horse")
	_same(game.last_error().describe("ko_KR").contains("멱"), true, "Korean")
	_same([game.piece_at(Vector2i(9, 0)), game.last_error().detail], [null, "out-of-range"], "point")
	_same([game.start({rule = "free"}), game.last_error().detail], [false, "unknown-option"], "rule")
	_same([game.fen(), game.pass_turn(), game.last_error()], [start, true, null], "afterwards")


func _saves_and_records() -> void:
	for preset in JanggiGame.presets():
		var game := JanggiGame.new()
		_same(game.start({rules = {preset = preset, two_passes = false}}), true, preset)
		game.play(game.parse_move("02마83"))
		var loaded := JanggiGame.new()
		_same([loaded.load_json(game.to_json()), loaded.rules()], [true, game.rules()], preset)

		var file := JanggiRecordFile.new()
		file.records.append(game.to_record())
		_same(file.read(file.write({format = "gib", encoding = "cp949"})), true, preset)
		loaded.load_record(file.records[0])
		_same(loaded.format_history("hangul"), ["02마83"], preset)


func _diagram() -> void:
	var game := JanggiGame.new()
	var image := Image.new()
	_same(image.load_svg_from_string(game.diagram_svg({orientation = "han"})), OK, "a diagram")
	_same(image.get_size(), Vector2i(468, 518), "its size")
	_same(game.diagram_svg({coordinates = "roman"}), "", "unknown coordinates")
