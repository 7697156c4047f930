#include "evolve/tuner/model/course.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

/// A screen is on a plateau if it misses an aim, and a rate varies no more than this in it. That is
/// about one episode in fourteen that ends otherwise.
constexpr double plateau_variance = 0.07;
/// But if the centre's own rate varies more than this, the screen has only been too wide.
constexpr double lively_variance = 0.1;
constexpr double plateau_widening = 1.6;
constexpr double least_widening = 0.3;
constexpr double most_widening = 8;
/// The counters between sides have weak slopes, which only wide and long screens show. So a matchup
/// is screened until its episodes would leave an error of this share of its tolerance.
constexpr double least_widening_of_matchups = 0.7;
constexpr double youngest_error = 0.5;
/// A screen's mean is not its centre's, so after so many in a row the centre plays too.
constexpr std::int64_t most_screens_alone = 4;
/// So it does at once, if each aim is within so many standard errors of being met.
constexpr double plausible_miss = 1.5;
/// After so many surprises, the slopes are in doubt again.
constexpr std::int64_t most_surprises = 3;
constexpr double surprising_miss = 1.73;  // standard errors
/// With fewer episodes in a scope, any screen might look flat.
constexpr double fewest_to_tell = 7;

/// Whether the episodes of a screen hardly differ, round a centre that has that mean.
bool are_alike(const Measurement& measured, const ResponseScale& scale, double centre) {
  return scale.rate ? measured.noise <= plateau_variance && centre * (1 - centre) <= lively_variance
                    : measured.noise <= 0;
}

bool rests_on_doubt(const Surrogate& surrogate, const ScopeModel& scope, const Genome& genome,
                    const Genome& home) {
  const Coordinates& coordinates = *surrogate.coordinates;
  return std::any_of(scope.used.begin(), scope.used.end(), [&](std::size_t index) {
    const FreeGene& free = coordinates.genes()[coordinates[index].gene];
    return index == free.first && free.gene->differs(genome, home) &&
           !coordinates.makes_way(free, genome, home) && surrogate.inclusion_of(free) < 0.9;
  });
}

}  // namespace

AimCourse AimCourse::narrow() {
  AimCourse course;
  course.widening_ = least_widening;
  course.screens_ = most_screens_alone;
  return course;
}

void AimCourse::follow(const Surrogate& surrogate, const ScopeModel& scope, const Goal& goal,
                       const Responses& responses, const Experiment& result) {
  bool flat = false;
  bool too_wide = false;
  bool surprising = false;
  const ModelPoint point = surrogate.coordinates->point_of(result.centre);
  bool measured_any = scope.has_ascent;
  for (const std::size_t index : scope.aims) {
    const Constraint& constraint = goal.constraints[index];
    const Measurement& measured = result.measured[responses.of(constraint)];
    if (measured.count < fewest_to_tell) {
      continue;
    }
    measured_any = true;
    const Aim& aim = surrogate.rungs[result.rung].aims[index];
    const ResponseScale& scale = aim.scale;
    const double centre = aim.estimate_at(point).mean;
    const Interval band = constraint.band();
    const double gap = band.distance_to(measured.mean);
    const double centres_gap = band.distance_to(centre);
    flat = flat || (gap > 0 && are_alike(measured, scale, centre));
    too_wide = too_wide || gap - centres_gap > (scale.rate ? 0.5 : scale.spread) / 4;
    surprising = surprising || std::abs(errors_outside(measured, band, scale)) > surprising_miss;
  }
  if (!measured_any) {
    return;
  }
  if (!result.is_screen()) {
    surprises_ = surprising ? surprises_ + 1 : 0;
  } else if (flat || too_wide) {
    widening_ =
        std::clamp(widening_ * (flat ? plateau_widening : 0.8),
                   scope.is_matchup ? least_widening_of_matchups : least_widening, most_widening);
  } else {
    widening_ = widening_ > 1 ? std::max(widening_ / plateau_widening, 1.0)
                              : std::min(widening_ * 1.05, 1.0);
  }
}

AimCourse::Wish AimCourse::wish(const Surrogate& surrogate, std::size_t rung,
                                const ScopeModel& scope, const Genome& centre, const Genome& home) {
  const ModelPoint point = surrogate.coordinates->point_of(centre);
  const RungModel& model = surrogate.rungs[rung];
  const auto is_young = [&](std::size_t index) {
    return model.aims[index].error > youngest_error * model.aims[index].tolerance;
  };
  const bool screens =
      scope.has_ascent || model.miss_at(point, scope) > 1 ||
      (scope.is_matchup && std::any_of(scope.aims.begin(), scope.aims.end(), is_young)) ||
      rests_on_doubt(surrogate, scope, centre, home) || surprises_ >= most_surprises;
  screens_ = screens && !scope.used.empty() ? screens_ + 1 : 0;
  if (screens_ == 0) {
    return {};
  }
  surprises_ = 0;
  const auto may_be_met = [&](std::size_t index) {
    const auto [mean, variance] = model.aims[index].model.at(point);
    return model.aims[index].room.distance_to(mean) < plausible_miss * std::sqrt(variance);
  };
  return {widening_, screens_ > most_screens_alone || scope.has_ascent ||
                         std::all_of(scope.aims.begin(), scope.aims.end(), may_be_met)};
}

}  // namespace brood
