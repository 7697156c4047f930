#include "evolve/tuner/model/batch.hpp"

#include <cmath>
#include <numeric>

namespace brood {
namespace {

Measurement measurement_of(const Sample& sample, bool rate) {
  RunningStats means;
  double squares = 0;
  double freedom = 0;
  for (const Stratum& level : sample.strata()) {
    if (level.values.count > 0) {
      means.add(level.values.mean());
      squares += level.values.squares;
      freedom += level.values.freedom();
    }
  }
  const RunningStats all = sample.values();
  // If some levels went unplayed, or few were played twice, their differences are noise too.
  const bool stratified = 3 * freedom >= all.count;
  return {all.count, means.mean(), stratified && freedom > 0 ? squares / freedom : all.variance(),
          all.variance(), rate};
}

/// Levels often come in order of difficulty, and a batch may have too few episodes for them all. So
/// it strides through each turn of them by the golden ratio, and any few are spread over the whole.
std::int64_t stride_through(std::int64_t levels) {
  std::int64_t stride = std::max<std::int64_t>(levels * 382 / 1000, 1);
  while (std::gcd(stride, levels) != 1) {
    ++stride;
  }
  return stride;
}

}  // namespace

Batch::Batch(Experiment experiment, const std::vector<Genome>& genomes, Scenarios scenarios,
             const Responses& responses)
    : experiment_(std::move(experiment)),
      scenarios_(std::move(scenarios)),
      stride_(stride_through(scenarios_.levels())),
      responses_(&responses),
      collected_(responses.all().size(), {Sample(scenarios_.levels())}) {
  for (const Genome& genome : genomes) {
    genomes_.push_back(shared(genome));
  }
  for (Collected& collected : collected_) {
    collected.differences.resize(genomes.size() / 2);
    collected.means.resize(genomes.size() / 2);
  }
}

std::size_t Batch::player_of(std::int64_t number) const {
  return experiment_.is_screen() ? number / 2 / experiment_.repeats() * 2 + number % 2 : 0;
}

Scenario Batch::scenario_at(std::int64_t number) const {
  const std::int64_t levels = scenarios_.levels();
  number += experiment_.first_scenario;
  return scenarios_.at(number - number % levels + number % levels * stride_ % levels);
}

std::optional<EpisodeRequest> Batch::ask() {
  if (asked_ == experiment_.episodes) {
    return std::nullopt;
  }
  const std::int64_t number = asked_++;
  return EpisodeRequest{genomes_[player_of(number)],
                        scenario_at(experiment_.is_screen() ? number / 2 : number),
                        static_cast<std::int64_t>(player_of(number))};
}

void Batch::tell(const EpisodeRecord& episode) {
  const std::size_t twin = player_of(told_++);
  auto response = responses_->all().begin();
  for (Collected& collected : collected_) {
    const double value = (response++)->value(episode.metrics, episode.scenario.level);
    collected.values.add(value, scenarios_.stratum_of(episode.scenario));
    collected.rate &= std::isnan(value) || value == 0 || value == 0.5 || value == 1;
    if (twin % 2 == 0) {
      collected.of_first_twin = value;
    } else if (const double difference = collected.of_first_twin - value; !std::isnan(difference)) {
      collected.differences[twin / 2].add(difference);
      collected.means[twin / 2].add(value + difference / 2);
    }
  }
}

// A level that few pairs have played is known too roughly, and the mean of all stands in for it.
double Batch::usual_for(std::int64_t pair, const Sample& values) const {
  constexpr double fewest = 6;
  const std::int64_t first = pair * experiment_.repeats();
  RunningStats means;
  for (std::int64_t number = first; number < first + experiment_.repeats(); ++number) {
    const RunningStats& level = values.strata()[scenarios_.stratum_of(scenario_at(number))].values;
    if (level.count > 0) {
      means.add(level.count >= fewest ? level.mean() : values.values().mean());
    }
  }
  return means.mean();
}

Experiment Batch::result() const {
  Experiment experiment = experiment_;
  for (const Collected& collected : collected_) {
    experiment.measured.push_back(measurement_of(collected.values, collected.rate));
    std::vector<double>& differences = experiment.differences.emplace_back();
    std::vector<double>& excesses = experiment.excesses.emplace_back();
    for (std::int64_t pair = 0; pair < std::ssize(collected.means); ++pair) {
      const bool known = collected.means[pair].count > 0;
      differences.push_back(known ? collected.differences[pair].mean() : no_value);
      excesses.push_back(known ? collected.means[pair].mean() - usual_for(pair, collected.values)
                               : no_value);
    }
  }
  return experiment;
}

}  // namespace brood
