#include "evolve/tuner/search/islands/blocks.hpp"

#include <numeric>
#include <utility>

namespace brood {
namespace {

std::vector<double> with_failures_last(std::vector<double> fitnesses) {
  RunningStats played;
  for (const double fitness : fitnesses) {
    if (!std::isnan(fitness)) {
      played.add(fitness);
    }
  }
  const double range = played.least < played.most ? played.most - played.least : 1;
  const double worst = played.count > 0 ? played.least - range : 0;
  for (double& fitness : fitnesses) {
    fitness = std::isnan(fitness) ? worst : fitness;
  }
  return fitnesses;
}

}  // namespace

double median_of(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::sort(sorted.begin(), sorted.end());
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

Blocks::Blocks(const std::vector<Genome>& genomes, Layout layout, std::int64_t first_scenario)
    : layout_(layout), first_scenario_(first_scenario) {
  for (const Genome& genome : genomes) {
    genomes_.push_back(shared(genome));
  }
}

std::vector<Genome> Blocks::genomes() const {
  std::vector<Genome> all;
  all.reserve(genomes_.size());
  for (const SharedGenome& genome : genomes_) {
    all.push_back(*genome);
  }
  return all;
}

std::int64_t Blocks::genome_in(std::int64_t episode) const {
  return episode / layout_.block / layout_.each * layout_.block + episode % layout_.block;
}

std::optional<EpisodeRequest> Blocks::ask(const Scenarios& scenarios) {
  if (asked_ == layout_.episodes()) {
    return std::nullopt;
  }
  const std::int64_t episode = asked_++;
  return EpisodeRequest{genomes_[genome_in(episode)],
                        scenarios.at(first_scenario_ + episode / layout_.block),
                        genome_in(episode)};
}

BlockScores Blocks::scores() const {
  // A mean of equal fitnesses may miss them by this share, which is not noise.
  constexpr double rounding_error = 1e-12;
  const auto [genomes, each, block] = layout_;
  std::vector<double> table = with_failures_last(fitnesses_);
  const RunningStats all = RunningStats::of(table);
  BlockScores scores{each, static_cast<std::size_t>(block), all.mean(),
                     std::vector<double>(genomes)};

  scores.best = genome_in(std::max_element(table.begin(), table.end()) - table.begin());
  scores.best_fitness = all.most;
  scores.any_played = std::any_of(fitnesses_.begin(), fitnesses_.end(),
                                  [](double fitness) { return !std::isnan(fitness); });

  // 1. Each scenario's own effect is taken out of the table.
  double median = 0;
  for (std::int64_t scenario = 0; scenario < layout_.scenarios(); ++scenario) {
    const std::span<double> row = std::span(table).subspan(scenario * block, block);
    const double before = std::exchange(median, median_of(row));
    if (scenario % each > 0) {
      scores.swings.push_back({first_scenario_ + scenario, median - before});
    }
    const double mean = RunningStats::of(row).mean();
    for (double& fitness : row) {
      fitness -= mean;
    }
  }

  // 2. What is left is a genome's lead, and a residual.
  for (std::int64_t episode = 0; episode < layout_.episodes(); ++episode) {
    scores.leads[genome_in(episode)] += table[episode] / static_cast<double>(each);
  }
  // The two means have each taken a share of an outlier.
  const double whole = static_cast<double>(each * block) /
                       static_cast<double>(std::max<std::int64_t>(each - 1, 1) * (block - 1));
  const double negligible = rounding_error * std::max(all.most, -all.least);
  for (std::int64_t episode = 0; episode < layout_.episodes(); ++episode) {
    const double residual = table[episode] - scores.leads[genome_in(episode)];
    if (std::abs(residual) > negligible) {
      scores.residuals.squares += residual * residual;
      scores.outlier = std::max(scores.outlier, residual * residual * whole * whole);
    }
  }
  const std::int64_t freedom = genomes / block * (block - 1);
  scores.residuals.freedom = static_cast<double>(freedom * (each - 1));
  scores.variance =
      std::inner_product(scores.leads.begin(), scores.leads.end(), scores.leads.begin(), 0.0) /
      static_cast<double>(freedom);
  return scores;
}

void Blocks::serialize(Serializer& state) {
  state("genomes", genomes_, SharedGenome());
  state("each", layout_.each);
  state("block", layout_.block);
  state("first_scenario", first_scenario_);
  state("fitnesses", fitnesses_, 0.0);
  layout_.genomes = std::ssize(genomes_);
  Serializer::expect(layout_.each > 0 && layout_.each <= most_episodes && layout_.block > 1 &&
                     layout_.genomes % layout_.block == 0 && first_scenario_ >= 0 && untold() > 0);
  asked_ = layout_.episodes();
}

}  // namespace brood
