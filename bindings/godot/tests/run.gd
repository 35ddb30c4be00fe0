# Runs every test. It is the main scene, since an exported program takes no script to run.
extends Node


func _ready() -> void:
	TranslationServer.set_locale("en")
	var checks := 0
	var failures := 0
	for file: String in ["cases", "game", "records", "board", "demo"]:
		var suite: Node = load("res://tests/%s.gd" % file).new()
		add_child(suite)
		for method: Dictionary in suite.get_script().get_script_method_list():
			if method.name.begins_with("test_"):
				await suite.call(method.name)
		checks += suite.checks
		failures += suite.failures
		suite.free()
	print("%d passed, %d failed" % [checks - failures, failures])
	get_tree().quit(1 if failures else 0)
