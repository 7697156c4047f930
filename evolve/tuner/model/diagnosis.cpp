#include "evolve/tuner/model/diagnosis.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/model/solver.hpp"

namespace brood {
namespace {

using Cause = Shortfall::Cause;

/// A mean is taken to lie outside a band only by so many standard errors.
constexpr double errors_outside = 1.5;

class Diagnosis {
 public:
  Diagnosis(const Surrogate& surrogate, std::size_t rung, std::size_t constraint)
      : surrogate_(&surrogate),
        coordinates_(surrogate.coordinates),
        rung_(rung),
        constraint_(constraint),
        model_(&surrogate.rungs[rung]),
        aim_(&model_->aims[constraint]),
        here_(aim_->model.at(model_->point)),
        way_(here_.mean < aim_->band.low ? 1 : -1) {}

  [[nodiscard]] Shortfall find() const {
    if (aim_->band.distance_to(here_.mean) < errors_outside * std::sqrt(here_.variance)) {
      return {constraint_};
    }
    if (std::optional<Shortfall> step = passed_over()) {
      return *step;
    }
    if (!was_moved()) {
      return {constraint_, Cause::no_effect};
    }
    const SolveRules rules{.home = coordinates_->baseline(), .reach = 1};
    const double gap = gap_left(*surrogate_, rules);
    if (gap == 0) {
      return {constraint_};
    }
    for (const auto& [rule, applies, cause] :
         {std::tuple(&SolveRules::limits_changes, model_->most_changes < SIZE_MAX,
                     Cause::max_changes),
          {&SolveRules::keeps_allowance, coordinates_->set().has_allowance(), Cause::allowance},
          {&SolveRules::keeps_order, surrogate_->rungs.size() > 1, Cause::order}}) {
      SolveRules lifted = rules;
      lifted.*rule = false;
      // The model trusts itself less far from where it has played, so it may not go all the way.
      if (applies && gap_left(*surrogate_, lifted) < gap / 2) {
        return {constraint_, cause};
      }
    }
    for (std::size_t rival = 0; rival < model_->constraints(); ++rival) {
      Surrogate alone = *surrogate_;
      alone.rungs[rung_].aims[rival].room = alone.rungs[rung_].aims[rival].band = {};
      alone.rungs[rung_].aims[rival].target.reset();
      if (rival != constraint_ && gap_left(alone, rules) == 0) {
        return {.constraint = constraint_, .cause = Cause::conflict, .rival = rival};
      }
    }
    return at_bounds();
  }

 private:
  /// By how much the aim is still short at the solution under those rules.
  [[nodiscard]] double gap_left(const Surrogate& surrogate, const SolveRules& rules) const {
    const Genome found = solve(Loss(surrogate, rules)).genomes[rung_];
    const double mean = aim_->model.mean_at(coordinates_->point_of(found));
    return is_short(mean) ? aim_->band.distance_to(mean) : 0;
  }

  /// Whether the screens show a slope in this very aim, or it has left the baseline's value.
  [[nodiscard]] bool was_moved() const {
    constexpr double least_log_factor = 3;
    const std::vector<Slope>& slopes = model_->slopes[constraint_];
    const Prediction start = aim_->model.at(Point(model_->point.size()));
    return std::any_of(slopes.begin(), slopes.end(),
                       [](const Slope& slope) {
                         return slope.inclusion > sure_inclusion &&
                                slope.log_factor > least_log_factor;
                       }) ||
           std::abs(here_.mean - start.mean) >
               aim_->unit + 3 * std::sqrt(here_.variance + start.variance);
  }

  /// Whether a mean lies outside the band on the centre's side.
  [[nodiscard]] bool is_short(double mean) const {
    return way_ > 0 ? mean < aim_->band.low : mean > aim_->band.high;
  }

  /// The sure numbers, the strongest first.
  [[nodiscard]] std::vector<std::size_t> sure_numbers() const {
    std::vector<std::size_t> sure;
    for (std::size_t index = 0; index < coordinates_->size(); ++index) {
      if ((*coordinates_)[index].component.gene->one_number() &&
          surrogate_->inclusions[index] > sure_inclusion) {
        sure.push_back(index);
      }
    }
    const std::vector<double>& slopes = aim_->model.slopes();
    std::stable_sort(sure.begin(), sure.end(), [&](std::size_t a, std::size_t b) {
      return std::abs(slopes[a]) > std::abs(slopes[b]);
    });
    return sure;
  }

  /// A gene whose next value is on the other side of the band. Of several, one that has changed.
  [[nodiscard]] std::optional<Shortfall> passed_over() const {
    std::optional<Shortfall> found;
    for (const std::size_t index : sure_numbers()) {
      const Coordinate& own = (*coordinates_)[index];
      Point next = model_->point;
      const double way = aim_->model.slopes()[index] > 0 ? way_ : -way_;
      const std::int32_t value = own.value_at(next[index] + way * own.step_near(next[index]));
      next[index] = own.position_of(value);
      const auto [mean, variance] = aim_->model.at(next);
      const double nearest = mean - way_ * errors_outside * std::sqrt(variance);
      if (!is_short(nearest) && !aim_->band.holds(nearest) &&
          (!found || model_->point[index] != 0)) {
        const std::int32_t now = own.component.in(model_->centre);
        found = {constraint_,
                 Cause::step,
                 {own.component.gene->name},
                 {std::min(now, value), std::max(now, value)}};
        if (model_->point[index] != 0) {
          break;
        }
      }
    }
    return found;
  }

  [[nodiscard]] Shortfall at_bounds() const {
    Shortfall shortfall{constraint_, Cause::ranges};
    for (const std::size_t index : sure_numbers()) {
      const Gene& gene = *(*coordinates_)[index].component.gene;
      const double slope = way_ * aim_->model.slopes()[index];
      const std::int32_t value = model_->centre[gene.offset];
      if (std::abs(slope) > aim_->unit && value == (slope > 0 ? gene.range.max : gene.range.min)) {
        shortfall.genes.push_back(gene.name);
        shortfall.values.push_back(value);
      }
    }
    return shortfall;
  }

  const Surrogate* surrogate_;
  const Coordinates* coordinates_;
  std::size_t rung_;
  std::size_t constraint_;
  const RungModel* model_;
  const Aim* aim_;
  Prediction here_;
  double way_;  // in which the mean must move: 1 or -1
};

}  // namespace

std::vector<Shortfall> diagnose(const Surrogate& surrogate, std::size_t rung, bool may_breed) {
  const RungModel& model = surrogate.rungs[rung];
  std::vector<Shortfall> shortfalls;
  for (std::size_t constraint = 0; constraint < model.constraints(); ++constraint) {
    if (const Aim& aim = model.aims[constraint]; !aim.band.holds(aim.model.at(model.point).mean)) {
      const Shortfall found = model.point.empty() ? Shortfall{constraint, Cause::no_setting}
                                                  : Diagnosis(surrogate, rung, constraint).find();
      const bool names_any = !found.genes.empty() || found.cause == Cause::conflict;
      shortfalls.push_back(may_breed && !names_any ? Shortfall{constraint} : found);
    }
  }
  return shortfalls;
}

}  // namespace brood
