"""A tiny game for Brood to balance: two armies of five fight. Replace play() with your own."""

import json
import random
import sys
from typing import Any

# Each faction has the better of one other: its blows land more often.
PREY = {"orc": "elf", "elf": "dwarf", "dwarf": "orc"}


def play(seed: int, sides: list[str], genes: dict[str, Any]) -> dict[str, float]:
    """Plays one battle. The metrics are those of the first side, which also strikes first."""
    chance = random.Random(seed)
    armies = [[genes[side]["health"] * chance.uniform(0.8, 1.2) for _ in range(5)]
              for side in sides]
    turns = 0
    while all(armies):
        own, foe = turns % 2, 1 - turns % 2
        stats = genes[sides[own]]
        aim = 0.6 + (stats["edge"] if PREY[sides[own]] == sides[foe] else 0.0)
        for _ in armies[own]:
            if armies[foe] and chance.random() < aim:
                armies[foe][0] -= stats["damage"] * chance.uniform(0.2, 1.8)
                armies[foe] = [health for health in armies[foe] if health > 0]
        turns += 1
    return {"won": bool(armies[0]), "turns": turns}


for line in sys.stdin:
    request = json.loads(line)
    metrics = play(request["seed"], request["sides"], request["genes"])
    print(json.dumps({"id": request["id"], "metrics": metrics}), flush=True)
