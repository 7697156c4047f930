// How often Brood's claims are true, over whole runs with default settings. The tables of
// docs/statistics.md are what this prints under `./dev soak calibration`.
#include <boost/math/distributions/binomial.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "evolve/tuner/analysis/scoring.hpp"
#include "tests/support/known_games.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

constexpr int full_calibration = 1000;

/// CI takes the first few seeds of each cell, and fewer where a run is long.
int runs_for(std::int64_t budget) {
  const char* const asked = std::getenv("BROOD_CALIBRATION_RUNS");
  return asked != nullptr ? std::stoi(asked) : (budget < 10'000 ? 100 : 20);
}

struct Share {
  int hits = 0;
  int runs = 0;

  void add(bool hit) {
    hits += hit ? 1 : 0;
    ++runs;
  }
  [[nodiscard]] double value() const { return static_cast<double>(hits) / std::max(runs, 1); }
  /// A full cell is held to the bound itself. Fewer cases get two standard errors of their own
  /// size.
  [[nodiscard]] double room(double bound, std::int64_t budget) const {
    const int cases = std::min(runs, runs_for(budget));
    return cases >= full_calibration ? 0 : 2 * std::sqrt(bound * (1 - bound) / cases);
  }
  /// The normal room is far too small for a few cases, so those get the exact tail of the same
  /// size.
  [[nodiscard]] bool may_be(double bound, std::int64_t budget) const {
    constexpr int few = 30;
    return runs < few
               ? runs == 0 || boost::math::cdf(boost::math::binomial(runs, bound), hits) >= 0.023
               : value() >= bound - room(bound, budget);
  }
  [[nodiscard]] std::string text() const {
    if (runs < full_calibration) {
      return runs == 0 ? "-" : std::to_string(hits) + " of " + std::to_string(runs);
    }
    const long tenths = std::lround(1000 * value());
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
  }
};

void print_row(const std::string& name, std::int64_t budget, const std::vector<Share>& shares) {
  std::string row = "| " + name + " | " + std::to_string(budget);
  for (const Share& one : shares) {
    row += " | " + one.text();
  }
  if (runs_for(budget) >= full_calibration) {
    std::puts((row + " |").c_str());
  }
}

Plan default_plan(std::size_t genes, const Goal& goal, std::int64_t budget, Seed seed) {
  Plan plan =
      components_plan(genes, goal.objectives.size() + goal.constraints.size(), budget, seed);
  plan.problem.goal = goal;
  plan.holdout.reset();
  plan.explain.reset();
  return plan;
}

bool holds_truth(const Estimate& estimate, double truth) {
  return estimate.low() <= truth + 1e-9 && truth - 1e-9 <= estimate.high();
}

/// What is true of one run's champion, worked out from the game's means alone.
class Truth {
 public:
  Truth(const KnownGame& game, const Genome& baseline, const Genome& champion)
      : game_(&game), baseline_(baseline), champion_(champion) {}

  [[nodiscard]] double gain() const {
    const double own = game_->mean(champion_, 0);
    const double rival = game_->mean(baseline_, 0);
    return game_->goal.objectives.empty() ? std::abs(rival - game_->goal.constraints[0].low) -
                                                std::abs(own - game_->goal.constraints[0].low)
                                          : own - rival;
  }

  [[nodiscard]] bool met() const {
    const Constraint& constraint = game_->goal.constraints.at(0);
    const double mean = game_->mean(champion_, constraint.metric);
    return mean >= constraint.low - constraint.within &&
           mean <= constraint.high + constraint.within;
  }

  /// The change in a metric when one gene takes another value.
  [[nodiscard]] double change(std::size_t gene, std::int32_t value, std::size_t metric = 0) const {
    Genome variant = champion_;
    variant[gene] = value;
    return game_->mean(variant, metric) - game_->mean(champion_, metric);
  }

  /// Whether both values lie within a share of the margin. Every game is monotonic in each gene.
  [[nodiscard]] bool within(double part, std::size_t gene, std::int32_t min,
                            std::int32_t max) const {
    const Goal& goal = game_->goal;
    if (!goal.constraints.empty() && !goal.constraints[0].is_target()) {
      const Constraint& limit = goal.constraints[0];
      const double room = std::max(limit.high - game_->mean(champion_, limit.metric), 0.0);
      if (change(gene, max, limit.metric) > part * room + 1e-9) {
        return false;
      }
    }
    const double margin =
        goal.objectives.empty() ? 2 * goal.constraints[0].within : std::abs(gain()) / 10;
    return std::max(std::abs(change(gene, min)), std::abs(change(gene, max))) <=
           part * margin + 1e-9;
  }

 private:
  const KnownGame* game_;
  Genome baseline_;
  Genome champion_;
};

struct Cell {
  Share mean_covered;
  Share gain_covered;
  Share changes_covered;
  Share false_met;
  Share false_missed;
  Share false_safe;
  Share false_idle;
  Share some_safe;

  void add_holdout(const KnownGame& game, const Member& member, const Truth& truth) {
    const Scorecard& card = member.holdout.champion;
    const std::size_t metric = game.goal.constraints.empty() ? 0 : game.goal.constraints[0].metric;
    if (static_cast<double>(card.episodes) * game.rarest >= 20) {
      mean_covered.add(holds_truth(card[metric], game.mean(member.genome, metric)));
      gain_covered.add(holds_truth(member.holdout.gain, truth.gain()));
    }
    if (!game.goal.constraints.empty()) {
      false_met.add(card.status(game.goal) == Status::met && !truth.met());
      false_missed.add(card.status(game.goal) == Status::missed && truth.met());
    }
  }

  /// One false claim about any gene counts against the whole run.
  void add_study(const KnownGame& game, const Explanation& study, const Truth& truth) {
    bool unsafe = false;
    bool not_idle = false;
    bool claims = false;
    for (const Effect& effect : study.effects) {
      const std::size_t gene = effect.gene[0] - 'a';
      const SafeRange& range = effect.safe.at(0);
      claims = claims || range.min < range.max;
      unsafe = unsafe || !truth.within(1, gene, range.min, range.max);
      not_idle =
          not_idle || (effect.influence == Influence::idle && !truth.within(0.5, gene, 0, 1000));
      std::vector<Nudge> played = effect.nudges;
      played.insert(played.end(), effect.ends.begin(), effect.ends.end());
      for (const Nudge& nudge : played) {
        const std::vector<Estimate>& changes = nudge.difference.changes;
        if (!changes.empty() && static_cast<double>(changes[0].episodes) * game.rarest >= 20) {
          changes_covered.add(holds_truth(changes[0], truth.change(gene, nudge.values[0])));
        }
      }
    }
    false_safe.add(unsafe);
    false_idle.add(not_idle);
    some_safe.add(claims);
  }
};

/// The share of seeds on which `decided` holds for a run's champion.
template <class Game, class Decided>
Share decided_share(Plan plan, const Game& game, const Decided& decided) {
  Share runs;
  for (plan.problem.seed = 1; runs.runs < runs_for(plan.budget); ++plan.problem.seed) {
    runs.add(decided(evolve_toy(plan, game).champion()));
  }
  return runs;
}

/// An episode's value about a mean. A rate's deviation is at most a half, and a score's is 1.
using Draw = double (*)(double mean, const Genome&, const Scenario&);

double draw_rate(double mean, const Genome& genome, const Scenario& scenario) {
  return dice(genome, scenario) < mean ? 1 : 0;
}

double draw_normal(double mean, const Genome& genome, const Scenario& scenario) {
  return mean + bell(genome, scenario);
}

double draw_skewed(double mean, const Genome& genome, const Scenario& scenario) {
  return mean - std::log(dice(genome, scenario)) - 1;
}

/// A constraint whose edge lies four standard errors from the true mean, on the side that gives
/// `status`.
Share status_decided(std::int64_t budget, double mean, double deviation, Status status, Draw draw) {
  Plan plan = default_plan(1, {{}, {{.low = 0}}}, budget, 1);
  plan.problem.genes.groups[0].genes[0].pinned = true;
  const auto episodes = static_cast<double>(plan.allotment(plan.rungs()[0]).holdout.champion);
  plan.problem.goal.constraints[0].low =
      mean + (status == Status::met ? -4 : 4) * deviation / std::sqrt(episodes);
  return decided_share(
      plan,
      [&](const Genome& genome, const Scenario& scenario, std::span<double> row) {
        row[0] = draw(mean, genome, scenario);
      },
      [&](const Member& member) {
        return member.holdout.champion.status(plan.problem.goal) == status;
      });
}

/// A study of one gene with two values, whose change lies four standard errors from a margin:
/// inside or outside that of "safe", or inside that of "no effect". The champion and its variant
/// can each play half of the study.
Share study_decided(std::int64_t budget, Draw draw, double deviation, double margins, double errors,
                    bool (*decided)(const Effect&)) {
  constexpr std::array traits{detail::integer_trait("a", 0, {0, 1}, 0, 0, "", "")};
  const double error = deviation * std::sqrt(2 / (static_cast<double>(budget) / 8));
  const double change = margins * 5 * error + errors * error;
  const double target = 0.5 - change / 2;
  Plan plan = default_plan(1, {{}, {{0, target, target, 5 * error}}}, budget, 1);
  plan.problem.genes = genes_of(traits);
  plan.explain = budget / 4;
  return decided_share(
      plan,
      [&](const Genome& genome, const Scenario& scenario, std::span<double> row) {
        row[0] = draw(target + change * genome[0], genome, scenario);
      },
      [&](const Member& member) { return decided(member.explanation.effects.at(0)); });
}

/// The second metric is a source, and the third its `per` or its `where`. The genome scales the
/// first source, and a ratio or a quantile with it.
struct DerivedCase {
  std::string name;
  Derived derived;
  double truth = 0;
  std::function<std::array<double, 2>(double even, double other, double normal)> draw;
  bool fails = false;  // in one of 25 episodes with a high source
};

std::vector<DerivedCase> derived_cases() {
  const auto log_normal = [](double, double, double normal) {
    return std::array{std::exp(normal), 1.0};
  };
  return {
      {"median, log-normal", {.quantile = 0.5}, 1, log_normal},
      {"0.9 quantile, log-normal", {.quantile = 0.9}, std::exp(1.2815516), log_normal},
      {"0.9 quantile, failing when high", {.quantile = 0.9}, std::exp(1.2815516), log_normal, true},
      {"0.75 quantile of a die",
       {.quantile = 0.75},
       5,
       [](double even, double, double) {
         return std::array{std::ceil(6 * even), 1.0};
       }},
      {"ratio, with skewed counts",
       {.per = 2},
       0.4,
       [](double even, double, double normal) {
         return std::array{0.8 * even * std::exp(normal), std::exp(normal)};
       }},
      {"ratio, mostly over zero",
       {.per = 2},
       10,
       [](double even, double other, double) {
         return std::array{2 * even, other < 0.1 ? 1.0 : 0.0};
       }},
      {"mean where one in five",
       {.where = 2},
       0.1,
       [](double even, double, double) {
         return std::array{even, even < 0.2 ? 1.0 : 0.0};
       }},
  };
}

}  // namespace

