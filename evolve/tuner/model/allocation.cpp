#include "evolve/tuner/model/allocation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evolve/tuner/model/solver.hpp"

namespace brood {
namespace {

/// Even a scope that is settled keeps this weight, since the centre moves.
constexpr double least_weight = 0.125;
/// Beside a scope that still screens, one with this doubt has a full share.
constexpr double full_doubt = 0.38;
/// Of a screen's episodes, if the centre plays beside it.
constexpr double centres_share = 0.25;
/// A solution that is expected to miss by so many units has used up the genes that are known. So
/// many of those that are too weak to have shown may then have this radius. More of them share as
/// much variance, since together they are not weak. All three were set on the setting games.
constexpr double lasting_miss = 0.3;
constexpr double most_weak_genes = 5;
constexpr double weak_radius = 0.8;
/// But they do not if the screens have had to narrow to this share of their radii.
constexpr double narrowed = 0.6;

/// The largest standard error of any aim, as a share of its mean's distance from the edge.
double doubt_of(const RungModel& model, const ScopeModel& scope, const ModelPoint& point) {
  double most = 0;
  for (const std::size_t index : scope.aims) {
    const Aim& aim = model.aims[index];
    const auto [mean, variance] = aim.model.at(point);
    const double room =
        std::max(std::min(mean - aim.band.low, aim.band.high - mean), aim.tolerance / 2);
    most = std::max(most, std::sqrt(variance) / room);
  }
  return most;
}

/// For each setup.
struct Weights {
  std::vector<double> screen;
  std::vector<double> site;
};

Weights weights_for(const Surrogate& surrogate, const Responses& responses, std::size_t rung,
                    const Genome& centre, std::span<const AimCourse::Wish> wishes) {
  const RungModel& model = surrogate.rungs[rung];
  const ModelPoint point = surrogate.coordinates->point_of(centre);
  std::vector<double> doubts;
  double full = 1e-100;
  for (const AimCourse::Wish& wish : wishes) {
    doubts.push_back(wish.widening ? full_doubt
                                   : doubt_of(model, model.scopes[doubts.size()], point));
    full = std::max(full, std::min(doubts.back(), full_doubt));
  }
  Weights weights{std::vector<double>(responses.setups(rung).size()),
                  std::vector<double>(responses.setups(rung).size())};
  for (std::size_t index = 0; index < wishes.size(); ++index) {
    const auto& [widening, centre_plays] = wishes[index];
    const double site = widening ? (centre_plays ? centres_share : 0)
                                 : std::clamp(std::pow(doubts[index] / full, 4), least_weight, 1.0);
    for (const ScopeIndex::Entry& entry :
         responses.strata(rung).of_scope(model.scopes[index].scope)) {
      weights.screen[entry.stratum] =
          std::max(weights.screen[entry.stratum], widening ? 1 - site : 0);
      weights.site[entry.stratum] = std::max(weights.site[entry.stratum], site);
    }
  }
  for (std::size_t stratum = 0; stratum < weights.site.size(); ++stratum) {
    if (weights.screen[stratum] > 0 && weights.site[stratum] > 0) {
      weights.screen[stratum] = 1 - centres_share;
      weights.site[stratum] = centres_share;
    }
  }
  return weights;
}

/// The screen comes first. A part of fewer than a few episodes is not worth playing.
std::vector<Allocation> parts_of(Experiment screen, const Genome& centre, const Weights& weights) {
  constexpr std::int64_t fewest = 4;
  const double screened = std::accumulate(weights.screen.begin(), weights.screen.end(), 0.0);
  const double sited = std::accumulate(weights.site.begin(), weights.site.end(), 0.0);
  const std::int64_t episodes = screen.episodes;
  const std::int64_t for_site =
      std::llround(static_cast<double>(episodes) * sited / (screened + sited));
  std::vector<Allocation> parts;
  const Experiment site{screen.rung, centre, std::max(for_site, fewest)};
  if (screened > 0) {
    screen.episodes = std::max(episodes - for_site, fewest);
    parts.push_back({std::move(screen), weights.screen});
  }
  if (sited > 0) {
    parts.push_back({site, weights.site});
  }
  return parts;
}

bool is_weak(const Surrogate& surrogate, const ScopeModel& scope, std::size_t at) {
  return scope.radii[at] == widest_radius && surrogate.inclusions[scope.used[at]] < sure_inclusion;
}

/// For the weak genes of a scope, or 0 if they need not move far. If even the solution misses,
/// because the strong genes are at their bounds or are needed by other aims, only weak ones can
/// close the gap. Those show when they move far.
double radius_of_weak(const Surrogate& surrogate, const RungModel& model, const ScopeModel& scope,
                      const ModelPoint& point) {
  double weak = 0;
  for (std::size_t at = 0; at < scope.used.size(); ++at) {
    weak += is_weak(surrogate, scope, at) ? 1 : 0;
  }
  return model.miss_at(point, scope) > lasting_miss
             ? weak_radius * std::sqrt(most_weak_genes / std::max(weak, most_weak_genes))
             : 0;
}

/// A coordinate has the least radius that any scope which screens gives it.
std::vector<double> screen_radii(const Surrogate& surrogate, const RungModel& model,
                                 const ModelPoint& point, std::span<const AimCourse::Wish> wishes) {
  std::vector<double> radii(model.radii.size(), 1);
  for (std::size_t index = 0; index < wishes.size(); ++index) {
    const ScopeModel& scope = model.scopes[index];
    const std::optional<double> widening = wishes[index].widening;
    const double weak =
        widening.value_or(0) > narrowed ? radius_of_weak(surrogate, model, scope, point) : 0;
    for (std::size_t at = 0; at < scope.used.size() && widening; ++at) {
      const double own =
          std::max(scope.radii[at] * *widening, is_weak(surrogate, scope, at) ? weak : 0);
      radii[scope.used[at]] = std::min(radii[scope.used[at]], own);
    }
  }
  return radii;
}

}  // namespace

std::vector<Allocation> allocate(const Surrogate& surrogate, const Responses& responses,
                                 std::size_t rung, const Genome& centre,
                                 std::span<const AimCourse::Wish> wishes, std::int64_t episodes) {
  const RungModel& model = surrogate.rungs[rung];
  const ModelPoint point = surrogate.coordinates->point_of(centre);
  std::vector<Allocation> parts =
      parts_of({rung, centre, episodes, screen_radii(surrogate, model, point, wishes)}, centre,
               weights_for(surrogate, responses, rung, centre, wishes));
  // Once the answer is sure, some episodes are better spent on the other ways to the goal.
  if (!parts[0].experiment.is_screen() && episodes > smallest_batch &&
      model.is_pinned_down(point, 0.25)) {
    for (const Alternative& other : alternatives_in(surrogate)) {
      parts.back().experiment.episodes -= episodes / 6;
      parts.insert(parts.end() - 1, Allocation{{rung, other.genome, episodes / 6}});
    }
  }
  return parts;
}

std::vector<Allocation> allocate_survey(const Surrogate& surrogate, const Responses& responses,
                                        const Genome& centre, Experiment survey) {
  const RungModel& model = surrogate.rungs[survey.rung];
  const ModelPoint point = surrogate.coordinates->point_of(centre);
  std::vector<AimCourse::Wish> wishes;
  for (const ScopeModel& scope : model.scopes) {
    const bool missed = model.scopes.size() == 1 || model.miss_at(point, scope) > 1;
    wishes.push_back(missed ? AimCourse::Wish{1, false} : AimCourse::Wish());
  }
  const Weights weights = weights_for(surrogate, responses, survey.rung, centre, wishes);
  return parts_of(std::move(survey), centre, weights);
}

}  // namespace brood
