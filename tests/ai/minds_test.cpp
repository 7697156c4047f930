#include "brood/alien_mind.hpp"
#include "brood/ghost_mind.hpp"
#include "brood/marauder_mind.hpp"
#include "brood/monster_mind.hpp"
#include "brood/tank_mind.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

MonsterPersonality plain_monster() {
  auto self = personality_from<MonsterPersonality>(monster_traits);
  self.speed = Fixed::whole(2);
  self.state_odds = {100, 0, 0, 0};
  self.health_shift = self.zigzag_angle = self.flinch_chance = 0;
  return self;
}

MonsterSenses player_at(int x) {
  MonsterSenses senses;
  senses.sees_player = true;
  senses.player = Vec2::whole(x, 0);
  senses.shot_speed = Fixed::whole(5);
  return senses;
}

MonsterDecision first_decision(MindTier tier, const MonsterPersonality& self,
                               const MonsterSenses& senses) {
  return MonsterMind(tier, {}, Random(1, 0)).decide(self, senses);
}

MarauderSenses between_planets(int goods) {
  MarauderSenses senses;
  senses.buy = {Vec2::whole(-50, 0), 50};
  senses.sell = {Vec2::whole(50, 0), 50};
  senses.goods = goods;
  senses.shot_speed = Fixed::whole(8);
  return senses;
}

}  // namespace

TEST_CASE("A monster that sees the player closes in, and fires within its distance") {
  MonsterPersonality self = plain_monster();
  self.fire_distance = 80;
  CHECK(first_decision(MindTier::machine, self, player_at(81)) ==
        MonsterDecision{Vec2::whole(2, 0), {}, {}});
  CHECK(first_decision(MindTier::machine, self, player_at(-80)).attack == half_turn);
}

TEST_CASE("A monster attacks at its rate") {
  MonsterPersonality self = plain_monster();
  self.attack_rate = 44;
  MonsterMind mind(MindTier::machine, {}, Random(1, 0));
  int attacks = 0;
  for (Ticks tick = 0; tick < ticks_per_minute; ++tick) {
    attacks += mind.decide(self, player_at(40)).attack ? 1 : 0;
  }
  CHECK(attacks == 44);
}

TEST_CASE("A monster that is hit flinches by its chance, and holds its fire") {
  MonsterPersonality self = plain_monster();
  MonsterSenses senses = player_at(60);
  senses.hit_from = Angle{};
  CHECK(first_decision(MindTier::machine, self, senses).step == Vec2::whole(2, 0));
  self.flinch_chance = 100;
  CHECK(first_decision(MindTier::machine, self, senses) ==
        MonsterDecision{Vec2::whole(-2, 0), {}, {}});
}

TEST_CASE("A predator steps toward a print, and stops when it sees none") {
  MonsterSenses senses;
  CHECK(first_decision(MindTier::predator, plain_monster(), senses).step == Vec2{});
  senses.print = Vec2::whole(0, -30);
  CHECK(first_decision(MindTier::predator, plain_monster(), senses).step == Vec2::whole(0, -2));
}

TEST_CASE(
    "The hand-set ship buys when empty, sells when full, robs a neighbour and flees bullets") {
  const auto self = personality_from<MarauderPersonality>(marauder_traits);
  const auto action = [&](const MarauderSenses& senses) {
    MarauderMind mind;
    mind.decide(self, senses);
    return mind.action();
  };
  MarauderSenses senses = between_planets(0);
  CHECK(action(senses) == MarauderAction::buy);
  CHECK(action(between_planets(self.hold)) == MarauderAction::sell);
  senses.ship = Contact{Vec2::whole(0, 30), {}};
  CHECK(action(senses) == MarauderAction::pirate);
  CHECK(MarauderMind().decide(self, senses).fire == quarter_turn);
  senses = between_planets(self.hold / 2);
  senses.bullet = Contact{Vec2::whole(10, 0), {}};
  CHECK(action(senses) == MarauderAction::flee);
}

TEST_CASE("A ship keeps to an action for its think time") {
  auto self = personality_from<MarauderPersonality>(marauder_traits);
  self.think_time = 12;
  MarauderMind mind;
  mind.decide(self, between_planets(0));
  Ticks kept = 1;
  while (mind.decide(self, between_planets(self.hold)).step.x < Fixed{} && kept < 100) {
    ++kept;
  }
  CHECK(kept == 12);
}

