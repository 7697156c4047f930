"""What the contest found: Markdown tables, and a plot."""
from dataclasses import dataclass
from itertools import product
from math import sqrt
from pathlib import Path
from statistics import mean, variance

import matplotlib.figure
import scipy.stats

import schedule
from markdown import table
from runs import Results, Run
from schedule import ARENAS, BROOD, BUDGETS, FIFTH, PEERS, PILOT_ARENAS, merit

DEFAULT = "Brood `ga`"
LABELS = {("brood-ga", "score"): DEFAULT, ("brood-cmaes", "score"): "Brood `cmaes`",
          ("cmaes", "centre"): "pagmo `cmaes`, centre", ("cmaes", "score"): "pagmo `cmaes`",
          ("sga", "score"): "pagmo `sga`", ("sade", "score"): "pagmo `sade`",
          ("tpe", "score"): "Optuna TPE", ("irace", "score"): "irace",
          ("random", "score"): "random search"}


@dataclass
class Cell:
    """One way of searching, on one arena, at one budget."""
    label: str
    peer: bool
    arena: str
    budget: int
    scores: list[float]
    planned: int  # runs

    @property
    def merit(self) -> float:
        return merit(self.arena, mean(self.scores))

    @property
    def squared_error(self) -> float:
        return variance(self.scores) / len(self.scores)


def cells_of(results: Results) -> list[Cell]:
    cells = []
    for (method, answer), label in LABELS.items():
        for budget, arena in product((PEERS | BROOD)[method], ARENAS):
            runs = schedule.repeats(results, method, arena, budget)
            scores = [ended[answer] for ended in results.saved(runs)]
            if len(scores) < 2:
                raise SystemExit(f"{label} has fewer than two runs of {budget:,} on {arena}")
            cells.append(Cell(label, method in PEERS, arena, budget, scores, len(runs)))
    return cells


def lead(ours: Cell, theirs: Cell, comparisons: int) -> tuple[float, float]:
    """With the half width of Welch's interval, widened so that all hold together at 95%."""
    errors = ours.squared_error + theirs.squared_error
    if errors == 0:
        return ours.merit - theirs.merit, 0
    freedom = errors ** 2 / sum(cell.squared_error ** 2 / (len(cell.scores) - 1)
                                for cell in (ours, theirs))
    width = scipy.stats.t.ppf(1 - 0.025 / comparisons, freedom) * sqrt(errors)
    return ours.merit - theirs.merit, float(width)


def number(arena: str, value: float) -> str:
    return f"{value:,.0f}" if arena in ("floater", "marauder") else f"{value:.1f}"


def default_at(cells: list[Cell], arena: str, budget: int) -> Cell:
    return next(c for c in cells if (c.label, c.arena, c.budget) == (DEFAULT, arena, budget))


def fifth_table(cells: list[Cell]) -> str:
    def row(arena: str) -> list[str]:
        ours = default_at(cells, arena, FIFTH)
        best = max((c for c in cells if c.peer and (c.arena, c.budget) == (arena, BUDGETS[-1])),
                   key=lambda cell: cell.merit)
        gap, width = lead(ours, best, len(ARENAS))
        enough = [budget for budget in BROOD["brood-ga"]
                  if default_at(cells, arena, budget).merit >= best.merit]
        return [f"`{arena}`", best.label, number(arena, mean(best.scores)),
                number(arena, mean(ours.scores)), f"{number(arena, gap)} ± {number(arena, width)}",
                f"{enough[0]:,}" if enough else "none"]

    return table(["Arena", f"Best peer at {BUDGETS[-1]:,}", "Its score", f"Brood at {FIFTH:,}",
                  "Brood's lead", "Least budget that reaches it"], map(row, ARENAS), 2)


def equal_budget_text(cells: list[Cell]) -> str:
    peers = [cell for cell in cells if cell.peer]
    leads = [lead(default_at(cells, c.arena, c.budget), c, len(peers)) for c in peers]
    ahead = sum(gap > width for gap, width in leads)
    behind = sum(gap < -width for gap, width in leads)
    text = (f"Of {len(peers)} comparisons with a peer at an equal budget, Brood's default is ahead"
            f" beyond the interval in {ahead},\nand behind beyond it in {behind}.")
    losses = [[f"`{c.arena}`", c.label, f"{c.budget:,}",
               f"{number(c.arena, gap)} ± {number(c.arena, width)}"]
              for c, (gap, width) in zip(peers, leads) if gap < 0]
    if not losses:
        return text + " Its mean is the better one in all.\n"
    return (text + " Its mean is the worse one in these:\n\n"
            + table(["Arena", "Peer", "Budget", "Brood's lead"], losses, 2))


