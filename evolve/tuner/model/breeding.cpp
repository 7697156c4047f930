#include "evolve/tuner/model/breeding.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace brood {
namespace {

constexpr double fewest_live_genes = 8;

/// A spell that gets no nearer may double the run, and lasts at least so many episodes.
std::int64_t end_of_spell(std::int64_t played) {
  return played + std::max<std::int64_t>(played, 4000);
}

/// With each gene at its default that is not known to matter, unless it costs points.
Genome pruned(const Coordinates& coordinates, std::span<const double> inclusions, Genome genome) {
  for (const FreeGene& free : coordinates.genes()) {
    if (free.gene->cost == 0 && free.highest_of(inclusions) < likely_inclusion) {
      free.gene->copy(coordinates.baseline(), genome);
    }
  }
  coordinates.reset_inactive(genome);
  return genome;
}

}  // namespace

BreedingPhase::BreedingPhase(std::span<const Rung> rungs, const Responses& responses)
    : rungs_(rungs),
      responses_(&responses),
      lagrangian_(responses),
      possible_(std::all_of(rungs.begin(), rungs.end(), [&](const Rung& rung) {
        const Goal& goal = rung.goal;
        return !goal.max_changes &&
               (goal.objectives.empty() ||
                (rungs.size() == 1 && responses.is_mean({goal.objectives[0]}))) &&
               std::all_of(goal.constraints.begin(), goal.constraints.end(),
                           [](const Constraint& one) { return one.scope.sides.empty(); });
      })) {}

bool BreedingPhase::suits(const Surrogate& surrogate) const {
  return possible_ && surrogate.live_genes >= fewest_live_genes;
}

void BreedingPhase::begin(const Surrogate& surrogate, const Observations& observations,
                          std::span<const Genome> best, std::int64_t played) {
  std::vector<double> misses;
  for (const RungModel& model : surrogate.rungs) {
    misses.push_back(model.miss_at(surrogate.coordinates->point_of(best[misses.size()])));
  }
  const std::size_t rung = std::max_element(misses.begin(), misses.end()) - misses.begin();
  const RungModel& model = surrogate.rungs[rung];
  std::vector<double> ways;
  for (const Aim& aim : std::span(model.aims).first(model.constraints())) {
    const double mean = aim.model.mean_at(surrogate.coordinates->point_of(best[rung]));
    ways.push_back(aim.miss(mean) > 1 ? aim.way_from(mean) : 0);
  }
  // The model can reach by itself what some genome has passed, what lies near the last leader, and
  // what lies back toward the baseline.
  const bool passed = std::any_of(
      observations.sites.begin(), observations.sites.end(), [&](const Observation& site) {
        return site.rung == rung && site.episodes >= fewest_to_confirm && passes(site, ways);
      });
  const auto both = std::min(std::ssize(ways), std::ssize(ways_));
  const bool same_way =
      std::inner_product(ways.begin(), ways.begin() + both, ways_.begin(), 0.0) > 0;
  const bool far = arrived_ ? misses[rung] >= 2 * near_miss && same_way : misses[rung] >= near_miss;
  if (model.ascent || (far && !passed)) {
    rung_ = rung;
    ways_ = ways;
    end_ = end_of_spell(played);
    least_miss_ = unbounded;
    begun_ = true;
    lagrangian_.update(rungs_[rung].goal, model);
  }
}

// A leader that seems to have arrived plays again, and so does a copy without the changes that may
// only be drift.
BreedingPhase::Step BreedingPhase::follow(const Surrogate& surrogate,
                                          const Observations& observations,
                                          std::span<const double> inclusions, std::int64_t played) {
  const RungModel& model = surrogate.rungs[rung_];
  const std::vector candidates{pruned(*surrogate.coordinates, inclusions, model.centre),
                               model.centre};
  if (std::exchange(confirms_, false)) {
    for (const Genome& genome : candidates) {
      if (has_arrived(observations, genome)) {
        end_ = 0;
        arrived_ = true;
        return {.arrived = genome};
      }
    }
    return {};
  }
  lagrangian_.update(rungs_[rung_].goal, model);
  if (const double miss = model.miss_at(model.point); miss < advance * least_miss_) {
    least_miss_ = miss;
    end_ = std::max(end_, end_of_spell(played));
  }
  confirms_ = !model.ascent && has_arrived(observations, model.centre);
  if (confirms_) {
    return {candidates};
  }
  end_ = played < end_ || model.ascent ? end_ : 0;
  return {};
}

// Each aim that was missed must have been reached or passed. That goes by the genome's own
// episodes, since the model does not know all the genes that have been bred.
bool BreedingPhase::passes(const Observation& site, std::span<const double> ways) const {
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const Constraint& constraint = rungs_[site.rung].goal.constraints[index];
    const Measurement& measured = site.measured[responses_->of(constraint)];
    const double mean = measured.count > 0 ? measured.mean : no_value;
    if (ways[index] != 0 && !(ways[index] > 0 ? mean >= constraint.low : mean <= constraint.high)) {
      return false;
    }
  }
  return true;
}

bool BreedingPhase::has_arrived(const Observations& observations, const Genome& genome) const {
  return std::any_of(observations.sites.begin(), observations.sites.end(),
                     [&](const Observation& site) {
                       return site.rung == rung_ && site.centre == genome && passes(site, ways_);
                     });
}

bool BreedingPhase::is_valid() const {
  return rung_ < rungs_.size() && ways_.size() <= rungs_[rung_].goal.constraints.size();
}

}  // namespace brood
