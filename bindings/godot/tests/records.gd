# Records as resources, and the tree.
extends "suite.gd"


func _study() -> JanggiTree:
	var file: JanggiRecordFile = load("res://study.pgn")
	var tree := JanggiTree.new()
	same(tree.load_record(file.records[0]), true, "the study")
	return tree


func test_a_record_is_a_resource() -> void:
	var record: JanggiRecord = preload("res://study.pgn").records[0]
	same([record.tags().keys()[0], record.tag("초대국자")], ["Event", "김초"], "tags")
	same([record.result(), record.ending()], [Janggi.RESULT_NONE, Janggi.ENDING_UNKNOWN], "its end")
	same(record.formation(Janggi.SIDE_CHO), Janggi.FORMATION_HEEH, "the start of a PGN that names none")
	same(str(record), "<JanggiRecord 김초 - 이한, 2 plies>", "printed")
	same(JanggiRecordFile.new().read(FileAccess.get_file_as_bytes("res://study.pgn")), true, "bytes")


func test_a_players_file_is_written_and_loaded() -> void:
	var game := JanggiGame.new()
	game.play("b1c3")
	var file := JanggiRecordFile.new()
	file.records.append(game.to_record())
	var saved := _saved("user://game.GIB", file.write({format = "gib", encoding = "cp949"}))
	game.start()
	same(game.load_record(saved.records[0], {preset = "points"}), true, "a GIB")
	same(game.format_history("hangul"), ["02마83"], "its moves")
	var empty := _saved("user://empty.pgn", PackedByteArray())
	same([empty.records, empty.last_error() != null], [[], true], "a file with no game")


func _saved(path: String, bytes: PackedByteArray) -> JanggiRecordFile:
	FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
	var file: JanggiRecordFile = load(path)
	DirAccess.remove_absolute(path)
	return file


func test_every_comment_and_side_line_is_in_reach() -> void:
	var tree := _study()
	var root := tree.root()
	var side_line := root.children()[1]
	same([root.comments(), root.text(), root.parent()], [["Two ways to begin."], "", null], "root")
	same([side_line.starting_comments(), side_line.comments()], [["Or else"], ["차길"]], "a side line")
	same([side_line.text("hangul"), side_line.glyphs()[0], side_line.ply()], ["71졸72", 1, 1], "its move")
	var deeper := side_line.children()[1]
	same([deeper.comments(), deeper.game().moves()], [["Deeper."], ["a4b4", "b10c8"]], "nested")
	same([tree.at(deeper.path()) == deeper, side_line.parent() == root], [true, true], "identity")
	same([tree.mainline()[1].seconds(), root.seconds(), tree.at("9")], [12, -1, null], "seconds")
	var arrow := {from = Vector2i(1, 2), to = Vector2i(4, 2), color = "green"}
	same(tree.mainline()[0].arrows()[0], arrow, "an arrow")
	same(tree.mainline()[0].marks(), [{point = Vector2i(2, 2), color = "blue"}], "a mark")


func test_edits_are_written() -> void:
	var tree := _study()
	var node := tree.root().add("Hg3")
	same([node == tree.root().add(Janggi.move_number("h1g3")), node.promote()], [true, true], "add")
	same([node.set_comments(["New"]), node.set_glyphs([3]), node.set_seconds(5)], [true, true, true], "notes")
	same(node.set_arrows([{from = "a1", to = Vector2i(0, 2)}]), true, "arrows")
	refused(node.add("a1a2"), tree, "wrong-turn")
	refused(node.set_marks([{point = "a1", colour = "red"}]), tree, "unknown-option")
	tree.set_tag("Event", "Edited")
	tree.set_result(Janggi.RESULT_DRAW)
	var file := JanggiRecordFile.new()
	file.records = [tree.to_record()]
	same(file.read(file.write()), true, "written")
	same(tree.load_record(file.records[0], "points"), true, "read again")
	refused(node.comments(), tree, "removed-node")
	var again := tree.mainline()[0]
	same([again.text("san"), again.seconds(), again.arrows().size()], ["Hg3", 5, 1], "the copy")
	same([tree.tag("Event"), tree.result()], ["Edited", Janggi.RESULT_DRAW], "its head")
	same(again.game().rules(), tree.rules(), "its rules")
	same([again.remove(), again.is_removed(), tree.root().children().size()], [true, true, 2], "remove")


func test_the_manuals_viewer() -> void:
	var viewer: JanggiBoard = load("res://tests/manual/viewer.gd").new()
	add_child(viewer)
	for key: Key in [KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_LEFT]:
		var event := InputEventKey.new()
		event.keycode = key
		event.pressed = true
		get_viewport().push_input(event)
		await frame()
	same([viewer.game.moves(), viewer.arrows.size()], [["b1c3"], 2], "the viewer")
	viewer.free()
