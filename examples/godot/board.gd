# A board for two players: click a piece, then a point. Every rule is the C library's.
extends Node2D

const JanggiGame := preload("res://janggi_game.gdns")

const STEP := 60.0
const NONE := -1
const SIDES := ["Cho", "Han"]
const INKS := [Color("14683f"), Color("b3261e")]
const LINE := Color("4a3218")
# By kind. Godot's built-in font has no Hangul or Hanja.
const LABELS := ["", "General", "Guard", "Chariot", "Cannon", "Horse", "Eleph.", "Soldier"]

var game: Reference = JanggiGame.new()
var selected := NONE


func _ready() -> void:
	_report("")


func _unhandled_input(event: InputEvent) -> void:
	if not (event is InputEventMouseButton and event.pressed and event.button_index == BUTTON_LEFT):
		return
	var cell: Vector2 = (make_input_local(event).position / STEP).floor()
	if Rect2(0, 0, 9, 10).has_point(cell):
		_click((9 - int(cell.y)) * 9 + int(cell.x))


func _click(square: int) -> void:
	var piece: int = game.board()[square]
	if piece != 0 and piece >> 3 == game.turn():
		selected = NONE if square == selected else square
		update()
	elif selected != NONE:
		_report(game.play(selected, square))


func _on_undo() -> void:
	_report(game.undo())


func _on_pass() -> void:
	_report(game.pass_turn())


func _on_new() -> void:
	game = JanggiGame.new()
	_report("")


func _report(refusal: String) -> void:
	var status: String = SIDES[game.turn()] + " to move"
	if game.reason():
		var result: String = "Draw" if game.winner() == NONE else SIDES[game.winner()] + " wins"
		status = result + ": " + game.reason().replace("-", " ")
	elif game.in_check(game.turn()):
		status += ", in check"
	$Status.text = status + " (" + refusal + ")" if refusal else status
	selected = NONE
	update()


func centre(square: int) -> Vector2:
	return Vector2(square % 9 + 0.5, 9.5 - floor(square / 9.0)) * STEP


func _draw() -> void:
	draw_rect(Rect2(0, 0, 9 * STEP, 10 * STEP), Color("e3bd7d"))
	for file in 9:
		draw_line(centre(file), centre(81 + file), LINE)
	for rank in 10:
		draw_line(centre(rank * 9), centre(rank * 9 + 8), LINE)
	for middle in [13, 76]:
		draw_line(centre(middle - 10), centre(middle + 10), LINE, 1.0, true)
		draw_line(centre(middle - 8), centre(middle + 8), LINE, 1.0, true)

	var board: PoolByteArray = game.board()
	var font: Font = $Status.get_font("font")
	for square in board.size():
		if board[square] != 0:
			var ink: Color = INKS[board[square] >> 3]
			var label: String = LABELS[board[square] & 7]
			draw_circle(centre(square), 28, Color("ffd95e") if square == selected else Color("fffaf0"))
			draw_arc(centre(square), 28, 0, TAU, 48, ink, 2.0, true)
			var offset := Vector2(-font.get_string_size(label).x / 2, 5).round()
			draw_string(font, centre(square) + offset, label, ink)
