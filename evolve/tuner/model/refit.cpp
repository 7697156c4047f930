#include "evolve/tuner/model/refit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "evolve/tuner/model/least_squares.hpp"
#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

constexpr int most_linearisations = 4;
/// Past so many, the rest are rounded all at once.
constexpr std::size_t most_rounded_singly = 5;
/// A row that is a constraint weighs so many times more than all else.
constexpr double constraint_weight = 1e5;

/// One unknown: a coordinate on some rungs.
struct Unknown {
  std::size_t coordinate = 0;
  std::size_t first_rung = 0;
  std::size_t end_rung = 0;

  [[nodiscard]] bool is_on(std::size_t rung) const { return rung >= first_rung && rung < end_rung; }
};

class Refit {
 public:
  Refit(const Loss& loss, std::vector<Genome> genomes, std::span<const Freedom> freedoms)
      : loss_(&loss), coordinates_(&loss.coordinates()), genomes_(std::move(genomes)) {
    for (const Genome& genome : genomes_) {
      points_.push_back(coordinates_->point_of(genome));
    }
    for (std::size_t gene = 0; gene < freedoms.size(); ++gene) {
      if (freedoms[gene] != Freedom::held) {
        add_unknowns(coordinates_->genes()[gene], freedoms[gene]);
      }
    }
    add_aims();
    add_springs_and_bounds();
    add_tables();
    add_allowances();
    add_constraints();
  }

  Solution solve() && {
    settle();
    if (add_orders()) {
      settle();
    }
    round_all();
    if (loss_->rules().keeps_constraints && !coordinates_->set().constraints.empty()) {
      mend_constraints();
    }
    return loss_->of(std::move(genomes_));
  }

 private:
  /// An aim, as a plane through the present numbers.
  struct Plane {
    const Aim* aim = nullptr;
    std::size_t rung = 0;
    std::size_t row = 0;  // a target has the next one too
    double mean = 0;
  };

  void add_unknowns(const FreeGene& free, Freedom freedom) {
    const std::size_t rungs = genomes_.size();
    const std::size_t width = freedom == Freedom::same ? rungs : 1;
    for (std::size_t index = free.first; index < free.end; ++index) {
      // Of a matrix, only the weights that seem to matter move.
      const bool idle = free.gene->kind == TraitKind::weights && points_[0][index] == 0 &&
                        loss_->surrogate().inclusions[index] < likely_inclusion;
      for (std::size_t first = 0; first < rungs && !idle; first += width) {
        unknowns_.push_back({index, first, first + width});
        numbers_.push_back(points_[first + width / 2][index]);
      }
    }
  }

  [[nodiscard]] const Coordinate& coordinate_of(std::size_t unknown) const {
    return (*coordinates_)[unknowns_[unknown].coordinate];
  }
  [[nodiscard]] const Gene& gene_of(std::size_t unknown) const {
    return *coordinate_of(unknown).component.gene;
  }

