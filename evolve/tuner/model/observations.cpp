#include "evolve/tuner/model/observations.hpp"

#include <algorithm>
#include <numeric>

#include "evolve/tuner/model/mirrored_samples.hpp"
#include "evolve/tuner/space/apportionment.hpp"
#include "evolve/tuner/statistics/running_stats.hpp"

namespace brood {
namespace {

constexpr std::int64_t most_pairs = 96;    // of one screen, for its narrowest aim
constexpr std::int64_t pairs_kept = 1024;  // for each scope, and each of the first few rungs
constexpr std::size_t rungs_with_own_pairs = 3;
constexpr std::size_t sites_kept = 32;  // for each rung

/// Levels often come in order of difficulty, and a batch may have too few episodes for them all. So
/// it strides through each turn of them by the golden ratio, and any few are spread over the whole.
std::int64_t stride_through(std::int64_t strata) {
  std::int64_t stride = std::max<std::int64_t>(strata * 382 / 1000, 1);
  while (std::gcd(stride, strata) != 1) {
    ++stride;
  }
  return stride;
}

/// Keeps the latest screens that have no more than so many pairs in some scope of the goal.
void forget_screens(std::deque<Observation>& screens, const Responses& responses,
                    std::int64_t most) {
  std::vector<std::int64_t> pairs(responses.scopes().size());
  for (auto index = std::ssize(screens) - 1; index >= 0; --index) {
    bool needed = index + 1 == std::ssize(screens);
    for (const std::size_t scope : responses.goal_scopes()) {
      const std::int64_t own = screens[index].pairs_over(responses, scope);
      pairs[scope] += own;
      needed = needed || (own > 0 && pairs[scope] <= most);
    }
    if (!needed) {
      screens.erase(screens.begin() + index);
    }
  }
}

}  // namespace

void Measurement::add(const Measurement& more) {
  if (more.count > 0) {
    const double share = more.count / (count + more.count);
    count += more.count;
    mean += share * (more.mean - mean);
    noise += share * (more.noise - noise);
    variance += share * (more.variance - variance);
    rate = rate && more.rate;
  }
}

std::int64_t Experiment::pairs_over(const Responses& responses, std::size_t scope) const {
  std::int64_t pairs = 0;
  for (const ScopeIndex::Entry& entry : responses.strata(rung).of_scope(scope)) {
    pairs += is_screen() ? counts[entry.stratum] : 0;
  }
  return pairs;
}

std::vector<std::size_t> Experiment::starts() const {
  std::vector<std::size_t> all(1);
  for (const std::int32_t count : counts) {
    all.push_back(all.back() + count);
  }
  return all;
}

void Experiment::lay_out(const Responses& responses, std::int64_t from_scenario,
                         std::span<const double> weights) {
  const auto strata = static_cast<std::int32_t>(responses.setups(rung).size());
  const auto wanted = static_cast<std::int32_t>(
      std::count_if(weights.begin(), weights.end(), [](double weight) { return weight > 0; }));
  const std::int64_t most = std::max<std::int64_t>(most_pairs * responses.width(), 2 * strata);
  first_scenario = from_scenario;
  repeats = is_screen() ? (episodes / 2 + most - 1) / most : 1;
  auto total = static_cast<std::int32_t>(episodes / episodes_a_count());
  even = wanted == 0 || total < wanted ||
         std::equal(weights.begin() + 1, weights.end(), weights.begin());
  counts.assign(strata, even ? total / strata : 0);
  if (!even) {
    apportion(total - wanted, weights, counts);
    for (std::int32_t stratum = 0; stratum < strata; ++stratum) {
      counts[stratum] += weights[stratum] > 0 ? 1 : 0;
    }
  } else if (total < strata) {
    const std::int64_t stride = stride_through(strata);
    for (std::int64_t number = first_scenario; number < first_scenario + total; ++number) {
      ++counts[number % strata * stride % strata];
    }
  }
  episodes = static_cast<std::int64_t>(starts().back()) * episodes_a_count();
}

std::vector<Genome> Experiment::genomes(const Coordinates& coordinates, const Responses& responses,
                                        std::uint64_t seed) const {
  if (!is_screen()) {
    return std::vector<Genome>(1, centre);
  }
  std::vector<std::int32_t> levels;
  for (std::size_t stratum = 0; stratum < counts.size(); ++stratum) {
    levels.insert(levels.end(), counts[stratum], responses.setups(rung)[stratum].level);
  }
  Random random(seed, first_scenario);
  return draw_mirrored_samples(coordinates, centre, radii, levels, random);
}

// A coordinate's mean and variance are over the mirrored samples on whose level it counts.
Observation::Observation(Experiment experiment, const Coordinates& coordinates,
                         const Responses& responses, std::uint64_t seed)
    : Experiment(std::move(experiment)), mean(coordinates.point_of(centre)), variance(mean.size()) {
  if (!is_screen()) {
    return;
  }
  const std::vector<Genome> samples = genomes(coordinates, responses, seed);
  std::vector<RunningStats> positions(mean.size());
  auto sample = samples.begin();
  for (std::size_t stratum = 0; stratum < counts.size(); ++stratum) {
    for (std::int32_t pair = 0; pair < counts[stratum]; ++pair, sample += 2) {
      for (const std::size_t index : coordinates.on_level(responses.setups(rung)[stratum].level)) {
        std::array<double, 2> own{};
        for (std::size_t side = 0; side < own.size() && index != Coordinates::none; ++side) {
          positions[index].add(own.at(side) = coordinates.position_in(sample[side], index));
        }
        moves.push_back(own[0] - own[1]);
        middles.push_back((own[0] + own[1]) / 2);
      }
    }
  }
  for (std::size_t index = 0; index < mean.size(); ++index) {
    if (const RunningStats& own = positions[index]; own.count > 0) {
      mean[index] = own.mean();
      variance[index] = own.squares / own.count;
    }
  }
}

Measurement pooled(const std::deque<Observation>& observations, std::size_t response) {
  Measurement all;
  for (const Observation& observation : observations) {
    all.add(observation.measured[response]);
  }
  return all;
}

void Observations::add(Observation observation, const Responses& responses, std::size_t rungs) {
  if (observation.is_screen()) {
    screens.push_back(std::move(observation));
    return forget_screens(
        screens, responses,
        pairs_kept * static_cast<std::int64_t>(std::min(rungs, rungs_with_own_pairs)));
  }
  const auto same = std::find_if(sites.begin(), sites.end(), [&](const Observation& site) {
    return site.rung == observation.rung && site.centre == observation.centre;
  });
  if (same != sites.end()) {
    observation.episodes += same->episodes;
    std::transform(same->counts.begin(), same->counts.end(), observation.counts.begin(),
                   observation.counts.begin(), std::plus());
    for (std::size_t response = 0; response < observation.measured.size(); ++response) {
      observation.measured[response].add(same->measured[response]);
    }
    sites.erase(same);
  }
  if (sites.size() >= sites_kept * rungs) {
    sites.erase(std::min_element(
        sites.begin(), sites.end(),
        [](const Observation& a, const Observation& b) { return a.episodes < b.episodes; }));
  }
  sites.push_back(std::move(observation));
}

}  // namespace brood
