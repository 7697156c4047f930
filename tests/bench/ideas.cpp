// Whether thinking pays in the arenas. Each command prints one of the tables of docs/arenas.md.
//
//   brood_ideas ideas  ROOT SEED SEEDS [ARENA [PERCENT]]   champions with and without each idea
//   brood_ideas minds  ROOT SEED SEEDS [ARENA [PERCENT]]   with every costly trait pinned
//   brood_ideas maps   ROOT SEED SEEDS                     marauders' weights, bred on one level
//   brood_ideas abroad ROOT                                stored champions on other levels
//
// ROOT is the checkout. A run has PERCENT of its ready job's budget.
#include "tests/bed/ideas.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <filesystem>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "evolve/tuner/statistics/running_stats.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/bench/bench_main.hpp"

namespace brood::test {
namespace {

constexpr std::int64_t measured = 6000;  // episodes of each personality
constexpr double least_share = 0.05;     // of the champion's lead, that an idea must gain

Job job_of(const std::string& root, std::string_view arena, std::vector<Override> overrides = {}) {
  overrides.push_back(Override::parse("holdout=2"));
  overrides.push_back(Override::parse("explain=0"));
  return load_job(fmt::format("{}/configs/{}.toml", root, arena), overrides);
}

/// A metric in each episode, on seeds that no search has had.
std::vector<double> values_of(const Job& job, const Genome& genome, std::size_t metric) {
  const PreparedLevels levels(*job.backend);
  const Scenarios scenarios(0, Scenarios::Use::holdout, job.plan.problem.levels);
  std::vector<double> values(measured);
  tbb::parallel_for(std::int64_t{0}, measured, [&](std::int64_t number) {
    values[number] = levels.measure(genome, scenarios.at(number))[metric];
  });
  return values;
}

/// Those of the goal's metric. More is better.
std::vector<double> fitness_of(const Job& job, const Genome& genome) {
  const Objective& objective = job.plan.problem.goal.objectives.at(0);
  std::vector<double> values = values_of(job, genome, objective.terms.at(0).metric);
  for (double& value : values) {
    value = objective.fitness(value);
  }
  return values;
}

RunningStats gain_of(const std::vector<double>& one, const std::vector<double>& other) {
  RunningStats gain;
  for (std::size_t episode = 0; episode < one.size(); ++episode) {
    gain.add(one[episode] - other[episode]);
  }
  return gain;
}

double mean_of(const std::vector<double>& values) {
  return gain_of(values, std::vector<double>(values.size())).mean();
}

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

std::string score_text(const Job& job, double fitness) {
  return rounded_text(job.plan.problem.goal.objectives[0].fitness(fitness));
}

/// The champion of a search that may not use what is `withheld`.
Genome bred(const Job& job, Plan plan, const Withheld& withheld = {}) {
  withheld.pin_in(plan.problem.genes);
  const PreparedLevels levels(*job.backend);
  const std::unique_ptr<WorkerPool> pool = tbb_pool(
      [&](EpisodeRecord& episode) {
        episode.metrics =
            levels.measure(withheld.from(job.genes(), *episode.genome), episode.scenario);
      },
      available_threads());
  return withheld.from(job.genes(), evolve(plan, *pool).champion().bred());
}

struct Contest {
  std::string root;
  Seed first = 1;
  int seeds = 1;
  std::string arena = {};  // by default all
  std::int64_t percent = 100;

