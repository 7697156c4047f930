#include "evolve/tuner/model/restarts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "evolve/tuner/space/random_genome.hpp"
#include "evolve/tuner/space/repair.hpp"
#include "evolve/tuner/statistics/running_stats.hpp"

namespace brood {
namespace {

constexpr double survey_radius = 0.32;
/// A side of the box is some of so many parts of a range.
constexpr int bins = 8;
constexpr std::size_t most_sides = 6;
constexpr std::size_t most_seeds = 6;
/// In standard errors, what a side gains by chance.
constexpr double side_cost = 0.7;
/// Likewise, by how much a side must pass chance for its gene to leave its default, and what a box
/// must show to end a survey.
constexpr double sure_side = 1.2;
constexpr double clear_box = 4;
/// As a share of a range. A bump that is nearer in each of its genes is the hill already climbed.
constexpr double widest_hill = 0.3;
/// The random streams below this are for the screens.
constexpr std::uint64_t first_restart_stream = 1ULL << 40;

struct ScoredPoint {
  ModelPoint point;
  double value = 0;  // more is better
};

/// The first and the last bin that the box holds, by coordinate.
using Box = std::map<std::size_t, std::pair<int, int>>;

/// In standard errors, by how much a part's mean is above that of the whole.
double lead_of(const RunningStats& part, const RunningStats& whole) {
  const double variance =
      part.count > 0 ? whole.variance() * (1 / part.count - 1 / whole.count) : 0;
  return variance > 0 ? (part.mean() - whole.mean()) / std::sqrt(variance) : 0;
}

class BumpHunter {
 public:
  BumpHunter(const Coordinates& coordinates, std::vector<ScoredPoint> samples)
      : coordinates_(&coordinates),
        samples_(std::move(samples)),
        // The best of all sides seldom passes this by chance.
        least_score_(std::sqrt(2 * std::log(3 * static_cast<double>(coordinates.size())))) {}

  /// One gene alone may show little, so a box is grown from each of the few that show most. It
  /// gives the best, with its score.
  [[nodiscard]] std::pair<Box, double> hunt() const {
    std::vector<Side> sides;
    for (std::size_t index = 0; index < coordinates_->size(); ++index) {
      sides.push_back(best_side({}, index));
    }
    std::stable_sort(sides.begin(), sides.end(),
                     [](const Side& a, const Side& b) { return a.score > b.score; });
    sides.resize(std::min(sides.size(), most_seeds));
    Box best;
    double best_score = least_score_;
    for (const Side& side : sides) {
      const Box box = grown({{side.coordinate, side.bins}});
      if (const double score = score_of(box) - side_cost * static_cast<double>(box.size());
          score > best_score) {
        best = box;
        best_score = score;
      }
    }
    // A side that may be chance would move an idle gene.
    for (const auto& [index, side] : Box(best)) {
      Box rest = best;
      rest.erase(index);
      best = !rest.empty() && best_side(rest, index).score < least_score_ + sure_side ? rest : best;
    }
    return {best, score_of(best) - side_cost * static_cast<double>(best.size())};
  }

  /// Within the box, the samples that did better than the rest count for more.
  [[nodiscard]] Genome middle_of(const Box& box) const {
    double least = unbounded;
    for (const ScoredPoint& sample : samples_) {
      least = holds(box, sample) ? std::min(least, sample.value) : least;
    }
    Genome genome = coordinates_->baseline();
    for (const auto& [index, side] : box) {
      double sum = 0;
      double weights = 0;
      for (const ScoredPoint& sample : samples_) {
        const double weight = holds(box, sample) ? sample.value - least + 1e-12 : 0;
        sum += weight * sample.point[index];
        weights += weight;
      }
      const Coordinate& own = (*coordinates_)[index];
      if (!own.option) {
        genome =
            own.component.set_to(genome, own.origin + std::llround(sum / weights * own.grid_steps));
      } else if (side.first > 0) {
        genome = own.component.set_to(genome, *own.option);
      }
    }
    return genome;
  }

