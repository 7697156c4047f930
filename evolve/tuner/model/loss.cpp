#include "evolve/tuner/model/loss.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/space/ladder_order.hpp"

namespace brood {
namespace {

/// Beside its change, a gene costs this if it is sure to be idle, and this if it differs between
/// rungs.
constexpr double doubt_cost = 4;
constexpr double difference_cost = 0.3;
/// Of the square of a move, as a share of the range.
constexpr double move_cost = 0.5;
/// The share of a solution's uncertainty that costs even though it is about to be played.
constexpr double lasting_doubt = 0.05;
/// Where sides meet, many mixes of genes are alike, and the noise of the slopes always favours some
/// far one. So there more of the doubt lasts. This was set on the test bed's games of three sides.
constexpr double lasting_doubt_of_matchups = 0.15;
/// A step up an objective gains about this much, so that it never outweighs a miss.
constexpr double step_gain = 0.05;

}  // namespace

Loss::Loss(const Surrogate& surrogate, SolveRules rules)
    : surrogate_(&surrogate), rules_(std::move(rules)), home_(coordinates().point_of(rules_.home)) {
  for (const RungModel& rung : surrogate.rungs) {
    springs_.emplace_back();
    for (std::size_t index = 0; index < home_.size(); ++index) {
      springs_.back().push_back(spring_for(rung, index));
    }
  }
  // Far from an aim, the least slope would pay for any gene. So there the costs grow with the miss.
  std::vector<double> misses(home_.size());
  for (const RungModel& rung : surrogate.rungs) {
    for (const Aim& aim : rung.aims) {
      const double miss = std::pow(aim.miss(aim.model.mean_at(rung.point)), 2);
      for (const std::size_t index : aim.model.used()) {
        misses[index] += miss;
      }
    }
  }
  // With several scopes, all must land at once, so each can spare less of its tolerance.
  const double thrift = surrogate.rungs[0].scopes.size() > 1 ? 0.5 : 1;
  const double scale = surrogate.has_objective() ? 0.002 : 1;
  for (const FreeGene& free : coordinates().genes()) {
    const double miss = misses[free.first];
    change_costs_.push_back(scale * change_cost * thrift + 0.005 * miss);
    doubt_costs_.push_back((1 - surrogate.inclusion_of(free)) *
                           (scale * doubt_cost + (rules_.final ? 1 : 0.5) * miss));
  }
}

// The gain slope · δ + bend · δ², less the proximal term, is a square about the step's end.
Loss::Spring Loss::spring_for(const RungModel& rung, std::size_t coordinate) const {
  if (!rung.ascent) {
    return {home_[coordinate], move_cost * (surrogate_->has_objective() ? 0.01 : 1)};
  }
  const Coordinate& own = coordinates()[coordinate];
  const Slope& slope = rung.ascent->slopes[coordinate];
  const double here = rung.point[coordinate];
  const double radius =
      std::max(rung.radii[coordinate], own.option ? Coordinate::on : own.step_near(here));
  const double stiffness =
      1 / (2 * rules_.stride * radius * radius) + std::max(-slope.bend, 0.0) / rung.ascent->size;
  return {here + slope.mean / rung.ascent->size / (2 * stiffness), step_gain * stiffness};
}

Interval Loss::bounds(std::size_t rung, std::size_t coordinate) const {
  const Coordinate& own = coordinates()[coordinate];
  const double here = surrogate_->rungs[rung].point[coordinate];
  const double reach = std::max(rules_.reach, own.step_near(here));
  return {std::max(std::min(here, home_[coordinate]) - reach, own.lowest()),
          std::min(std::max(here, home_[coordinate]) + reach, own.highest())};
}

// A value that is about to be played is checked by that, so it may be rounded more boldly.
double Loss::trifle() const {
  return surrogate_->has_objective() ? 0.001 : (rules_.final ? 0.02 : 0.06);
}

Solution Loss::of(std::vector<Genome> genomes, const Solution* like) const {
  Solution solution{std::move(genomes)};
  for (Genome& genome : solution.genomes) {
    coordinates().reset_inactive(genome);
  }
  solution.loss = of_changes(solution.genomes);
  for (std::size_t rung = 0; rung < solution.genomes.size() && solution.loss < unbounded; ++rung) {
    const Genome& genome = solution.genomes[rung];
    const Solution::Parts* const known =
        like != nullptr && like->loss < unbounded ? &like->parts[rung] : nullptr;
    solution.loss += solution.parts
                         .emplace_back(known != nullptr && like->genomes[rung] == genome
                                           ? *known
                                           : of_rung(rung, genome, known))
                         .sum;
  }
  return solution;
}

double Loss::of_changes(const std::vector<Genome>& genomes) const {
  double loss = 0;
  for (std::size_t gene = 0; gene < change_costs_.size(); ++gene) {
    const FreeGene& free = coordinates().genes()[gene];
    const auto differs_from = [&](const Genome& other) {
      return std::any_of(genomes.begin(), genomes.end(),
                         [&](const Genome& genome) { return free.gene->differs(genome, other); });
    };
    if (differs_from(rules_.home)) {
      const auto pays = [&](const Genome& genome) {
        return coordinates().makes_way(free, genome, rules_.home);
      };
      loss += change_costs_[gene] +
              (std::all_of(genomes.begin(), genomes.end(), pays) ? 0 : doubt_costs_[gene]);
      if (differs_from(genomes[0])) {
        loss += difference_cost * (surrogate_->has_objective() ? 0.01 : 1);
        if (rules_.keeps_order && !keeps_order(*free.gene, genomes)) {
          return unbounded;
        }
      }
    }
  }
  return loss;
}

Solution::Parts Loss::of_rung(std::size_t rung, const Genome& genome,
                              const Solution::Parts* like) const {
  const RungModel& model = surrogate_->rungs[rung];
  const GeneSet& genes = coordinates().set();
  if ((rules_.keeps_allowance && !genes.affords(genome)) ||
      (rules_.keeps_constraints && genes.broken_by(genome) != nullptr) ||
      (rules_.limits_changes && model.most_changes < SIZE_MAX &&
       genes.changed_in(genome).size() > model.most_changes)) {
    return {{}, {}, unbounded};
  }
  Solution::Parts parts{coordinates().point_of(genome)};
  const Point& point = parts.point;
  for (std::size_t index = 0; index < point.size(); ++index) {
    const auto [anchor, weight] = spring(rung, index);
    parts.sum += weight * (point[index] - anchor) * (point[index] - anchor);
  }
  for (const Aim& aim : model.aims) {
    const std::vector<std::size_t>& used = aim.model.used();
    const bool known =
        like != nullptr && std::all_of(used.begin(), used.end(), [&](std::size_t index) {
          return point[index] == like->point[index];
        });
    parts.sum += parts.aim_losses.emplace_back(known ? like->aim_losses[parts.aim_losses.size()]
                                                     : of_aim(model, aim, point));
  }
  parts.sum = std::isnan(parts.sum) ? unbounded : parts.sum;
  return parts;
}

double Loss::of_aim(const RungModel& model, const Aim& aim, const Point& point) const {
  Prediction prediction = aim.model.at(point);
  if (!rules_.final) {
    const double variance = prediction.variance;
    const double to_come = aim.error * aim.error;
    prediction.variance =
        model.ascent || variance == 0
            ? 0
            : variance * to_come / (variance + to_come) +
                  (model.has_matchups() ? lasting_doubt_of_matchups : lasting_doubt) * variance;
  }
  return aim.loss(prediction);
}

}  // namespace brood
