#include "evolve/project/job/aims_config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/job/scope_config.hpp"

namespace brood {
namespace {

using Source = Constraint::Source;

/// Of those that are itemised.
constexpr std::ptrdiff_t most_aims = 1000;

const std::vector<Node>& by_metric(const Node& table, const std::string& example) {
  if (!table.is_table() || table.members().empty()) {
    throw table.wrong("metrics by name, such as " + table.key() + " = { " + example + " }");
  }
  return table.members();
}

double tolerance_in(const Node& table, double usual) {
  const Node* const within = table.is_table() ? table.find("within") : nullptr;
  if (within != nullptr && goal_number(*within) < 1e-100) {
    throw within->wrong("a number above 0");
  }
  return within != nullptr ? within->number() : usual;
}

/// The same aim, as the other side of its pair sees it.
Constraint from_other_side(Constraint constraint) {
  std::reverse(constraint.scope.sides.begin(), constraint.scope.sides.end());
  constraint.low = mirrored(std::exchange(constraint.high, mirrored(constraint.low)));
  return constraint;
}

/// What `one` asks of the very episodes that `other` is about, if it asks anything. A mean over the
/// levels lies within any limits that hold on each.
std::optional<Interval> asked_by(const Constraint& one, const Constraint& other) {
  constexpr double rounding = 1e-12;
  if (one.metric == other.metric &&
      (one.scope == other.scope || (!one.is_itemised() && !other.is_itemised()))) {
    return Interval{one.low, one.high};
  }
  if (one.metric != other.metric || !one.scope.swaps || one.scope.sides.size() != 2) {
    return std::nullopt;
  }
  const Constraint turned = from_other_side(one);
  return turned.scope == other.scope
             ? std::optional(Interval{turned.low - rounding, turned.high + rounding})
             : std::nullopt;
}

class AimReader {
 public:
  AimReader(MetricReader& metrics, Job& job, Goal& goal)
      : metrics_(&metrics), job_(&job), goal_(&goal) {}

  void read(const Node& table) {
    read_targets(table, {});
    read_limits(table.find("require"), table.find("each_level"));
    read_fair(table.find("fair"), {});
    if (const Node* const whens = table.find("when")) {
      for (const Node& when : whens->one_or_many()) {
        read_when(when);
      }
    }
    goal_->pools_players = (table.find("player") == nullptr || table.at("player").text().empty()) &&
                           job_->players()[0].empty() && !goal_->named_players().empty();
  }

 private:
  /// Where the keys that are being read stand. The scope's levels are in the order given.
  struct Within {
    Scope scope = {};
    bool in_when = false;
  };

  void read_when(const Node& when) {
    if (!when.is_table()) {
      throw when.wrong("tables, each under a [[goal.when]] in double brackets");
    }
    when.allow_only({"level", "player", "sides", "target", "require", "fair"}, "key of a when");
    const Within within{read_scope(when, *job_), true};
    if (when.find("target") == nullptr && when.find("require") == nullptr &&
        when.find("fair") == nullptr) {
      throw InputError(when.place(), "a when needs target, require or fair");
    }
    read_fair(when.find("fair"), within);
    read_targets(when, within);
    if (const Node* const require = when.find("require")) {
      for (const Node& given : by_metric(*require, limits_example)) {
        add(limits_in(given), within, given);
      }
    }
  }

  void read_targets(const Node& table, const Within& within) {
    const Node* const targets = table.find("target");
    for (const Node& given :
         targets != nullptr ? by_metric(*targets, "player_win_rate = 0.6") : std::vector<Node>()) {
      if (given.is_table()) {
        given.allow_only({"value", "within"}, "key of a target");
      }
      const Node& value = given.is_table() ? given.at("value") : given;
      if (value.kind() == Node::Kind::list) {
        read_curve(given, value, within);
        continue;
      }
      const Constraint constraint = target_in(given, value);
      for (const Objective& objective : goal_->objectives) {
        if (!within.in_when && objective.terms.size() == 1 &&
            objective.terms[0].metric == constraint.metric) {
          throw InputError(given.place(), given.key() + " cannot both have a target and be " +
                                              (objective.minimize ? "minimized" : "maximized"));
        }
      }
      add(constraint, within, given);
    }
  }