  /// The unknowns of a rung to which `factor` gives a weight.
  template <class Factor>
  [[nodiscard]] std::vector<LinearTerm> terms_on(std::size_t rung, const Factor& factor) const {
    std::vector<LinearTerm> terms;
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      if (const double weight = unknowns_[unknown].is_on(rung) ? factor(unknown) : 0; weight != 0) {
        terms.push_back({unknown, weight});
      }
    }
    return terms;
  }

  void add_aims() {
    move_points();
    for (std::size_t rung = 0; rung < genomes_.size(); ++rung) {
      for (const Aim& aim : loss_->surrogate().rungs[rung].aims) {
        const Plane& plane =
            planes_.emplace_back(Plane{&aim, rung, rows_.size(), aim.model.mean_at(points_[rung])});
        const std::vector<LinearTerm> terms = terms_on(rung, [&](std::size_t unknown) {
          return aim.model.slopes()[unknowns_[unknown].coordinate] / aim.unit;
        });
        rows_.push_back({terms, {}, aim.target ? 1 - Aim::centring : 1});
        if (aim.target) {
          rows_.push_back({terms, {}, Aim::centring});
        }
        place(plane);
        for (const LinearTerm& term : terms) {
          firmness_ = std::max(firmness_, constraint_weight * std::abs(term.weight) *
                                              (std::abs(term.weight) + aim.miss(plane.mean)));
        }
      }
    }
  }

  void place(const Plane& plane) {
    const Aim& aim = *plane.aim;
    const double sum = rows_[plane.row].sum_at(numbers_);
    const auto at = [&](double mean) { return sum + (mean - plane.mean) / aim.unit; };
    // An exact limit is aimed at from just inside, as rounding may go either way.
    const double inside = aim.target || aim.error > 0
                              ? 0
                              : std::min(0.02, (aim.room.high - aim.room.low) / aim.unit / 2);
    rows_[plane.row].interval = {at(aim.room.low) + inside,
                                 std::max(at(aim.room.high) - inside, at(aim.room.low) + inside)};
    if (aim.target) {
      rows_[plane.row + 1] = {
          rows_[plane.row].terms, {at(*aim.target), at(*aim.target)}, Aim::centring};
    }
  }

  void add_springs_and_bounds() {
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      const auto& [coordinate, first_rung, end_rung] = unknowns_[unknown];
      Interval bounds{unbounded, -unbounded};
      for (std::size_t rung = first_rung; rung < end_rung; ++rung) {
        const auto [anchor, weight] = loss_->spring(rung, coordinate);
        rows_.push_back({{{unknown, 1}}, {anchor, anchor}, weight});
        const Interval own = loss_->bounds(rung, coordinate);
        bounds = {std::min(bounds.low, own.low), std::max(bounds.high, own.high)};
      }
      rows_.push_back({{{unknown, 1}}, bounds, firmness_});
    }
  }

  void add_tables() {
    for (const FreeGene& free : coordinates_->genes()) {
      for (std::size_t rung = 0; rung < genomes_.size() && free.gene->kind == TraitKind::table;
           ++rung) {
        rows_.push_back(
            {terms_on(rung,
                      [&](std::size_t unknown) { return &gene_of(unknown) == free.gene ? 1 : 0; }),
             {0, 0},
             firmness_});
      }
    }
  }

  /// The rung's genome with each of its unknown numbers where it now stands.
  [[nodiscard]] Genome genome_on(std::size_t rung) const {
    Genome genome = genomes_[rung];
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      if (unknowns_[unknown].is_on(rung) && gene_of(unknown).one_number()) {
        coordinate_of(unknown).slot(genome) = coordinate_of(unknown).value_at(numbers_[unknown]);
      }
    }
    return genome;
  }

  /// On a log scale a gene's value is not linear in its coordinate, so this is a local slope.
  template <class Amount>
  [[nodiscard]] double rate_of(std::size_t unknown, const Amount& amount) const {
    const Coordinate& own = coordinate_of(unknown);
    const double span = std::max(0.1, own.step_near(numbers_[unknown]));
    const std::int32_t low = own.value_at(numbers_[unknown] - span);
    const std::int32_t high = own.value_at(numbers_[unknown] + span);
    return (amount(high) - amount(low)) /
           std::max(own.position_of(high) - own.position_of(low), 1e-9);
  }

  /// Adds a row whose sum may change by so much, unless it has no terms.
  bool add_rule(std::vector<LinearTerm> terms, Interval room) {
    SquaresRow row{std::move(terms)};
    double steepest = 0;
    for (const LinearTerm& term : row.terms) {
      steepest = std::max(steepest, std::abs(term.weight));
    }
    if (steepest > 0) {
      const double sum = row.sum_at(numbers_);
      rows_.push_back({std::move(row.terms),
                       {sum + room.low, sum + room.high},
                       firmness_ / (steepest * steepest)});
    }
    return steepest > 0;
  }

  void add_allowances() {
    const GeneSet& genes = coordinates_->set();
    for (std::size_t rung = 0;
         rung < genomes_.size() && loss_->rules().keeps_allowance && genes.has_allowance();
         ++rung) {
      const Genome genome = genome_on(rung);
      for (std::size_t group = 0; group < genes.groups.size(); ++group) {
        const auto points = [&](std::size_t unknown) {
          const Gene& gene = gene_of(unknown);
          const bool counts =
              gene.cost > 0 && coordinates_->genes()[coordinate_of(unknown).gene].group == group;
          return counts ? rate_of(unknown, [&](std::int32_t value) { return gene.points(value); })
                        : 0;
        };
        const GeneGroup& own = genes.groups[group];
        if (add_rule(terms_on(rung, points),
                     {.high = static_cast<double>(own.allowance - own.points(genome))})) {
          allowance_rows_.push_back(rows_.size() - 1);
        }
      }
    }
  }

  void add_constraints() {
    const std::vector<GeneConstraint>& constraints = coordinates_->set().constraints;
    for (std::size_t rung = 0;
         rung < genomes_.size() && loss_->rules().keeps_constraints && !constraints.empty();
         ++rung) {
      const Genome genome = genome_on(rung);
      for (const GeneConstraint& constraint : constraints) {
        const auto part = [&](std::size_t unknown) {
          const double weight =
              gene_of(unknown).active(genome) ? constraint.weight_of(gene_of(unknown)) : 0;
          return weight != 0 ? rate_of(unknown, [&](std::int32_t value) { return weight * value; })
                             : 0;
        };
        const double sum = constraint.sum_in(genome);
        add_rule(terms_on(rung, part),
                 {constraint.allowed.low - sum, constraint.allowed.high - sum});
      }
    }
  }

  /// Rounding may have broken a constraint. Only the genes that are free here may mend it.
  void mend_constraints() {
    std::vector<bool> held(genomes_[0].size(), true);
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      held[gene_of(unknown).offset] = false;
    }
    for (Genome& genome : genomes_) {
      coordinates_->reset_inactive(genome);
      keep_constraints(coordinates_->set(), genome, held);
    }
  }

  /// A gene whose order the job leaves open keeps the one that it has taken from end to end. Gives
  /// whether any number is out of order.
  bool add_orders() {
    bool broken = false;
    for (std::size_t later = 1; later < unknowns_.size() && loss_->rules().keeps_order; ++later) {
      const std::size_t rung = unknowns_[later].first_rung;
      const Gene::Trend trend = gene_of(later).trend;
      if (rung == 0 || trend == Gene::Trend::free) {
        continue;
      }
      const bool rises =
          trend == Gene::Trend::either
              ? numbers_[later - rung + genomes_.size() - 1] >= numbers_[later - rung]
              : trend == Gene::Trend::rising;
      const double sign = rises ? 1 : -1;
      rows_.push_back({{{later, sign}, {later - 1, -sign}}, {.low = 0}, firmness_});
      orders_.emplace_back(later, rises);
      broken = broken || rows_.back().sum_at(numbers_) < 0;
    }
    return broken;
  }

  void move_points() {
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      const auto& [coordinate, first_rung, end_rung] = unknowns_[unknown];
      for (std::size_t rung = first_rung; rung < end_rung; ++rung) {
        points_[rung][coordinate] = numbers_[unknown];
      }
    }
  }

  /// Solves, and corrects each plane by what the model says of the answer, until they agree.
  void settle(int most = most_linearisations) {
    bool agreed = false;
    for (int round = 0; round < most && !agreed; ++round) {
      std::vector<double> step = numbers_;
      numbers_ = solve_least_squares(rows_, numbers_);
      std::transform(numbers_.begin(), numbers_.end(), step.begin(), step.begin(), std::minus());
      move_points();
      agreed = true;
      for (Plane& plane : planes_) {
        agreed = correct(plane, step) && agreed;
      }
    }
  }

  /// Gives whether the plane was right about the step.
  bool correct(Plane& plane, std::span<const double> step) {
    SquaresRow& row = rows_[plane.row];
    const double before = std::exchange(plane.mean, plane.aim->model.mean_at(points_[plane.rung]));
    const double expected = row.sum_at(step);
    const double found = (plane.mean - before) / plane.aim->unit;
    double length = 0;
    for (const LinearTerm& term : row.terms) {
      length += step[term.number] * step[term.number];
    }
    // A slope is never turned round, or the next step would run off the other way.
    const double believed = expected * found > 0.2 * expected * expected ? found : 0.2 * expected;
    for (LinearTerm& term : row.terms) {
      term.weight += length > 1e-8 ? (believed - expected) * step[term.number] / length : 0;
    }
    place(plane);
    return std::abs(found - expected) < 0.05;
  }

  /// What one grid step does to the aims, in their units. A costly gene is always coarse, as the
  /// others may spend what its rounding frees.
  [[nodiscard]] double coarseness_of(std::size_t unknown) const {
    const double step = coordinate_of(unknown).step_near(numbers_[unknown]);
    return gene_of(unknown).kind == TraitKind::table
               ? 0
               : step * loss_->surrogate().strengths[unknowns_[unknown].coordinate] +
                     (allowance_rows_.empty() ? 0 : gene_of(unknown).cost / 10.0);
  }

  /// The points that are over any allowance. They are negative if all have some to spare.
  [[nodiscard]] double overspent() const {
    double most = -unbounded;
    for (const std::size_t row : allowance_rows_) {
      most = std::max(most, rows_[row].sum_at(numbers_) - rows_[row].interval.high);
    }
    return most;
  }

  [[nodiscard]] double on_grid(std::size_t unknown, double position, bool down) const {
    const Coordinate& own = coordinate_of(unknown);
    return own.position_of(own.value_at(position - (down ? 0.48 * own.step_near(position) : 0)));
  }

  void round_singly(std::size_t unknown) {
    const double wanted = numbers_[unknown];
    rows_.push_back({{{unknown, 1}}, {}, 10 * firmness_});
    for (const bool down : {false, true}) {
      const double position = on_grid(unknown, wanted, down);
      rows_.back().interval = {position, position};
      settle(2);
      if (overspent() < 0.1) {
        break;
      }
    }
  }

  void round_all() {
    std::vector<std::pair<double, std::size_t>> coarse;
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      if (const double coarseness = coarseness_of(unknown); coarseness > 0.1) {
        coarse.emplace_back(-coarseness, unknown);
      }
    }
    std::sort(coarse.begin(), coarse.end());
    // The last has no other to make up for it.
    const std::size_t singly = std::min(
        {coarse.size(), most_rounded_singly, std::max<std::size_t>(unknowns_.size(), 1) - 1});
    for (const auto& [coarseness, unknown] : std::span(coarse).first(singly)) {
      round_singly(unknown);
    }
    // The genes of different levels do not make up for each other, so they can be rounded together.
    const std::size_t rows = rows_.size();
    for (const auto& [coarseness, unknown] : std::span(coarse).subspan(singly)) {
      if (gene_of(unknown).level && -coarseness > 0.5) {
        const double position = on_grid(unknown, numbers_[unknown], false);
        rows_.push_back({{{unknown, 1}}, {position, position}, 10 * firmness_});
      }
    }
    settle(rows_.size() > rows ? 2 : 0);
    const std::vector<double> wanted = numbers_;
    for (const bool thrifty : {false, true}) {
      for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
        const Gene& gene = gene_of(unknown);
        numbers_[unknown] = gene.kind == TraitKind::table
                                ? wanted[unknown]
                                : on_grid(unknown, wanted[unknown], thrifty && gene.cost > 0);
      }
      if (overspent() < 1e-6) {
        break;
      }
    }
    for (const auto& [later, rises] : orders_) {
      numbers_[later] = rises ? std::max(numbers_[later], numbers_[later - 1])
                              : std::min(numbers_[later], numbers_[later - 1]);
    }
    move_points();
    write_genomes();
  }

  void write_genomes() {
    for (std::size_t unknown = 0; unknown < unknowns_.size(); ++unknown) {
      const Coordinate& own = coordinate_of(unknown);
      for (std::size_t rung = unknowns_[unknown].first_rung; rung < unknowns_[unknown].end_rung;
           ++rung) {
        if (gene_of(unknown).kind != TraitKind::table) {
          own.slot(genomes_[rung]) = own.value_at(numbers_[unknown]);
        } else if (own.component.part == 0) {
          coordinates_->set_table(coordinates_->genes()[own.gene], points_[rung], genomes_[rung]);
        }
      }
    }
  }

  const Loss* loss_;
  const Coordinates* coordinates_;
  std::vector<Genome> genomes_;
  std::vector<ModelPoint> points_;
  std::vector<Unknown> unknowns_;
  std::vector<double> numbers_;
  std::vector<SquaresRow> rows_;
  std::vector<Plane> planes_;
  std::vector<std::size_t> allowance_rows_;
  /// An unknown that must follow the one before it, and whether it rises.
  std::vector<std::pair<std::size_t, bool>> orders_;
  double firmness_ = constraint_weight;
};

}  // namespace

Solution refit(const Loss& loss, std::vector<Genome> genomes, std::span<const Freedom> freedoms) {
  return Refit(loss, std::move(genomes), freedoms).solve();
}

}  // namespace brood