TEST_CASE("Intervals cover the truth 93% of the time, and at most 5% of runs make a false claim",
          "[slow]") {
  const KnownGame game = GENERATE(from_range(known_games()));
  const std::int64_t budget = GENERATE(300, 2'000, 20'000);
  CAPTURE(game.name, budget);
  Cell cell;
  for (int run = 1; run <= runs_for(budget); ++run) {
    Plan plan = default_plan(3, game.goal, budget, run);
    plan.problem.levels = game.levels;
    const Member member = evolve_toy(plan, game.play).champion();
    const Truth truth(game, plan.problem.genes.baseline(), member.genome);
    cell.add_holdout(game, member, truth);
    cell.add_study(game, member.explanation, truth);
  }
  print_row(game.name, budget,
            {cell.mean_covered, cell.gain_covered, cell.changes_covered, cell.false_met,
             cell.false_missed, cell.false_safe, cell.false_idle, cell.some_safe});
  for (const Share& covered : {cell.mean_covered, cell.gain_covered, cell.changes_covered}) {
    CAPTURE(covered.hits, covered.runs);
    CHECK(covered.may_be(0.93, budget));
  }
  for (const Share& wrong : {cell.false_met, cell.false_missed, cell.false_safe, cell.false_idle}) {
    CHECK((wrong.runs == 0 || wrong.value() <= 0.05 + wrong.room(0.05, budget)));
  }
}

