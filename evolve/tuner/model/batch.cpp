#include "evolve/tuner/model/batch.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

RunningStats stats_of_known(std::span<const double> values) {
  RunningStats stats;
  for (const double value : values) {
    if (!std::isnan(value)) {
      stats.add(value);
    }
  }
  return stats;
}

Measurement measurement_of(const std::vector<std::vector<double>>& strata, bool even) {
  RunningStats means;
  RunningStats all;
  double squares = 0;
  double freedom = 0;
  double rarities = 0;
  bool rate = true;
  for (const std::vector<double>& values : strata) {
    const RunningStats own = stats_of_known(values);
    if (own.count > 0) {
      means.add(own.mean());
      all.add(own);
      squares += own.squares;
      freedom += own.freedom();
    }
    rarities += values.empty() ? unbounded : 1 / std::max(own.count, 1.0);
    rate = rate && std::all_of(values.begin(), values.end(), [](double value) {
             return std::isnan(value) || value == 0 || value == 0.5 || value == 1;
           });
  }
  // If some setups went unplayed, or few were played twice, their differences are noise too.
  const bool stratified = 3 * freedom >= all.count;
  return {even || all.count == 0 ? all.count : means.count * means.count / rarities, means.mean(),
          stratified && freedom > 0 ? squares / freedom : all.variance(), all.variance(), rate};
}

}  // namespace

Batch::Batch(Experiment experiment, std::vector<Genome> genomes, Scenarios scenarios,
             const Responses& responses)
    : experiment_(std::move(experiment)),
      starts_(experiment_.starts()),
      scenarios_(std::move(scenarios)),
      responses_(&responses) {
  for (Genome& genome : genomes) {
    genomes_.push_back(shared(std::move(genome)));
  }
}

std::optional<EpisodeRequest> Batch::ask() {
  if (asked_ == experiment_.episodes) {
    return std::nullopt;
  }
  const std::int64_t number = asked_++;
  const std::int64_t count = number / experiment_.episodes_a_count();
  const std::size_t stratum =
      std::upper_bound(starts_.begin(), starts_.end(), count) - starts_.begin() - 1;
  const std::int64_t sample = experiment_.is_screen() ? 2 * count + number % 2 : 0;
  return EpisodeRequest{
      genomes_[sample],
      scenarios_.at(experiment_.first_scenario + (experiment_.is_screen() ? number / 2 : number),
                    stratum),
      sample};
}

std::span<const std::vector<double>> Batch::played_in(std::size_t stratum) const {
  const std::int64_t each = experiment_.episodes_a_count();
  return std::span(played_).subspan(starts_[stratum] * each, experiment_.counts[stratum] * each);
}

Batch::Values Batch::means_of(const Response& response) const {
  Values values;
  for (const ScopeIndex::Entry& entry : responses_->strata(rung()).of_scope(response.scope)) {
    std::vector<double>& own = values.emplace_back();
    for (const std::vector<double>& metrics : played_in(entry.stratum)) {
      own.push_back(response.value(metrics, entry.is_mirrored));
    }
  }
  return values;
}

// Each setup weighs alike, however many episodes it has had.
Batch::Values Batch::pseudo_values_of(const Response& response) const {
  const std::vector<ScopeIndex::Entry>& entries =
      responses_->strata(rung()).of_scope(response.scope);
  std::vector<std::span<const double>> episodes;
  std::vector<double> weights;
  for (const ScopeIndex::Entry& entry : entries) {
    for (const std::vector<double>& metrics : played_in(entry.stratum)) {
      if (!failed(metrics)) {
        episodes.emplace_back(metrics);
        weights.push_back(1.0 / experiment_.counts[entry.stratum]);
      }
    }
  }
  std::vector<double> sums(episodes.size());
  for (const auto& [metric, weight] : response.sum.value().terms) {
    const Derived* const derived = nonlinear_at(responses_->derived(), metric);
    const std::vector<double> own =
        derived != nullptr ? pseudo_values(*derived, episodes, weights) : std::vector<double>();
    for (std::size_t index = 0; index < sums.size(); ++index) {
      sums[index] += response.sum.value().fitness(weight) *
                     (own.empty() ? episodes[index][metric] : own[index]);
    }
  }
  Values values;
  auto sum = sums.begin();
  for (const ScopeIndex::Entry& entry : entries) {
    std::vector<double>& own = values.emplace_back();
    for (const std::vector<double>& metrics : played_in(entry.stratum)) {
      own.push_back(failed(metrics) ? no_value : *sum++);
    }
  }
  return values;
}

// A setup that few pairs have played is known too roughly, and the mean of all stands in for it.
void Batch::add_pairs(const Values& values, Experiment& result) const {
  constexpr double fewest = 6;
  std::vector<double>& differences = result.differences.emplace_back();
  std::vector<double>& excesses = result.excesses.emplace_back();
  const auto each = static_cast<std::size_t>(experiment_.episodes_a_count());
  for (const std::vector<double>& own :
       experiment_.is_screen() ? std::span(values) : std::span<const std::vector<double>>()) {
    const RunningStats all = stats_of_known(own);
    const double usual = all.count >= fewest ? all.mean() : result.measured.back().mean;
    for (std::size_t first = 0; first < own.size(); first += each) {
      RunningStats gaps;
      RunningStats middles;
      for (std::size_t index = first; index < first + each; index += 2) {
        if (const double gap = own[index] - own[index + 1]; !std::isnan(gap)) {
          gaps.add(gap);
          middles.add(own[index + 1] + gap / 2);
        }
      }
      differences.push_back(gaps.count > 0 ? gaps.mean() : no_value);
      excesses.push_back(gaps.count > 0 ? middles.mean() - usual : no_value);
    }
  }
}

Experiment Batch::result() const {
  Experiment experiment = experiment_;
  for (const Response& response : responses_->all()) {
    const bool is_mean = responses_->is_mean(response);
    const Values values = is_mean ? means_of(response) : pseudo_values_of(response);
    experiment.measured.push_back(measurement_of(values, experiment_.even));
    experiment.measured.back().rate &= is_mean;
    add_pairs(values, experiment);
  }
  return experiment;
}

}  // namespace brood