 private:
  struct Side {
    std::size_t coordinate = 0;
    std::pair<int, int> bins = {0, brood::bins - 1};
    double score = 0;  // by how many standard errors the samples within it lead
  };

  /// Each round adds the best side that is missing, and sets the others anew.
  [[nodiscard]] Box grown(Box box) const {
    while (box.size() < most_sides) {
      Side best;
      for (std::size_t index = 0; index < coordinates_->size(); ++index) {
        const Side side = box.contains(index) ? Side() : best_side(box, index);
        best = side.score > best.score ? side : best;
      }
      if (best.score < least_score_) {
        break;
      }
      box[best.coordinate] = best.bins;
      for (const auto& [index, old] : Box(box)) {
        box.erase(index);
        box[index] = best_side(box, index).bins;
      }
    }
    return box;
  }

  /// By how many standard errors the samples within a box lead all.
  [[nodiscard]] double score_of(const Box& box) const {
    RunningStats inside;
    RunningStats all;
    for (const ScoredPoint& sample : samples_) {
      all.add(sample.value);
      if (holds(box, sample)) {
        inside.add(sample.value);
      }
    }
    return lead_of(inside, all);
  }

  [[nodiscard]] int bin_of(const ScoredPoint& sample, std::size_t index) const {
    const double share = sample.point[index] - (*coordinates_)[index].lowest();
    return std::clamp(static_cast<int>(share * bins), 0, bins - 1);
  }

  [[nodiscard]] bool holds(const Box& box, const ScoredPoint& sample) const {
    return std::all_of(box.begin(), box.end(), [&](const auto& side) {
      const int bin = bin_of(sample, side.first);
      return bin >= side.second.first && bin <= side.second.second;
    });
  }

  [[nodiscard]] Side best_side(const Box& box, std::size_t index) const {
    std::array<RunningStats, bins> in_bins;
    RunningStats all;
    for (const ScoredPoint& sample : samples_) {
      if (holds(box, sample)) {
        in_bins.at(bin_of(sample, index)).add(sample.value);
        all.add(sample.value);
      }
    }
    Side best{index};
    for (int first = 0; first < bins; ++first) {
      RunningStats inside;
      for (int last = first; last < bins; ++last) {
        inside.add(in_bins.at(last));
        const double score = lead_of(inside, all);
        best = score > best.score ? Side{index, {first, last}, score} : best;
      }
    }
    return best;
  }

