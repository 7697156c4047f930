"""Makes every run of the contest that is not yet saved, and then writes the report."""
import argparse
from pathlib import Path

import games
import report
import schedule
from runs import Results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="brood_contest")
    parser.add_argument("folder", type=Path, help="for the tables and the plot")
    parser.add_argument("--again", choices=["brood", "all"], help="forget these runs first")
    parser.add_argument("--saved", action="store_true", help="add no repeats to those saved")
    arguments = parser.parse_args()
    results = Results(Path(__file__).with_name("results.jsonl"), arguments.program)
    on_games = Results(Path(__file__).with_name("games.jsonl"), arguments.program)
    if arguments.again:
        for saved in (results, on_games):
            saved.forget(lambda run: arguments.again == "all" or run.method in schedule.BROOD)
    games.write(on_games, arguments.folder)
    for peer in schedule.PEERS:
        schedule.check_sphere(results, peer)
    if not arguments.saved:
        results.of(run for method, budgets in (schedule.BROOD | schedule.PEERS).items()
                   for budget in budgets for arena in schedule.ARENAS
                   for run in schedule.repeats(results, method, arena, budget))
    report.write(results, arguments.folder)


if __name__ == "__main__":
    main()
