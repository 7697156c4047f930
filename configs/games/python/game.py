"""A tiny game for Brood to tune: a raider fights a guard tower. Replace play() with your own."""

import json
import random
import sys
from typing import Any


def play(seed: int, level: str, genes: dict[str, Any]) -> dict[str, float]:
    """Plays one episode. All its chance comes from the seed, so that it can be repeated."""
    chance = random.Random(seed)
    cover = 0.3 if level == "forest" and genes["tactic"] == "flank" else 0.0
    moods = genes["moods"]
    health, damage, turns = 20.0, 0, 0
    while health > 0 and turns < 40:
        turns += 1
        mood = chance.choices(list(moods), weights=list(moods.values()))[0]
        if mood == "attack":
            # Closer is surer but more dangerous, and a long burst sprays.
            aim = 0.2 + 0.7 * genes["aggression"] - 0.12 * (genes["burst"] - 1)
            damage += sum(chance.random() < aim for _ in range(genes["burst"]))
            if chance.random() < 0.15 + 0.8 * genes["aggression"] ** 2 - cover:
                health -= 3
        elif mood == "retreat":
            health = min(health + 2, 20)
    return {"damage": damage, "survived": health > 0, "turns": turns}


for line in sys.stdin:
    request = json.loads(line)
    metrics = play(request["seed"], request["level"], request["genes"])
    print(json.dumps({"id": request["id"], "metrics": metrics}), flush=True)
