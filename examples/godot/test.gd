# Plays a game by clicking: godot3-server --path . --script test.gd
extends SceneTree

var board
var failures = 0


func click_at(position):
	var motion = InputEventMouseMotion.new()
	motion.position = position
	input_event(motion)
	for pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = BUTTON_LEFT
		event.button_mask = BUTTON_MASK_LEFT if pressed else 0
		event.pressed = pressed
		event.position = position
		input_event(event)


# Each step is a point, or the name of a button.
func expect(steps, status):
	for step in steps.split(" ", false):
		if board.has_node(step):
			click_at(board.get_node(step).get_rect().position + Vector2(10, 10))
		else:
			click_at(board.centre((int(step.substr(1)) - 1) * 9 + "abcdefghi".find(step[0])))
	var shown = board.get_node("Status").text
	if shown != status:
		failures += 1
		printerr("after `%s`: `%s`, not `%s`" % [steps, shown, status])


func _initialize():
	board = load("res://board.tscn").instance()
	root.add_child(board)


func _idle(_delta):
	expect("", "Cho to move")
	expect("b1 d2", "Cho to move (cannot play b1d2: the leg is blocked on c1)")
	expect("a4 b4", "Han to move")
	expect("Undo Undo", "Cho to move (there is nothing to undo)")
	expect("a4 b4 Pass a1 a7 Pass a7 a9", "Han to move, in check")
	expect("Pass a9 e9", "Cho wins: general captured")
	expect("New", "Cho to move")
	print("failed" if failures else "the game was played to its end")
	quit(1 if failures else 0)
