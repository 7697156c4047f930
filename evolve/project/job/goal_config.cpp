#include "evolve/project/job/goal_config.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

constexpr std::size_t most_objectives = 3;
constexpr std::size_t most_varied = 3;

double goal_number(const Node& node) {
  constexpr double largest = 1e15;
  return std::abs(node.number()) <= largest ? node.number()
                                            : throw node.wrong("a number within 1e15 of zero");
}

std::vector<Node> metrics_given(const Node* given) {
  if (given == nullptr) {
    return {};
  }
  const std::vector<Node> all = given->one_or_many();
  return all.empty() ? throw given->wrong("at least one metric") : all;
}

const std::vector<Node>& by_metric(const Node& table, const std::string& example) {
  if (!table.is_table() || table.members().empty()) {
    throw table.wrong("metrics by name, such as " + table.key() + " = { " + example + " }");
  }
  return table.members();
}

class GoalReader {
 public:
  explicit GoalReader(Job& job) : job_(&job) {}

  Goal read(const Node& table) {
    for (const bool minimize : {false, true}) {
      for (const Node& given : metrics_given(table.find(minimize ? "minimize" : "maximize"))) {
        read_objective(given, minimize);
      }
    }
    if (const Node* const targets = table.find("target")) {
      for (const Node& target : by_metric(*targets, "player_win_rate = 0.6")) {
        read_target(target);
      }
    }
    read_limits(table.find("require"), table.find("each_level"));
    for (const Node& name : metrics_given(table.find("vary"))) {
      read_varied(name);
    }
    if (goal_.objectives.empty() && goal_.constraints.empty()) {
      throw InputError(
          table.place(),
          fmt::format("{} needs maximize, minimize or target, such as maximize = \"{}\"",
                      table.find("name") != nullptr ? "a rung" : "[goal]",
                      job_->metric_names().empty() ? "score" : job_->metric_names()[0]));
    }
    if (const Node* const most = table.find("max_changes")) {
      goal_.max_changes = most->whole(1, INT32_MAX);
      if (yield_for(goal_) != Yield::champion) {
        throw InputError(
            most->place(),
            "max_changes is for a goal with one champion, and not for a roster or a front");
      }
    }
    return goal_;
  }

 private:
  std::size_t metric_named(const std::string& name, const Place& place) {
    return job_->backend->goal_metric(name, place);
  }

  void read_objective(const Node& given, bool minimize) {
    Objective objective{{}, minimize};
    if (given.kind() == Node::Kind::text) {
      objective.terms.push_back({metric_named(given.text(), given.place())});
    } else if (!given.is_table() || given.members().empty()) {
      throw given.wrong("a metric in quotes, or weights such as { score = 1, seconds = -0.5 }");
    } else {
      for (const Node& weight : given.members()) {
        objective.terms.push_back(
            {metric_named(weight.key(), weight.place()), goal_number(weight)});
        if (objective.terms.back().weight == 0) {
          throw weight.wrong("a weight that is not 0");
        }
      }
    }
    for (const Objective& earlier : goal_.objectives) {
      if (objective_name(*job_, earlier) == objective_name(*job_, objective)) {
        throw InputError(given.place(), "the goal has " + objective_name(*job_, objective) +
                                            " twice to maximize or minimize");
      }
    }
    if (goal_.objectives.size() == most_objectives) {
      throw InputError(given.place(),
                       "a goal may have at most three things to maximize or minimize");
    }
    goal_.objectives.push_back(objective);
  }

  void read_target(const Node& given) {
    if (given.is_table()) {
      given.allow_only({"value", "within"}, "key of a target");
    }
    const double value = goal_number(given.is_table() ? given.at("value") : given);
    Constraint constraint{metric_named(given.key(), given.place()), value, value,
                          Constraint::usual_within(value)};
    if (const Node* const within = given.is_table() ? given.find("within") : nullptr) {
      constraint.within = goal_number(*within) >= 1e-100 ? within->number()
                                                         : throw within->wrong("a number above 0");
    }
    for (const Objective& objective : goal_.objectives) {
      if (objective.terms.size() == 1 && objective.terms[0].metric == constraint.metric) {
        throw InputError(given.place(), given.key() + " cannot both have a target and be " +
                                            (objective.minimize ? "minimized" : "maximized"));
      }
    }
    add(constraint, given);
  }