TEST_CASE("Two minds on one spot with their targets decide without dividing by zero") {
  CHECK(first_decision(MindTier::machine, plain_monster(), player_at(0)).attack == Angle{});
  MarauderSenses senses;
  senses.ship = Contact{};
  CHECK(
      MarauderMind().decide(personality_from<MarauderPersonality>(marauder_traits), senses).fire ==
      Angle{});
}

TEST_CASE("A neural brain picks a monster's tactic in place of the table") {
  MonsterPersonality self = plain_monster();
  self.brain = Brain::neural;
  MonsterSenses senses = player_at(60);
  senses.player_health = 100;
  CHECK(first_decision(MindTier::machine, self, senses).step == Vec2::whole(2, 0));
  senses.health = 25;
  CHECK(first_decision(MindTier::machine, self, senses).step == Vec2::whole(-2, 0));
}

TEST_CASE("A ghost makes for where the player is going, and flees it when it is powered") {
  auto self = personality_from<GhostPersonality>(ghost_traits);
  self.whim = 0;
  const auto next = [&](int lead, Ticks power) {
    self.lead = lead;
    GhostSenses senses{{5, 5}, Cell{7, 5}, {-1, 0}, {}, {{}, Vec2::whole(320, 200)}};
    senses.power.start(power);
    return GhostMind(self, {5, 5}, Random(1, 0)).decide(self, senses, [](Cell) { return true; });
  };
  CHECK(next(0, 0) == Cell{6, 5});
  CHECK(next(4, 0) == Cell{4, 5});
  CHECK(next(0, 50) == Cell{4, 5});
}

TEST_CASE("A tank tracks, drills or wanders by its distance from the player, and follows a sound") {
  const auto self = personality_from<TankPersonality>(tank_traits);
  const auto task = [&](std::optional<Vec2> player, std::optional<Angle> sound = {}) {
    TankMind mind({}, Random(1, 0));
    TankSenses senses;
    senses.player = player;
    senses.sound = sound;
    const TankDecision decision = mind.decide(self, senses);
    CHECK((!sound || decision.step == toward(*sound, self.speed)));
    return mind.task();
  };
  CHECK(task(Vec2::whole(50, 0)) == TankTask::track);
  CHECK(task(Vec2::whole(100, 0)) == TankTask::drill);
  CHECK(task(Vec2::whole(101, 0)) == TankTask::wander);
  CHECK(task({}, quarter_turn) == TankTask::listen);
}

TEST_CASE("A tank steers round an obstacle on its nearer side") {
  const auto self = personality_from<TankPersonality>(tank_traits);
  TankSenses senses;
  senses.sound = Angle{};
  senses.obstacle = Obstacle{1, 0, 2};
  CHECK(TankMind({}, Random(1, 0)).decide(self, senses).step == Vec2{{}, -self.speed});
}

TEST_CASE("A follower in its place copies the leader, until it sees the player near") {
  const auto self = personality_from<FollowerPersonality>(follower_traits);
  TankMind mind({}, Random(1, 0));
  TankSenses senses;
  senses.leader = Leader{Vec2::whole(-self.spacing, 0), Vec2::whole(0, 1), {}};
  CHECK(mind.decide(self, senses).step == Vec2::whole(0, 1));
  senses.player = Vec2::whole(45, 0);
  CHECK(mind.decide(self, senses).step == Vec2{self.tank.speed, {}});
}

TEST_CASE("A hungry alien heads for the region where its mother found food; a fed one searches") {
  const auto self = personality_from<AlienPersonality>(alien_traits);
  AlienSenses senses;
  senses.world = {{}, Vec2::whole(600, 360)};
  senses.position = Vec2::whole(30, 30);
  AlienMind::Memory memory;
  memory.found(senses.world, Vec2::whole(500, 10), 9);
  for (const int energy : {10, 100}) {
    senses.energy = energy;
    AlienMind mind(Random(1, 0), memory);
    Vec2 step;
    for (int tick = 0; tick < 200; ++tick) {
      step = mind.decide(self, senses);
    }
    CHECK(mind.life().state() == (energy == 10 ? Life::converging : Life::wandering));
    CHECK((energy != 10 || step == Vec2{self.speed, {}}));
  }
}

}  // namespace brood::test
