@tool
class_name JanggiBoard
extends Control
## A Janggi board that is played by mouse and touch, and needs no font.
##
## A player taps a piece and then a point, or drags the piece. The move goes to [member game], which
## alone judges it. The board is as large as fits, in the middle of the control.

## The game refused a player's move. [code]error.describe()[/code] says why in their language.
signal refused(error: JanggiError)

enum Movable { BOTH, CHO, HAN, NONE }
enum Coordinates { NONE, KOREAN, LATIN }

const Picture := preload("picture.gd")
const NO_POINT := Vector2i(-1, -1)
const _MOUSE := -1
const _NO_POINTER := -2
# How far a pointer may slip, in cells, and still tap.
const _SLIP := 0.3
const _CHECK := Color("e01b1b")
const _IN_HAND := Color("ffe81f")
const _DOT := Color("1558c0", 0.75)

## The side at the bottom.
@export var orientation: Janggi.Side = Janggi.SIDE_CHO:
	set(side):
		orientation = side
		_lay_out()
## Whose pieces a player may move, when it is their turn.
@export var movable := Movable.BOTH:
	set(sides):
		movable = sides
		if not _can_lift(selected):
			_put_down()
## The labels along the edges.
@export var coordinates := Coordinates.NONE:
	set(labels):
		coordinates = labels
		_lay_out()
## Whether dots show where the piece in hand may go.
@export var show_moves := false:
	set(is_on):
		show_moves = is_on
		queue_redraw()
## How long a piece takes to slide.
@export_range(0.0, 1.0, 0.01, "suffix:s") var animation_time := 0.18

## The game that is shown and played. A board has one of its own until it is given another.
var game: JanggiGame:
	set(given):
		if game:
			game.changed.disconnect(_follow)
		game = given
		if game:
			game.changed.connect(_follow)
		_follow()
## Arrows over the pieces, each as [code]{from, to, color}[/code]. Assign a new array to change them.
var arrows := []:
	set(given):
		arrows = given
		queue_redraw()
## Rings around points, each as [code]{point, color}[/code].
var marks := []:
	set(given):
		marks = given
		queue_redraw()
## The point of the piece in hand, or [constant NO_POINT].
var selected := NO_POINT:
	set(point):
		selected = point if _can_lift(point) else NO_POINT
		queue_redraw()

var _picture := Picture.new()
var _shown := PackedByteArray()
var _shown_hash := 0
# Where each sliding piece came from, by its index, and the bytes of those that fade.
var _origins := {}
var _fading := {}
var _progress := 1.0

# A gesture belongs to the one pointer that began it.
var _pointer := _NO_POINTER
var _pressed_at := Vector2.ZERO
var _pointer_at := Vector2.ZERO
var _has_slipped := false
var _was_selected := false
var _dropped_on := NO_POINT


func _init() -> void:
	game = JanggiGame.new()
	_lay_out()


## Where a point is drawn, in the control's own coordinates.
func point_to_position(point: Vector2i) -> Vector2:
	return _placing() * _place(point)


## The point nearest to a place in the control, or [constant NO_POINT] off the board.
func position_to_point(place: Vector2) -> Vector2i:
	var cells := (_placing().affine_inverse() * place - _picture.corner) / _picture.cell
	var point := _seen(Vector2i(cells.round()))
	return point if Rect2i(0, 0, 9, 10).has_point(point) else NO_POINT


func _get_minimum_size() -> Vector2:
	return Vector2(234, 259)


func _notification(what: int) -> void:
	# The release may never come.
	if what in [NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_VISIBILITY_CHANGED]:
		_pointer = _NO_POINTER
		queue_redraw()
	elif what == NOTIFICATION_ENTER_TREE:
		get_viewport().size_changed.connect(queue_redraw)
	elif what == NOTIFICATION_EXIT_TREE:
		get_viewport().size_changed.disconnect(queue_redraw)


func _lay_out() -> void:
	_picture.lay_out(orientation, [null, "korean", "latin"][coordinates])
	_put_down()


# Turns a file and rank into a column and row on the screen, and those back.
func _seen(point: Vector2i) -> Vector2i:
	if orientation == Janggi.SIDE_HAN:
		return Vector2i(8 - point.x, point.y)
	return Vector2i(point.x, 9 - point.y)


func _place(point: Vector2i) -> Vector2:
	return _picture.corner + Vector2(_seen(point)) * _picture.cell


# From the picture's units to the control's.
func _placing() -> Transform2D:
	var fit := size / _picture.size
	var zoom := maxf(minf(fit.x, fit.y), 0.01)
	return Transform2D(0.0, Vector2(zoom, zoom), 0.0, (size - _picture.size * zoom) / 2)


func _point(index: int) -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(index % 9, index / 9)


func _gui_input(event: InputEvent) -> void:
	# Godot can repeat a touch as a click, and a click as a touch.
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var pointer: int = _MOUSE
	if event is InputEventScreenTouch or event is InputEventScreenDrag:
		pointer = event.index
	elif event is InputEventMouseButton:
		if event.button_index != MOUSE_BUTTON_LEFT:
			return
	elif not event is InputEventMouseMotion:
		return

	if event.is_pressed() and _pointer in [_NO_POINTER, pointer]:
		_press(pointer, event.position)
	elif pointer != _pointer:
		return
	elif event.is_canceled():
		_put_down()
	else:
		_slide(event.position)
		if event is InputEventMouseButton or event is InputEventScreenTouch:
			_release()
	accept_event()