  void read_limits(const Node* require, const Node* each_level) {
    if (each_level != nullptr && each_level->kind() == Node::Kind::boolean) {
      if (each_level->boolean() && require == nullptr) {
        throw each_level->wrong("limits like those of require, since the goal has no require");
      }
      each_level = each_level->boolean() ? std::exchange(require, nullptr) : nullptr;
    }
    const std::string example = "seconds = { min = 20, max = 40 }";
    for (const Node& given :
         require != nullptr ? by_metric(*require, example) : std::vector<Node>{}) {
      add(limits_in(given), given);
    }
    for (const Node& given :
         each_level != nullptr ? by_metric(*each_level, example) : std::vector<Node>{}) {
      Constraint constraint = limits_in(given);
      for (constraint.level = 0; *constraint.level < job_->plan.problem.levels;
           ++*constraint.level) {
        add(constraint, given);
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
    Constraint constraint{metric_named(given.key(), given.place())};
    constraint.low = given.find("min") != nullptr ? goal_number(given.at("min")) : constraint.low;
    constraint.high = given.find("max") != nullptr ? goal_number(given.at("max")) : constraint.high;
    if (constraint.low > constraint.high) {
      throw InputError(given.place(), fmt::format("{} has a min of {}, above its max of {}",
                                                  given.key(), constraint.low, constraint.high));
    }
    if (job_->unit_of(constraint.metric) == "share" &&
        (constraint.low > 1 || constraint.high < 0)) {
      throw InputError(given.place(), "the goal asks for " + constraint_text(*job_, constraint) +
                                          ", but that is a share, from 0 to 1");
    }
    return constraint;
  }

  // A mean over the levels lies within any limits that hold on each.
  void add(const Constraint& constraint, const Node& given) {
    for (const Constraint& earlier : goal_.constraints) {
      if (earlier.metric == constraint.metric &&
          (earlier.low > constraint.high || earlier.high < constraint.low)) {
        throw InputError(given.place(), "the goal contradicts itself: it asks for " +
                                            constraint_text(*job_, earlier) + ", and for " +
                                            constraint_text(*job_, constraint));
      }
    }
    goal_.constraints.push_back(constraint);
  }

  void read_varied(const Node& name) {
    const std::size_t metric = metric_named(name.text(), name.place());
    if (goal_.varied.size() == most_varied ||
        std::count(goal_.varied.begin(), goal_.varied.end(), metric) > 0) {
      throw InputError(name.place(), "vary takes one to three metrics, each once");
    }
    if (goal_.objectives.size() != 1) {
      throw InputError(
          name.place(),
          "a roster needs one thing to maximize or minimize, which says who is strong");
    }
    goal_.varied.push_back(metric);
  }

  Job* job_;
  Goal goal_{{}};
};

}  // namespace

const Names& goal_keys() {
  static const Names keys{"maximize",   "minimize", "target",     "require",
                          "each_level", "vary",     "max_changes"};
  return keys;
}

Goal read_goal(const Node& table, Job& job) { return GoalReader(job).read(table); }

Node describe_goal(const Job& job, const Goal& goal) {
  const Names& names = job.metric_names();
  std::array lists{Node::list(),  Node::list(),  Node::table(),
                   Node::table(), Node::table(), Node::list()};
  auto& [maximize, minimize, targets, require, each_level, vary] = lists;
  for (const Objective& objective : goal.objectives) {
    Node weights = Node::table();
    for (const Objective::Term& term : objective.terms) {
      weights.add(names[term.metric], term.weight);
    }
    (objective.minimize ? minimize : maximize)
        .push(objective.is_one_metric() ? Node(names[objective.terms[0].metric]) : weights);
  }
  for (const Constraint& constraint : goal.constraints) {
    if (constraint.is_target()) {
      targets.add(names[constraint.metric],
                  Node::table({{"value", constraint.low}, {"within", constraint.within}}));
    } else if (constraint.level.value_or(0) == 0) {
      (constraint.level ? each_level : require)
          .add(names[constraint.metric], limits_node(constraint));
    }
  }
  for (const std::size_t metric : goal.varied) {
    vary.push(names[metric]);
  }
  Node table = Node::table();
  for (std::size_t i = 0; i < lists.size(); ++i) {
    const Node& list = lists.at(i);
    const std::vector<Node>& parts = list.is_table() ? list.members() : list.items();
    if (!parts.empty()) {
      table.add(goal_keys()[i], parts.size() == 1 && !list.is_table() ? parts[0] : list);
    }
  }
  if (goal.max_changes) {
    table.add("max_changes", static_cast<std::int64_t>(*goal.max_changes));
  }
  return table;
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

}  // namespace brood
