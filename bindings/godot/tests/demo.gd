# Plays the demo to the end of a game by clicking.
extends SceneTree

var main: Control
var failures := 0


func _initialize() -> void:
	main = load("res://main.tscn").instantiate()
	root.add_child(main)
	root.notification(Node.NOTIFICATION_VP_MOUSE_ENTER)
	await _expect("", "Cho to move")
	await _expect("b1 d2", "cannot play b1d2: the leg is blocked on c1")
	await _expect("a4 b4", "Han to move")
	await _expect("Undo Undo", "there is nothing to undo")
	await _expect("a4 b4 Pass a1 a7 Pass a7 a9", "Han is in check")
	await _expect("Pass a9 e9", "Cho wins: general captured")
	await _expect("New", "Cho to move")
	print("The demo was played, and %d failed" % failures)
	quit(1 if failures else 0)


# Each step is a point, or the name of a button.
func _expect(steps: String, status: String) -> void:
	await process_frame
	for step in steps.split(" ", false):
		var button: Control = main.get_node_or_null("Buttons/" + step)
		if button:
			button.notification(Control.NOTIFICATION_MOUSE_ENTER)
			_click(button.get_global_rect().get_center())
		else:
			var board = main.get_node("Board")
			_click(board.global_position + board.centre(JanggiGame.square_to_point(step)))
		await process_frame
	var shown: String = main.get_node("Status").text
	if shown != status:
		failures += 1
		printerr("after `%s`: `%s`, not `%s`" % [steps, shown, status])


func _click(place: Vector2) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = is_pressed
		event.position = place
		event.global_position = place
		root.push_input(event, true)
