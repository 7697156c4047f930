#include "evolve/tuner/search/sampling_schedule.hpp"

#include <algorithm>
#include <cmath>

#include "brood/fixed.hpp"

namespace brood {
namespace {

/// A candidate may play until its mean has this much more signal than noise.
constexpr double wanted_signal_to_noise = 2;
/// Without noise, one generation in so many looks for it again.
constexpr std::int64_t noise_check = 8;

std::int64_t root_of(const Counters& counters) { return detail::integer_root(counters.episodes); }

}  // namespace

std::size_t SamplingSchedule::population(const Counters& counters) {
  return 2 * (12 + root_of(counters) / 32);
}

std::int64_t SamplingSchedule::episodes(const Counters& counters) {
  return 48 + 3 * root_of(counters);
}

std::int64_t SamplingSchedule::most_each(const Counters& counters, std::size_t population) const {
  if (noiseless()) {
    return counters.generations % noise_check == 0 ? 2 : 1;
  }
  // However clear the ranks on a few seeds, they favour what suits those seeds. The last term tells
  // only in long jobs, where it gives many cores enough to share.
  const std::int64_t least = 2 + root_of(counters) / 32 + counters.episodes / 16'384;
  const std::int64_t most =
      std::max(episodes(counters) / static_cast<std::int64_t>(population), least);
  const double wanted = wanted_signal_to_noise / std::max(signal_to_noise_, 1e-9);
  return std::clamp<std::int64_t>(std::llround(wanted), least, most);
}

// Each round doubles the episodes that a racer has played.
Race::Rules SamplingSchedule::rules(const Counters& counters, std::size_t population) const {
  const std::int64_t most = most_each(counters, population);
  std::vector<std::int64_t> rounds{(most + 3) / 4};
  for (std::int64_t played = rounds[0]; played < most; played += rounds.back()) {
    rounds.push_back(std::min(played, most - played));
  }
  return {rounds, counters.scenarios, std::max<std::size_t>(population / 4, 2), noise_};
}

// Equal scores on a plateau do not show that there is no noise, and noise once seen is not
// forgotten.
void SamplingSchedule::learn(const Race& race) {
  if (race.noise() == 0 && (seen_noise_ || race.signal() == 0)) {
    return;
  }
  noise_ = race.noise();
  if (noise_ > 0) {
    seen_noise_ = true;
    signal_to_noise_ +=
        (std::min(race.signal() / noise_, 2 * wanted_signal_to_noise) - signal_to_noise_) / 5;
  }
}

void SamplingSchedule::serialize(Serializer& state) {
  state("noise", noise_);
  state("signal_to_noise", signal_to_noise_);
  state("seen_noise", seen_noise_);
}

}  // namespace brood
