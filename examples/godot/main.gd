# A game for two people on one screen. The board takes the moves, and every rule is JanggiGame's.
extends VBoxContainer

const SIDES: Array[int] = [Janggi.SIDE_CHO, Janggi.SIDE_HAN]
const BONUSES: Array[float] = [0.0, 1.5]

var save_path := "user://game.json"
var game := JanggiGame.new()

@onready var board: JanggiBoard = %Board
@onready var scores: Array[Label] = [%ChoScore, %HanScore]
@onready var formations: Array[OptionButton] = [%ChoFormation, %HanFormation]


func _ready() -> void:
	if not _can_write_korean():
		TranslationServer.set_locale("en")
		%Language.hide()
	var is_damaged := FileAccess.file_exists(save_path)
	is_damaged = is_damaged and not game.load_json(FileAccess.get_file_as_string(save_path))
	board.game = game
	board.refused.connect(_explain)
	game.changed.connect(_show)
	game.changed.connect(_save)
	for picker in formations:
		for formation in 4:
			picker.add_item("")
		picker.item_selected.connect(_set_formation.bind(formations.find(picker)))
	%Undo.pressed.connect(game.undo)
	%Pass.pressed.connect(game.pass_turn)
	%Resign.pressed.connect(game.resign)
	%New.pressed.connect(_ask_for_new_game)
	%Confirm.confirmed.connect(_start)
	%Language.pressed.connect(_switch_language)
	_show()
	if is_damaged:
		DirAccess.rename_absolute(save_path, save_path + ".damaged")
		%Status.text = tr("The saved game could not be opened, and was set aside.")


func _show() -> void:
	var outcome := game.outcome()
	var turn := tr("%s to move") % Janggi.side_name(game.turn())
	if outcome:
		%Status.text = outcome.describe()
	elif game.is_bikjang():
		%Status.text = "%s %s" % [tr("Bikjang!"), turn]
	else:
		%Status.text = "%s %s" % [tr("Check!"), turn] if game.in_check() else turn
	var record := game.at(0).to_record()
	for side in SIDES:
		var points := String.num(game.score(side) + BONUSES[side]).trim_suffix(".0")
		scores[side].text = tr("%s: %s points") % [Janggi.side_name(side), points]
		for formation in 4:
			formations[side].set_item_text(formation, Janggi.formation_name(formation))
		formations[side].select(record.formation(side))
		formations[side].disabled = game.can_undo()
	%Undo.disabled = not game.can_undo()
	%Pass.disabled = not game.can_pass()
	%Resign.disabled = outcome != null
	%Language.text = "English" if _is_korean() else "한국어"


func _explain(error: JanggiError) -> void:
	%Status.text = error.describe()


func _set_formation(formation: int, side: int) -> void:
	formations[side].select(formation)
	_start()


func _ask_for_new_game() -> void:
	if game.can_undo() and not game.outcome():
		%Confirm.popup_centered(Vector2i(400, 0))
	else:
		_start()


func _start() -> void:
	game.start({cho = formations[Janggi.SIDE_CHO].selected, han = formations[Janggi.SIDE_HAN].selected})


# The new file takes the old one's place only once it is whole.
func _save() -> void:
	var file := FileAccess.open(save_path + ".new", FileAccess.WRITE)
	if file:
		file.store_string(game.to_json())
		file.close()
	var is_whole := file and FileAccess.get_file_as_string(save_path + ".new") == game.to_json()
	if not is_whole or DirAccess.rename_absolute(save_path + ".new", save_path) != OK:
		%Status.text = tr("The game could not be saved.")


func _is_korean() -> bool:
	return TranslationServer.get_locale().begins_with("ko")


func _switch_language() -> void:
	TranslationServer.set_locale("en" if _is_korean() else "ko")
	_show()


# The board needs no font, but Korean words come from one of the system's.
func _can_write_korean() -> bool:
	var line := TextLine.new()
	line.add_string("한", get_theme_default_font(), 16)
	var glyphs := TextServerManager.get_primary_interface().shaped_text_get_glyphs(line.get_rid())
	return glyphs[0].font_rid.is_valid()
