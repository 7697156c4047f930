// C programs, linked by cc without the C++ library, that use the C API and an export.
#include <sstream>

#include "evolve/project/job/ready.hpp"
#include "evolve/project/personality/personality_file.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/arenas/dungeon/senses.hpp"
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// Every arena is exported beside it: the hand-set personality, unless the scratch holds another.
std::string run_c_program(const Scratch& scratch, const std::string& name) {
  for (const Arena& arena : all_arenas()) {
    const std::string stem(arena.name);
    if (!std::filesystem::exists(scratch / (stem + ".json"))) {
      scratch.write(stem + ".json", json_text(personality_node({&arena, arena.hand_set()})));
    }
    REQUIRE(shell(scratch, "brood export " + stem + ".json --format c >" + stem + ".h").status ==
            0);
  }
  const Ended ended =
      shell(scratch, "cc -std=c99 -Wall -Wextra -pedantic -Werror " BROOD_C_FLAGS " -I. -I" +
                         shell_word(source_folder / "ai/include") + " " +
                         shell_word(source_folder / "tests/end_to_end" / name) + " " +
                         shell_word(BROOD_C_LIBRARY) + " -o program && ./program");
  INFO(ended.errors);
  REQUIRE(ended.status == 0);
  return ended.out;
}

/// The arena takes a shorter way where these would be empty.
MonsterSenses all_senses(const dungeon::World& world, dungeon::Monster& monster) {
  if (sees_player(world, monster)) {
    return sense_player(world, monster);
  }
  finds_print(world, monster);
  return sense_traces(monster);
}

}  // namespace

TEST_CASE("Compiled as the manual says, the C API needs no C++ library, even in a hardened build") {
  const Ended ended =
      shell(Scratch(), "c++ -std=c++20 -fno-exceptions -D_GLIBCXX_ASSERTIONS -fPIC -c -I" +
                           shell_word(source_folder / "ai/include") + " " +
                           shell_word(source_folder / "ai/c_api.cpp") +
                           " && cc -shared -Wl,--no-undefined c_api.o");
  INFO(ended.errors);
  CHECK(ended.status == 0);
}

TEST_CASE("A C program with the export makes the same decisions as the simulation did") {
  const Scratch scratch;
  const Arena& arena = find_arena("dungeon");
  Personality tough{&arena, ready_champion(arena)};
  tough.genome[2] = 120;  // so that the fight is long
  scratch.write("dungeon.json", json_text(personality_node(tough)));
  const dungeon::Setup setup(level_of({"P.....#......$", "..#.....#..S..", "$...#.....#..E"}));
  std::ostringstream senses;
  std::ostringstream decisions;
  for (Seed seed = 0; seed < 10; ++seed) {
    dungeon::World world(setup, {tough.genome, {}}, seed);
    dungeon::Monster& monster = world.monsters[0];
    senses << "b " << seed << ' ' << monster.body.facing.raw() << '\n';
    for (Unobserved nobody; !world.over() && monster.body.present();) {
      REQUIRE(monster.awake);
      const MonsterSenses s = all_senses(world, monster);
      const MonsterDecision decision = MonsterMind(monster.mind).decide(world.tracker(), s);
      const Vec2 print = s.print.value_or(Vec2{});
      senses << "s " << s.sees_player << ' ' << s.player.x.raw() << ' ' << s.player.y.raw() << ' '
             << s.player_velocity.x.raw() << ' ' << s.player_velocity.y.raw() << ' '
             << s.print.has_value() << ' ' << print.x.raw() << ' ' << print.y.raw() << ' '
             << s.hit_from.has_value() << ' ' << s.hit_from.value_or(Angle{}).raw() << ' '
             << s.blocked << ' ' << s.health << ' ' << s.player_health << ' ' << s.shot_speed.raw()
             << '\n';
      const std::array before = monster.mind.payoffs().earned();
      play_tick(world, model_input(world), nobody);
      REQUIRE(monster.body.facing == decision.facing);
      decisions << decision.step.x.raw() << ' ' << decision.step.y.raw() << ' '
                << monster.body.facing.raw() << ' '
                << (decision.attack ? decision.attack->raw() : -1) << ' '
                << static_cast<int>(monster.mind.tactic()) << '\n';
      for (std::size_t tactic = 0; tactic < before.size(); ++tactic) {
        senses << "r " << tactic << ' '
               << monster.mind.payoffs().earned()[tactic] - before.at(tactic) << '\n';
      }
    }
  }
  scratch.write("senses", senses.str());
  CHECK(decisions.str().size() > 20'000);
  CHECK((run_c_program(scratch, "replay_monster.c") == decisions.str()));
}

TEST_CASE(
    "At 60 ticks a second, each mind covers the same ground and attacks as often in a minute") {
  std::istringstream lines(run_c_program(Scratch(), "every_rate.c"));
  std::vector<std::string> minds;
  std::array<double, 2> px{};
  std::array<int, 2> attacks{};
  for (std::string mind; lines >> mind >> px[0] >> attacks[0] >> px[1] >> attacks[1];
       minds.push_back(mind)) {
    CAPTURE(mind);
    CHECK(px[0] > 100);
    CHECK(px[1] == Approx(px[0]).epsilon(0.02));
    CHECK(attacks[1] == attacks[0]);
    CHECK((mind != "monster" || attacks[0] > 20));
    CHECK((mind != "speeder" || px[0] == 4 * 1092));
  }
  CHECK(minds == Names{"monster", "marauder", "tank", "follower", "alien", "speeder", "ghost"});
}

}  // namespace brood::test