  void read_curve(const Node& given, const Node& values, const Within& within) {
    std::vector<std::int32_t> levels = within.scope.levels;
    if (levels.empty() && !job_->level_names().empty()) {
      levels.resize(job_->plan.problem.levels);
      std::iota(levels.begin(), levels.end(), 0);
    }
    if (values.items().size() != levels.size() || levels.empty()) {
      throw InputError(
          values.place(),
          fmt::format(
              "the target of {} has {} values; expected {}", given.key(), values.items().size(),
              levels.empty() ? "one with no brackets, as world.levels names no levels"
                             : fmt::format("one for each of the {} levels", levels.size())));
    }
    expect_own_names(within.scope.levels, values);
    auto level = levels.begin();
    for (const Node& value : values.items()) {
      Within own = within;
      own.scope.levels = {*level++};
      add(target_in(given, value), own, value);
    }
  }

  /// A `when` is stored by its levels' names, so it cannot tell two of one name apart.
  void expect_own_names(const std::vector<std::int32_t>& levels, const Node& values) const {
    const Names known = job_->level_names();
    for (const std::int32_t level : levels) {
      if (std::count(known.begin(), known.begin() + job_->plan.problem.levels, known[level]) > 1) {
        throw values.wrong("one value, as several levels are named " + quoted_text(known[level]));
      }
    }
  }

  /// A level's own `value` may be a table with a tolerance of its own.
  Constraint target_in(const Node& given, const Node& value) {
    if (value.is_table()) {
      value.allow_only({"value", "within"}, "key of a target");
    }
    const double number = goal_number(value.is_table() ? value.at("value") : value);
    return {metrics_->index_of(given.key(), given.place()), number, number,
            tolerance_in(value, tolerance_in(given, Constraint::usual_within(number)))};
  }

  void read_limits(const Node* require, const Node* each_level) {
    if (each_level != nullptr && each_level->kind() == Node::Kind::boolean) {
      if (each_level->boolean() && require == nullptr) {
        throw each_level->wrong("limits like those of require, since the goal has no require");
      }
      each_level = each_level->boolean() ? std::exchange(require, nullptr) : nullptr;
    }
    for (const Node& given :
         require != nullptr ? by_metric(*require, limits_example) : std::vector<Node>{}) {
      add(limits_in(given), {}, given);
    }
    for (const Node& given :
         each_level != nullptr ? by_metric(*each_level, limits_example) : std::vector<Node>{}) {
      const Constraint constraint = limits_in(given);
      for (std::int32_t level = 0; level < job_->plan.problem.levels; ++level) {
        add(constraint, {Scope::of_level(level)}, given);
      }
      if (job_->plan.holdout.value_or(most_episodes) < 2 * job_->plan.problem.levels) {
        throw InputError(given.place(),
                         "each_level needs a holdout of at least two episodes a level");
      }
    }
  }

  Constraint limits_in(const Node& given) {
    if (!given.is_table() || given.members().empty()) {
      throw given.wrong("a min, a max or both, such as { min = 20, max = 40 }");
    }
    if (const Node* const stray = given.find("each_level")) {
      throw InputError(
          stray->place(),
          "each_level stands beside require, as each_level = true or with limits of its own");
    }
    given.allow_only({"min", "max"}, "key of the limits of " + given.key());
    Constraint constraint{metrics_->index_of(given.key(), given.place())};
    constraint.low = given.find("min") != nullptr ? goal_number(given.at("min")) : constraint.low;
    constraint.high = given.find("max") != nullptr ? goal_number(given.at("max")) : constraint.high;
    if (constraint.low > constraint.high) {
      throw InputError(given.place(), fmt::format("{} has a min of {}, above its max of {}",
                                                  given.key(), constraint.low, constraint.high));
    }
    if (job_->unit_of(constraint.metric) == "share") {
      expect_share(constraint, given);
    }
    return constraint;
  }

