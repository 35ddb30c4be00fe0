extends JanggiBoard

var tree := JanggiTree.new()
var node: JanggiTreeNode


func _ready() -> void:
	var file: JanggiRecordFile = load("res://study.pgn")
	tree.load_record(file.records[0])
	movable = Movable.NONE
	go_to(tree.root())


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_right") and node.children():
		go_to(node.children()[0])
	elif event.is_action_pressed("ui_left") and node.parent():
		go_to(node.parent())


func go_to(next: JanggiTreeNode) -> void:
	node = next
	game = node.game()
	arrows = node.arrows()
	marks = node.marks()
	print(node.text("hangul"), " ", node.comments())
