"""Sets Brood's search for targets beside its peers and an oracle, in the test bed's judging half.

Brood's own runs are made each time. A peer's are kept in targets.jsonl, and made only if missing.
"""
import argparse
import json
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Iterable, NamedTuple, Optional

import remote_peers
from markdown import table

FIRST_SEED = 5000
BROOD_RUNS = 60
BROOD_BUDGETS = (250, 350, 500, 700, 1_000, 1_400, 2_000, 2_800, 4_000, 5_600, 8_000, 32_000)
PEER_BUDGETS = (2_000, 8_000, 32_000)
SAVED = Path(__file__).with_name("targets.jsonl")

Counts = dict[str, float]


class Peer(NamedTuple):
    title: str
    runs: int
    evaluations: tuple[int, ...]  # among which it divides a budget; the best is reported


PEERS = {"release": Peer("Brood 1.0.0", 20, (0,)), "tpe": Peer("Optuna, TPE", 10, (30, 100)),
         "gp": Peer("Optuna, GP", 5, (40,)), "irace": Peer("irace", 5, (400,))}


def output_of(*command: Any) -> Any:
    return json.loads(subprocess.run([str(word) for word in command], capture_output=True,
                                     check=True).stdout)


def total(parts: Iterable[Counts]) -> Counts:
    parts = list(parts)
    return {key: sum(part[key] for part in parts) for key in parts[0]}


def run_release(program: Path, release: Path, game: Any, budget: int, seed: int) -> Counts:
    with tempfile.TemporaryDirectory() as work:
        job = Path(work, "job.toml")
        job.write_text(f"game.command = {json.dumps([str(program), 'lines', game['name']])}\n"
                       f"budget = {budget}\nseed = {seed}\nholdout = 2\nexplain = 0\n"
                       + game["config"])
        result = output_of(release, "evolve", job, "--out", Path(work, "run"), "--json",
                           "--threads", 1)
    return dict(output_of(program, "judge", game["name"], json.dumps(result["traits"])))


def run_cell(program: Path, release: Optional[Path], cell: tuple[str, Any, int, int]) -> Counts:
    """All the runs of one peer in one game, with one budget for each aim."""
    peer, game, budget, evaluations = cell
    budget *= game["aims"]
    seeds = range(FIRST_SEED, FIRST_SEED + PEERS[peer].runs)
    if peer == "release":
        if release is None:
            raise SystemExit("give --release, the brood program of release 1.0.0")
        return total(run_release(program, release, game, budget, seed) for seed in seeds)

    def run(seed: int) -> Counts:
        course = remote_peers.Course(program, game["name"], seed)
        # irace refuses to start with too few experiments for its parameters.
        count = max(evaluations, 20 * len(course.axes)) if peer == "irace" else evaluations
        return dict(getattr(remote_peers, peer)(course, budget, budget // count, True, seed))

    return total(map(run, seeds))


def peer_results(program: Path, release: Optional[Path], games: Any) -> dict[Any, Counts]:
    lines = SAVED.read_text().splitlines() if SAVED.exists() else []
    saved = {tuple(key): counts for key, counts in map(json.loads, lines)}
    cells = [(name, game, budget, evaluations) for name, peer in PEERS.items() for game in games
             for budget in PEER_BUDGETS for evaluations in peer.evaluations
             if (name, game["name"], budget, evaluations) not in saved]
    with ProcessPoolExecutor() as pool:
        for (name, game, budget, evaluations), counts in zip(
                cells, pool.map(partial(run_cell, program, release), cells)):
            key = (name, game["name"], budget, evaluations)
            saved[key] = counts
            with SAVED.open("a") as file:
                print(json.dumps([key, counts]), file=file)
    return saved


def share(counts: Counts, key: str = "landed", of: str = "runs") -> str:
    return f"{counts[key] / counts[of]:.0%}" if counts[of] else "-"


def needed(by_budget: dict[int, Counts]) -> str:
    """The least budget at which nine runs in ten land."""
    enough = [budget for budget, counts in by_budget.items()
              if counts["landed"] >= 0.9 * counts["runs"]]
    return f"{min(enough):,}" if enough else f"over {max(by_budget):,}"


def method_row(title: str, by_budget: dict[int, Counts]) -> list[str]:
    usual = by_budget[2_000]
    return [title, f"{usual['runs']:.0f}",
            *(share(by_budget[budget]) if budget in by_budget else "-"
              for budget in (500, *PEER_BUDGETS)),
            needed(by_budget), f"{usual['moved'] / usual['runs']:.1f}"]


def write_tables(program: Path, release: Optional[Path], folder: Path) -> None:
    games = output_of(program, "games")
    peers = peer_results(program, release, games)
    own = {game["name"]: {budget: output_of(program, "brood", game["name"], FIRST_SEED,
                                            BROOD_RUNS, budget) for budget in (0, *BROOD_BUDGETS)}
           for game in games}
    pooled = {budget: total(runs[budget] for runs in own.values())
              for budget in (0, *BROOD_BUDGETS)}

    def best_of(name: str, budget: int) -> Counts:
        return max((total(peers[name, game["name"], budget, evaluations] for game in games)
                    for evaluations in PEERS[name].evaluations), key=lambda sums: sums["landed"])

    def fixed(by_budget: dict[int, Counts]) -> dict[int, Counts]:
        return {budget: by_budget[budget] for budget in BROOD_BUDGETS}

    tables = {
        "target-methods": table(
            ["Method", "Runs", "Landed at 500", "2,000", "8,000", "32,000", "For 9 in 10",
             "Genes moved"],
            [method_row("Brood", fixed(pooled)),
             *(method_row(peer.title, {budget: best_of(name, budget) for budget in PEER_BUDGETS})
               for name, peer in PEERS.items())]),
        "target-games": table(
            ["Game", "Its difficulty", "Landed at 500", "2,000", "For 9 in 10", "The oracle",
             "With `auto`", "Its episodes in all"],
            ([game["name"], game["difficulty"], share(runs[500]), share(runs[2_000]),
              needed(fixed(runs)), f"{round(game['oracle'], -1):,.0f}", share(runs[0]),
              f"{round(runs[0]['median_played'], -2):,}"]
             for game, runs in zip(games, own.values())), labels=2),
        "target-claims": table(
            ["Budget", "Shown to be met", "False status", "False safe", 'False "matters"',
             "An idle gene moved", "Alternatives in their interval", "and that land"],
            ([f"{budget:,}" if budget else "`auto`",
              *(f"{pooled[budget][key] / pooled[budget]['runs']:.1%}"
                for key in ("met", "false_status", "false_safe", "false_matters", "moved_idle")),
              share(pooled[budget], "alternatives_covered", "alternatives"),
              share(pooled[budget], "alternatives_landed", "alternatives")]
             for budget in (500, 2_000, 8_000, 0))),
        "target-decisions": table(
            ["Genes", "The target is", "Milliseconds near 10,000 episodes", "Near 100,000"],
            ([str(row["genes"]), "met" if row["reachable"] else "out of reach",
              f"{row['10000']:.1f}", f"{row['100000']:.1f}"]
             for row in output_of(program, "decide")), labels=2)}
    for name, text in tables.items():
        (folder / f"{name}.md").write_text(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="brood_targets")
    parser.add_argument("folder", type=Path, help="for the tables")
    parser.add_argument("--release", type=Path, help="the brood program of release 1.0.0")
    arguments = parser.parse_args()
    write_tables(arguments.program.resolve(), arguments.release, arguments.folder)
