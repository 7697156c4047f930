#include "tests/bed/balance.hpp"

#include "evolve/project/job/config.hpp"
#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "support/document/toml.hpp"

namespace brood::test {
namespace {

double odds_of(const Mechanic& mechanic) {
  if (const auto* const duel = std::get_if<Duel>(&mechanic)) {
    return duel->mean(0);
  }
  const auto* const tug = std::get_if<TugOfWar>(&mechanic);
  return tug != nullptr ? tug->odds() : std::get<double>(mechanic);
}

}  // namespace

BalanceJob::BalanceJob(BalanceGame game)
    : game_(std::move(game)),
      job_(read_job(parse_toml(game_.config +
                                   "\n[game]\nprotocol = 'in-process'\nmetrics = ['turns', 'left']",
                               game_.name),
                    {})) {
  for (const Gene* gene : job_.genes().all()) {
    genes_[joined(gene->request_path(), '.')].push_back(gene);
  }
}

Plan BalanceJob::plan(Seed seed, std::optional<std::int64_t> budget) const {
  Plan plan = job_.plan;
  plan.problem.seed = seed;
  plan.budget = budget.value_or(usual_budget);
  plan.stops_early = !budget;
  return plan;
}

Mechanic BalanceJob::mechanic_for(const Genome& genome, const Setup& setup) const {
  const auto gene = [&](std::string_view pattern) {
    std::string name(pattern);
    if (name[0] == '{') {
      name.replace(0, 3, job_.backend->sides.at(setup.sides.at(name[1] - '0')));
    }
    const std::vector<const Gene*>& family = genes_.at(name);
    const Gene& own = *family.at(family.size() > 1 ? setup.level : 0);
    return own.in_unit(genome[own.offset]);
  };
  return game_.mechanic({gene, setup});
}

// Any change of a gene changes every draw, as it does in most real games.
RunResult BalanceJob::run(const Plan& plan,
                          const std::function<void(const EpisodeRecord&)>& watch) const {
  SimulatedPool pool(1, [&](EpisodeRecord& episode) {
    const Scenario& scenario = episode.scenario;
    Dice dice(scenario.seed, episode.id);
    episode.metrics.assign(3, 0);
    const Mechanic mechanic =
        mechanic_for(*episode.genome, {scenario.level, scenario.player, scenario.sides});
    if (const auto* const duel = std::get_if<Duel>(&mechanic)) {
      duel->play(dice, episode.metrics);
    } else if (const auto* const tug = std::get_if<TugOfWar>(&mechanic)) {
      tug->play(dice, episode.metrics);
    } else {
      episode.metrics[0] = dice.chance(std::get<double>(mechanic)) ? 1 : 0;
    }
    if (watch) {
      watch(episode);
    }
    return 1.0;
  });
  return evolve(plan, pool);
}

double BalanceJob::mean(const Genome& genome, const Constraint& aim) const {
  RunningStats means;
  const Scenarios scenarios = job_.plan.holdout_scenarios();
  for (const Setup& setup : scenarios.setups()) {
    if (const int sign = aim.scope.sign_in(setup); sign != 0) {
      const double odds = odds_of(mechanic_for(genome, setup));
      means.add(sign > 0 ? odds : 1 - odds);
    }
  }
  return means.mean();
}

bool BalanceJob::lands(const Genome& genome) const {
  const std::vector<Constraint>& aims = job_.plan.problem.goal.constraints;
  return std::all_of(aims.begin(), aims.end(),
                     [&](const Constraint& aim) { return aim.band().holds(mean(genome, aim)); });
}

}  // namespace brood::test
