// How often several aims are met at once, by their true means. Each command prints a table in
// Markdown.
//
//   brood_balance judging|setting FIRST_SEED RUNS [GAME]    with each game's budget
//   brood_balance auto            FIRST_SEED RUNS           the judging half, with no budget
//   brood_balance growth LEVELS                             one row, for a campaign of so many
//   levels
#include "tests/bed/balance.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <tbb/parallel_for.h>

#include "evolve/output/words/figures.hpp"
#include "support/system/stopwatch.hpp"
#include "tests/bench/bench_main.hpp"

namespace brood::test {
namespace {

struct Trial {
  bool landed = false;
  Status status = Status::unsure;
  double changed = 0;
  double worst_miss = 0;
  double played = 0;
};

Trial trial_of(const BalanceJob& job, const Plan& plan) {
  Trial trial;
  const Member champion = job.run(plan, [&](const EpisodeRecord&) { ++trial.played; }).champion();
  trial.landed = job.lands(champion.genome);
  trial.status = champion.holdout.champion.status(plan.problem.goal);
  trial.changed = static_cast<double>(plan.problem.genes.changed_in(champion.genome).size());
  for (const Constraint& aim : plan.problem.goal.constraints) {
    trial.worst_miss =
        std::max(trial.worst_miss, std::abs(aim.excess(job.mean(champion.genome, aim))));
  }
  return trial;
}

double median_of(const std::vector<Trial>& trials, double Trial::*part) {
  std::vector<double> values;
  values.reserve(trials.size());
  for (const Trial& trial : trials) {
    values.push_back(trial.*part);
  }
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void print_row(const BalanceGame& game, Seed seed, int runs, bool stops_early) {
  const BalanceJob job(game);
  std::vector<Trial> trials(runs);
  tbb::parallel_for(0, runs, [&](int run) {
    Plan plan = job.plan(seed + run, stops_early ? std::nullopt : std::optional(game.budget));
    plan.explain = stops_early ? plan.explain : 0;
    trials[run] = trial_of(job, plan);
  });
  const auto count = [&](const auto& holds) {
    return std::count_if(trials.begin(), trials.end(), holds);
  };
  fmt::print("| {} | {} | {} | {} of {} | {:.3f} | {} |", game.name,
             job.job().plan.problem.goal.constraints.size(),
             grouped(stops_early ? std::llround(median_of(trials, &Trial::played)) : game.budget),
             count(std::mem_fn(&Trial::landed)), runs, median_of(trials, &Trial::worst_miss),
             median_of(trials, &Trial::changed));
  if (stops_early) {
    fmt::print(" {} | {} |", count([](const Trial& one) { return one.status == Status::met; }),
               count([](const Trial& one) {
                 return one.status == (one.landed ? Status::missed : Status::met);
               }));
  }
  fmt::print("\n");
}

void print_growth(int levels) {
  const BalanceGame game = long_campaign(levels);
  const BalanceJob job(game);
  const Stopwatch stopwatch;
  const Genome champion = job.run(job.plan(1, game.budget)).champion().genome;
  const double seconds = stopwatch.seconds();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const std::vector<Constraint>& aims = job.job().plan.problem.goal.constraints;
  fmt::print("| {} | {} | {:.1f} | {} | {} |\n", levels, grouped(game.budget), seconds,
             usage.ru_maxrss / 1024,
             std::count_if(aims.begin(), aims.end(), [&](const Constraint& aim) {
               return aim.band().holds(job.mean(champion, aim));
             }));
}

void run(const Names& words) {
  if (words.at(0) == "growth") {
    return print_growth(std::stoi(words.at(1)));
  }
  const bool stops_early = words[0] == "auto";
  fmt::print(
      "| Game | Aims | {} | All aims land | Worst miss | Genes moved "
      "|{}\n|---|--:|--:|--:|--:|--:|{}\n",
      stops_early ? "Episodes in all" : "Budget",
      stops_early ? " Said to be met | False status |" : "", stops_early ? "--:|--:|" : "");
  for (const BalanceGame& game : words[0] == "setting" ? setting_balances() : judging_balances()) {
    if (words.size() < 4 || words[3] == game.name) {
      print_row(game, std::stoull(words.at(1)), std::stoi(words.at(2)), stops_early);
    }
  }
}

}  // namespace
}  // namespace brood::test

int main(int count, char** words) { return brood::bench_main(brood::test::run, count, words); }
