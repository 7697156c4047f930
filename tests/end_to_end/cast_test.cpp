// The dungeon's kinds bred apart, and what is said of how a champion fights.
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

double damage_dealt(const Scratch& scratch, const std::string& arguments) {
  return shell(scratch, "brood score " + arguments + " --episodes 120 --json")
      .json()
      .at("score")
      .at("mean")
      .number();
}

}  // namespace

TEST_CASE("A cast has genes for each kind, and its run replays, exports and goes on") {
  const Scratch scratch;
  const Node result =
      evolve_briefly(scratch, "--out run --budget 600 --set genes.bat.damage=1", "cast");
  CHECK(result.at("traits").at("bat").at("damage").whole() == 1);
  CHECK(result.at("traits").at("stalker").at("damage").whole() > 1);
  CHECK_THAT(shell(scratch, "brood replay --verify run/champion.replay").out, has("Verified"));
  CHECK_THAT(shell(scratch, "brood export run --format c").out, has("dungeon_stalker"));
  CHECK_THAT(shell(scratch, "brood resume run --budget 900").out, has("  Stalkers "));
  CHECK_THAT(shell(scratch, "brood score " + ready("dungeon") + " --personality run").errors,
             has("for dungeon with world.kinds = \"apart\""));
}

TEST_CASE("A cast whose kinds are alike plays as one personality does, and each kind counts") {
  const Scratch scratch;
  evolve_briefly(scratch);
  CHECK(damage_dealt(scratch, ready("cast") + " --personality run") ==
        damage_dealt(scratch, ready("dungeon") + " --personality run"));
  const std::string kind = GENERATE("bat", "guard", "stalker");
  const auto with_damage = [&](int damage) {
    scratch.write("cast.json",
                  R"({"format": 1, "arena": "dungeon", "kinds": "apart", "traits": {")" + kind +
                      R"(": {"damage": )" + std::to_string(damage) + "}}}");
    return damage_dealt(scratch, ready("cast") + " --personality cast.json");
  };
  CHECK(with_damage(1) < with_damage(5) - 1);
}

TEST_CASE("Only the dungeon has kinds to breed apart") {
  CHECK_THAT(shell(Scratch(), "brood score " + ready("maze") + " --set world.kinds=apart").errors,
             has("only dungeon has kinds"));
}

TEST_CASE("What is said of how a champion fights is what it does") {
  const Ended ended =
      shell(Scratch(),
            "brood evolve " + ready("dungeon") +
                " --out run --budget 300 --set holdout=20 --set "
                "'genes.state_odds={attack=0,retreat=0,random=100,pattern=0}' --set "
                "genes.health_shift=0 --set genes.payoff_shift=0 --set genes.flinch_chance=0 --set "
                "genes.flee_health=0 --set genes.footprint_depth=0 --set genes.noise_memory=0");
  CHECK_THAT(ended.out, has("stalkers dart at random 100% of a fight,") &&
                            has("Bats fly straight") && has("follows prints 0% of the time"));
}

}  // namespace brood::test
