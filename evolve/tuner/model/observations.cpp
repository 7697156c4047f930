#include "evolve/tuner/model/observations.hpp"

#include <algorithm>

#include "evolve/tuner/model/twins.hpp"

namespace brood {
namespace {

constexpr std::int64_t most_pairs = 96;    // of one screen
constexpr std::int64_t pairs_kept = 1024;  // for each of the first few rungs
constexpr std::size_t rungs_with_own_pairs = 3;
constexpr std::size_t sites_kept = 32;  // for each rung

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

std::int64_t Experiment::repeats() const { return (episodes / 2 + most_pairs - 1) / most_pairs; }

void Experiment::round_down(std::int32_t levels) {
  episodes = whole_turns(episodes, is_screen() ? 2 * levels : levels);
  // Fewer episodes may need fewer repeats, which changes what divides them.
  while (is_screen() && episodes != 2 * pairs() * repeats()) {
    episodes = 2 * pairs() * repeats();
  }
}

std::vector<Genome> Experiment::genomes(const Coordinates& coordinates, std::uint64_t seed) const {
  Random random(seed, first_scenario);
  return is_screen() ? draw_twins(coordinates, centre, radii, pairs(), random)
                     : std::vector<Genome>(1, centre);
}

Observation::Observation(Experiment experiment, const Coordinates& coordinates, std::uint64_t seed)
    : Experiment(std::move(experiment)), mean(coordinates.size()), variance(mean) {
  std::vector<Point> points;
  for (const Genome& genome : genomes(coordinates, seed)) {
    points.push_back(coordinates.point_of(genome));
  }
  const auto count = static_cast<double>(points.size());
  for (std::size_t index = 0; index < mean.size(); ++index) {
    for (const Point& point : points) {
      mean[index] += point[index] / count;
    }
    for (const Point& point : points) {
      variance[index] += (point[index] - mean[index]) * (point[index] - mean[index]) / count;
    }
  }
  for (std::size_t second = 1; second < points.size(); second += 2) {
    for (std::size_t index = 0; index < mean.size(); ++index) {
      moves.push_back(points[second - 1][index] - points[second][index]);
      middles.push_back((points[second - 1][index] + points[second][index]) / 2);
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

void Observations::add(Observation observation, std::size_t rungs) {
  if (observation.is_screen()) {
    screens.push_back(std::move(observation));
    std::int64_t pairs = 0;
    for (const Observation& screen : screens) {
      pairs += screen.pairs();
    }
    const auto most = pairs_kept * static_cast<std::int64_t>(std::min(rungs, rungs_with_own_pairs));
    for (; pairs > most; screens.pop_front()) {
      pairs -= screens.front().pairs();
    }
    return;
  }
  const auto same = std::find_if(sites.begin(), sites.end(), [&](const Observation& site) {
    return site.rung == observation.rung && site.centre == observation.centre;
  });
  if (same != sites.end()) {
    observation.episodes += same->episodes;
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
