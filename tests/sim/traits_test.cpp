// No dead traits: each one, the player models' too, moves some metric.
#include <map>

#include "brood/alien_personality.hpp"
#include "brood/ghost_personality.hpp"
#include "brood/marauder_personality.hpp"
#include "brood/monster_personality.hpp"
#include "brood/speeder_personality.hpp"
#include "brood/tank_personality.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/tuner/statistics/distributions.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::test {
namespace {

/// A dead trait can still stir the dice, and many metrics are looked at many times. So a difference
/// must be this many times its interval: about 4.5 standard errors.
constexpr double beyond_doubt = 2.3;

/// The start, the middle and the end of a gene's range. A table has all on one entry, and a pattern
/// is one letter. In a matrix, the first row goes the other way to the rest.
std::array<Genome, 3> stops_of(const Gene& gene, Genome genome) {
  if (!gene.needs.empty()) {
    genome[gene.needs[0].offset] = gene.needs[0].values[0];
  }
  std::array stops{genome, genome, genome};
  for (int stop = 0; stop < 3; ++stop) {
    const std::span<std::int32_t> own = gene.in(stops.at(stop));
    std::fill(own.begin(), own.end(), 0);
    if (gene.kind == TraitKind::table) {
      own[(own.size() - 1) * stop / 2] = gene.range.max;
    } else if (gene.kind == TraitKind::pattern) {
      own[0] = 1 + (gene.range.max - 1) * stop / 2;
    } else {
      for (std::size_t i = 0; i < own.size(); ++i) {
        const bool first_row = gene.kind == TraitKind::weights && i < gene.labels.size();
        own[i] = gene.value_at(gene.last_grid_index() * (first_row ? 2 - stop : stop) / 2);
      }
    }
  }
  return stops;
}

/// Plays the three on shared seeds until some metric differs beyond doubt between some two, or
/// 64,000 episodes each have not shown it.
bool differ(Scheduler& scheduler, const std::array<Genome, 3>& stops, const Plan& plan) {
  const std::size_t metrics = plan.problem.metrics;
  std::vector<RunningStats> differences(3 * metrics);
  for (std::int64_t played = 0, more = 48; played < 64'000;
       played += more, more = std::min<std::int64_t>(played / 2, 1024)) {
    std::vector<Assignment> assignments;
    assignments.reserve(stops.size());
    for (const Genome& stop : stops) {
      assignments.push_back({shared(stop), played, played + more});
    }
    std::vector<std::array<std::vector<double>, 3>> results(more);
    play_assignments(scheduler, assignments, plan.holdout_scenarios(),
                     [&](std::int64_t number, const EpisodeRecord& episode) {
                       results[number - played].at(episode.candidate) = episode.metrics;
                     });
    for (const auto& result : results) {
      for (std::size_t column = 0; column < differences.size(); ++column) {
        const std::size_t stop = column / metrics;
        differences[column].add(result.at(stop)[column % metrics] -
                                result.at((stop + 1) % 3)[column % metrics]);
      }
    }
    for (const RunningStats& difference : differences) {
      if (std::abs(difference.mean()) >
          beyond_doubt * t_quantile(difference.freedom()) * difference.error()) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

TEST_CASE("Each trait, moved across its range, moves some metric beyond its interval", "[jobs]") {
  for (const Arena& arena : all_arenas()) {
    const Job job = ready_job(arena);
    std::vector<std::unique_ptr<PreparedLevel>> prepared;
    std::transform(job.backend->maps.begin(), job.backend->maps.end(), std::back_inserter(prepared),
                   arena.prepare);
    const std::size_t enemy_values = arena.hand_set().size();
    const auto episode = [&](const Genome& genome, const Scenario& scenario,
                             std::span<double> metrics) {
      const std::span all(genome);
      const Outcome outcome = prepared[scenario.level]->play(
          {all.first(enemy_values), all.subspan(enemy_values)}, scenario.seed);
      std::copy_n(outcome.counts.begin(), metrics.size(), metrics.begin());
    };
    const auto evaluator =
        scheduler_on(toy_pool(episode, arena.metrics.size(), available_threads()));
    std::vector<Role> roles = arena.enemies;
    roles.push_back(arena.player);
    const GeneSet genes = GeneSet::of(roles);
    for (const Gene* gene : genes.all()) {
      CAPTURE(arena.name, gene->name);
      CHECK(differ(*evaluator, stops_of(*gene, genes.baseline()), job.plan));
    }
  }
}

TEST_CASE("Each table of traits covers its personality's struct exactly, in order") {
  const std::map<std::string_view, std::size_t> sizes{
      {"monster", sizeof(MonsterPersonality)},   {"marauder", sizeof(MarauderPersonality)},
      {"ghost", sizeof(GhostPersonality)},       {"tank", sizeof(TankPersonality)},
      {"follower", sizeof(FollowerPersonality)}, {"alien", sizeof(AlienPersonality)},
      {"speeder", sizeof(SpeederPersonality)}};
  for (const Arena& arena : all_arenas()) {
    std::vector<Role> roles = arena.enemies;
    roles.push_back(arena.player);
    for (const Role& role : roles) {
      std::size_t next = 0;
      for (const Trait& trait : role.traits) {
        CAPTURE(arena.name, trait.name);
        CHECK(trait.field == next);
        next += 4 * trait.size();
      }
      CHECK((role.kind == "player" || next == sizes.at(role.kind)));
    }
  }
}

}  // namespace brood::test