  void read_fair(const Node* fair, const Within& within) {
    if (fair == nullptr) {
      return;
    }
    if (!fair->is_table() && fair->kind() != Node::Kind::text) {
      throw fair->wrong(R"(a table such as { metric = "won", within = 0.03, by = "pair" })");
    }
    const std::int32_t sides = job_->plan.problem.sides;
    if (sides == 0 || !within.scope.sides.empty()) {
      throw InputError(fair->place(),
                       sides == 0 ? R"(fair needs world.sides, such as ["orc", "elf"])"
                                  : "fair is about all the sides; for these, give a target of 0.5");
    }
    if (fair->is_table()) {
      fair->allow_only({"metric", "within", "by"}, "key of fair");
    }
    const Node& name = fair->is_table() ? fair->at("metric") : *fair;
    const Node* const by = fair->is_table() ? fair->find("by") : nullptr;
    // Of two sides, each is the other's whole field.
    const bool by_pair =
        (by != nullptr && by->choice({"side", "pair"}, "way to be fair") == 1) || sides == 2;
    const Constraint even{set_outcome(name, *metrics_, *job_),
                          0.5,
                          0.5,
                          tolerance_in(*fair, Constraint::usual_within(0.5)),
                          {},
                          Source::fair};
    for (std::int32_t first = 0; first < sides; ++first) {
      for (std::int32_t second = first + 1; second < (by_pair ? sides : first + 2); ++second) {
        Within own = within;
        own.scope.sides = by_pair ? std::vector{first, second} : std::vector{first};
        add(even, own, *fair);
      }
    }
  }

  void add(Constraint constraint, const Within& within, const Node& given) {
    constraint.scope = within.scope;
    std::sort(constraint.scope.levels.begin(), constraint.scope.levels.end());
    const bool is_even = constraint.source == Source::fair;
    if (within.in_when) {
      constraint.source = Source::when;
    } else if (!constraint.scope.levels.empty()) {
      constraint.source = Source::each_level;
    }
    if (!constraint.scope.sides.empty()) {
      constraint.scope.swaps = constraint.metric == job_->plan.problem.outcome;
    }
    if (constraint.metric == job_->plan.problem.outcome) {
      expect_share(constraint, given);
      if (within.in_when) {
        drop_even_aim(constraint);
      }
    }
    if (is_even) {
      even_scopes_.push_back(constraint.scope);
    }
    std::vector<Constraint>& all = goal_->constraints;
    for (const Constraint& earlier : all) {
      if (const auto asked = asked_by(earlier, constraint);
          asked && (asked->low > constraint.high || asked->high < constraint.low)) {
        throw InputError(given.place(), "the goal contradicts itself: it asks for " +
                                            constraint_text(*job_, earlier) + ", and for " +
                                            constraint_text(*job_, constraint));
      }
    }
    all.push_back(constraint);
    if (constraint.is_itemised() &&
        std::count_if(all.begin(), all.end(), std::mem_fn(&Constraint::is_itemised)) > most_aims) {
      throw InputError(
          given.place(),
          fmt::format("the aims for single levels, players and sides are over the limit of {}",
                      most_aims));
    }
  }

  /// Drops what `fair` has asked of the pair or side that `own` is about.
  void drop_even_aim(const Constraint& own) {
    std::erase_if(goal_->constraints, [&](const Constraint& earlier) {
      return asked_by(earlier, own) && std::erase(even_scopes_, earlier.scope) > 0;
    });
  }

  void expect_share(const Constraint& constraint, const Node& given) const {
    if (constraint.low > 1 || constraint.high < 0) {
      throw InputError(given.place(), "the goal asks for " + constraint_text(*job_, constraint) +
                                          ", but that is a share, from 0 to 1");
    }
  }

  static constexpr const char* limits_example = "seconds = { min = 20, max = 40 }";