  const Coordinates* coordinates_;
  std::vector<ScoredPoint> samples_;
  double least_score_;
};

void add_samples(const Coordinates& coordinates, const Responses& responses,
                 const Observation& screen, std::size_t response, double way,
                 std::vector<ScoredPoint>& samples) {
  const std::vector<std::size_t> starts = screen.starts();
  std::size_t row = 0;
  for (const ScopeIndex::Entry& entry :
       responses.strata(screen.rung).of_scope(responses.all()[response].scope)) {
    const std::vector<std::size_t>& indices =
        coordinates.on_level(responses.setups(screen.rung)[entry.stratum].level);
    for (std::size_t pair = starts[entry.stratum]; pair < starts[entry.stratum + 1];
         ++pair, ++row) {
      for (const double side : {0.5, -0.5}) {
        ScoredPoint sample{screen.mean,
                           way * (screen.measured[response].mean + screen.excesses[response][row] +
                                  side * screen.differences[response][row])};
        for (std::size_t factor = 0, at = pair * indices.size(); factor < indices.size();
             ++factor, ++at) {
          if (indices[factor] != Coordinates::none) {
            sample.point[indices[factor]] = screen.middles[at] + side * screen.moves[at];
          }
        }
        if (!std::isnan(sample.value)) {
          samples.push_back(std::move(sample));
        }
      }
    }
  }
}

struct WorstAim {
  std::size_t rung = 0;
  std::size_t index = 0;
  double miss = 0;
};

WorstAim worst_aim(const Surrogate& surrogate) {
  WorstAim worst;
  for (std::size_t rung = 0; rung < surrogate.rungs.size(); ++rung) {
    const RungModel& model = surrogate.rungs[rung];
    for (std::size_t index = 0; index < model.constraints(); ++index) {
      const double miss = model.aims[index].miss(model.aims[index].model.mean_at(model.point));
      worst = miss > worst.miss ? WorstAim{rung, index, miss} : worst;
    }
  }
  return worst;
}

/// The baseline with the `wanted` values of some genes, as far as `max_changes` allows.
Genome home_toward(const Genome& wanted, std::span<const FreeGene> genes,
                   const Surrogate& surrogate, Random& random) {
  const Coordinates& coordinates = *surrogate.coordinates;
  std::size_t most_changes = SIZE_MAX;
  for (const RungModel& model : surrogate.rungs) {
    most_changes = std::min(most_changes, model.most_changes);
  }
  Genome home = coordinates.baseline();
  for (const FreeGene& free : genes) {
    Genome moved = home;
    free.gene->copy(wanted, moved);
    repair(coordinates.set(), moved, random);
    coordinates.reset_inactive(moved);
    home = coordinates.set().changed_in(moved).size() <= most_changes ? moved : home;
  }
  return home;
}

}  // namespace

Experiment survey(const Coordinates& coordinates, std::size_t rung, std::int64_t episodes) {
  Genome middle = coordinates.baseline();
  for (std::size_t index = 0; index < coordinates.size(); ++index) {
    if (const Coordinate& own = coordinates[index]; own.component.gene->one_number()) {
      own.slot(middle) = own.value_at(own.lowest() + 0.5);
    }
  }
  Random random;
  repair(coordinates.set(), middle, random);
  return {rung, middle, episodes, std::vector(coordinates.size(), survey_radius)};
}

std::optional<Bump> best_bump(const Surrogate& surrogate, std::span<const Rung> rungs,
                              const Responses& responses, const Observations& observations) {
  const Coordinates& coordinates = *surrogate.coordinates;
  const auto [rung, index, miss] = worst_aim(surrogate);
  if (miss == 0) {
    return std::nullopt;
  }
  const RungModel& model = surrogate.rungs[rung];
  const double way = model.aims[index].way_from(model.aims[index].model.mean_at(model.point));
  const Experiment usual = survey(coordinates, 0, 0);
  std::vector<ScoredPoint> samples;
  for (const Observation& screen : observations.screens) {
    if (screen.centre == usual.centre ||
        *std::min_element(screen.radii.begin(), screen.radii.end()) > survey_radius) {
      add_samples(coordinates, responses, screen, responses.of(rungs[rung].goal.constraints[index]),
                  way, samples);
    }
  }
  const BumpHunter hunter(coordinates, std::move(samples));
  const auto [box, score] = hunter.hunt();
  Bump bump{hunter.middle_of(box), {}, score > clear_box};
  for (const auto& [coordinate, side] : box) {
    bump.coordinates.push_back(coordinate);
    bump.is_elsewhere = bump.is_elsewhere || std::abs(coordinates[coordinate].in(bump.middle) -
                                                      model.point[coordinate]) > widest_hill;
  }
  return box.empty() ? std::nullopt : std::optional(bump);
}

Genome home_on(const Bump& bump, const Surrogate& surrogate, std::uint64_t seed,
               std::int64_t number) {
  Random random(seed, first_restart_stream + number);
  return home_toward(bump.middle, surrogate.coordinates->genes(), surrogate, random);
}

Genome random_home(const Surrogate& surrogate, std::uint64_t seed, std::int64_t number) {
  const auto [rung, index, miss] = worst_aim(surrogate);
  const std::vector<std::size_t> used =
      miss > 0 ? surrogate.rungs[rung].aims[index].model.used() : std::vector<std::size_t>();
  std::vector<FreeGene> jumping;
  for (const FreeGene& free : surrogate.coordinates->genes()) {
    if (surrogate.inclusion_of(free) > sure_inclusion &&
        std::binary_search(used.begin(), used.end(), free.first)) {
      jumping.push_back(free);
    }
  }
  Random random(seed, first_restart_stream + number);
  const Genome wanted = random_genome(surrogate.coordinates->set(), random);
  return home_toward(wanted, jumping, surrogate, random);
}

}  // namespace brood