  [[nodiscard]] Plan plan_of(const Job& job, int run) const {
    Plan plan = job.plan;
    plan.problem.seed = first + run;
    plan.budget = plan.budget * percent / 100;
    return plan;
  }
};

/// The best of the ways to do without an idea.
std::vector<double> fitness_without(const Idea& idea, const Job& job,
                                    const std::function<Genome(const Withheld&)>& genome_for) {
  std::vector<double> best;
  for (const Withheld& way : idea.without) {
    std::vector<double> own = fitness_of(job, genome_for(way));
    best = best.empty() || mean_of(own) > mean_of(best) ? own : best;
  }
  return best;
}

void print_ideas_of(const Contest& contest, const Arena& arena) {
  const Job job = job_of(contest.root, arena.name);
  const double baseline = mean_of(fitness_of(job, job.genes().baseline()));
  const Genome stored = ready_champion(arena);
  const std::vector<double> of_stored = fitness_of(job, stored);
  std::vector<std::vector<double>> champions;
  champions.reserve(contest.seeds);
  for (int run = 0; run < contest.seeds; ++run) {
    champions.push_back(fitness_of(job, bred(job, contest.plan_of(job, run))));
  }
  for (const Idea& idea : ideas_of(arena)) {
    std::array<std::vector<double>, 3> figures;  // with, without, and the share
    int shown = 0;
    for (int run = 0; run < contest.seeds; ++run) {
      const std::vector<double> without = fitness_without(idea, job, [&](const Withheld& way) {
        return bred(job, contest.plan_of(job, run), way);
      });
      const RunningStats gain = gain_of(champions[run], without);
      figures[0].push_back(mean_of(champions[run]));
      figures[1].push_back(mean_of(without));
      figures[2].push_back(gain.mean() / (figures[0].back() - baseline));
      const bool is_clear = gain.mean() > 1.96 * std::sqrt(gain.variance() / gain.count);
      shown += is_clear && figures[2].back() >= least_share ? 1 : 0;
    }
    const RunningStats cost =
        gain_of(of_stored, fitness_without(idea, job, [&](const Withheld& way) {
                  return way.from(job.genes(), stored);
                }));
    fmt::print("| `{}` | {} | {} | {} | {} | {:.0f}% | {} of {} | {} ± {} |\n", arena.name,
               idea.name, score_text(job, baseline), score_text(job, median_of(figures[0])),
               score_text(job, median_of(figures[1])), 100 * median_of(figures[2]), shown,
               contest.seeds, rounded_text(cost.mean()),
               rounded_text(1.96 * std::sqrt(cost.variance() / cost.count)));
    std::fflush(stdout);
  }
}

void print_mind_of(const Contest& contest, const Arena& arena) {
  if (arena.name != "dungeon" && arena.name != "marauder" && arena.name != "squad") {
    return;
  }
  const Job job = job_of(contest.root, arena.name);
  const double baseline = mean_of(fitness_of(job, job.genes().baseline()));
  std::array<std::vector<double>, 3> figures;  // all traits, the mind, and its share
  for (int run = 0; run < contest.seeds; ++run) {
    Plan plan = contest.plan_of(job, run);
    figures[0].push_back(mean_of(fitness_of(job, bred(job, plan))));
    for (GeneGroup& group : plan.problem.genes.groups) {
      for (Gene& gene : group.genes) {
        gene.pinned = gene.pinned || gene.cost > 0;
      }
    }
    figures[1].push_back(mean_of(fitness_of(job, bred(job, plan))));
    figures[2].push_back((figures[1].back() - baseline) / (figures[0].back() - baseline));
  }
  fmt::print("| `{}` | {} | {} | {} | {:.0f}% |\n", arena.name, score_text(job, baseline),
             score_text(job, median_of(figures[0])), score_text(job, median_of(figures[1])),
             100 * median_of(figures[2]));
}

/// All but the weights are the stored champion's.
void print_maps_of(const Contest& contest, const Arena& arena) {
  if (arena.name != "marauder") {
    return;
  }
  const std::array levels{"belt", "crossroads"};
  const auto job_on = [&](const char* level) {
    return job_of(contest.root, arena.name,
                  {Override::parse(fmt::format("world.levels=['{}/configs/levels/{}.txt']",
                                               contest.root, level))});
  };
  const std::array jobs{job_on(levels[0]), job_on(levels[1])};
  Withheld body;
  const Genome stored = ready_champion(arena);
  for (const Gene* gene : jobs[0].genes().all()) {
    if (gene->name != "weights") {
      body.traits[gene->name].assign(gene->in(stored).begin(), gene->in(stored).end());
    }
  }
  for (std::size_t home = 0; home < jobs.size(); ++home) {
    const Job& job = jobs.at(home);
    std::array<std::vector<double>, 4> figures;
    for (int run = 0; run < contest.seeds; ++run) {
      const Genome champion = bred(job, contest.plan_of(job, run), body);
      figures[0].push_back(mean_of(fitness_of(jobs[0], champion)));
      figures[1].push_back(mean_of(fitness_of(jobs[1], champion)));
      figures[2].push_back(mean_of(values_of(
          job, champion, index_of_name(job.metric_names(), "seconds_pirating", "metric"))));
      figures[3].push_back(mean_of(values_of(
          job, champion, index_of_name(job.metric_names(), "seconds_fleeing", "metric"))));
    }
    fmt::print("| `{}` | {} | {} | {:.1f} | {:.1f} |\n", levels.at(home),
               rounded_text(median_of(figures[0])), rounded_text(median_of(figures[1])),
               median_of(figures[2]), median_of(figures[3]));
  }
}

void print_abroad(const Contest& contest, const Arena& arena) {
  const std::string& root = contest.root;
  const auto gain_with = [&](const std::vector<Override>& overrides) {
    const Job job = job_of(root, arena.name, overrides);
    return gain_of(fitness_of(job, ready_champion(arena)), fitness_of(job, job.genes().baseline()))
        .mean();
  };
  const double at_home = gain_with({});
  const auto kept = [&](const std::string& setting) {
    return fmt::format("{:.0f}%", 100 * gain_with({Override::parse(setting)}) / at_home);
  };
  const std::string abroad = fmt::format(
      "world.levels=['{0}/tests/bench/levels/{1}-1.txt', '{0}/tests/bench/levels/{1}-2.txt']", root,
      arena.name);
  const Job there = job_of(root, arena.name, {Override::parse(abroad)});
  const double native = gain_of(fitness_of(there, bred(there, there.plan)),
                                fitness_of(there, there.genes().baseline()))
                            .mean();
  const bool has_player = !arena.player.traits.empty();
  fmt::print("| `{}` | {} | {} | {:.0f}% | {} | {} |\n", arena.name, rounded_text(at_home),
             kept(abroad), 100 * native / at_home, has_player ? kept("world.player=novice") : "-",
             has_player ? kept("world.player=expert") : "-");
}

struct Table {
  std::string_view name;
  void (*print_rows)(const Contest&, const Arena&);
  std::string_view heading;
};

void run(const Names& words) {
  Contest contest{words.at(1)};
  if (words.size() > 2) {
    contest = {words[1], std::stoull(words[2]), std::stoi(words.at(3)),
               words.size() > 4 ? words[4] : "", words.size() > 5 ? std::stoll(words[5]) : 100};
  }
  const std::array tables{
      Table{"ideas", print_ideas_of,
            "| Arena | Idea | Baseline | Bred with it | Without | Its share of the lead | Shown on "
            "| Taking it out costs |\n|---|---|--:|--:|--:|--:|--:|--:|"},
      Table{"minds", print_mind_of,
            "| Arena | Baseline | All traits bred | The mind alone | Its share of the gain "
            "|\n|---|--:|--:|--:|--:|"},
      Table{"maps", print_maps_of,
            "| Weights bred on | Profit on `belt` | On `crossroads` | Seconds as a pirate | In "
            "flight |\n|---|--:|--:|--:|--:|"},
      Table{"abroad", print_abroad,
            "| Arena | Gain | Kept on other levels | A champion bred there has | Kept against "
            "`novice` | `expert` "
            "|\n|---|--:|--:|--:|--:|--:|"}};
  const Table& table = tables.at(index_of_name(names_of(tables), words[0], "table"));
  fmt::print("{}\n", table.heading);
  for (const Arena& arena : all_arenas()) {
    if (contest.arena.empty() || contest.arena == arena.name) {
      table.print_rows(contest, arena);
    }
  }
}

}  // namespace
}  // namespace brood::test

int main(int count, char** words) { return brood::bench_main(brood::test::run, count, words); }
