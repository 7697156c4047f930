#include "evolve/search/pace.hpp"

#include <algorithm>
#include <cmath>

#include "brood/fixed.hpp"

namespace brood {
namespace {

/// A candidate may play until its mean has this much more signal than noise.
constexpr double wanted_clarity = 2;
/// Without noise, one generation in so many looks for it again.
constexpr std::int64_t noise_check = 8;

std::int64_t root_of(const Position& position) { return detail::integer_root(position.episodes); }

}  // namespace

std::size_t Pace::field(const Position& position) { return 2 * (12 + root_of(position) / 32); }

std::int64_t Pace::episodes(const Position& position) { return 48 + 3 * root_of(position); }

std::int64_t Pace::most_each(const Position& position, std::size_t field) const {
  if (noiseless()) {
    return position.generations % noise_check == 0 ? 2 : 1;
  }
  // However clear the ranks on a few seeds, they favour what suits those seeds. The last term tells
  // only in long jobs, where it gives many cores enough to share.
  const std::int64_t least = 2 + root_of(position) / 32 + position.episodes / 16'384;
  const std::int64_t most = std::max(episodes(position) / static_cast<std::int64_t>(field), least);
  const double wanted = wanted_clarity / std::max(clarity_, 1e-9);
  return std::clamp<std::int64_t>(std::llround(wanted), least, most);
}

// Each round doubles the episodes that a runner has played.
Race Pace::race(const Problem& problem, const std::vector<Genome>& field,
                const Position& position) const {
  const std::int64_t most = most_each(position, field.size());
  std::vector<std::int64_t> rounds{(most + 3) / 4};
  for (std::int64_t played = rounds[0]; played < most; played += rounds.back()) {
    rounds.push_back(std::min(played, most - played));
  }
  return {problem,
          field,
          rounds,
          position.trials,
          {std::max<std::size_t>(field.size() / 4, 2), noise_}};
}

// Equal scores on a plateau do not show that there is no noise, and noise once seen is not
// forgotten.
void Pace::learn(const Race& race) {
  if (race.noise() == 0 && (seen_noise_ != 0 || race.signal() == 0)) {
    return;
  }
  noise_ = race.noise();
  if (noise_ > 0) {
    seen_noise_ = 1;
    clarity_ += (std::min(race.signal() / noise_, 2 * wanted_clarity) - clarity_) / 5;
  }
}

void Pace::join(StateParts& parts) {
  parts.add(noise_);
  parts.add(clarity_);
  parts.add(seen_noise_);
}

}  // namespace brood