def scores_table(cells: list[Cell]) -> str:
    def shown(cell: Cell) -> str:
        text = (f"{number(cell.arena, mean(cell.scores))} ± "
                f"{number(cell.arena, sqrt(cell.squared_error))}")
        text += f" ({len(cell.scores)})" if len(cell.scores) < cell.planned else ""
        rivals = [c.merit for c in cells if (c.arena, c.budget) == (cell.arena, cell.budget)]
        return f"**{text}**" if len(rivals) > 1 and cell.merit == max(rivals) else text

    rows = sorted(dict.fromkeys((c.budget, c.label) for c in cells), key=lambda row: row[0])
    return table(["Budget", "Search", *(f"`{arena}`" for arena in ARENAS)],
                 ([f"{budget:,}", label,
                   *(shown(c) for c in cells if (c.budget, c.label) == (budget, label))]
                  for budget, label in rows), 2)


def settings_table(results: Results) -> str:
    def setting(peer: str, budget: int) -> str:
        if budget not in PEERS[peer]:
            return ""
        episodes, seeds = schedule.best_setting(results, peer, budget)
        played = [scores["played"] for arena in ARENAS
                  for scores in results.saved(schedule.repeats(results, peer, arena, budget))]
        return f"{episodes} {seeds}; {mean(played):,.0f}"

    return table(["Peer", "Left on the sphere", *(f"At {budget:,}" for budget in BUDGETS)],
                 ([LABELS[peer, "score"],
                   f"{results.of([schedule.sphere_run(peer)])[0]['score']:.1g}",
                   *(setting(peer, budget) for budget in BUDGETS)] for peer in PEERS))


def pilot_table(results: Results, cells: list[Cell]) -> str:
    """The best single run of the pilot, which a setting of its own for each arena might match."""
    def row(arena: str) -> list[str]:
        def best_of(run: Run) -> float:
            return max(merit(arena, score) for answer, score in results.scores[run].items()
                       if answer != "played")

        run = max((run for run in results.scores if run.seed >= schedule.PILOT_SEED
                   and (run.course, run.budget) == (arena, BUDGETS[-1])), key=best_of)
        return [f"`{arena}`", "{}, {} {}".format(LABELS[run.method, "score"], *run.setting),
                number(arena, merit(arena, best_of(run))),
                *(number(arena, mean(default_at(cells, arena, budget).scores))
                  for budget in (FIFTH, BUDGETS[-1]))]

    return table(["Arena", f"Best run of the pilot at {BUDGETS[-1]:,}", "Its score",
                  f"Brood at {FIFTH:,}", f"at {BUDGETS[-1]:,}"], map(row, PILOT_ARENAS), 2)


def plot(cells: list[Cell], path: Path) -> None:
    figure = matplotlib.figure.Figure(figsize=(11, 7), layout="constrained")
    colours = ["#d55e00", "#e69f00", "#0072b2", "#56b4e9", "#009e73", "#cc79a7", "#000000",
               "#7a4fb0", "#888888"]
    for axes, arena in zip(figure.subplots(2, 3).flat, ARENAS):
        for label, colour, marker in zip(LABELS.values(), colours, "os^vD<>Px"):
            own = [cell for cell in cells if (cell.label, cell.arena) == (label, arena)]
            axes.errorbar([cell.budget for cell in own], [mean(cell.scores) for cell in own],
                          [sqrt(cell.squared_error) for cell in own], label=label.replace("`", ""),
                          color=colour, marker=marker, markersize=5,
                          linewidth=2.5 if label == DEFAULT else 1, zorder=2 + (label == DEFAULT))
        axes.set_xscale("log")
        axes.set_xticks(BUDGETS, [f"{budget:,}" for budget in BUDGETS])
        axes.set_title(arena + (" (less is better)" if arena in schedule.MINIMIZED else ""))
        axes.grid(alpha=0.3)
        if arena in schedule.MINIMIZED:
            axes.invert_yaxis()
    figure.supxlabel("episodes")
    figure.supylabel("held-out score")
    figure.get_layout_engine().set(rect=(0, 0, 1, 0.92))
    figure.legend(*axes.get_legend_handles_labels(), loc="upper center", ncols=5, frameon=False)
    figure.savefig(path, dpi=90)


def write(results: Results, folder: Path) -> None:
    cells = cells_of(results)
    for name, text in {"fifth": fifth_table(cells), "equal": equal_budget_text(cells),
                       "scores": scores_table(cells), "settings": settings_table(results),
                       "pilot": pilot_table(results, cells)}.items():
        (folder / f"{name}.md").write_text(text)
    plot(cells, folder / "contest.png")
