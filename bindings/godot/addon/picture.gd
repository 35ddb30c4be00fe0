@tool
extends RefCounted
# The library's picture of a board as textures, which are as sharp as the screen needs.

const _EMPTY := "9/9/9/9/9/9/9/9/9/9 w"
# One of each piece, in the order of their bytes: four to a row, on every other point.
const _SHEET := "2K1A1R2/9/C1N1B1P2/9/2k1a1r2/9/c1n1b1p2/9/9/9 w"
# The side of a square that holds any piece with its shadow, in cells.
const _PIECE_SIZE := 1.36

# In the picture's own units, as is everything that is drawn.
var size: Vector2
var corner: Vector2
var cell: float

var _view := {}
var _pixels_per_unit := 0.0
var _wood: Texture2D
var _sheet: Texture2D
var _overlay: Texture2D
var _overlay_svg := ""
var _sheet_layers := Janggi.diagram_layers(_SHEET)


func lay_out(orientation: Janggi.Side, coordinates: Variant) -> void:
	var is_han := orientation == Janggi.SIDE_HAN
	_view = {orientation = "han" if is_han else "cho", coordinates = coordinates}
	var layers := Janggi.diagram_layers(_EMPTY, _view)
	size = layers.size
	corner = layers.corner
	cell = layers.cell
	_pixels_per_unit = 0.0


# Sharpness goes in steps, so that a window that is being resized is seldom rendered again.
func sharpen(pixels_per_unit: float) -> void:
	var stepped := clampf(ceilf(absf(pixels_per_unit) * 4.0) / 4.0, 0.25, 3.0)
	if stepped != _pixels_per_unit:
		_pixels_per_unit = stepped
		_wood = _render(Janggi.diagram_layers(_EMPTY, _view).wood)
		_sheet = _render(_sheet_layers.pieces)
		_overlay_svg = ""


func draw_wood(canvas: CanvasItem) -> void:
	canvas.draw_texture_rect(_wood, Rect2(Vector2.ZERO, size), false)


func draw_piece(canvas: CanvasItem, byte: int, place: Vector2, zoom := 1.0, alpha := 1.0) -> void:
	var extent := Vector2.ONE * _PIECE_SIZE * cell
	var middle: Vector2 = _sheet_layers.corner + Vector2(byte & 3, byte >> 2) * 2 * cell
	var pixels: Vector2 = _sheet.get_size() / _sheet_layers.size
	var source := Rect2((middle - extent / 2) * pixels, extent * pixels)
	var target := Rect2(place - extent * zoom / 2, extent * zoom)
	canvas.draw_texture_rect_region(_sheet, target, source, Color(Color.WHITE, alpha))


func draw_overlay(canvas: CanvasItem, fen: String, move: String, arrows: Array, marks: Array) -> void:
	var options := {last_move = move, arrows = arrows, marks = marks}
	options.merge(_view)
	var layers := Janggi.diagram_layers(fen, options)
	if layers.has("error"):
		push_error("JanggiBoard cannot draw its arrows and marks: " + layers.error.message)
		return
	if layers.overlay != _overlay_svg:
		_overlay_svg = layers.overlay
		_overlay = _render(_overlay_svg)
	canvas.draw_texture_rect(_overlay, Rect2(Vector2.ZERO, size), false)


func _render(svg: String) -> Texture2D:
	var image := Image.new()
	# The image's own size is half a pixel to a unit.
	image.load_svg_from_string(svg, 2.0 * _pixels_per_unit)
	return ImageTexture.create_from_image(image)
