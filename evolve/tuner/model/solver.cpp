#include "evolve/tuner/model/solver.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "evolve/tuner/model/polish.hpp"
#include "evolve/tuner/model/refit.hpp"

namespace brood {
namespace {

constexpr int rounds = 2;
/// Of the genes that are not yet changed, so many of the strongest are tried one by one, and so
/// many all at once.
constexpr std::size_t most_tried = 6;
constexpr std::size_t most_added = 32;
/// Genes are swapped only while there are no more than so many changes.
constexpr std::size_t most_swapped = 4;
constexpr std::size_t most_donors = 2;

/// Genomes to begin from, and which of their genes may move.
struct Mix {
  std::vector<Genome> genomes;
  std::vector<Freedom> freedoms;
};

/// Makes the mixes that lie one step from a solution. A family counts as one gene, its first.
class Neighbours {
 public:
  using Visit = std::function<void(const Mix&)>;

  explicit Neighbours(const Loss& loss) : loss_(&loss), genes_(&loss.coordinates().genes()) {
    const Surrogate& surrogate = loss.surrogate();
    std::vector<std::size_t> likely;
    for (std::size_t index = 0; index < surrogate.inclusions.size(); ++index) {
      if (surrogate.inclusions[index] > likely_inclusion) {
        likely.push_back(index);
      }
    }
    std::stable_sort(likely.begin(), likely.end(), [&](std::size_t a, std::size_t b) {
      return surrogate.strengths[a] > surrogate.strengths[b];
    });
    for (const std::size_t index : likely) {
      const Coordinate& own = loss.coordinates()[index];
      if (own.option && options_.size() < most_tried) {
        options_.push_back(&own);
      } else if (!own.option) {
        const std::size_t family = (*genes_)[own.gene].family;
        std::vector<std::size_t>& members = likely_[family];
        if (members.empty()) {
          numbers_.push_back(family);
        }
        if (std::count(members.begin(), members.end(), own.gene) == 0) {
          members.push_back(own.gene);
        }
      }
    }
  }

  [[nodiscard]] std::vector<Genome> home() const {
    return {loss_->surrogate().rungs.size(), loss_->rules().home};
  }

  /// In which the genes that have changed may move.
  [[nodiscard]] Mix mix_of(const std::vector<Genome>& genomes) const {
    Mix mix{genomes, std::vector(genes_->size(), Freedom::held)};
    for (const std::size_t gene : changed_in(genomes)) {
      if (!(*genes_)[gene].has_options()) {
        mix.freedoms[gene] = differs(gene, genomes, genomes[0]) ? Freedom::by_rung : Freedom::same;
      }
    }
    return mix;
  }

  [[nodiscard]] std::vector<std::size_t> changed_in(const std::vector<Genome>& genomes) const {
    std::vector<std::size_t> changed;
    for (std::size_t gene = 0; gene < genes_->size(); ++gene) {
      if (differs(gene, genomes, loss_->rules().home)) {
        changed.push_back(gene);
      }
    }
    return changed;
  }

  [[nodiscard]] std::vector<std::size_t> families_changed_in(
      const std::vector<Genome>& genomes) const {
    std::vector<std::size_t> changed = changed_in(genomes);
    for (std::size_t& gene : changed) {
      gene = (*genes_)[gene].family;
    }
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    return changed;
  }

  [[nodiscard]] const std::vector<std::size_t>& likely_members(std::size_t family) const {
    return likely_.at(family);
  }

  [[nodiscard]] Mix with(Mix mix, std::size_t family, Freedom freedom) const {
    for (const std::size_t gene : likely_members(family)) {
      mix.freedoms[gene] = std::max(mix.freedoms[gene], freedom);
    }
    return mix;
  }

  [[nodiscard]] Mix without(Mix mix, std::size_t family) const {
    for (std::size_t gene = family; gene < genes_->size() && (*genes_)[gene].family == family;
         ++gene) {
      mix.freedoms[gene] = Freedom::held;
      for (Genome& genome : mix.genomes) {
        (*genes_)[gene].gene->copy(loss_->rules().home, genome);
      }
    }
    return mix;
  }

