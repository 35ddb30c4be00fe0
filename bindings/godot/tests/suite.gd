# What each file of tests extends.
extends Node

const MOUSE := -1

var checks := 0
var failures := 0


func same(found: Variant, expected: Variant, what: String) -> void:
	checks += 1
	if _text(found) != _text(expected):
		failures += 1
		printerr("%s: found %s, expected %s" % [what, found, expected])


func refused(answer: Variant, object: Object, detail: String) -> void:
	var error: JanggiError = object.last_error()
	same([not answer, error.detail if error else ""], [true, detail], "a refusal")


func frame() -> void:
	await get_tree().process_frame


# Presses or releases the mouse or a finger, at a place in the window.
func press(place: Vector2, is_down: bool, pointer := MOUSE) -> void:
	var event: InputEvent
	if pointer == MOUSE:
		event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
	else:
		event = InputEventScreenTouch.new()
		event.index = pointer
	event.pressed = is_down
	event.position = place
	get_viewport().push_input(event, true)


func slide(place: Vector2, pointer := MOUSE) -> void:
	var event: InputEvent
	if pointer == MOUSE:
		event = InputEventMouseMotion.new()
	else:
		event = InputEventScreenDrag.new()
		event.index = pointer
	event.position = place
	get_viewport().push_input(event, true)


func tap(place: Vector2, pointer := MOUSE) -> void:
	if pointer == MOUSE:
		slide(place)
	press(place, true, pointer)
	press(place, false, pointer)


func place_of(board: JanggiBoard, square: String) -> Vector2:
	return board.get_global_transform() * board.point_to_position(JanggiGame.square_to_point(square))


# A null object and null are equal, but print differently.
func _text(value: Variant) -> String:
	if value is Array:
		return str(value.map(_text))
	return "null" if value == null else JSON.stringify(value)
