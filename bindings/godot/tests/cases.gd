# Replays the cases that every language shares.
extends "suite.gd"


func _constant(group: String, word: Variant) -> int:
	var constant := "%s_%s" % [group, word.replace("-", "_") if word else "none"]
	return ClassDB.class_get_integer_constant("Janggi", constant.to_upper())


func _cases(file: String) -> Array:
	var lines := FileAccess.get_file_as_string("res://cases/" + file).split("\n", false)
	same(lines.size() > 10, true, file)
	return Array(lines).map(func(line: String) -> Variant: return JSON.parse_string(line))


func _replay(case: Dictionary) -> JanggiGame:
	var game := JanggiGame.new()
	same(game.start({rules = case.get("rules", "friendly"), fen = case.fen}), true, case.fen)
	for move: String in case.get("moves", []):
		same(game.play(move), true, move)
	return game


func _sorted(moves: Array[String]) -> Array[String]:
	moves.sort()
	return moves


func test_friendly_cases() -> void:
	for case: Dictionary in _cases("friendly.jsonl"):
		var game := _replay(case)
		var outcome := game.outcome()
		same([game.ply(), game.fen().get_slice(" ", 0)], [int(case.plies), case.board], case.id)
		same(outcome == null, case.outcome == null, case.id)
		if outcome:
			same(outcome.winner, _constant("side", case.outcome.winner), case.id)
			same(outcome.reason, _constant("reason", case.outcome.reason), case.id)
		else:
			same([game.turn(), game.in_check()], [_constant("side", case.turn), case.inCheck], case.id)
			same(game.is_bikjang(), case.bikjang, case.id)
			same(_sorted(game.legal_moves()), case.legalMoves, case.id)


func test_strict_cases() -> void:
	for case: Dictionary in _cases("strict.jsonl"):
		var game := _replay(case)
		var found: Array = [null, null]
		var outcome := game.outcome() if game.outcome() else game.claimable()
		if outcome:
			found[0] = "immediate" if game.outcome() else "claimable"
			found[1] = ["draw", "cho", "han"][outcome.winner + 1]
		same(found, [case.ending, case.result], case.id)
		var numbered := Array(game.legal_action_numbers())
		same(numbered.map(func(n: int) -> String: return Janggi.move_text(n)), game.legal_actions(), case.id)
		same([game.can_pass(), game.in_check()], [case.canPass, case.inCheck], case.id)
		same(_sorted(game.legal_moves()), case.legalMoves, case.id)


func test_repeat_cases() -> void:
	for case: Dictionary in _cases("repeats.jsonl"):
		case.moves = case.moves.split(" ")
		var game := _replay(case)
		var loaded := _replay({rules = case.rules, fen = game.fen()})
		var is_refused := func(move: String) -> bool: return move not in game.legal_moves()
		same(_sorted(loaded.legal_moves()).filter(is_refused), case.refused, case.name)
		var reason := game.claimable().reason if game.claimable() else Janggi.REASON_NONE
		same(reason, _constant("reason", case.claimable), case.name)
		same(game.uci_query("depth 1").lines[2].contains("searchmoves"), case.refused != [], case.name)


func test_perft_cases() -> void:
	for case: Dictionary in _cases("perft.jsonl"):
		var game := _replay(case)
		for depth: int in case.nodes.size():
			same(game.perft(depth + 1), int(case.nodes[depth]), case.fen)


func test_error_cases() -> void:
	for case: Dictionary in _cases("errors.jsonl").filter(func(it: Dictionary) -> bool: return it.has("move")):
		var game := _replay(case)
		refused(game.play(case.move), game, case.error.detail)
		same([game.last_error().message, game.last_error().describe("ko")], [case.en, case.ko], case.move)


func test_save_cases() -> void:
	for case: Dictionary in _cases("saves.jsonl"):
		var game := JanggiGame.new()
		same("" if game.load_json(case.save) else game.last_error().detail, case.get("detail", ""), case.about)


func test_record_cases() -> void:
	for case: Dictionary in _cases("records.jsonl"):
		var file := JanggiRecordFile.new()
		file.read(case.text.to_utf8_buffer() if case.has("text") else Marshalls.base64_to_raw(case.base64))
		var has_message := file.records.any(func(it: JanggiRecord) -> bool: return it.error() or it.warnings())
		var found := file.records.map(func(it: JanggiRecord) -> String: return " ".join(it.moves()))
		var expected: Array = case.get("games", []).map(func(game: Dictionary) -> String: return game.moves)
		if expected.is_empty():
			same(has_message, true, case.name)
		elif not (has_message and case.has("orMessage")):
			same([found, has_message], [expected, case.has("andMessage")], case.name)
