# What only this binding does with a game: signals, points, refusals, words and threads.
extends "suite.gd"

var current: JanggiGame


func test_the_manuals_script() -> void:
	var node: Node = load("res://tests/manual/rules.gd").new()
	add_child(node)
	same([node.game.ply(), node.game.last_error().detail], [1, "no-screen"], "the manual's script")
	node.free()


func test_a_reply_in_a_handler_is_signalled_after_the_move() -> void:
	for replier: String in ["changed", "moved"]:
		var game := JanggiGame.new()
		var own: WeakRef = weakref(game)
		var heard := []
		var reply := func(_entry: Variant = null) -> void:
			if own.get_ref().play("a7b7"):
				own.get_ref().resign()
		game.connect(replier, reply)
		game.moved.connect(func(entry: JanggiHistoryEntry) -> void: heard.append(entry.move))
		game.ended.connect(func(outcome: JanggiOutcome) -> void: heard.append(outcome.reason))
		game.play("a4b4")
		same(heard, ["a4b4", "a7b7", Janggi.REASON_RESIGNATION], replier)


func test_a_handler_may_drop_the_game() -> void:
	var heard := []
	current = JanggiGame.new()
	current.changed.connect(func() -> void: current = JanggiGame.new())
	current.moved.connect(func(entry: JanggiHistoryEntry) -> void: heard.append(entry.move))
	same([current.play("a4b4"), current.ply(), heard], [true, 0, ["a4b4"]], "a dropped game")


func test_a_refusal_stops_no_script_and_outlasts_questions() -> void:
	var game := JanggiGame.new()
	var start := game.fen()
	refused(game.piece_at(Vector2i(9, 0)), game, "out-of-range")
	refused(game.start({rule = "free"}), game, "unknown-option")
	refused(game.load_record(null), game, "wrong-type")
	refused(game.start({cho = 4}), game, "out-of-range")
	refused(game.legal_moves(1.5), game, "wrong-type")
	refused(game.score("blue"), game, "unknown-side")
	refused(game.start("points"), game, "wrong-type")
	same([game.play_number(-1), game.play_number(65536 + 110)], [false, false], "no move's number")
	refused(game.play("b1d2"), game, "leg-blocked")
	same(game.legal_moves(Vector2i(1, 0)), game.legal_moves("b1"), "either kind of point")
	same([game.in_check(), game.score(Janggi.SIDE_HAN)], [false, 72], "questions")
	same(game.last_error().point, Vector2i(2, 0), "the error is still there")
	same(game.last_error().describe("ko_KR").contains("멱"), true, "Korean")
	same([game.fen(), game.pass_turn(), game.last_error()], [start, true, null], "afterwards")


func test_rules_and_saves_survive_godots_json() -> void:
	for preset in JanggiGame.presets():
		var game := JanggiGame.new()
		same(game.start({rules = {preset = preset, two_passes = false}}), true, preset)
		game.play(game.parse_move("02마83"))
		var other := JanggiGame.new()
		var options: Dictionary = JSON.parse_string(JSON.stringify({rules = game.rules(), cho = 2}))
		same([other.start(options), other.rules()], [true, game.rules()], preset)
		same(other.load_json(JSON.stringify(JSON.parse_string(game.to_json()))), true, preset)
		same(other.to_json(), game.to_json(), preset)


func test_what_a_search_asks() -> void:
	var game := JanggiGame.new()
	var start := game.hash()
	same([game.last_move(), game.board().size()], [null, 90], "the start")
	same([game.board()[1], game.board()[76]], [Janggi.KIND_HORSE, Janggi.KIND_GENERAL + 8], "bytes")
	for move: String in ["a4b4", "pass"]:
		same(game.play_number(Janggi.move_number(move)), true, move)
	same([game.last_move().number, game.hash() == start], [Janggi.PASS, false], "a pass")
	var capture := game.legal_capture_numbers()[0]
	same([game.legal_captures(), game.is_capture(capture)], [["a1a7"], true], "captures")
	same([Janggi.move_from(capture), Janggi.move_to(capture)], [Vector2i(0, 0), Vector2i(0, 6)], "a1a7")
	same(game.attackers("a7", Janggi.SIDE_CHO), [Vector2i(0, 0)], "attackers")
	game.play(capture)
	same(game.captured(Janggi.SIDE_CHO), [Janggi.KIND_SOLDIER], "captured")
	same(str(game.last_move()), "<JanggiHistoryEntry cho chariot a1a7 takes soldier>", "printed")
	same([game.start(), game.hash(), game.general_square("han")], [true, start, Vector2i(4, 8)], "again")


func test_words() -> void:
	var game := JanggiGame.new()
	game.resign()
	same(game.outcome().describe("ko"), "한 승리: 기권", "an outcome")
	same(str(game.outcome()), "<JanggiOutcome Han wins: Resignation>", "printed")
	same(str(game.piece_at("b1")), "<JanggiPiece cho horse b1>", "a piece")
	same(Janggi.piece_name(Janggi.SIDE_HAN, Janggi.KIND_SOLDIER, "ko"), "병", "Han's soldier")
	same(Janggi.formation_name(Janggi.FORMATION_HEEH, "ko"), "마상상마", "a formation")
	same([Janggi.side_name(Janggi.SIDE_CHO), Janggi.side_name(Janggi.SIDE_NONE)], ["Cho", ""], "sides")
	for constant in ClassDB.class_get_enum_constants("Janggi", "Reason").slice(1):
		var reason := ClassDB.class_get_integer_constant("Janggi", constant) as Janggi.Reason
		same(Janggi.reason_name(reason, "ko") == Janggi.reason_name(reason, "en"), false, constant)


func test_threads_search_their_own_copies() -> void:
	var game := JanggiGame.new()
	var threads: Array[Thread] = []
	for index in 4:
		threads.append(Thread.new())
		threads[index].start(_count.bind(game.duplicate(), 3))
	var expected := _count(game, 3)
	for thread in threads:
		same(thread.wait_to_finish(), expected, "a thread's count")
	same(expected > 30000, true, "the count")


func _count(game: JanggiGame, depth: int) -> int:
	var moves := game.legal_action_numbers()
	if depth == 1:
		return moves.size()
	var total := 0
	for move in moves:
		game.play_number(move)
		total += _count(game, depth - 1) if game.last_move().number == move else 0
		game.undo()
	return total


func test_a_diagram_is_drawn_with_its_characters() -> void:
	var game := JanggiGame.new()
	var image := Image.new()
	same(image.load_svg_from_string(game.diagram_svg({orientation = "han"})), OK, "a diagram")
	same(image.get_size(), Vector2i(468, 518), "its size")
	var red := 0
	for pixel in 400:
		var color := image.get_pixel(224 + pixel % 20, 423 + floori(pixel / 20.0))
		red += int(color.r > 0.6 and color.g < 0.3)
	same(red > 50, true, "the middle of Han's general has red strokes")
	same(game.diagram_svg({coordinates = "roman"}), "", "unknown coordinates")
	same(FileAccess.file_exists("res://addons/janggi/LICENSE-OFL"), true, "the font's licence")
