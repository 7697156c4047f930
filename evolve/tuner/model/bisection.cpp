#include "evolve/tuner/model/bisection.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

/// In standard errors.
constexpr double clear_miss = 3;

/// Nothing if they differ in anything but numbers.
std::optional<Genome> midway(const Coordinates& coordinates, const Observation& one,
                             const Observation& other) {
  Genome genome = one.centre;
  for (const FreeGene& free : coordinates.genes()) {
    if (free.gene->differs(one.centre, other.centre)) {
      if (!free.gene->one_number()) {
        return std::nullopt;
      }
      const Coordinate& own = coordinates[free.first];
      own.slot(genome) = own.value_at((one.mean[free.first] + other.mean[free.first]) / 2);
    }
  }
  return genome;
}

}  // namespace

std::optional<Genome> bisection(const Surrogate& surrogate, const Goal& goal,
                                const Responses& responses, const Observations& observations) {
  const RungModel& model = surrogate.rungs[0];
  if (surrogate.rungs.size() > 1 || model.constraints() != 1 || model.ascent) {
    return std::nullopt;
  }
  const GeneSet& genes = surrogate.coordinates->set();
  const std::deque<Observation>& sites = observations.sites;
  std::vector<const Observation*> above_band;
  std::vector<const Observation*> below_band;
  bool centre_misses = false;
  for (const Observation& site : sites) {
    const double errors = errors_outside(site.measured[responses.of(goal.constraints[0])],
                                         goal.constraints[0].band(), model.aims[0].scale);
    if (std::abs(errors) > clear_miss) {
      (errors > 0 ? above_band : below_band).push_back(&site);
      centre_misses = centre_misses || site.centre == model.centre;
    }
  }
  if (!centre_misses) {
    return std::nullopt;
  }
  std::optional<Genome> best;
  double nearest = unbounded;
  for (const Observation* above : above_band) {
    for (const Observation* below : below_band) {
      double squares = 0;
      for (std::size_t index = 0; index < above->mean.size(); ++index) {
        squares += std::pow(above->mean[index] - below->mean[index], 2);
      }
      if (const std::optional<Genome> own =
              squares < nearest ? midway(*surrogate.coordinates, *above, *below) : std::nullopt) {
        nearest = squares;
        best = own;
      }
    }
  }
  const auto is_best = [&](const Observation& site) { return site.centre == best; };
  const bool may_play = best && std::none_of(sites.begin(), sites.end(), is_best) &&
                        genes.affords(*best) && genes.broken_by(*best) == nullptr &&
                        genes.changed_in(*best).size() <= model.most_changes;
  return may_play ? best : std::nullopt;
}

}  // namespace brood
