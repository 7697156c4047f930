"""The runs of the contest: how to make one, and the file that keeps each as it ends."""
import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from typing import Callable, Iterable, NamedTuple

import remote_peers
from remote_peers import Scores


class Setting(NamedTuple):
    """How a peer evaluates a candidate. Brood has no setting."""
    episodes: int = 0
    seeds: str = ""  # "fixed" or "fresh"


class Run(NamedTuple):
    method: str  # a peer's name, or "brood-" and an algorithm
    course: str
    budget: int
    seed: int
    setting: Setting = Setting()


def play(program: Path, run: Run) -> Scores:
    episodes, seeds = run.setting
    if run.method in ("tpe", "irace"):
        peer = remote_peers.tpe if run.method == "tpe" else remote_peers.irace
        course = remote_peers.Course(program, run.course, run.seed)
        return peer(course, run.budget, episodes, seeds == "fresh", run.seed)
    if run.method.startswith("brood-"):
        words = ["brood", run.course, run.seed, run.method.removeprefix("brood-"), run.budget]
    else:
        words = ["peer", run.course, run.seed, run.method, run.budget, episodes, seeds]
    return dict(json.loads(subprocess.check_output([str(word) for word in [program, *words]])))


class Results:
    """A file with a line of JSON for each run. A run that is in it is never made again."""

    def __init__(self, path: Path, program: Path) -> None:
        self.path = path
        self.program = program
        self.pool = ProcessPoolExecutor(os.cpu_count())
        self.scores: dict[Run, Scores] = {}
        for line in path.read_text().splitlines() if path.exists() else []:
            (method, course, budget, seed, setting), scores = json.loads(line)
            self.scores[Run(method, course, budget, seed, Setting(*setting))] = scores

    def of(self, runs: Iterable[Run]) -> list[Scores]:
        runs = list(runs)
        started = {self.pool.submit(play, self.program, run): run
                   for run in runs if run not in self.scores}
        for ended in as_completed(started):
            self.keep(started[ended], ended.result())
        return [self.scores[run] for run in runs]

    def saved(self, runs: Iterable[Run]) -> list[Scores]:
        return [self.scores[run] for run in runs if run in self.scores]

    def forget(self, unwanted: Callable[[Run], bool]) -> None:
        self.scores = {run: scores for run, scores in self.scores.items() if not unwanted(run)}
        self.path.write_text("".join(json.dumps(entry) + "\n" for entry in self.scores.items()))

    def keep(self, run: Run, scores: Scores) -> None:
        if scores["played"] > run.budget:
            raise RuntimeError(f"{run} played {scores['played']} episodes")
        self.scores[run] = scores
        line = json.dumps([run, scores])
        with self.path.open("a") as file:
            print(line, file=file)
        print(line, file=sys.stderr)
