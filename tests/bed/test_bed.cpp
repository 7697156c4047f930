#include "tests/bed/test_bed.hpp"

#include <array>

#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "support/document/toml.hpp"

namespace brood::test {
namespace {

std::string idle_declarations(int count) {
  constexpr std::array kinds{
      "{min = 0.0, max = 1.0, default = 0.5}", "{min = 10, max = 200, default = 60}",
      "{min = 0.5, max = 3.0, default = 1.0}", "{min = 1, max = 8, default = 3}",
      "{min = 0.0, max = 0.5, default = 0.0}", "{choices = ['red', 'green', 'blue']}"};
  std::string text;
  for (int gene = 0; gene < count; ++gene) {
    text += "idle_" + std::to_string(gene + 1) + " = " + kinds.at(gene % kinds.size()) + "\n";
  }
  return text;
}

}  // namespace

BedJob::BedJob(BedGame game) : game_(std::move(game)) {
  problem_.genes = read_declarations(parse_toml(declarations(), game_.name));
  problem_.metrics = game_.metrics;
  problem_.goal.objectives.resize(game_.targets.empty() ? 1 : 0);
  for (const double target : game_.targets) {
    const std::size_t metric = problem_.goal.constraints.size();
    problem_.goal.constraints.push_back(
        {metric, target, target, metric == 0 ? game_.within : Constraint::usual_within(target)});
  }
}

std::string BedJob::declarations() const {
  return idle_declarations(game_.idle_genes) + game_.genes;
}

Plan BedJob::plan(std::optional<std::int64_t> episodes_an_aim, Seed seed) const {
  Plan plan{problem_, &serving(find_algorithm("ga"), problem_)};
  plan.problem.seed = seed;
  plan.stops_early = !episodes_an_aim;
  const auto aims = static_cast<std::int64_t>(problem_.goal.stats_count());
  plan.budget = episodes_an_aim ? *episodes_an_aim * aims : usual_budget;
  return plan;
}

std::unique_ptr<WorkerPool> BedJob::pool(std::int64_t* played) const {
  return std::make_unique<SimulatedPool>(1, [this, played](EpisodeRecord& episode) {
    episode.metrics.assign(game_.metrics, 0);
    play(*episode.genome, episode.scenario.seed, episode.id, episode.metrics);
    if (played != nullptr) {
      ++*played;
    }
    return 1.0;
  });
}

RunResult BedJob::run(const Plan& plan, std::int64_t* played) const {
  return evolve(plan, *pool(played));
}

std::vector<double> BedJob::values_in(const Genome& genome) const {
  const std::vector<Gene>& genes = problem_.genes.groups[0].genes;
  std::vector<double> values;
  for (const Gene& gene : std::span(genes).subspan(game_.idle_genes)) {
    for (const std::int32_t value : gene.in(genome)) {
      values.push_back(gene.in_unit(value));
    }
  }
  return values;
}

void BedJob::play(const Genome& genome, std::int32_t seed, std::int64_t id,
                  std::span<double> metrics) const {
  std::uint64_t stream = game_.luck == Luck::unseeded ? id : 0;
  const std::size_t shifting = game_.luck == Luck::chaotic
                                   ? genome.size()
                                   : (game_.luck == Luck::shifted ? game_.idle_genes : 0);
  for (const std::int32_t value : std::span(genome).first(shifting)) {
    stream = detail::scramble(stream + value + 1);
  }
  Dice dice(seed, stream);
  game_.play(values_in(genome), dice, metrics);
}

double BedJob::mean(const Genome& genome, std::size_t metric) const {
  return game_.mean(values_in(genome), metric);
}

bool BedJob::lands(const Genome& genome) const {
  return std::all_of(problem_.goal.constraints.begin(), problem_.goal.constraints.end(),
                     [&](const Constraint& target) {
                       return std::abs(mean(genome, target.metric) - target.low) <= target.within;
                     });
}

bool BedJob::moves_idle_genes(const Genome& genome) const {
  const Genome baseline = problem_.genes.baseline();
  return !std::equal(genome.begin(), genome.begin() + game_.idle_genes, baseline.begin());
}

BedJob bed_job(std::string_view name) {
  std::vector<BedGame> games;
  for (const auto& some : {setting_games(), judging_games(), setting_maxima(), judging_maxima()}) {
    games.insert(games.end(), some.begin(), some.end());
  }
  return BedJob(games.at(index_of_name(names_of(games), name, "game")));
}

}  // namespace brood::test
