// What must hold for every arena.
#include "sim/arenas/arenas.hpp"

#include <map>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "sim/arena/signature.hpp"
#include "support/names.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

const Arena& each_arena() {
  return all_arenas()[GENERATE(range(std::size_t{0}, all_arenas().size()))];
}

Genome random_within_allowance(const GeneSet& genes, Seed seed) {
  Random random(seed, 0);
  return random_genome(genes, random);
}

}  // namespace

TEST_CASE("Each arena's rules play as they did when their version was set") {
  const std::map<std::string, std::string> pinned{
      {"dungeon 2", "caec56f55a8238b7"}, {"marauder 2", "09e2e25a7f9cab63"},
      {"maze 1", "de056a8bbf63970a"},    {"squad 2", "84d85c3601b3ca7c"},
      {"forage 2", "f6ebb5711e54f85f"},  {"floater 1", "8ca409a2f5562694"},
  };
  const Arena& arena = each_arena();
  const std::string rules = std::string(arena.name) + " " + std::to_string(arena.rules_version);
  INFO("If the " << rules << " rules were meant to change, raise the version");
  CHECK(hex_text(signature_of(arena)) == pinned.at(rules));
}

TEST_CASE("A headless episode allocates nothing") {
  const Job job = ready_job(each_arena());
  const std::int64_t at_first = allocations();
  const PreparedLevels prepared(*job.backend);
  const Genome baseline = job.genes().baseline();
  const std::int64_t before = allocations();
  const Outcome outcome = prepared.play(baseline, {0, 1});
  const std::int64_t after = allocations();
  CHECK(before > at_first);
  CHECK(after == before);
  CHECK(outcome.agent_ticks > 300);
}

TEST_CASE("A watched episode ends as the headless one does, with no creature ever in a wall") {
  Job job = ready_job(each_arena());
  CAPTURE(job.backend->arena()->name);
  job.backend->maps.push_back(scattered_walls(30, 30, 25, 1));
  const bool from_above = job.backend->arena()->legend.backdrop != Backdrop::hills;
  for (const Level& level : job.backend->maps) {
    const auto prepared = job.backend->arena()->prepare(level);
    for (Seed seed = 0; seed < 4; ++seed) {
      const Genome genome = random_within_allowance(job.genes(), seed);
      const auto match = prepared->start({genome, player_model(*job.backend).values}, seed);
      int in_walls = 0;
      while (!match->over()) {
        match->step(std::nullopt);
        for (const Figure& figure : match->scene().figures) {
          const Vec2 at = Vec2::whole(figure.at.x, figure.at.y);
          in_walls +=
              from_above && figure.id >= 0 && !box_is_clear(level, at, Fixed::whole(3)) ? 1 : 0;
        }
      }
      CHECK(in_walls == 0);
      CHECK(match->outcome() == prepared->play({genome, player_model(*job.backend).values}, seed));
    }
  }
}

TEST_CASE("Each baseline is fair: it spends its allowance, and beats the median random genome",
          "[slow]") {
  const Job job = ready_job(each_arena());
  CAPTURE(job.backend->arena()->name);
  for (const GeneGroup& group : GeneSet::of(job.backend->arena()->enemies).groups) {
    CHECK(group.points(job.backend->arena()->hand_set()) == group.allowance);
  }
  const auto evaluator = scheduler_for(job);
  int beaten = 0;
  for (Seed seed = 0; seed < 60; ++seed) {
    const Comparison comparison =
        compare(job.plan.problem, *evaluator, {random_within_allowance(job.genes(), seed)},
                job.plan.holdout_scenarios(), {30, 30})[0];
    beaten += comparison.gain.mean < 0 ? 1 : 0;
  }
  CHECK(beaten > 30);
}

TEST_CASE("Each stored champion beats its baseline, with its costly traits not all at one bound") {
  const Job job = ready_job(each_arena());
  CAPTURE(job.backend->arena()->name);
  const Genome champion = ready_champion(*job.backend->arena());
  CHECK(compare(job.plan.problem, *scheduler_for(job), {champion}, job.plan.holdout_scenarios(),
                {400, 400})[0]
            .gain.above_zero());
  for (const GeneGroup& group : job.genes().groups) {
    CHECK(group.points(champion) <= group.allowance);
    CHECK(std::any_of(group.genes.begin(), group.genes.end(), [&](const Gene& gene) {
      return gene.cost > 0 && champion[gene.offset] > gene.range.min &&
             champion[gene.offset] < gene.range.max;
    }));
  }
}

TEST_CASE("Novice, regular and expert players rank in that order against the baseline", "[slow]") {
  const Arena& arena = each_arena();
  CAPTURE(arena.name);
  if (arena.player_models.size() > 1) {
    const auto wins = [&](const char* player) {
      return Experiment(std::string(arena.name), "", {}, player).measure("player_win_rate", 3000);
    };
    const Estimate regular = wins("regular");
    CHECK(clearly_above(regular, wins("novice")));
    // Where the regular all but always wins, the expert must get off more lightly.
    const auto harm = [&](const char* player) {
      return Experiment(std::string(arena.name), "", {}, player)
          .measure(std::string(arena.metrics[0].name), 3000);
    };
    CHECK((regular.mean > 0.99 ? clearly_above(harm("regular"), harm("expert"))
                               : clearly_above(wins("expert"), regular)));
  }
}

TEST_CASE("Whatever a level is, an arena either plays it or says why not") {
  const Arena& arena = each_arena();
  const GeneSet genes = GeneSet::of(arena.enemies);
  int played = 0;
  for (Seed seed = 0; seed < 80; ++seed) {
    Random random(seed, 2);
    const int width = random.between(1, 16);
    Level level =
        scattered_walls(width, random.between(1, 16), 10 * static_cast<int>(seed % 4), seed);
    for (const char letter :
         std::string_view("P$$GOX!E$LSB").substr(0, seed % 3 == 0 ? 0 : seed % 13)) {
      const int spot = random.below(level.width * level.height);
      const Cell cell{spot % width, spot / width};
      if (level.open(cell) && std::none_of(level.marks.begin(), level.marks.end(),
                                           [&](Mark mark) { return mark.cell == cell; })) {
        level.marks.push_back({static_cast<MarkKind>(letter), cell, 1});
      }
    }
    CAPTURE(arena.name, level_text(level));
    const std::string refusal = refusal_of([&] {
      const Genome genome = random_genome(genes, random);
      played +=
          arena.prepare(level)->play({genome, arena.player_models[0].values}, seed).agent_ticks > 0
              ? 1
              : 0;
    });
    CHECK_THAT(refusal, has("scattered") || has("nothing was refused"));
  }
  CHECK(played > 10);
}

}  // namespace brood::test
