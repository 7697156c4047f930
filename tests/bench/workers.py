"""Measures how busy Brood keeps many workers, and what that costs, into Markdown tables."""
import csv
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Sequence

from markdown import table

ROOT = Path(__file__).resolve().parents[2]
GAME_JOB = ROOT / "configs/games/python/game.toml"


@dataclass
class Timed:
    result: Any
    seconds: float
    own_cpu_seconds: float
    slept_seconds: float


class Bench:
    def __init__(self, brood: Path, work: Path) -> None:
        self.brood = brood
        self.work = work
        self.game = work / "echo_game"
        subprocess.run(["cc", "-O2", ROOT / "tests/bench/echo_game.c", "-o", self.game], check=True)

    def evolve(self, job: Path, threads: int, settings: dict[str, Any]) -> Timed:
        with tempfile.TemporaryDirectory(dir=self.work) as run, tempfile.TemporaryFile() as out:
            command = [str(self.brood), "evolve", str(job), "--out", run, "--json"]
            command += ["--threads", str(threads)]
            command += [f"--set={key}={json.dumps(value)}" for key, value in settings.items()]
            start = time.monotonic()
            with subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL) as process:
                # Until it is reaped, its own times can be read apart from its children's.
                os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
                seconds = time.monotonic() - start
                ticks = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
            out.seek(0)
            log = subprocess.run([self.brood, "episodes", run], capture_output=True, check=True)
            rows = csv.DictReader(io.StringIO(log.stdout.decode()))
            return Timed(json.load(out), seconds, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"),
                         sum(float(row.get("slept", 0)) for row in rows) / 1e6)

    def echo(self, workers: int, arguments: Sequence[int], settings: dict[str, Any]) -> Timed:
        command = [str(self.game), *map(str, arguments)]
        return self.evolve(GAME_JOB, workers, {"game.command": command} | settings)

    def busy_row(self, algorithm: str, window: int, workers: int, slower: int) -> list[str]:
        timed = self.echo(workers, [400 * workers, slower], {
            "budget": 20_000, "goal.maximize": "luck", "search.algorithm": algorithm,
            "search.parallel": window})
        return [f"`{algorithm}`", f"{window:,}", str(workers),
                "even" if slower == 1 else f"one in 50 takes {slower} times as long",
                f"{timed.slept_seconds / workers / timed.seconds:.0%}"]

    def cost_row(self, workers: int, metrics: int) -> list[str]:
        timed = self.echo(workers, [0, 1, metrics - 2], {
            "budget": 20_000 if metrics <= 64 else 2_000, "goal.maximize": "score",
            "search.algorithm": "random", "search.parallel": 1024})
        return [str(workers), f"{metrics:,}",
                f"{1e6 * timed.own_cpu_seconds / timed.result['played']:,.0f}"]

    def score_row(self, arena: str, budget: int) -> list[str]:
        def cell(window: int) -> str:
            gains = [self.evolve(ROOT / f"configs/{arena}.toml", os.cpu_count() or 1, {
                "budget": budget, "seed": seed, "holdout": 300, "explain": 0,
                "search.parallel": window}).result["gain"]["mean"]
                for seed in range(1, 13)]
            error = statistics.stdev(gains) / len(gains) ** 0.5
            return f"{statistics.mean(gains):.1f} ± {error:.1f}"

        return [f"`{arena}`", f"{budget:,}", *map(cell, (256, 512, 1024))]


def main(brood: Path, folder: Path, wanted: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(brood, Path(work))
        tables = {
            "busy": (["Search", "`parallel`", "Workers", "Episodes", "Busy"], (
                bench.busy_row(algorithm, *job) for algorithm in ("ga", "random")
                for job in [(1024, 128, 1), (1024, 32, 20), (256, 32, 1)])),
            "own-cost": (["Workers", "Metrics in a reply", "Brood's µs of CPU an episode"], (
                bench.cost_row(*job) for job in [
                    (32, 2), (128, 2), (512, 2), (2, 64), (2, 640), (2, 3000)])),
            "window": (["Arena", "Budget", "Gain with a window of 256", "512", "1,024"], (
                bench.score_row(arena, budget)
                for arena in ("marauder", "floater") for budget in (2_000, 20_000)))}
        for name in wanted or tables:
            (folder / f"{name}.md").write_text(table(*tables[name]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
