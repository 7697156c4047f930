#include "evolve/tuner/model/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "evolve/tuner/model/solver.hpp"

namespace brood {
namespace {

using Cause = Shortfall::Cause;
using Rule = bool SolveRules::*;

/// A mean is taken to lie outside a band only by so many standard errors.
constexpr double telling_errors = 1.5;

/// Each costs a solution, so only so many aims are tried against rivals, and against so many each.
constexpr std::size_t most_tried_for_rivals = 4;

/// A rung's solutions with one rule or one aim lifted. Each is found once, for all its aims.
class WhatIfs {
 public:
  WhatIfs(const Surrogate& surrogate, std::size_t rung) : surrogate_(&surrogate), rung_(rung) {}

  /// With no `rule`, all of them hold.
  const ModelPoint& without(Rule rule) {
    const auto known = std::find_if(by_rule_.begin(), by_rule_.end(),
                                    [&](const auto& one) { return one.first == rule; });
    if (known != by_rule_.end()) {
      return known->second;
    }
    SolveRules rules = usual_rules();
    if (rule != nullptr) {
      rules.*rule = false;
    }
    return by_rule_.emplace_back(rule, solution_of(*surrogate_, rules)).second;
  }

  const ModelPoint& without(std::size_t rival) {
    if (!by_rival_.contains(rival)) {
      Surrogate alone = *surrogate_;
      Aim& lifted = alone.rungs[rung_].aims[rival];
      lifted.room = lifted.band = {};
      lifted.target.reset();
      by_rival_[rival] = solution_of(alone, usual_rules());
    }
    return by_rival_[rival];
  }

 private:
  [[nodiscard]] SolveRules usual_rules() const {
    return {.home = surrogate_->coordinates->baseline(), .reach = 1};
  }
  [[nodiscard]] ModelPoint solution_of(const Surrogate& surrogate, const SolveRules& rules) const {
    return surrogate.coordinates->point_of(solve(Loss(surrogate, rules)).genomes[rung_]);
  }

  const Surrogate* surrogate_;
  std::size_t rung_;
  std::deque<std::pair<Rule, ModelPoint>> by_rule_;
  std::map<std::size_t, ModelPoint> by_rival_;
};

class Diagnosis {
 public:
  Diagnosis(const Surrogate& surrogate, std::size_t rung, std::size_t constraint)
      : surrogate_(&surrogate),
        coordinates_(surrogate.coordinates),
        constraint_(constraint),
        model_(&surrogate.rungs[rung]),
        aim_(&model_->aims[constraint]),
        here_(aim_->model.at(model_->point)),
        way_(here_.mean < aim_->band.low ? 1 : -1) {}

  [[nodiscard]] Shortfall find(WhatIfs& what_ifs, bool tries_rivals) const {
    if (aim_->band.distance_to(here_.mean) < telling_errors * std::sqrt(here_.variance)) {
      return {constraint_};
    }
    if (std::optional<Shortfall> step = passed_over()) {
      return *step;
    }
    if (!was_moved()) {
      return {constraint_, Cause::no_effect};
    }
    const double gap = gap_at(what_ifs.without(nullptr));
    if (gap == 0) {
      return {constraint_};
    }
    for (const auto& [rule, applies, cause] :
         {std::tuple(&SolveRules::limits_changes, model_->most_changes < SIZE_MAX,
                     Cause::max_changes),
          {&SolveRules::keeps_allowance, coordinates_->set().has_allowance(), Cause::allowance},
          {&SolveRules::keeps_constraints, !coordinates_->set().constraints.empty(),
           Cause::constraints},
          {&SolveRules::keeps_order, surrogate_->rungs.size() > 1, Cause::order}}) {
      // The model trusts itself less far from where it has played, so it may not go all the way.
      if (applies && gap_at(what_ifs.without(rule)) < gap / 2) {
        return {constraint_, cause};
      }
    }
    for (const std::size_t rival : tries_rivals ? likeliest_rivals() : std::vector<std::size_t>()) {
      if (gap_at(what_ifs.without(rival)) < gap / 2) {
        return {.constraint = constraint_, .cause = Cause::conflict, .rival = rival};
      }
    }
    return may_be_closed(gap) ? Shortfall{constraint_} : at_bounds();
  }

