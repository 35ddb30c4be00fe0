# Draws a game, and says which point was tapped. It knows no rule, and shows no hints.
extends Control

signal tapped(point: Vector2i)

const NONE := Vector2i(-1, -1)
const STEP := 60.0
const WOOD := Color("e2b571")
const LINE := Color("553310")
const FACE := Color("fffdf6")
const CHOSEN := Color("ffd95e")
const INKS := {cho = Color("086b3b"), han = Color("bf1d1d")}
# Godot takes these characters from the system's fonts. Each has Cho's form, and then Han's.
const LETTERS := {
	general = "楚漢",
	guard = "士士",
	chariot = "車車",
	cannon = "包包",
	horse = "馬馬",
	elephant = "象象",
	soldier = "卒兵",
}
const RADII := {general = 31.0, guard = 21.0, soldier = 21.0}

var game: JanggiGame
var selected := NONE:
	set(point):
		selected = point
		queue_redraw()


func centre(point: Vector2i) -> Vector2:
	return Vector2(point.x + 0.5, 9.5 - point.y) * STEP


# Godot also sends a touch as a press of the left button.
func _gui_input(event: InputEvent) -> void:
	var press := event as InputEventMouseButton
	if press and press.pressed and press.button_index == MOUSE_BUTTON_LEFT:
		var cell := Vector2i(press.position / STEP)
		tapped.emit(Vector2i(cell.x, 9 - cell.y))


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, Vector2(9, 10) * STEP), WOOD)
	for file in 9:
		_draw_between(Vector2i(file, 0), Vector2i(file, 9))
	for rank in 10:
		_draw_between(Vector2i(0, rank), Vector2i(8, rank))
	for rank: int in [0, 7]:
		_draw_between(Vector2i(3, rank), Vector2i(5, rank + 2))
		_draw_between(Vector2i(5, rank), Vector2i(3, rank + 2))

	var history := game.history()
	if not history.is_empty() and history[-1].move != "pass":
		draw_circle(centre(history[-1].from), 8.0, Color(LINE, 0.5))
		draw_circle(centre(history[-1].to), 32.0, Color(LINE, 0.3))
	for piece in game.pieces():
		_draw_piece(piece)


func _draw_between(from: Vector2i, to: Vector2i) -> void:
	draw_line(centre(from), centre(to), LINE, 1.0, true)


func _draw_piece(piece: JanggiPiece) -> void:
	var middle := centre(piece.point)
	var radius: float = RADII.get(piece.kind, 26.0)
	var ink: Color = INKS[piece.side]
	var corners := PackedVector2Array()
	for corner in 8:
		corners.append(middle + Vector2.from_angle((corner + 0.5) * TAU / 8) * radius)
	draw_colored_polygon(corners, CHOSEN if piece.point == selected else FACE)
	corners.append(corners[0])
	draw_polyline(corners, ink, 1.5, true)

	var letter: String = LETTERS[piece.kind][0 if piece.side == "cho" else 1]
	var height := roundi(radius * 1.15)
	var start := middle + Vector2(-radius, height * 0.37)
	var font := ThemeDB.fallback_font
	draw_string(font, start, letter, HORIZONTAL_ALIGNMENT_CENTER, radius * 2, height, ink)
