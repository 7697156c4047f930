"""A tiny game for Brood to tune: a thief fights past guards. Replace play() with your own."""

import json
import random
import sys
from typing import Any

GUARDS = {"gate": 3, "yard": 4, "hall": 5, "keep": 6}
AIM = {"novice": 0.55, "expert": 0.7}  # of each player model


def play(seed: int, level: str, player: str, genes: dict[str, Any]) -> dict[str, float]:
    """Plays one level. A gene with a value for each level arrives with this level's."""
    chance = random.Random(seed)
    health, turns = 30.0, 0
    for _ in range(GUARDS[level]):
        hits_left = 3
        while hits_left > 0 and health > 0:
            turns += 1
            hits_left -= chance.random() < AIM[player]
            if chance.random() < genes["alertness"]:
                rage = genes["rage"] if genes["enrage"] and hits_left == 1 else 1.0
                health -= rage * chance.uniform(genes["least_damage"], genes["most_damage"])
    return {"won": health > 0, "turns": turns, "health_left": max(health, 0.0)}


for line in sys.stdin:
    request = json.loads(line)
    metrics = play(request["seed"], request["level"], request["player"], request["genes"])
    print(json.dumps({"id": request["id"], "metrics": metrics}), flush=True)
