"""Who plays what: the check on a sphere, the pilot for each peer's setting, and the repeats."""
from statistics import mean

from runs import Results, Run, Setting

ARENAS = ("dungeon", "maze", "floater", "marauder", "squad", "forage")
PILOT_ARENAS = ARENAS[:3]  # those on which Brood's defaults were set, too
MINIMIZED = ("maze",)
BUDGETS = (2_000, 20_000, 200_000)
FIFTH = 40_000

# Its cap on trials leaves TPE no use for a larger budget.
PEERS = {"cmaes": BUDGETS, "sga": BUDGETS, "sade": BUDGETS, "tpe": BUDGETS[:2],
         "irace": BUDGETS[:1], "random": BUDGETS}
BROOD = {"brood-ga": (2_000, 20_000, FIFTH, 200_000), "brood-cmaes": BUDGETS[:2]}

SOLVED = 0.01  # on the sphere, where the baseline scores 0.38
PILOT_SEED = 100  # the repeats take the seeds from 1


def merit(arena: str, score: float) -> float:
    return -score if arena in MINIMIZED else score


def sphere_run(peer: str) -> Run:
    return Run(peer, "sphere", min(PEERS[peer][-1], 20_000), 1, Setting(1, "fresh"))


def check_sphere(results: Results, peer: str) -> None:
    score = results.of([sphere_run(peer)])[0]["score"]
    if score > SOLVED:
        raise RuntimeError(f"{peer} leaves {score} on the sphere, so its harness is at fault")


def settings_to_try(results: Results, peer: str, budget: int) -> list[Setting]:
    """More episodes in all never call for fewer in an evaluation."""
    place = BUDGETS.index(budget)
    least = best_setting(results, peer, BUDGETS[place - 1]).episodes if place > 0 else 1
    if peer == "irace":  # it refuses a budget of under 1,000 evaluations or so
        return [Setting(1, "fixed"), Setting(1, "fresh")]
    return [Setting(episodes, seeds) for episodes in (1, 8, 32) if episodes >= least
            for seeds in ("fixed", "fresh")]


def best_setting(results: Results, peer: str, budget: int) -> Setting:
    """Each arena of the pilot puts the settings on a scale from 0 to 1, and the best sum wins."""
    settings = settings_to_try(results, peer, budget)
    cheap = budget == BUDGETS[0] and peer not in ("tpe", "irace")
    seeds = range(PILOT_SEED, PILOT_SEED + (3 if cheap else 1))
    runs = {(arena, setting): [Run(peer, arena, budget, seed, setting) for seed in seeds]
            for arena in PILOT_ARENAS for setting in settings}
    results.of(run for group in runs.values() for run in group)

    def worth(arena: str, setting: Setting) -> float:
        ended = results.of(runs[arena, setting])
        return max(mean(merit(arena, scores[answer]) for scores in ended)
                   for answer in ("score", "centre") if answer in ended[0])

    def standing(arena: str, setting: Setting) -> float:
        worths = [worth(arena, other) for other in settings]
        return (worth(arena, setting) - min(worths)) / (max(worths) - min(worths) or 1)

    return max(settings, key=lambda setting: sum(standing(a, setting) for a in PILOT_ARENAS))


def repeats(results: Results, method: str, arena: str, budget: int) -> list[Run]:
    setting = best_setting(results, method, budget) if method in PEERS else Setting()
    # In squad a run may end on a lower hill, and the share that does is wanted.
    count = 5 if budget == BUDGETS[-1] and (method, arena) != ("brood-ga", "squad") else 10
    return [Run(method, arena, budget, seed, setting) for seed in range(1, count + 1)]
