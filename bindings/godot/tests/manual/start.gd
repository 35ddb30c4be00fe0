extends Node

func _ready() -> void:
	var board := JanggiBoard.new()
	board.set_anchors_preset(Control.PRESET_FULL_RECT)
	board.refused.connect(func(error: JanggiError) -> void: print(error.describe()))
	board.game.ended.connect(func(outcome: JanggiOutcome) -> void: print(outcome.describe()))
	add_child(board)
