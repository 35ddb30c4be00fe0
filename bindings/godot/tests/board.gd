# Plays on a JanggiBoard with the mouse and with fingers.
extends "suite.gd"

var board: JanggiBoard


func _begin(given := JanggiBoard.new()) -> void:
	if board:
		board.free()
	board = given
	board.size = Vector2(500, 500)
	add_child(board)


func _at(square: String) -> Vector2:
	return place_of(board, square)


func _taps(squares: String, pointer := MOUSE) -> void:
	for square in squares.split(" "):
		tap(_at(square), pointer)


func _lift(from: String, to: String, pointer := MOUSE) -> void:
	press(_at(from), true, pointer)
	slide(_at(to), pointer)


func _played(moves: Array, what: String) -> void:
	same(board.game.moves(), moves, what)


func test_the_manuals_first_script() -> void:
	var node: Node = load("res://tests/manual/start.gd").new()
	add_child(node)
	await frame()
	board = node.get_child(0)
	_taps("b1 c3")
	_played(["b1c3"], "the first script")
	same(board.size, get_viewport().get_visible_rect().size, "it fills the window")
	node.free()
	board = null


func test_taps_and_drags_from_either_side() -> void:
	for pointer: int in [MOUSE, 0, 3]:
		for side: Janggi.Side in [Janggi.SIDE_CHO, Janggi.SIDE_HAN]:
			_begin()
			board.orientation = side
			board.coordinates = JanggiBoard.Coordinates.KOREAN
			same(_at("a1").y > _at("a10").y, side == Janggi.SIDE_CHO, "who is below")
			_taps("a1 b1 c3", pointer)
			_lift("a7", "b7", pointer)
			await frame()
			press(_at("b7"), false, pointer)
			_taps("a4 a4 b4", pointer)
			_played(["b1c3", "a7b7"], "pointer %d" % pointer)


func test_a_touch_that_godot_repeats_as_a_click_counts_once() -> void:
	_begin()
	for is_down: bool in [true, false]:
		var touch := InputEventScreenTouch.new()
		touch.pressed = is_down
		touch.position = get_viewport().get_final_transform() * _at("b1")
		Input.parse_input_event(touch)
		Input.flush_buffered_events()
	same(board.selected, Vector2i(1, 0), "selected once")


func test_a_second_finger_plays_nothing() -> void:
	_begin()
	_lift("g4", "f4", 0)
	_taps("e4", 1)
	press(_at("f4"), false, 0)
	press(_at("i8"), true, 0)
	_taps("i10", 1)
	press(_at("i8"), false, 0)
	_played(["g4f4"], "two fingers")


func test_a_slip_plays_nothing() -> void:
	_begin()
	_taps("a4")
	press(_at("b4"), true)
	press(_at("b4") + Vector2(20, 0), false)
	_lift("a4", "a5")
	press(Vector2(-50, 0), false)
	_lift("a4", "a5", 0)
	var cancel := InputEventScreenTouch.new()
	cancel.canceled = true
	cancel.position = _at("a5")
	get_viewport().push_input(cancel, true)
	_played([], "slips")


func test_a_turned_board() -> void:
	_begin()
	board.pivot_offset = board.size / 2
	board.rotation = PI
	_lift("e4", "e5")
	press(_at("e5"), false)
	_played(["e4e5"], "turned")


func test_only_an_equal_game_keeps_a_drag() -> void:
	_begin()
	_lift("e4", "e5")
	board.game.play("a4a5")
	board.game.play("a7a6")
	press(_at("e5"), false)
	_played(["a4a5", "a7a6"], "a game that changed")
	_begin()
	_lift("e4", "e5")
	board.game = board.game.duplicate()
	press(_at("e5"), false)
	_played(["e4e5"], "an equal game")
	board.game = null
	_taps("e7 e6")
	await frame()


func test_movable_and_refusals() -> void:
	_begin()
	var heard := []
	board.refused.connect(func(error: JanggiError) -> void: heard.append(error.detail))
	board.movable = JanggiBoard.Movable.CHO
	_taps("b1 d2 b1 c3 a7 b7")
	same([board.game.moves(), heard], [["b1c3"], ["leg-blocked"]], "Cho alone")
	board.movable = JanggiBoard.Movable.HAN
	_taps("a7")
	board.movable = JanggiBoard.Movable.NONE
	_taps("b7")
	_played(["b1c3"], "nobody")


func test_a_piece_slides_there_and_back() -> void:
	_begin()
	board.game.play("b1c3")
	same([board._origins, board._progress], [{20: 1}, 0.0], "a move")
	board._process(board.animation_time)
	same([board._progress, board.is_processing()], [1.0, false], "at rest")
	board.game.undo()
	same(board._origins, {1: 20}, "an undo")


func test_the_manuals_opponent_replies_from_a_thread() -> void:
	_begin(load("res://tests/manual/opponent.gd").new())
	board.game.start({fen = "r3k4/9/9/9/9/9/9/R8/3K5/9 w"})
	_taps("a3 a4")
	await board.game.moved
	_played(["a3a4", "a10a4"], "it takes the chariot")
	await frame()