  /// The mix with each gene that shares a constraint with one of its own, if that is any more.
  void with_partners(const Mix& mix, const Visit& visit) const {
    Mix wider = mix;
    for (const GeneConstraint& constraint : loss_->coordinates().set().constraints) {
      std::vector<std::size_t> own;
      Freedom most = Freedom::held;
      for (std::size_t gene = 0; gene < genes_->size(); ++gene) {
        if ((*genes_)[gene].constrained && constraint.weight_of(*(*genes_)[gene].gene) != 0) {
          own.push_back(gene);
          most = std::max(most, wider.freedoms[gene]);
        }
      }
      for (const std::size_t gene : own) {
        wider.freedoms[gene] =
            std::max(wider.freedoms[gene], std::min(most, freedoms_of(gene).back()));
      }
    }
    if (wider.freedoms != mix.freedoms) {
      visit(wider);
    }
  }

  /// On a ladder, a gene may be the same on all rungs or differ.
  [[nodiscard]] std::vector<Freedom> freedoms_of(std::size_t gene) const {
    const bool may_differ =
        loss_->surrogate().rungs.size() > 1 &&
        ((*genes_)[gene].gene->trend != Gene::Trend::same || !loss_->rules().keeps_order);
    return may_differ ? std::vector{Freedom::same, Freedom::by_rung} : std::vector{Freedom::same};
  }

  /// The strongest likely genes that the mix holds still.
  [[nodiscard]] std::vector<std::size_t> unused_in(const Mix& mix, std::size_t most) const {
    std::vector<std::size_t> unused;
    for (const std::size_t gene : numbers_) {
      const std::vector<std::size_t>& members = likely_members(gene);
      const auto is_held = [&](std::size_t member) {
        return mix.freedoms[member] == Freedom::held;
      };
      if (unused.size() < most && std::any_of(members.begin(), members.end(), is_held)) {
        unused.push_back(gene);
      }
    }
    return unused;
  }

  /// The mix with one more gene, or with another option. A costly gene may bring one that pays.
  void each_addition(const Mix& mix, const Visit& visit) const {
    for (const std::size_t gene : unused_in(mix, most_tried)) {
      for (const Freedom freedom : freedoms_of(gene)) {
        const Mix more = with(mix, gene, freedom);
        visit(more);
        with_partners(more, visit);
        if ((*genes_)[gene].gene->cost > 0) {
          each_donor(more, freedom, visit);
        }
      }
    }
    for (const Coordinate* option : options_) {
      each_switch(mix, *option, visit);
    }
  }

  /// The mix with a gene that frees points and is the least missed.
  void each_donor(const Mix& mix, Freedom freedom, const Visit& visit) const {
    std::vector<std::pair<double, std::size_t>> donors;
    for (std::size_t gene = 0; gene < genes_->size(); ++gene) {
      const Gene& own = *(*genes_)[gene].gene;
      const double spare = own.points(mix.genomes[0][own.offset]) - own.points(own.range.min);
      if (spare > 0 && mix.freedoms[gene] == Freedom::held) {
        const double all = own.points(own.range.max) - own.points(own.range.min);
        donors.emplace_back(loss_->surrogate().strengths[(*genes_)[gene].first] / all + 1 / spare,
                            gene);
      }
    }
    std::sort(donors.begin(), donors.end());
    donors.resize(std::min(donors.size(), most_donors));
    for (const auto& [dearness, gene] : donors) {
      Mix paid = mix;
      paid.freedoms[gene] = std::min(freedom, freedoms_of(gene).back());
      visit(paid);
    }
  }

  /// With every likely gene, and every costly one if any of those is.
  [[nodiscard]] Mix widest(Mix mix) const {
    for (const std::size_t gene : unused_in(mix, most_added)) {
      mix = with(std::move(mix), gene, Freedom::same);
    }
    bool costly = false;
    for (std::size_t gene = 0; gene < genes_->size(); ++gene) {
      costly = costly || (mix.freedoms[gene] != Freedom::held && (*genes_)[gene].gene->cost > 0);
    }
    for (std::size_t gene = 0, added = 0; costly && gene < genes_->size() && added < most_added;
         ++gene) {
      if (mix.freedoms[gene] == Freedom::held && (*genes_)[gene].gene->cost > 0) {
        mix.freedoms[gene] = Freedom::same;
        ++added;
      }
    }
    return mix;
  }

