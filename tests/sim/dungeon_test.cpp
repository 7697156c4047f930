#include "sim/arena/observer.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// The player, unarmed, shows itself to a stalker, runs round two corners, and waits. Returns the
/// health that it has left.
int health_after_hiding(int footprint_depth) {
  const Level level = level_of({"S.......P.",  //
                                "#########.",  //
                                "#########.",  //
                                "#########.",  //
                                "#########.",  //
                                "E........."});
  const Experiment experiment(
      "dungeon",
      "speed = 1.2\nfield_of_view = 360\nsight_radius = 160\nfire_distance = 16\nstand_off = 0\n"
      "footprint_depth = " +
          std::to_string(footprint_depth),
      {level});
  Recipe recipe = experiment.replay(1).recipe;
  for (const auto& [degrees, ticks] : {std::pair(0, 7), {90, 36}, {180, 27}}) {
    recipe.inputs.insert(recipe.inputs.end(), ticks,
                         Input{.heading = Angle::degrees(degrees), .aim = {}, .move = true});
  }
  recipe.inputs.resize(2000, Input{});
  return record(recipe, "hiding").scenes.back().gauges[0];
}

}  // namespace

TEST_CASE("A deep memory for footprints finds a player round corners; a shallow one does not") {
  CHECK(health_after_hiding(0) == 100);
  CHECK(health_after_hiding(3) == 100);
  CHECK(health_after_hiding(12) < 100);
}

TEST_CASE(
    "The player model foresees a kind that keeps to one tactic, and not one that mixes three") {
  dungeon::Habits habits;
  for (int tick = 0; tick < 300; ++tick) {
    habits.saw({MindTier::machine, Tactic::attack});
    habits.saw({MindTier::predator,
                std::array{Tactic::attack, Tactic::random, Tactic::pattern}.at(tick % 3)});
  }
  CHECK(habits.foreseen({MindTier::machine, Tactic::attack}) == 100);
  CHECK(habits.foreseen({MindTier::machine, Tactic::pattern}) == 0);
  CHECK(habits.foreseen({MindTier::predator, Tactic::attack}) == 0);
}

TEST_CASE("The player model wards off the bites that it has foreseen, and no others") {
  const dungeon::PlayerSkill skill{.gunner = {.aim_lead = 50}};
  const dungeon::Stance usual{MindTier::machine, Tactic::attack};
  dungeon::PlayerMind mind(Random(1, 0));
  CHECK(!mind.parries(skill, usual));
  dungeon::PlayerSenses senses;
  senses.foe = Contact{Vec2::whole(90, 0), {}};
  senses.foe_stance = usual;
  for (int tick = 0; tick < 100; ++tick) {
    (void)mind.decide(skill, senses);
  }
  CHECK(mind.parries(skill, usual));
  CHECK(!mind.parries(skill, {MindTier::machine, Tactic::pattern}));
}

TEST_CASE("A person who takes over from the player model does not ward off bites") {
  const dungeon::Setup setup(level_of({"P.G.......E"}));
  const Experiment biter("dungeon",
                         "fire_distance = 16\nstand_off = 0\nfield_of_view = 360\n"
                         "health_shift = 0\npayoff_shift = 0\n"
                         "state_odds = {attack = 100, retreat = 0, random = 0, pattern = 0}");
  dungeon::World world(setup, {biter.genome(), player_model(*biter.job().backend).values}, 1);
  dungeon::PlayerSenses senses;
  senses.foe = Contact{Vec2::whole(90, 0), {}};
  senses.foe_stance = {MindTier::machine, Tactic::attack};
  for (int tick = 0; tick < 100; ++tick) {
    (void)world.player_mind.decide(world.skill, senses);
  }
  Unobserved nobody;
  for (int tick = 0; tick < 100; ++tick) {
    dungeon::play_tick(world, {}, nobody);
  }
  CHECK(world.tally.attacks > 2);
  CHECK(world.tally.hits == world.tally.attacks);
}

