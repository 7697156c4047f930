#include "evolve/project/job/metrics_config.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace brood {
namespace {

constexpr std::size_t most_derived = 32;
/// Farther out, a quantile would take tens of thousands of episodes to bound at all.
constexpr double least_tail = 0.001;

bool is_share_of_all(const Node& definition) {
  return definition.find("where") == nullptr && definition.find("per") == nullptr &&
         definition.find("quantile") == nullptr;
}

/// All but the metrics that it names.
Derived statistic_in(const Node& definition) {
  Derived derived;
  const Node* const min = definition.find("min");
  const Node* const max = definition.find("max");
  if (min != nullptr || max != nullptr) {
    derived.range = {min != nullptr ? min->number() : -unbounded,
                     max != nullptr ? max->number() : unbounded};
    if (derived.range->low > derived.range->high) {
      throw InputError(definition.place(),
                       fmt::format("{} has a min of {}, above its max of {}", definition.key(),
                                   derived.range->low, derived.range->high));
    }
  }
  if (const Node* const quantile = definition.find("quantile")) {
    derived.quantile =
        quantile->number() >= least_tail && quantile->number() <= 1 - least_tail
            ? quantile->number()
            : throw quantile->wrong("a share from 0.001 to 0.999, such as 0.5 for the median");
  }
  const int kinds = (derived.range ? 1 : 0) + (derived.quantile ? 1 : 0) +
                    (definition.find("per") != nullptr ? 1 : 0);
  if (kinds > 1 || (kinds == 0 && definition.find("where") == nullptr)) {
    throw InputError(
        definition.place(),
        definition.key() + (kinds > 1 ? " may have only one of quantile, per, and min or max"
                                      : " needs a quantile, per, where, min or max"));
  }
  return derived;
}

}  // namespace

MetricReader::MetricReader(const Node* section, Job& job) : section_(section), job_(&job) {
  if (section == nullptr) {
    return;
  }
  if (!section->is_table() || section->members().size() > most_derived) {
    throw section->wrong(
        R"(up to 32 derived metrics, such as slow = { of = "seconds", quantile = 0.9 })");
  }
  for (const Node& definition : section->members()) {
    check(definition);
  }
}

void MetricReader::check(const Node& definition) const {
  if (!definition.is_table()) {
    throw definition.wrong(R"(a table such as { of = "seconds", quantile = 0.9 })");
  }
  const Names& known = job_->metric_names();
  const auto is_namesake = [&](const std::string& name) {
    return lower_case(name) == lower_case(definition.key());
  };
  const auto has_name = [&](const Node& other) { return is_namesake(other.key()); };
  if (definition.key().empty() || std::any_of(known.begin(), known.end(), is_namesake) ||
      std::count_if(section_->members().begin(), section_->members().end(), has_name) > 1) {
    throw InputError(definition.place(), "the derived metric " + quoted_text(definition.key()) +
                                             " needs a name of its own");
  }
  definition.allow_only({"of", "quantile", "where", "per", "min", "max"},
                        "key of " + definition.key());
  statistic_in(definition);
  for (const Node* source :
       {&definition.at("of"), definition.find("where"), definition.find("per")}) {
    const Node* const other = source != nullptr ? definition_of(source->text()) : nullptr;
    if (other != nullptr && (other >= &definition || !is_share_of_all(*other))) {
      throw source->wrong(
          "a metric that episodes report, or a share in a range that is derived above this one");
    }
  }
}

const Node* MetricReader::definition_of(const std::string& name) const {
  return section_ != nullptr ? section_->find(name) : nullptr;
}

// The sources come first, since every episode must give the first metric of all. Under a `where`,
// the others may be left out of an episode, so they are placed after the goal's.
std::size_t MetricReader::index_of(const std::string& name, const Place& place) {
  const Node* const definition = definition_of(name);
  if (definition == nullptr) {
    return job_->backend->goal_metric(name, place);
  }
  const Node* const where = definition->find("where");
  for (const Node* source : where != nullptr
                                ? std::vector{where}
                                : std::vector{&definition->at("of"), definition->find("per")}) {
    if (source != nullptr) {
      index_of(source->text(), source->place());
    }
  }
  return job_->backend->derived_metric(definition->key(), definition->place());
}

bool MetricReader::is_mean(const std::string& name) const {
  const Node* const definition = definition_of(name);
  return definition == nullptr || is_share_of_all(*definition);
}

void MetricReader::finish() {
  for (const Node& definition : section_ != nullptr ? section_->members() : std::vector<Node>()) {
    const auto source = [&](std::string_view key) {
      const Node* const name = definition.find(key);
      return name != nullptr ? std::optional(index_of(name->text(), name->place())) : std::nullopt;
    };
    Derived derived = statistic_in(definition);
    derived.of = source("of").value();
    derived.where = source("where");
    derived.per = source("per");
    derived.metric = index_of(definition.key(), definition.place());
    job_->backend->derived.push_back(derived);
  }
  job_->plan.problem.derived = job_->backend->derived;
}

void describe_metrics(const Job& job, Node& config) {
  const Names& names = job.metric_names();
  for (const Derived& derived : job.backend->derived) {
    Node definition = Node::table({{"of", names[derived.of]}});
    for (const auto& [key, source] : {std::pair("where", derived.where), {"per", derived.per}}) {
      if (source) {
        definition.add(key, names[*source]);
      }
    }
    const Interval range = derived.range.value_or(Interval());
    for (const auto& [key, number] : {std::pair("quantile", derived.quantile.value_or(no_value)),
                                      {"min", range.low},
                                      {"max", range.high}}) {
      if (std::isfinite(number)) {
        definition.add(key, number);
      }
    }
    config.set_nested(Names{"metrics", names[derived.metric]}, definition);
  }
}

}  // namespace brood
