// What a job wants of a personality. All of it is about statistics over episodes, mostly means.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "evolve/tuner/episodes/scope.hpp"
#include "evolve/tuner/space/gene.hpp"
#include "evolve/tuner/statistics/estimate.hpp"
#include "evolve/tuner/statistics/running_stats.hpp"

namespace brood {

/// A metric, or a weighted sum of several, to make as large or as small as can be.
struct Objective {
  struct Term {
    std::size_t metric = 0;
    double weight = 1;

    friend bool operator==(Term, Term) = default;
  };

  std::vector<Term> terms{Term{}};
  bool minimize = false;

  [[nodiscard]] bool is_one_metric() const { return terms.size() == 1 && terms[0].weight == 1; }
  [[nodiscard]] double value(std::span<const double> metrics) const {
    double sum = 0;
    for (const Term& term : terms) {
      sum += term.weight * metrics[term.metric];
    }
    return sum;
  }
  /// A value, turned so that more is better.
  [[nodiscard]] double fitness(double value) const { return minimize ? -value : value; }

  friend bool operator==(const Objective&, const Objective&) = default;
};

/// A target for a metric, or limits to it.
struct Constraint {
  std::size_t metric = 0;
  double low = -unbounded;  // a target is both
  double high = unbounded;
  double within = 0;  // how far a target may be missed; 0 for limits
  Scope scope = {};

  /// The key of a config that has made it.
  enum class Source : std::uint8_t {
    whole,       // `target` or `require`
    each_level,  // that key, or a list of targets
    fair,
    when,
  };
  Source source = Source::whole;

  /// The `within` of a target that gives none: 3% of its size, and at least 0.03. Near 0 or 1 it is
  /// half of the way there, so that "never" and "always" do not pass for "seldom" and "mostly".
  static double usual_within(double target);

  [[nodiscard]] bool is_target() const { return within > 0; }
  /// Whether its metric over the whole would tell nothing of it. Limits that are alike on each
  /// level are no such thing.
  [[nodiscard]] bool is_itemised() const {
    return source > Source::each_level || (source == Source::each_level && is_target());
  }
  /// How far a mean lies above it, or if negative below. `margin` draws limits inward.
  [[nodiscard]] double excess(double mean, double margin = 0) const;
  /// The means that meet it.
  [[nodiscard]] Interval band() const;
  /// The excess that counts as one unit of a miss.
  [[nodiscard]] double unit() const;
};

struct Miss {
  double size = 0;   // 0 if every constraint is met as nearly as can be told
  double error = 0;  // that noise puts in the size
};

struct Goal {
  /// With none, the best personality is the nearest to the baseline that meets the constraints.
  std::vector<Objective> objectives{Objective{}};
  std::vector<Constraint> constraints = {};
  std::vector<std::size_t> varied = {};  // the metrics in which a roster's members are to differ

  std::optional<std::size_t> max_changes = {};  // genes that may differ from the baseline
  /// Whether the job has no player model of its own, so that all those which it names count alike.
  bool pools_players = false;

  /// Whether it is one objective and nothing else.
  [[nodiscard]] bool plain() const {
    return objectives.size() == 1 && constraints.empty() && varied.empty() && !max_changes;
  }

  [[nodiscard]] bool has_targets() const;
  [[nodiscard]] bool is_itemised() const;
  /// Whether no one measure stands for it, so that a gene is told by the aim that it moves most.
  [[nodiscard]] bool has_no_first_measure() const;
  /// The player models that its constraints name, in order.
  [[nodiscard]] std::vector<std::int32_t> named_players() const;
  /// Each once, in order: those of its constraints, and the whole if it has an objective.
  [[nodiscard]] std::vector<Scope> scopes() const;
  /// Each metric that it is about, once.
  [[nodiscard]] std::vector<std::size_t> metrics() const;

  /// The setups that it needs, of so many levels from the first and so many sides. `player` is the
  /// model that is met where no other is named. A pair is always played in both seatings.
  [[nodiscard]] std::vector<Setup> setups(std::int32_t first_level, std::int32_t levels,
                                          std::int32_t sides, std::int32_t player) const;

  /// What is left of it on other levels, or against another player model. If no aim would be, it
  /// keeps its matchups, or else the first aim's metric, with no bounds.
  [[nodiscard]] Goal on_other_levels() const;
  [[nodiscard]] Goal against_other_player() const;

  /// The one number that stands for some metrics: the first objective, or else the first
  /// constraint's.
  [[nodiscard]] double score(std::span<const double> metrics) const {
    return objectives.empty() ? metrics[constraints[0].metric] : objectives[0].value(metrics);
  }
  /// The score, turned so that more is better if it is an objective's.
  [[nodiscard]] double fitness(std::span<const double> metrics) const {
    return objectives.empty() ? score(metrics) : objectives[0].fitness(score(metrics));
  }

  /// Whether two episodes are alike in all that it looks at. Any other metric, such as a time by
  /// the clock, may vary.
  [[nodiscard]] bool sees_alike(std::span<const double> one, std::span<const double> other) const;

  /// A candidate has running statistics of each objective's fitness, and then of each constraint's
  /// metric. This is how many.
  [[nodiscard]] std::size_t stats_count() const { return objectives.size() + constraints.size(); }
  void read(std::span<const double> metrics, const Setup& setup,
            std::span<RunningStats> goal_stats) const;
  [[nodiscard]] std::span<const RunningStats> of_constraints(
      std::span<const RunningStats> goal_stats) const {
    return goal_stats.subspan(objectives.size());
  }
  /// A limit must hold with room for the noise that will be left when all episodes are played, of
  /// which the running statistics hold the share `played`. One who is `trusted` is excused as much
  /// of a target as the noise could explain.
  [[nodiscard]] Miss miss(std::span<const RunningStats> goal_stats, bool trusted,
                          double played = 1) const;
};

/// One difficulty of a ladder. A job with no ladder has one rung, with no name.
struct Rung {
  std::string name;
  Goal goal;
  std::int32_t player = 0;
  std::vector<Genome> starts = {};  // to search from in place of the baseline
  /// If data files give it values of its own, the baseline that its champion is measured against.
  std::optional<Genome> baseline = {};
};

}  // namespace brood
