// Made-up games, small enough that their answers are known.
#pragma once

#include <array>

#include "brood/detail/trait_rows.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::test {

inline GeneSet genes_of(std::span<const Trait> traits, std::int32_t allowance = 0) {
  const Role role{"toy", "toy", traits, allowance};
  return GeneSet::of({&role, 1});
}

/// Six numbers from 0 to 100, and one metric to maximize.
inline Plan toy_plan(std::int64_t budget, Seed seed = 1) {
  constexpr Trait number = detail::integer_trait("number", 0, {0, 100}, 50, 0, "", "");
  constexpr std::array traits{number, number, number, number, number, number};
  Plan plan;
  plan.problem = {genes_of(traits), {}, 1, seed};
  plan.budget = budget;
  plan.holdout = 200;
  plan.explain = 0;
  return plan;
}

/// Numbers from 0 to 1,000 that begin in the middle. `share` reads one as 0 to 1.
inline Plan components_plan(std::size_t components, std::size_t metrics, std::int64_t budget,
                            Seed seed = 1) {
  constexpr std::array names{"a", "b", "c", "d", "e", "f", "g", "h"};
  std::vector<Trait> traits;
  while (traits.size() < components) {
    traits.push_back(detail::integer_trait(names.at(traits.size() % names.size()), 0, {0, 1000},
                                           500, 0, "", ""));
  }
  Plan plan = toy_plan(budget, seed);
  plan.problem.genes = genes_of(traits);
  plan.problem.metrics = metrics;
  return plan;
}

inline double share(const Genome& genome, std::size_t component) {
  return genome[component] / 1000.0;
}

inline Goal target_of(double value, std::size_t metric = 0) {
  return {{}, {{metric, value, value, Constraint::usual_within(value)}}};
}

/// Noise from 0 to 1 that differs by genome and seed.
inline double luck(const Genome& genome, const Scenario& scenario) {
  std::uint64_t bits = scenario.seed;
  for (const std::int32_t value : genome) {
    bits = detail::scramble(bits + 1) ^ value;
  }
  return static_cast<double>(detail::scramble(bits) >> 11) / 0x1p53;
}

/// Best when every number is 80.
inline void noisy_hill(const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
  metrics[0] = 100 * luck(genome, scenario);
  for (const std::int32_t value : genome) {
    metrics[0] -= std::abs(value - 80);
  }
}

/// By the search that would serve a config with that plan.
inline RunResult evolve_toy(Plan plan, const EpisodeFunction& episode = noisy_hill,
                            const Hooks& hooks = {}, const Checkpoint& from = {}) {
  plan.algorithm = &serving(*plan.algorithm, plan.problem);
  return evolve(plan, *toy_pool(episode, plan.problem.metrics), hooks, from);
}

}  // namespace brood::test
