"""Counts an agent-tick's instructions and measures how Brood scales, into Markdown tables."""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from markdown import table

ARENAS = ("dungeon", "maze", "floater", "marauder", "squad", "forage")


def instructions(brood: Path, arena: str) -> float:
    """A difference leaves out the program's start, but nothing of an episode."""
    def count(episodes: int) -> tuple[int, int]:
        ended = subprocess.run(
            ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null", str(brood), "bench",
             arena, "--threads", "1", "--episodes", str(episodes), "--json"],
            capture_output=True, text=True, check=True)
        return (int(re.findall(r"Collected : (\d+)", ended.stderr)[0]),
                int(re.findall(r'"agent_ticks": (\d+)', ended.stdout)[0]))

    (fewer, fewer_ticks), (more, more_ticks) = count(1), count(301)
    return (more - fewer) / (more_ticks - fewer_ticks)


def main(programs: Path, folder: Path) -> None:
    def measure(*words: object) -> Any:
        return json.loads(subprocess.check_output([programs / "brood_scaling", *map(str, words)]))

    def job(arena: str, budget: int) -> Any:
        with tempfile.TemporaryDirectory(dir=folder) as store:
            return measure("job", arena, budget, Path(store) / "run") | {"size": budget}

    def quickest(*words: object) -> Any:
        return min((measure(*words) for _ in range(3)), key=lambda found: float(found["seconds"]))

    (folder / "instructions.md").write_text(table(
        ["", *(f"`{arena}`" for arena in ARENAS)],
        [["Instructions", *(f"{instructions(programs / 'brood', a):.0f}" for a in ARENAS)]]))

    long_jobs = {arena: job(arena, 1_000_000) for arena in ("dungeon", "floater")}
    (folder / "serial.md").write_text(table(
        ["Arena", "Seconds", "Serial", "Share", "Saving"],
        ([f"`{arena}`", f"{found['seconds']:.0f}", f"{found['serial']:.2f}",
          f"{found['serial'] / found['seconds']:.2%}", f"{found['saving']:.2f}"]
         for arena, found in long_jobs.items())))

    pairs = {
        "budget of a `dungeon` job": (job("dungeon", 100_000), long_jobs["dungeon"]),
        "budget of a `floater` job": (job("floater", 100_000), long_jobs["floater"]),
        "episodes in a generation": (quickest("population", 1_000_000),
                                     quickest("population", 16_000_000)),
        "creatures in a tick": (quickest("creatures", 12), quickest("creatures", 120))}
    (folder / "growth.md").write_text(table(
        ["The", "From", "To", "Multiplies the time by", "Peak MB"],
        ([name, f"{small['size']:,.0f}", f"{large['size']:,.0f}",
          f"{large['seconds'] / small['seconds']:.1f}",
          " to ".join(f"{found['kibibytes'] / 1024:.1f}"
                      for found in (small, large) if "kibibytes" in found)]
         for name, (small, large) in pairs.items())))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