 private:
  [[nodiscard]] bool differs(std::size_t gene, const std::vector<Genome>& genomes,
                             const Genome& other) const {
    return std::any_of(genomes.begin(), genomes.end(), [&](const Genome& genome) {
      return (*genes_)[gene].gene->differs(genome, other);
    });
  }

  /// An option is taken on the first or the last so many rungs. It seldom lands by itself, so it is
  /// also tried with the strongest number that is not yet in use.
  void each_switch(const Mix& mix, const Coordinate& option, const Visit& visit) const {
    const std::size_t rungs = mix.genomes.size();
    for (std::size_t cut = 0; cut + 1 < 2 * rungs; ++cut) {
      Mix switched = mix;
      for (std::size_t rung = cut < rungs ? 0 : cut - rungs + 1; rung <= std::min(cut, rungs - 1);
           ++rung) {
        switched.genomes[rung] =
            option.component.set_to(switched.genomes[rung], option.option.value());
      }
      if (switched.genomes != mix.genomes) {
        visit(switched);
        for (const std::size_t gene : unused_in(mix, 1)) {
          visit(with(switched, gene, freedoms_of(gene).back()));
        }
      }
    }
  }

  const Loss* loss_;
  const std::vector<FreeGene>* genes_;
  std::vector<std::size_t> numbers_;  // the likely genes with no options, the strongest first
  std::map<std::size_t, std::vector<std::size_t>> likely_;  // the members of each of those
  std::vector<const Coordinate*> options_;
};

class Stepwise {
 public:
  explicit Stepwise(const Loss& loss) : loss_(&loss), neighbours_(loss) {}

  Solution solve(const Starts& starts) {
    std::vector<Genome> centres;
    for (const RungModel& rung : loss_->surrogate().rungs) {
      centres.push_back(rung.centre);
    }
    best_ = loss_->of(centres);
    offer(loss_->of(neighbours_.home()));
    if (!starts.ladder.empty()) {
      offer(loss_->of(starts.ladder));
    }
    for (const Observation* other : starts.sites) {
      std::vector<Genome> genomes = best_.genomes;
      genomes[other->rung] = other->centre;
      offer(loss_->of(std::move(genomes), &best_));
    }
    offer_refit(neighbours_.mix_of(centres));
    best_ = polished(*loss_, best_);

    for (int round = 0; round < rounds; ++round) {
      const double before = best_.loss;
      add_genes();
      drop_genes();
      if (!(best_.loss < before)) {
        break;
      }
      best_ = polished(*loss_, best_);
    }
    return rounded(*loss_, best_);
  }

 private:
  void offer(Solution solution) {
    if (solution.loss < best_.loss) {
      best_ = std::move(solution);
    }
  }

  void offer_refit(const Mix& mix) {
    offer(thinned(*loss_, refit(*loss_, mix.genomes, mix.freedoms)));
  }

  [[nodiscard]] Mix best_mix() const { return neighbours_.mix_of(best_.genomes); }

  void add_genes() {
    const auto visit = [this](const Mix& mix) { offer_refit(mix); };
    const Solution from = best_;
    const Mix mix = best_mix();
    visit(mix);
    neighbours_.with_partners(mix, visit);
    neighbours_.each_addition(mix, visit);
    // One step of a weak gene may close the gap that a coarse one leaves.
    for (const std::size_t family : neighbours_.unused_in(mix, most_tried)) {
      Solution stepped = from;
      for (const std::size_t gene : neighbours_.likely_members(family)) {
        if (const FreeGene& free = loss_->coordinates().genes()[gene]; free.gene->one_number()) {
          stepped = best_along(*loss_, std::move(stepped), free.first);
        }
      }
      offer(std::move(stepped));
    }
    if (loss_->coordinates().set().has_allowance()) {
      neighbours_.each_donor(mix, Freedom::same, visit);
    }
    visit(neighbours_.widest(best_mix()));
  }

