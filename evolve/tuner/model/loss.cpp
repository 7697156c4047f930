#include "evolve/tuner/model/loss.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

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
    aims_moved_.emplace_back(home_.size());
    for (const Aim& aim : rung.aims) {
      const double miss = std::pow(aim.miss(aim.model.mean_at(rung.point)), 2);
      for (const std::size_t index : aim.model.used()) {
        misses[index] += miss;
        aims_moved_.back()[index].push_back(&aim - rung.aims.data());
      }
    }
  }
  // With several scopes, all must land at once, so each can spare less of its tolerance.
  const double thrift = surrogate.rungs[0].scopes.size() > 1 ? 0.2 : 1;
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

// A solver tries thousands of solutions that differ in one gene. With a gene for each of many
// levels, each try must cost only what that gene touches.
Solution Loss::of(std::vector<Genome> genomes, const Solution* like) const {
  for (std::size_t rung = 0; rung < genomes.size(); ++rung) {
    coordinates().reset_inactive(genomes[rung]);
    if (!keeps_rules(rung, genomes[rung])) {
      return {std::move(genomes)};
    }
  }
  like = like != nullptr && like->loss < unbounded ? like : nullptr;
  Solution solution{std::move(genomes), 0};
  solution.parts =
      like != nullptr ? like->parts : std::vector<Solution::Parts>(solution.genomes.size());
  solution.change_losses =
      like != nullptr ? like->change_losses : std::vector<double>(change_costs_.size());
  const std::vector<std::size_t> genes = genes_unlike(solution.genomes, like);
  for (const std::size_t gene : genes) {
    solution.change_losses[gene] = of_change(gene, solution.genomes);
  }
  solution.loss =
      std::accumulate(solution.change_losses.begin(), solution.change_losses.end(), 0.0);
  for (std::size_t rung = 0; rung < solution.genomes.size() && solution.loss < unbounded; ++rung) {
    if (like == nullptr || like->genomes[rung] != solution.genomes[rung]) {
      renew(rung, solution.genomes[rung], genes, solution.parts[rung]);
    }
    solution.loss += solution.parts[rung].sum;
  }
  return solution;
}

// Whether a gene only makes way depends on the others in its constraints, so it always counts.
std::vector<std::size_t> Loss::genes_unlike(const std::vector<Genome>& genomes,
                                            const Solution* like) const {
  const std::vector<FreeGene>& all = coordinates().genes();
  std::vector<std::size_t> genes = coordinates().constrained_genes();
  if (like == nullptr) {
    genes.resize(all.size());
    std::iota(genes.begin(), genes.end(), 0);
    return genes;
  }
  for (std::size_t rung = 0; rung < genomes.size(); ++rung) {
    coordinates().add_differing(genomes[rung], like->genomes[rung], genes);
  }
  std::sort(genes.begin(), genes.end());
  genes.erase(std::unique(genes.begin(), genes.end()), genes.end());
  return genes;
}

bool Loss::keeps_rules(std::size_t rung, const Genome& genome) const {
  const GeneSet& genes = coordinates().set();
  const std::size_t most_changes = surrogate_->rungs[rung].most_changes;
  return (!rules_.keeps_allowance || !genes.has_allowance() || genes.affords(genome)) &&
         (!rules_.keeps_constraints || genes.broken_by(genome) == nullptr) &&
         (!rules_.limits_changes || most_changes == SIZE_MAX ||
          genes.changed_in(genome).size() <= most_changes);
}

double Loss::of_change(std::size_t gene, const std::vector<Genome>& genomes) const {
  const FreeGene& free = coordinates().genes()[gene];
  const auto differs_from = [&](const Genome& other) {
    return std::any_of(genomes.begin(), genomes.end(),
                       [&](const Genome& genome) { return free.gene->differs(genome, other); });
  };
  if (!differs_from(rules_.home)) {
    return 0;
  }
  const auto pays = [&](const Genome& genome) {
    return coordinates().makes_way(free, genome, rules_.home);
  };
  const double loss = change_costs_[gene] +
                      (std::all_of(genomes.begin(), genomes.end(), pays) ? 0 : doubt_costs_[gene]);
  if (!differs_from(genomes[0])) {
    return loss;
  }
  return rules_.keeps_order && !keeps_order(*free.gene, genomes)
             ? unbounded
             : loss + difference_cost * (surrogate_->has_objective() ? 0.01 : 1);
}

void Loss::renew(std::size_t rung, const Genome& genome, std::span<const std::size_t> genes,
                 Solution::Parts& parts) const {
  const RungModel& model = surrogate_->rungs[rung];
  parts.point.resize(home_.size());
  parts.aim_losses.resize(model.aims.size(), no_value);
  for (const std::size_t gene : genes) {
    for (std::size_t index = coordinates().genes()[gene].first;
         index < coordinates().genes()[gene].end; ++index) {
      const double position = coordinates()[index].in(genome);
      if (std::exchange(parts.point[index], position) != position) {
        for (const std::size_t aim : aims_moved_[rung][index]) {
          parts.aim_losses[aim] = no_value;
        }
      }
    }
  }
  double sum = 0;
  for (std::size_t index = 0; index < parts.point.size(); ++index) {
    const auto [anchor, weight] = spring(rung, index);
    sum += weight * (parts.point[index] - anchor) * (parts.point[index] - anchor);
  }
  for (std::size_t aim = 0; aim < model.aims.size(); ++aim) {
    double& own = parts.aim_losses[aim];
    own = std::isnan(own) ? of_aim(model, model.aims[aim], parts.point) : own;
    sum += own;
  }
  parts.sum = std::isnan(sum) ? unbounded : sum;
}

double Loss::of_aim(const RungModel& model, const Aim& aim, const ModelPoint& point) const {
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
