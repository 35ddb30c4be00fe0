# Plays the demo to the end of a game by clicking.
extends "suite.gd"

const SAVE := "user://test.json"

var main: Control


func _open() -> void:
	if main:
		main.free()
	main = load("res://main.tscn").instantiate()
	main.save_path = SAVE
	add_child(main)
	await frame()


# Each step is a point, or the name of a button.
func _expect(steps: String, status: String) -> void:
	for step in steps.split(" ", false):
		var button: Control = main.get_node_or_null("%" + step)
		tap(button.get_global_rect().get_center() if button else place_of(main.board, step))
		await frame()
	same(main.get_node("%Status").text, status, "after `%s`" % steps)


func test_a_whole_game() -> void:
	DirAccess.remove_absolute(SAVE)
	await _open()
	await _expect("", "Cho to move")
	main.get_node("%ChoFormation").item_selected.emit(Janggi.FORMATION_HEEH)
	same(main.game.piece_at("h1").kind, Janggi.KIND_HORSE, "a formation")
	await _expect("b1 d2", "cannot play b1d2: the leg is blocked on c1")
	await _expect("a4 b4", "Han to move")
	await _expect("Undo a4 b4 Pass a1 a7 Pass a7 a9", "Check! Han to move")
	await _open()
	await _expect("", "Check! Han to move")
	same(main.get_node("%ChoFormation").selected, Janggi.FORMATION_HEEH, "the saved formation")
	same(main.get_node("%HanScore").text, "Han: 71.5 points", "a score")
	await _expect("Pass a9 e9", "Cho wins: General captured")
	main.get_node("%Language").pressed.emit()
	await _expect("", "초 승리: 궁을 잡음")
	await _expect("New a4 b4 Resign", "초 승리: 기권")
	await _expect("Undo New", "한 차례예요")
	same(main.get_node("%Confirm").visible, true, "a game in progress is not replaced unasked")
	main.get_node("%Confirm").get_ok_button().pressed.emit()
	await _expect("", "초 차례예요")
	TranslationServer.set_locale("en")


func test_a_damaged_save_is_kept() -> void:
	FileAccess.open(SAVE, FileAccess.WRITE).store_string("{")
	await _open()
	same(main.get_node("%Status").text.begins_with("The saved game"), true, "a message")
	same(FileAccess.get_file_as_string(SAVE + ".damaged"), "{", "the damaged file")
	DirAccess.remove_absolute(SAVE + ".damaged")
