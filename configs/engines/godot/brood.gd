# Brood's adapter for Godot. Add this file as an autoload named Brood. Read Brood.genes as the game
# begins, and call Brood.report(metrics) when the episode is over. Each episode is a process.
# It is written for Godot 3 and 4, but has never been run in Godot 4.
extends Node

# Neither version can parse the other's files and JSON, so only the one that suits is compiled.
const FILES_3 := """static func read(path):
	var file = File.new()
	return parse_json(file.get_as_text()) if file.open(path, File.READ) == OK else null
static func write(path, text):
	var file = File.new()
	file.open(path, File.WRITE)
	file.store_string(text)
	file.close()
static func quoted(text):
	return to_json(text)
"""
const FILES_4 := """static func read(path):
	return JSON.parse_string(FileAccess.get_file_as_string(path))
static func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
static func quoted(text):
	return JSON.stringify(text)
"""

var active: bool = OS.has_environment("BROOD_REQUEST")  # whether Brood has started the game
var genes: Dictionary = {}  # every number is a float
var episode_seed: int = 0  # randi() and randf() have been seeded with it
var level: String = ""
var player: String = ""
var sides: Array = []
var data: String = "res://"  # the folder from which to load data files; it ends with a slash
# In seconds of the game's time. A game that never reports would otherwise run for ever.
var longest_episode: float = 3600.0

var _files: GDScript = GDScript.new()
var _id: int = -1  # of the request that awaits its reply
var _seconds: float = 0.0


func _init() -> void:
	if not active:
		return
	_files.source_code = FILES_3 if Engine.get_version_info().major == 3 else FILES_4
	_files.reload()
	var request: Dictionary = _files.call("read", OS.get_environment("BROOD_REQUEST"))
	_id = int(request["id"])
	genes = request.get("genes", {})
	episode_seed = int(request["seed"])
	level = request.get("level", "")
	player = request.get("player", "")
	sides = request.get("sides", [])
	if OS.has_environment("BROOD_DATA"):
		data = OS.get_environment("BROOD_DATA") + "/"
	seed(episode_seed)


func _physics_process(delta: float) -> void:
	_seconds += delta
	if _seconds > longest_episode:
		_reply('{},"error":"it did not call Brood.report within Brood.longest_episode"')


# Ends the episode, and quits. It does nothing unless Brood has started the game.
func report(metrics: Dictionary) -> void:
	if not active:
		return
	var members: String = ""
	for key in metrics:
		members += "," + _files.call("quoted", str(key)) + ":" + _metric(metrics[key])
	_reply("{" + members.trim_prefix(",") + "}")


# Godot 3 would write only six decimals. Whatever is no number and no flag goes as text.
func _metric(value) -> String:
	if value == null or (value is float and (is_nan(value) or is_inf(value))):
		return "null"
	if value is bool or value is int:
		return str(value).to_lower()
	if not value is float:
		return _files.call("quoted", str(value))
	if value == 0 or (abs(value) >= 0.001 and abs(value) < 1e15):
		return "%.15f" % value
	var power: int = int(floor(log(abs(value)) / log(10)))
	return "%.15fe%d" % [value / pow(10, power), power]


func _reply(rest: String) -> void:
	if _id >= 0:
		_files.call("write", OS.get_environment("BROOD_REPLY"), '{"id":%d,"metrics":%s}' % [_id, rest])
		_id = -1
		get_tree().quit()
