"""Small games whose true answers are known. The first argument picks one."""
import json
import math
import random
import sys

own_dice = random.Random(1)


def play(game, seed, level, g):
    dice = random.Random(f"{seed} {sorted(g.items())}")
    luck, noise = dice.random(), dice.gauss(0, 1)
    seeds_luck = random.Random(seed).random()
    if game == "null-aside":
        return {"score": g["power"] + luck, "seconds_to_win": None if g["power"] > 5 else 30}
    if game == "nan-aside":
        return {"score": g["power"] + luck, "accuracy": math.nan if luck < 0.5 else 1.0}
    if game == "survivor":
        return {"won": luck < g["x"], "seconds_to_win": 60 if luck < g["x"] else None}
    if game == "uneven-levels":
        return {"v": g["x"] + (-0.4 if level == "a" else 0.4)}
    if game == "never-won":
        return {"won": False, "luck": luck}
    if game == "sometimes":  # a time exists only for a win, and a rare event only when it happens
        return {
            "score": g["x"] + luck,
            **({"win_seconds": 60} if luck > 0.1 else {}),
            **({"boss_killed": 1} if seed % 10 < 3 else {}),
        }
    if game == "softlock":
        return {"softlock": luck < 0.0004 * g["x"], "fun": g["x"] + 0.1 * noise}
    if game == "best-already":
        return {"won": luck < (0.5 if (g["a"], g["b"]) == (3, 2) else 0.43)}
    if game == "honest-coin":
        return {"won": seeds_luck < g["x"]}
    if game == "tiny-metric":
        return {"err": float(sys.argv[2]) * ((g["x"] - 0.8) ** 2 + 0.02 * noise)}
    if game == "crash-on-loss":  # it wins 0.7, and gives no result for 0.6 of its losses on level b
        return {} if level == "b" and seeds_luck > 0.82 else {"won": seeds_luck < 0.7}
    if game == "own-luck":  # it wins 0.7 whatever the seed, and gives no result for a loss
        return {"won": True} if own_dice.random() < 0.7 else {}
    if game == "broken-level":
        return {} if level == "c" else {"v": 100 * g["x"] + 10 * (luck - 0.5)}
    if game == "failing-plateau":
        return {} if seed % 4 == 0 else {"v": 1000 * max(g["x"] + g["y"] - 1.93, 0)}
    if game == "exact-cost":  # the cheapest way to win half of the time costs the root of 2
        return {"cost": g["x"] + g["y"], "won": luck < g["x"] * g["y"]}
    if game == "twelve-settings":
        return {"v": g["size"] * {"near": 1, "far": 3, "both": 2}[g["reach"]]}
    raise ValueError(game)


for line in sys.stdin:
    request = json.loads(line)
    with open("requests", "a") as requests:
        requests.write(line)
    metrics = play(sys.argv[1], request["seed"], request.get("level", ""), request["genes"])
    print(json.dumps({"id": request["id"], "metrics": metrics}), flush=True)