 private:
  /// By how much the aim is still short there.
  [[nodiscard]] double gap_at(const ModelPoint& point) const {
    const double mean = aim_->model.mean_at(point);
    return is_short(mean) ? aim_->band.distance_to(mean) : 0;
  }

  /// Whether the screens leave it open that a gene at its default, too weak to have shown, closes
  /// the gap.
  [[nodiscard]] bool may_be_closed(double gap) const {
    const std::vector<std::size_t>& used = aim_->model.used();
    return std::any_of(used.begin(), used.end(), [&](std::size_t index) {
      const Coordinate& own = (*coordinates_)[index];
      const Prediction slope = model_->slopes[constraint_][index].own_slope;
      const auto most_gained_at = [&](double end) {
        const double move = end - model_->point[index];
        return way_ * slope.mean * move +
               telling_errors * std::sqrt(slope.variance) * std::abs(move);
      };
      const double most =
          own.option ? most_gained_at(Coordinate::on)
                     : std::max(most_gained_at(own.lowest()), most_gained_at(own.highest()));
      return model_->point[index] == 0 && surrogate_->inclusions[index] <= sure_inclusion &&
             most >= gap;
    });
  }

  /// Those that the same genes move most.
  [[nodiscard]] std::vector<std::size_t> likeliest_rivals() const {
    std::multimap<double, std::size_t, std::greater<>> by_overlap;
    const std::vector<double>& own = aim_->model.slopes();
    for (std::size_t rival = 0; rival < model_->constraints(); ++rival) {
      const Aim& other = model_->aims[rival];
      by_overlap.emplace(
          std::abs(std::inner_product(own.begin(), own.end(), other.model.slopes().begin(), 0.0)) /
              other.unit,
          rival);
    }
    std::vector<std::size_t> rivals;
    for (const auto& [overlap, rival] : by_overlap) {
      if (rival != constraint_ && rivals.size() < most_tried_for_rivals) {
        rivals.push_back(rival);
      }
    }
    return rivals;
  }

  /// Whether the screens show a slope in this very aim, or suggest several, or it has left the
  /// baseline's value. Genes that share an allowance hide much of each other's slopes.
  [[nodiscard]] bool was_moved() const {
    constexpr double least_log_factor = 3;
    constexpr double several = 2;
    // With one aim, what earlier screens showed is about that one too.
    bool shown = model_->constraints() == 1 && !sure_numbers().empty();
    double suggested = 0;
    for (const Slope& slope : model_->slopes[constraint_]) {
      shown = shown || (slope.inclusion > sure_inclusion && slope.log_factor > least_log_factor);
      suggested += slope.inclusion > likely_inclusion && slope.log_factor > 0 ? slope.inclusion : 0;
    }
    const Prediction start = aim_->model.at(ModelPoint(model_->point.size()));
    return shown || suggested > several ||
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
      ModelPoint next = model_->point;
      const double way = aim_->model.slopes()[index] > 0 ? way_ : -way_;
      const std::int32_t value = own.value_at(next[index] + way * own.step_near(next[index]));
      next[index] = own.position_of(value);
      const auto [mean, variance] = aim_->model.at(next);
      const double nearest = mean - way_ * telling_errors * std::sqrt(variance);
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
      const Coordinate& own = (*coordinates_)[index];
      const double slope = way_ * aim_->model.slopes()[index];
      if (std::abs(slope) > aim_->unit &&
          own.component.in(model_->centre) ==
              own.value_at(slope > 0 ? own.highest() : own.lowest())) {
        shortfall.genes.push_back(own.component.gene->name);
        shortfall.values.push_back(own.component.in(model_->centre));
      }
    }
    return shortfall;
  }

  const Surrogate* surrogate_;
  const Coordinates* coordinates_;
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
  WhatIfs what_ifs(surrogate, rung);
  for (std::size_t constraint = 0; constraint < model.constraints(); ++constraint) {
    if (const Aim& aim = model.aims[constraint]; !aim.band.holds(aim.model.at(model.point).mean)) {
      const Shortfall found = model.point.empty()
                                  ? Shortfall{constraint, Cause::no_setting}
                                  : Diagnosis(surrogate, rung, constraint)
                                        .find(what_ifs, shortfalls.size() < most_tried_for_rivals);
      const bool names_any = !found.genes.empty() || found.cause == Cause::conflict;
      shortfalls.push_back(may_breed && !names_any ? Shortfall{constraint} : found);
    }
  }
  return shortfalls;
}

}  // namespace brood
