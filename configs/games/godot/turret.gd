# A turret with twenty shells and half a minute, against a drone that changes course.
extends Node2D

const SHELL_SPEED: float = 400.0
const FRAMES: int = 1800

var request: Dictionary
var random := RandomNumberGenerator.new()
var course: Vector2
var shells: Array = []
var frame: int = 0
var fired: int = 0
var hits: int = 0

onready var drone: Node2D = $Drone


func _ready() -> void:
	var file := File.new()
	if file.open(OS.get_environment("BROOD_REQUEST"), File.READ) != OK:
		printerr("Brood starts this game: brood evolve turret.toml")
		get_tree().quit(1)
		set_physics_process(false)
		return
	request = parse_json(file.get_as_text())
	random.seed = int(request.seed)  # JSON's whole numbers arrive as floats
	drone.position = Vector2(0, -300)


func _physics_process(delta: float) -> void:
	if frame % 90 == 0:
		var goal := Vector2(random.randf_range(-400, 400), random.randf_range(-400, -80))
		course = drone.position.direction_to(goal) * 150
	drone.position += course * delta
	var distance: float = drone.position.length()
	if frame % 30 == 0 and fired < 20 and distance < request.genes.reach:
		var aim: Vector2 = drone.position + course * distance / SHELL_SPEED * request.genes.lead
		shells.append({"at": Vector2.ZERO, "velocity": aim.normalized() * SHELL_SPEED})
		fired += 1
	for shell in shells.duplicate():
		shell.at += shell.velocity * delta
		if shell.at.distance_to(drone.position) < 20:
			hits += 1
			shells.erase(shell)
	frame += 1
	if frame == FRAMES:
		reply()


func reply() -> void:
	var file := File.new()
	if file.open(OS.get_environment("BROOD_REPLY"), File.WRITE) == OK:
		file.store_string(to_json({"id": request.id, "metrics": {"hits": hits, "fired": fired}}))
		file.close()
	get_tree().quit()
