"""The contest on the test bed's judging half. Each peer has its best setting for each game."""
import json
import subprocess
from pathlib import Path
from statistics import mean
from typing import NamedTuple, Optional

from markdown import table
from report import DEFAULT, LABELS, Cell, lead
from runs import Results, Run, Setting
from schedule import BUDGETS, FIFTH, PILOT_SEED

PEERS = ("cmaes", "sga", "sade", "tpe", "random")
BROOD_RUNS = {2_000: 40, 20_000: 40, FIFTH: 40, 200_000: 10}
TPE_TRIALS = (300, 75)


class Game(NamedTuple):
    name: str
    difficulty: str
    baseline: float
    lower_hill: Optional[float]  # the top of the second highest, if it has several


class Contest:
    def __init__(self, results: Results) -> None:
        self.results = results
        self.games = [Game(**game) for game in
                      json.loads(subprocess.check_output([results.program, "games"]))]
        self.ours = {
            (game, budget): self.cell("brood-ga", game, budget, Setting(), range(1, runs + 1))
            for game in self.games for budget, runs in BROOD_RUNS.items()}
        self.theirs: dict[tuple[Game, int], list[Cell]] = {key: [] for key in self.ours}
        for game in self.games:
            for peer in PEERS:
                self.enter(peer, game)

    def cell(self, method: str, game: Game, budget: int, setting: Setting, seeds: range) -> Cell:
        """pagmo's CMA-ES is judged by its centre."""
        answer = "centre" if method == "cmaes" else "score"
        ended = self.results.of(Run(method, game.name, budget, seed, setting) for seed in seeds)
        return Cell(LABELS[method, answer], method in PEERS, game.name, budget,
                    [scores[answer] for scores in ended], len(seeds))

    def enter(self, peer: str, game: Game) -> None:
        """A pilot picks its setting. More episodes in all never call for fewer in an evaluation."""
        least = 1
        for budget in BUDGETS:
            if peer == "tpe":
                settings = [Setting(budget // trials, "fresh") for trials in TPE_TRIALS]
            else:
                least = max(least, 8 if budget == BUDGETS[-1] else 1)
                settings = [Setting(episodes, seeds) for episodes in (1, 8, 32, 128)
                            for seeds in ("fixed", "fresh") if least <= episodes <= budget // 60]
            cheap = budget == BUDGETS[0] and peer != "tpe"
            pilot = range(PILOT_SEED, PILOT_SEED + (4 if cheap else 2))
            best = max(settings, key=lambda one: self.cell(peer, game, budget, one, pilot).merit)
            least = best.episodes
            repeats = range(1, 7 if peer == "tpe" else 11)
            self.theirs[game, budget].append(self.cell(peer, game, budget, best, repeats))

    def best_peer(self, game: Game, budget: int) -> Cell:
        return max(self.theirs[game, budget], key=lambda cell: cell.merit)

    def percent(self, game: Game, score: float) -> float:
        """Of the gain of the best peer with the largest budget."""
        most = self.best_peer(game, BUDGETS[-1]).merit
        return 100 * (score - game.baseline) / (most - game.baseline)

    def scores_table(self) -> str:
        def row(game: Game) -> list[str]:
            cells = [f"{game.name}: {game.difficulty}"]
            for budget in BUDGETS:
                ours = self.ours[game, budget].scores
                cells += [f"{self.percent(game, mean(ours)):.0f} "
                          f"({self.percent(game, sorted(ours)[len(ours) // 10]):.0f})",
                          f"{self.percent(game, self.best_peer(game, budget).merit):.0f}"]
            return cells + [self.best_peer(game, BUDGETS[-1]).label.removesuffix(", centre")]

        head = [text for budget in BUDGETS for text in (f"Brood at {budget:,}", "Best peer")]
        return table(["Game", *head, "which is"], map(row, self.games))

    def summary(self) -> str:
        pairs = [(game, cell) for (game, _), cells in self.theirs.items() for cell in cells]
        leads = [lead(self.ours[game, cell.budget], cell, len(pairs)) for game, cell in pairs]
        behind = [[game.name, cell.label, f"{cell.budget:,}",
                   f"{self.percent(game, game.baseline + gap):.1f} ± "
                   f"{self.percent(game, game.baseline + width):.1f}"]
                  for (game, cell), (gap, width) in zip(pairs, leads) if gap < -width]
        near = sum(self.percent(game, self.ours[game, BUDGETS[1]].merit) >= 95
                   for game in self.games)
        ahead = sum(gap > width for gap, width in leads)
        text = (f"With {BUDGETS[1]:,} episodes, {DEFAULT} has 95% of the best peer's gain with "
                f"{BUDGETS[-1]:,} in {near} games of {len(self.games)}.\nOf {len(pairs)} "
                "comparisons with a peer at an equal budget, it is ahead beyond the interval in "
                f"{ahead}, and behind beyond it in {len(behind)}")
        if not behind:
            return text + ".\n"
        return text + ":\n\n" + table(["Game", "Peer", "Budget", "Brood's lead"], behind, 2)

    def hills_table(self) -> str:
        def found(lower_hill: float, cell: Cell) -> float:
            return mean(score > lower_hill for score in cell.scores)

        def row(game: Game, lower_hill: float) -> list[str]:
            best = max(found(lower_hill, cell) for cell in self.theirs[game, BUDGETS[-1]])
            return [game.name, *(f"{found(lower_hill, self.ours[game, budget]):.0%}"
                                 for budget in BROOD_RUNS), f"{best:.0%}"]

        return table(["Game", *(f"At {budget:,}" for budget in BROOD_RUNS),
                      f"The best peer at {BUDGETS[-1]:,}"],
                     (row(game, game.lower_hill) for game in self.games
                      if game.lower_hill is not None))


def write(results: Results, folder: Path) -> None:
    contest = Contest(results)
    for name, text in {"games": contest.scores_table(), "games-summary": contest.summary(),
                       "hills": contest.hills_table()}.items():
        (folder / f"{name}.md").write_text(text)