  void drop_genes() {
    const auto visit = [this](const Mix& mix) { offer_refit(mix); };
    const std::vector<std::size_t> changed = neighbours_.families_changed_in(best_.genomes);
    for (const std::size_t gene : changed) {
      for (const Freedom freedom : neighbours_.freedoms_of(gene)) {
        if (Mix other = best_mix(); other.freedoms[gene] != Freedom::held &&
                                    std::exchange(other.freedoms[gene], freedom) != freedom) {
          visit(other);
        }
      }
      const Mix fewer = neighbours_.without(best_mix(), gene);
      visit(fewer);
      if (changed.size() <= most_swapped) {
        neighbours_.each_addition(fewer, visit);
      }
    }
    if (changed.size() > 1) {
      neighbours_.each_addition(neighbours_.mix_of(neighbours_.home()), visit);
    }
  }

  const Loss* loss_;
  Neighbours neighbours_;
  Solution best_;
};

}  // namespace

Solution solve(const Loss& loss, const Starts& starts) { return Stepwise(loss).solve(starts); }

std::vector<Alternative> alternatives_in(const Surrogate& surrogate) {
  constexpr std::size_t most = 3;
  const Genome& best = surrogate.rungs[0].centre;
  if (surrogate.rungs.size() > 1 || surrogate.has_objective() ||
      best == surrogate.coordinates->baseline()) {
    return {};
  }
  const Loss loss(surrogate, {.home = surrogate.coordinates->baseline(), .reach = 1});
  const Neighbours neighbours(loss);
  const std::vector<std::size_t> changed = neighbours.families_changed_in({best});
  std::vector<Solution> found;
  const auto visit = [&](const Mix& mix) {
    Solution solution = thinned(loss, refit(loss, mix.genomes, mix.freedoms));
    if (solution.loss < unbounded) {
      found.push_back(rounded(loss, polished(loss, std::move(solution))));
    }
  };
  neighbours.each_addition(neighbours.mix_of(neighbours.home()), visit);
  for (const std::size_t gene : changed) {
    if (changed.size() > 1 && changed.size() <= most_swapped) {
      neighbours.each_addition(neighbours.without(neighbours.mix_of({best}), gene), visit);
    }
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const Solution& a, const Solution& b) { return a.loss < b.loss; });

  // One that only adds to the genes of a better one is no other way.
  std::vector<std::vector<std::size_t>> taken{changed};
  std::vector<Alternative> alternatives;
  for (const Solution& solution : found) {
    const std::vector<std::size_t> own = neighbours.families_changed_in(solution.genomes);
    const ModelPoint point = loss.coordinates().point_of(solution.genomes[0]);
    const std::vector<Aim>& aims = loss.surrogate().rungs[0].aims;
    const auto holds = [&](const Aim& aim) { return aim.band.holds(aim.model.mean_at(point)); };
    const auto sure = [&](std::size_t gene) {
      const FreeGene& free = loss.coordinates().genes()[gene];
      return loss.surrogate().inclusion_of(free) > sure_inclusion ||
             loss.coordinates().makes_way(free, solution.genomes[0], loss.rules().home);
    };
    const auto within = [&](const std::vector<std::size_t>& other) {
      return std::includes(own.begin(), own.end(), other.begin(), other.end());
    };
    const std::vector<std::size_t> genes = neighbours.changed_in(solution.genomes);
    if (alternatives.size() < most && !own.empty() &&
        std::all_of(aims.begin(), aims.end(), holds) &&
        std::all_of(genes.begin(), genes.end(), sure) &&
        std::none_of(taken.begin(), taken.end(), within)) {
      taken.push_back(own);
      Alternative& alternative = alternatives.emplace_back(Alternative{solution.genomes[0], {}});
      for (const Aim& aim : std::span(aims).first(surrogate.rungs[0].constraints())) {
        alternative.estimates.push_back(aim.estimate_at(point));
      }
    }
  }
  return alternatives;
}

std::vector<Alternative> alternatives_to_offer(const Surrogate& surrogate) {
  constexpr double most_error = 4;  // in tolerances
  std::vector<Alternative> alternatives = alternatives_in(surrogate);
  std::erase_if(alternatives, [&](const Alternative& alternative) {
    const ModelPoint point = surrogate.coordinates->point_of(alternative.genome);
    const std::vector<Aim>& aims = surrogate.rungs[0].aims;
    return std::any_of(aims.begin(), aims.end(), [&](const Aim& aim) {
      return std::sqrt(aim.model.at(point).variance) > most_error * aim.tolerance;
    });
  });
  return alternatives;
}

}  // namespace brood
