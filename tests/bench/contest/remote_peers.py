"""Optuna's samplers and irace, each playing through a benchmark's `serve` command.

All are told which axes are choices, and which depend on a choice, and all try the baseline first.
"""
import json
import subprocess
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Optional, Sequence

MOST_TPE_TRIALS = 625

Scores = dict[str, float]


@dataclass
class Axis:
    values: int
    ordered: bool
    baseline: int
    needs: Optional[int]
    needed: int

    def active(self, parts: Sequence[int]) -> bool:
        return self.needs is None or parts[self.needs] == self.needed


def start(command: Sequence[str]) -> tuple[IO[str], IO[str]]:
    """The input and the output of a program that ends when its input does."""
    child = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    assert child.stdin and child.stdout
    return child.stdin, child.stdout


class Course:
    def __init__(self, program: Path, name: str, seed: int) -> None:
        self.requests, self.replies = start([str(program), "serve", name, str(seed)])
        self.axes = [Axis(**axis) for axis in json.loads(self.replies.readline())]

    def play(self, first: int, episodes: int, parts: Sequence[int]) -> str:
        point = [(part + 0.5) / axis.values for part, axis in zip(parts, self.axes)]
        print(first, episodes, *point, file=self.requests)
        return self.replies.readline()

    def judge(self, parts: Sequence[int]) -> Scores:
        return dict(json.loads(self.play(0, 0, parts)))


def by_optuna(course: Course, sampler: Any, trials: int, episodes: int, fresh: bool) -> Scores:
    import optuna
    optuna.logging.set_verbosity(optuna.logging.ERROR)

    def loss(trial: optuna.Trial) -> float:
        parts: list[int] = []
        for number, axis in enumerate(course.axes):
            if not axis.active(parts):
                parts.append(axis.baseline)
            elif axis.ordered:
                parts.append(round(trial.suggest_float(str(number), -0.499, axis.values - 0.501)))
            else:
                parts.append(trial.suggest_categorical(str(number), range(axis.values)))
        return float(course.play(trial.number * episodes if fresh else 0, episodes, parts))

    study = optuna.create_study(sampler=sampler)
    baseline = {str(number): axis.baseline for number, axis in enumerate(course.axes)}
    study.enqueue_trial(baseline)
    study.optimize(loss, n_trials=trials)
    return course.judge([round(part) for part in (baseline | study.best_params).values()])


def tpe(course: Course, budget: int, episodes: int, fresh: bool, seed: int) -> Scores:
    import optuna
    import scipy.special
    # Optuna 3.1 works these out in pure Python, which takes most of its time.
    for name in ("ndtr", "log_ndtr", "ndtri_exp"):
        setattr(optuna.samplers._tpe._truncnorm, "_" + name, getattr(scipy.special, name))
    warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
    sampler = optuna.samplers.TPESampler(seed=seed, multivariate=True, group=True)
    return by_optuna(course, sampler, min(budget // episodes, MOST_TPE_TRIALS), episodes, fresh)


def gp(course: Course, budget: int, episodes: int, fresh: bool, seed: int) -> Scores:
    import optuna
    warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
    sampler = optuna.samplers.GPSampler(seed=seed)
    return by_optuna(course, sampler, budget // episodes, episodes, fresh)


def irace_parameter(number: int, axis: Axis) -> str:
    choices = ",".join(map(str, range(axis.values)))
    domain = f"i (0,{axis.values - 1})" if axis.ordered else f"c ({choices})"
    condition = "" if axis.needs is None else f' | x{axis.needs} == "{axis.needed}"'
    return f'x{number} "" {domain}{condition}'


def irace(course: Course, budget: int, episodes: int, fresh: bool, seed: int) -> Scores:
    """An instance is a block of episodes. With fixed seeds there are only 32 episodes' worth."""
    axes = course.axes
    baseline = [axis.baseline for axis in axes]
    replies, requests = start([
        "Rscript", str(Path(__file__).with_name("irace.R")),
        "\n".join(irace_parameter(number, axis) for number, axis in enumerate(axes)),
        " ".join(f"x{number}" for number in range(len(axes))) + "\n"
        + " ".join(str(axis.baseline) if axis.active(baseline) else "NA" for axis in axes),
        str(budget // episodes), str((budget if fresh else 32) // episodes), str(seed)])
    for word, *numbers in filter(None, map(str.split, requests)):
        if word in ("play", "answer"):
            parts = [usual if part == "NA" else int(part)
                     for part, usual in zip(numbers[1:], baseline)]
            if word == "answer":
                return course.judge(parts)
            replies.write(course.play(int(numbers[0]) * episodes, episodes, parts))
    raise RuntimeError("irace gave no answer")
