#include "evolve/tuner/model/course.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/model/solver.hpp"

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
/// A screen's mean is not its centre's, so after so many in a row the centre plays too.
constexpr std::int64_t most_screens_alone = 4;
/// After so many, the slopes are in doubt again.
constexpr std::int64_t most_surprises = 3;

bool rests_on_doubt(const Surrogate& surrogate, const Genome& genome, const Genome& home) {
  const std::vector<FreeGene>& genes = surrogate.coordinates->genes();
  return std::any_of(genes.begin(), genes.end(), [&](const FreeGene& free) {
    return free.gene->differs(genome, home) && !free.pays_in(genome, home) &&
           surrogate.inclusion_of(free) < 0.9;
  });
}

}  // namespace

Course Course::narrow() {
  Course course;
  course.widening_ = 0.45;
  course.screens_ = most_screens_alone;
  return course;
}

void Course::follow(const Surrogate& surrogate, const Goal& goal, const Responses& responses,
                    const Experiment& result) {
  bool flat = false;
  bool too_wide = false;
  bool surprising = false;
  const Point point = surrogate.coordinates->point_of(result.centre);
  auto aim = surrogate.rungs[result.rung].aims.begin();
  for (const Constraint& constraint : goal.constraints) {
    const Measurement& measured = result.measured[responses.of(constraint)];
    const Scale& scale = aim->scale;
    const double centre = (aim++)->estimate_at(point).mean;
    const Interval band = constraint.band();
    const double edge = band.nearest_to(measured.mean);
    const double gap = band.distance_to(measured.mean);
    const double centres_gap = band.distance_to(centre);
    const bool alike =
        scale.rate ? measured.noise <= plateau_variance && centre * (1 - centre) <= lively_variance
                   : measured.noise <= 0;
    flat = flat || (gap > 0 && alike);
    too_wide = too_wide || gap - centres_gap > (scale.rate ? 0.5 : scale.spread) / 4;
    surprising = surprising || gap * gap * measured.count >
                                   3 * scale.noise * (scale.rate ? edge * (1 - edge) : 1);
  }
  if (!result.is_screen()) {
    surprises_ = surprising ? surprises_ + 1 : 0;
  } else if (flat || too_wide) {
    widening_ =
        std::clamp(widening_ * (flat ? plateau_widening : 0.8), least_widening, most_widening);
  } else {
    widening_ = widening_ > 1 ? std::max(widening_ / plateau_widening, 1.0)
                              : std::min(widening_ * 1.05, 1.0);
  }
}

std::vector<Experiment> Course::plan(const Surrogate& surrogate, std::size_t rung,
                                     const Genome& centre, const Genome& home,
                                     std::int64_t episodes) {
  const RungModel& model = surrogate.rungs[rung];
  const Point point = surrogate.coordinates->point_of(centre);
  const bool screens = model.ascent || model.miss_at(point) > 0.5 ||
                       rests_on_doubt(surrogate, centre, home) || surprises_ >= most_surprises;
  screens_ = screens && !point.empty() ? screens_ + 1 : 0;
  std::vector<Experiment> planned;
  if (screens_ > 0) {
    surprises_ = 0;
    std::vector<double> radii = model.radii;
    for (double& radius : radii) {
      radius = std::min(radius * widening_, 1.0);
    }
    const bool centre_plays = screens_ > most_screens_alone || model.ascent;
    planned.push_back({rung, centre, centre_plays ? episodes - episodes / 4 : episodes, radii});
  } else if (episodes > smallest_batch && model.is_pinned_down(point, 0.25)) {
    // Once the answer is sure, some episodes are better spent on the other ways to the goal.
    for (const Alternative& other : alternatives_in(surrogate)) {
      planned.push_back({rung, other.genome, episodes / 6});
    }
  }
  for (const Experiment& experiment : planned) {
    episodes -= experiment.episodes;
  }
  if (episodes > 0) {
    planned.push_back({rung, centre, episodes});
  }
  return planned;
}

}  // namespace brood