func _press(pointer: int, place: Vector2) -> void:
	var point := position_to_point(place)
	_pointer = pointer
	_pressed_at = place
	_pointer_at = place
	_has_slipped = false
	_was_selected = point == selected
	if _can_lift(point):
		selected = point


func _slide(place: Vector2) -> void:
	_pointer_at = place
	var cell := _picture.cell * _placing().get_scale().x
	_has_slipped = _has_slipped or place.distance_to(_pressed_at) > _SLIP * cell
	if _is_dragging():
		queue_redraw()


func _release() -> void:
	var point := position_to_point(_pointer_at)
	var was_dragging := _is_dragging()
	_pointer = _NO_POINTER
	queue_redraw()
	if selected == NO_POINT or (_has_slipped and not was_dragging):
		return
	if not was_dragging:
		point = position_to_point(_pressed_at)
	if point == selected and (was_dragging or not _was_selected):
		return
	var from := selected
	_put_down()
	if point in [from, NO_POINT]:
		return
	_dropped_on = point if was_dragging else NO_POINT
	if not game.play_points(from, point):
		refused.emit(game.last_error())
	_dropped_on = NO_POINT


func _is_dragging() -> bool:
	if _pointer == _NO_POINTER or selected == NO_POINT:
		return false
	return _has_slipped and position_to_point(_pressed_at) == selected


func _can_lift(point: Vector2i) -> bool:
	if point == NO_POINT or not game or game.outcome():
		return false
	var piece := game.piece_at(point)
	var own := Movable.CHO if game.turn() == Janggi.SIDE_CHO else Movable.HAN
	return piece != null and piece.side == game.turn() and movable in [Movable.BOTH, own]


func _put_down() -> void:
	selected = NO_POINT
	_pointer = _NO_POINTER


# Shows the game as it now stands. An equal position leaves a gesture alone.
func _follow() -> void:
	var now_hash := game.hash() if game else 0
	if now_hash != _shown_hash or (selected != NO_POINT and not _can_lift(selected)):
		_put_down()
	var now := game.board() if game else PackedByteArray()
	if now != _shown:
		_animate(_shown, now)
	_shown = now
	_shown_hash = now_hash
	queue_redraw()


# Slides each piece that has appeared from the nearest point that a piece like it has left. That
# serves a move, an undo and a jump to another game alike.
func _animate(before: PackedByteArray, after: PackedByteArray) -> void:
	_origins.clear()
	_fading.clear()
	_progress = 1.0
	if before.size() != after.size() or animation_time <= 0.0 or not is_inside_tree():
		return
	var changed := range(90).filter(func(index: int) -> bool: return before[index] != after[index])
	for index: int in changed:
		if before[index]:
			_fading[index] = before[index]
	for index: int in changed:
		var nearest := INF
		for left: int in _fading:
			var distance := (_point(left) - _point(index)).length()
			if _fading[left] == after[index] and distance < nearest:
				nearest = distance
				_origins[index] = left
		_fading.erase(_origins.get(index))
		if _point(index) == _dropped_on:
			_origins.erase(index)
	_progress = 0.0
	set_process(true)


func _process(delta: float) -> void:
	_progress = minf(_progress + delta / maxf(animation_time, 0.001), 1.0)
	set_process(_progress < 1.0)
	queue_redraw()


func _draw() -> void:
	var placing := _placing()
	var to_screen := get_viewport().get_final_transform() * get_global_transform_with_canvas()
	_picture.sharpen((to_screen * placing).get_scale().x)
	draw_set_transform_matrix(placing)
	_picture.draw_wood(self)
	if not game:
		return
	for side: Janggi.Side in [Janggi.SIDE_CHO, Janggi.SIDE_HAN]:
		if game.in_check(side):
			_draw_glow(game.general_square(side), _CHECK)
	if selected != NO_POINT:
		_draw_glow(selected, _IN_HAND)
	_draw_pieces()
	var last := game.last_move()
	_picture.draw_overlay(self, game.fen(), last.move if last else "pass", arrows, marks)
	if selected == NO_POINT:
		return
	if show_moves:
		for target in game.legal_targets(selected):
			if game.piece_at(target):
				draw_arc(_place(target), 0.5 * _picture.cell, 0.0, TAU, 48, _DOT, 0.08 * _picture.cell)
			else:
				draw_circle(_place(target), 0.14 * _picture.cell, _DOT)
	var place := placing.affine_inverse() * _pointer_at if _is_dragging() else _place(selected)
	_picture.draw_piece(self, _shown[selected.y * 9 + selected.x], place, 1.12)


func _draw_glow(point: Vector2i, color: Color) -> void:
	var is_general := game.piece_at(point).kind == Janggi.KIND_GENERAL
	for ring in 6:
		var radius := (0.66 if is_general else 0.56) + 0.025 * ring
		draw_circle(_place(point), radius * _picture.cell, Color(color, 0.24))


func _draw_pieces() -> void:
	var eased := ease(_progress, 0.4)
	for index: int in _fading:
		_picture.draw_piece(self, _fading[index], _place(_point(index)), 1.0, 1.0 - eased)
	# Those that slide pass over the others.
	for slides: bool in [false, true]:
		for index in _shown.size():
			if _shown[index] and _origins.has(index) == slides and _point(index) != selected:
				var from := _place(_point(_origins.get(index, index)))
				_picture.draw_piece(self, _shown[index], from.lerp(_place(_point(index)), eased))
