"""Lists what scripts may rely on, one item a line: flags, keys of JSON, and the arenas' names.

Run it in a copy of a folder of tests/formats, with `brood` on the PATH.
"""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# Within these, the keys are a job's own names.
OWN_NAMES = {"traits", "player_traits", "metrics", "baseline_metrics", "means", "change", "reset",
             "allowance", "default", "to"}


def brood(*words: str) -> str:
    return subprocess.run(["brood", *words], check=True, capture_output=True, text=True).stdout


def result_of(*words: str) -> Any:
    return json.loads(brood(*words, "--json"))


def keys_in(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from keys_in(item, path + "[]")
    elif isinstance(value, dict):
        for key, member in value.items():
            if key in OWN_NAMES and not isinstance(member, list):
                yield f"{path}.{key}"
            else:
                yield from keys_in(member, f"{path}.{key}")
    else:
        yield f"{path} is " + {bool: "a flag", str: "text"}.get(type(value), "a number")


def flags() -> Iterator[str]:
    for command in re.findall(r"^  ([a-z]+) ", brood("--help"), re.MULTILINE):
        for flag in re.findall(r"^  (--[a-z-]+)", brood(command, "--help"), re.MULTILINE):
            yield f"brood {command} {flag}"


def arenas() -> Iterator[str]:
    for arena in (listed["name"] for listed in result_of("genes")["arenas"]):
        facts = result_of("genes", arena)
        yield from keys_in(facts, "genes ")
        # Stored genomes and the structs of C exports go by this order.
        for part in ("traits", "player_traits"):
            yield f"{arena} {part}: " + " ".join(trait["name"] for trait in facts[part])
        yield from (f"{arena} metric {place}: {metric['name']}"
                    for place, metric in enumerate(facts["metrics"]))
        yield from (f"{arena} player: {player}" for player in facts["players"])


def results() -> Iterator[str]:
    brood("init", "marauder", "job")
    for command in ("genes", "map hills.txt", "bench floater --episodes 1", "score config.toml",
                    "teach job/marauder.toml --episodes 1 --out taught.json"):
        yield from keys_in(result_of(*command.split()), command.split()[0] + " ")
    for store in Path().glob("*/run.db"):
        yield from keys_in(result_of("resume", str(store.parent)), "resume ")


if __name__ == "__main__":
    print("\n".join(sorted({*flags(), *arenas(), *results()})))