TEST_CASE("An aim four standard errors from its edge is decided 90% of the time", "[slow]") {
  const std::int64_t budget = GENERATE(300, 2'000, 20'000);
  CAPTURE(budget);
  for (const Status status : {Status::met, Status::missed}) {
    const std::vector shares{status_decided(budget, 0.5, 0.5, status, draw_rate),
                             status_decided(budget, 10, 1, status, draw_normal),
                             status_decided(budget, 10, 1, status, draw_skewed)};
    print_row(status == Status::met ? "met" : "missed", budget, shares);
    for (const Share& decided : shares) {
      CHECK(decided.value() >= 0.9 - decided.room(0.9, budget));
    }
  }
}

TEST_CASE("A change four standard errors from its margin is decided 90% of the time", "[slow]") {
  const std::int64_t budget = GENERATE(300, 2'000, 20'000);
  CAPTURE(budget);
  const auto check = [&](const std::string& name, double margins, double errors,
                         bool (*decided)(const Effect&)) {
    CAPTURE(name);
    // With the fewest episodes, no change of a rate is as large as these margins.
    const std::vector shares{
        budget > 300 ? study_decided(budget, draw_rate, 0.5, margins, errors, decided) : Share{},
        study_decided(budget, draw_normal, 1, margins, errors, decided),
        study_decided(budget, draw_skewed, 1, margins, errors, decided)};
    print_row(name, budget, shares);
    for (const Share& one : shares) {
      CHECK((one.runs == 0 || one.value() >= 0.9 - one.room(0.9, budget)));
    }
  };
  check("safe", 2, -4,
        [](const Effect& effect) { return effect.safe[0].min < effect.safe[0].max; });
  check("harmful", 2, 4,
        [](const Effect& effect) { return effect.nudges.at(0).difference.harmful; });
  check("no effect", 1, -4,
        [](const Effect& effect) { return effect.influence == Influence::idle; });
}