  MetricReader* metrics_;
  Job* job_;
  Goal* goal_;
  std::vector<Scope> even_scopes_;  // of the aims that `fair` has made
};

/// The goal, each rung, and each of their `when`s.
std::vector<Node> tables_with_aims(const Node& config) {
  std::vector<Node> tables;
  const auto add = [&](const Node* given) {
    for (const Node& one : given != nullptr ? given->one_or_many() : std::vector<Node>()) {
      if (one.is_table()) {
        tables.push_back(one);
      }
    }
  };
  add(config.find("goal"));
  add(config.find("ladder"));
  for (const Node& table : std::vector(tables)) {
    add(table.find("when"));
  }
  return tables;
}

/// Whether every value and bound that it gives lies from 0 to 1.
bool fits_share(const Node& aim) {
  const std::vector<Node> parts = aim.is_table() ? aim.members() : aim.one_or_many();
  return aim.is_table() || aim.kind() == Node::Kind::list
             ? std::all_of(parts.begin(), parts.end(), fits_share)
             : aim.is_number() && Interval{0, 1}.holds(aim.number());
}

/// The first metric under that key that could be a side's share of the wins.
std::optional<Node> first_share_in(const Node& table, std::string_view key,
                                   const MetricReader& metrics) {
  const Node* const aims = table.find("sides") != nullptr ? table.find(key) : nullptr;
  for (const Node& aim :
       aims != nullptr && aims->is_table() ? aims->members() : std::vector<Node>()) {
    if (fits_share(aim) && metrics.is_mean(aim.key())) {
      Node name = aim.key();
      name.set_place(aim.place());
      return name;
    }
  }
  return std::nullopt;
}

Node target_node(const Constraint& constraint) {
  return Node::table({{"value", constraint.low}, {"within", constraint.within}});
}

}  // namespace

void read_aims(const Node& table, MetricReader& metrics, Job& job, Goal& goal) {
  AimReader(metrics, job, goal).read(table);
}

std::optional<Node> outcome_name(const Node& config, const Node& world, const MetricReader& metrics,
                                 Job& job) {
  if (const Node* const named = world.find("outcome")) {
    return *named;
  }
  const std::vector<Node> tables =
      job.plan.problem.sides > 0 ? tables_with_aims(config) : std::vector<Node>();
  for (const Node& table : tables) {
    if (const Node* const fair = table.find("fair");
        fair != nullptr && (fair->is_table() || fair->kind() == Node::Kind::text)) {
      return fair->is_table() ? fair->at("metric") : *fair;
    }
  }
  for (const std::string_view key : {"target", "require"}) {
    for (const Node& table : tables) {
      if (std::optional<Node> name = first_share_in(table, key, metrics)) {
        job.notes.push_back(name->text() +
                            " is taken for the first side's share of a win, so that both seatings "
                            "count; if another "
                            "metric is that, name it as world.outcome");
        return name;
      }
    }
  }
  return std::nullopt;
}

std::size_t set_outcome(const Node& name, MetricReader& metrics, Job& job) {
  const std::size_t metric = metrics.index_of(name.text(), name.place());
  std::optional<std::size_t>& outcome = job.plan.problem.outcome;
  if (job.plan.problem.sides == 0) {
    throw InputError(name.place(), "outcome is for a job with world.sides");
  }
  if (!metrics.is_mean(name.text()) || outcome.value_or(metric) != metric) {
    throw name.wrong(outcome ? quoted_text(job.metric_names()[*outcome]) +
                                   ", as a job has one metric for a side's share of a win"
                             : "a metric that each episode has, such as a win");
  }
  outcome = metric;
  return metric;
}

// A pair that has an aim of its own has lost its even one, which reading `fair` and `when` does
// again.
void describe_aims(const Job& job, const Goal& goal, Node& table) {
  std::map<std::size_t, Node> curves;
  Node whens = Node::list();
  for (const Constraint& constraint : goal.constraints) {
    const std::string& name = job.metric_names()[constraint.metric];
    Node value = constraint.is_target() ? target_node(constraint) : limits_node(constraint);
    if (constraint.source == Source::fair) {
      table.set("fair",
                Node::table({{"metric", name},
                             {"within", constraint.within},
                             {"by", constraint.scope.sides.size() == 2 ? "pair" : "side"}}));
    } else if (constraint.source == Source::when) {
      Node& when = whens.push(Node::table());
      describe_scope(job, constraint.scope, when);
      when.set_nested(Names{constraint.is_target() ? "target" : "require", name}, value);
    } else if (constraint.is_itemised()) {
      Node& curve = curves.try_emplace(constraint.metric, Node::list()).first->second;
      curve.push(value);
      if (std::ssize(curve.items()) == job.plan.problem.levels) {
        table.set_nested(Names{"target", name}, curve);
      }
    } else {
      const char* const limits = constraint.source == Source::each_level ? "each_level" : "require";
      table.set_nested(Names{constraint.is_target() ? "target" : limits, name}, value);
    }
  }
  if (!whens.items().empty()) {
    table.add("when", whens);
  }
}

Node limits_node(const Constraint& constraint) {
  Node limits = Node::table();
  for (const auto& [key, limit] : {std::pair("min", constraint.low), {"max", constraint.high}}) {
    if (std::isfinite(limit)) {
      limits.add(key, limit);
    }
  }
  return limits;
}

double goal_number(const Node& node) {
  constexpr double largest = 1e15;
  return std::abs(node.number()) <= largest ? node.number()
                                            : throw node.wrong("a number within 1e15 of zero");
}

}  // namespace brood
