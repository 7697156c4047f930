"""A hero fights each monster of data/monsters.csv in turn. The game has no code for genes."""

import csv
import json
import os
import random
import sys
from pathlib import Path


def play(seed: int) -> dict[str, float]:
    # Brood changes the copy between episodes, so each episode loads it again.
    table = Path(os.environ.get("BROOD_DATA", "."), "data/monsters.csv").read_text()
    chance = random.Random(seed)
    health, turns = 33, 0
    for monster in csv.DictReader(table.splitlines()):
        left = int(monster["hp"])
        while left > 0 and health > 0:
            turns += 1
            left -= chance.randint(1, 6)
            if left > 0 and chance.random() < float(monster["aim"]):
                health -= chance.randint(1, int(monster["damage"]) + 2)
    return {"won": health > 0, "turns": turns}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], "metrics": play(request["seed"])}), flush=True)