TEST_CASE("The intervals of derived metrics cover the truth 93% of the time", "[slow]") {
  DerivedCase one = GENERATE(from_range(derived_cases()));
  const std::int64_t episodes = GENERATE(60, 300, 2'000);
  CAPTURE(one.name, episodes);
  Plan plan = components_plan(1, 4, smallest_budget);
  one.derived.metric = 3;
  one.derived.of = 1;
  plan.problem.derived = {one.derived};
  plan.problem.goal = {{{{{3}}}}};
  const auto scheduler = toy_scheduler(
      [&](const Genome& genome, const Scenario& scenario, std::span<double> row) {
        const auto [source, other] =
            one.draw(dice(genome, scenario), dice(genome, scenario, 5), bell(genome, scenario));
        row[1] = genome[0] / 500.0 * source;
        row[2] = other;
        derive(plan.problem.derived, row);
        if (one.fails && source > 1 && dice(genome, scenario, 6) < 0.04) {
          mark_failed(row);
        }
      },
      4);
  Share covered;
  Share gain_covered;
  for (int run = 1; run <= runs_for(episodes); ++run) {
    plan.problem.seed = run;
    const Comparison found = compare(plan.problem, *scheduler, {{1000}}, plan.holdout_scenarios(),
                                     {episodes, episodes})[0];
    covered.add(holds_truth(found.baseline[3], one.truth));
    gain_covered.add(holds_truth(found.gain, one.truth));
  }
  print_row(one.name, episodes, {covered, gain_covered});
  CHECK(std::min(covered.value(), gain_covered.value()) >= 0.93 - covered.room(0.93, episodes));
}

}  // namespace brood::test
