# A game for two people: tap a piece, and then a point. Every rule is JanggiGame's.
extends VBoxContainer

const Board := preload("res://board.gd")

var game := JanggiGame.new()

@onready var board: Board = $Board
@onready var status: Label = $Status


func _ready() -> void:
	board.game = game
	board.tapped.connect(_on_tapped)
	game.changed.connect(_show)
	$Buttons/Undo.pressed.connect(func() -> void: _explain(game.undo()))
	$Buttons/Pass.pressed.connect(func() -> void: _explain(game.pass_turn()))
	$Buttons/New.pressed.connect(func() -> void: _explain(game.start({})))
	_show()


func _on_tapped(point: Vector2i) -> void:
	var piece := game.piece_at(point)
	if piece and piece.side == game.turn() and not game.outcome():
		board.selected = Board.NONE if point == board.selected else point
	elif board.selected != Board.NONE:
		_explain(game.play_points(board.selected, point))


func _explain(was_accepted: bool) -> void:
	if not was_accepted:
		status.text = game.last_error().describe("en")
		board.selected = Board.NONE


func _show() -> void:
	board.selected = Board.NONE
	var outcome := game.outcome()
	if outcome:
		var result: String = outcome.winner.capitalize() + " wins" if outcome.winner else "A draw"
		status.text = "%s: %s" % [result, outcome.reason.replace("-", " ")]
	elif game.in_check():
		status.text = game.turn().capitalize() + " is in check"
	elif game.is_bikjang():
		status.text = game.turn().capitalize() + " to move, in bikjang"
	else:
		status.text = game.turn().capitalize() + " to move"