TEST_CASE("Snipers that stand round corners cannot keep the player model dodging for ever") {
  const Experiment snipers("dungeon",
                           "damage = 1\nattack_rate = 120\nroam_speed = 0.2\nfield_of_view = 360\n"
                           "state_odds = {attack = 0, retreat = 0, random = 0, pattern = 100}\n"
                           "fight_pattern = 'x.'\npatrol_pattern = 'x.'",
                           {}, GENERATE("regular", "expert"));
  CHECK(snipers.measure("player_win_rate", 300).mean == 1);
}

TEST_CASE("A gunner that leads its foes aims further ahead of one that has held its course") {
  const Contact runner{Vec2::whole(90, 0), Vec2::whole(0, 3)};
  const auto second_aim = [&](std::int32_t lead, Vec2 first_velocity) {
    Gunner gunner(Random(1, 0));
    (void)gunner.aim({0, lead, 0}, {runner.offset, first_velocity}, Fixed::whole(9));
    return gunner.aim({0, lead, 0}, runner, Fixed::whole(9));
  };
  CHECK(second_aim(50, -runner.velocity) == heading(Vec2::whole(90, 15)));
  CHECK(second_aim(50, runner.velocity) == heading(Vec2::whole(90, 24)));
  CHECK(second_aim(0, runner.velocity) == Angle());
}

TEST_CASE("A dungeon episode is about 1,000 ticks against four or more monsters") {
  const Experiment baseline("dungeon", "");
  CHECK(baseline.measure("seconds").mean * 18.2 == Approx(1000).margin(200));
  CHECK(baseline.measure("monsters_killed").mean > 4);
}

TEST_CASE("More of a costly trait makes a monster deadlier") {
  const auto [trait, low, high] =
      GENERATE(table<std::string, std::string, std::string>({{"speed", "0.8", "3.2"},
                                                             {"toughness", "20", "120"},
                                                             {"damage", "1", "10"},
                                                             {"attack_rate", "20", "120"},
                                                             {"sight_radius", "32", "256"},
                                                             {"field_of_view", "60", "360"}}));
  CAPTURE(trait);
  CHECK(clearly_above(Experiment("dungeon", trait + "=" + high).measure("damage_dealt", 600),
                      Experiment("dungeon", trait + "=" + low).measure("damage_dealt", 600)));
}

TEST_CASE("Monsters sleep until the player nears their rooms") {
  const Replay replay = Experiment("dungeon", "").replay(1);
  const auto sleepers = [&](Ticks tick) {
    return std::count_if(
        replay.scenes[tick].figures.begin(), replay.scenes[tick].figures.end(),
        [&](const Figure& f) { return f.state >= 0 && replay.legend.states[f.state] == "asleep"; });
  };
  CHECK(sleepers(0) >= 5);
  CHECK(sleepers(replay.last_tick()) < sleepers(0));
}

TEST_CASE("On any level with room, the two sides meet and the player model finds the exit") {
  for (Seed seed = 0; seed < 25; ++seed) {
    CAPTURE(seed);
    const Experiment feeble("dungeon", "damage = 1\ntoughness = 20",
                            {scattered_walls(40, 30, 25, seed)});
    CHECK(feeble.measure("player_win_rate", 16).mean == 1);
    CHECK(feeble.measure("seconds_fighting", 16).mean > 1);
  }
}

TEST_CASE("A dungeon in which the two sides cannot meet is refused, saying why") {
  CHECK_THAT(arena_refusal("dungeon", {"..#..", "..#.."}),
             has("no room for the two sides to meet"));
  CHECK_THAT(arena_refusal("dungeon", {"P..E", "####", ".G.."}),
             has("level.txt:3: the two sides cannot meet: every monster is walled off"));
  CHECK_THAT(arena_refusal("dungeon", {"P.G.", "####", "..E."}),
             has("level.txt:3: the player cannot reach the E"));
  CHECK_THAT(arena_refusal("dungeon", {"..G.E"}), has("add a P"));
  CHECK_THAT(arena_refusal("dungeon", {"PE" + std::string(129, 'M')}),
             has("129 monsters; the limit is 128"));
}

}  // namespace brood::test
