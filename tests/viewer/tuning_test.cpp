#include "evolve/project/personality/personality_file.hpp"
#include "evolve/tuner/space/component.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"
#include "tests/viewer/driver.hpp"

namespace brood::test {

TEST_CASE("A slider plays the episode again at once, and its score is that of brood score") {
  const Scratch scratch;
  evolve_briefly(scratch);
  Driver driver(scratch, "run");
  const Estimate before = driver.score();
  const std::vector<Scene> scenes = driver.replay().scenes;
  driver.app.advance(std::chrono::seconds(3));
  driver.click("Traits");
  driver.click("damage[0]", 0);
  CHECK(driver.subject().name == "champion, tuned");
  CHECK(driver.replay().recipe.traits.at("monster.damage") == Values{1});
  CHECK(driver.replay().scenes != scenes);
  CHECK(driver.ui().tick() == 0);

  const Estimate after = driver.score();
  const Estimate change = driver.ui().measurements.assessment(0).value().change.value();
  CHECK(change.mean == Approx(after.mean - before.mean));
  CHECK(change.below_zero());
  driver.click("Save");
  const Node scored = shell(scratch, "brood score " + ready("dungeon") +
                                         " --personality dungeon-tuned.json --episodes 200 --json")
                          .json();
  CHECK(scored.at("score").at("mean").number() == after.mean);
  CHECK(scored.at("score").at("ci95").number() == after.ci95());

  driver.type("+c");
  CHECK(driver.replay(0).recipe.traits.at("monster.damage") == Values{2});
  CHECK(driver.replay(1).scenes == scenes);
  driver.click("Undo");
  CHECK(driver.subject().name == "champion");
  CHECK(driver.ui().playback.subjects().size() == 2);
}

TEST_CASE("Tuning that is not saved is not lost without a warning") {
  const Scratch scratch;
  Driver driver(scratch, write_champion(scratch, "floater"));
  driver.type("3");
  driver.click("speed[0]", 0);
  driver.type("\t");
  driver.app.drop(scratch / write_champion(scratch, "maze"));
  CHECK_THAT(driver.ui().message.text, has("floater.json, tuned") && has("not saved"));
  driver.app.advance(std::chrono::minutes(1));
  GENERATE(true, false) ? driver.type("q") : driver.app.ask_to_close();
  CHECK_FALSE(driver.app.closed());
  driver.type(GENERATE("q", "\t\tkq"));
  CHECK(driver.app.closed());
}

TEST_CASE("However its dials are turned, a personality saves and loads to the same bits") {
  Random random(1, 0);
  for (const Arena& arena : all_arenas()) {
    const GeneSet genes = GeneSet::of(arena.enemies);
    const std::vector<const Gene*> all = genes.all();
    Genome genome = genes.baseline();
    for (int turn = 1; turn <= 3000; ++turn) {
      const Gene* const gene = all[random.below(static_cast<std::int32_t>(all.size()))];
      const Component component{
          gene, static_cast<std::size_t>(random.below(static_cast<std::int32_t>(gene->size())))};
      const std::int32_t grid_index = random.between(-1, gene->last_grid_index() + 1);
      genome = turn % 2 == 0 ? component.set_to(genome, grid_index)
                             : component.moved_by(genome, grid_index % 3 - 1);
      if (turn % 100 == 0) {
        REQUIRE(read_personality(personality_node({&arena, genome})).genome == genome);
      }
    }
  }
}

}  // namespace brood::test
