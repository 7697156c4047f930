#include <bit>
#include <numeric>

#include "brood/distance_bands.hpp"
#include "brood/life_cycle.hpp"
#include "brood/marauder_weights.hpp"
#include "brood/neural_brain.hpp"
#include "brood/power_up.hpp"
#include "brood/probability_table.hpp"
#include "brood/rules.hpp"
#include "brood/shifting_odds.hpp"
#include "brood/state_machine.hpp"
#include "tests/support/property.hpp"

namespace brood::test {
namespace {

enum class Mood : std::uint8_t { calm, angry, afraid, choose };

}  // namespace

TEST_CASE("A machine takes the first transition whose guard holds, and counts time in a state") {
  using enum Mood;
  StateMachine machine(calm);
  CHECK_FALSE(
      machine.advance(when(false, calm, angry), when(true, afraid, angry), whenever(true, calm)));
  CHECK(machine.time_in_state() == 1);
  CHECK(machine.advance(when(true, calm, angry), whenever(true, afraid)));
  CHECK(machine.state() == angry);
  CHECK(machine.time_in_state() == 0);
}

TEST_CASE("A choose state is left on the tick that it is reached") {
  using enum Mood;
  StateMachine machine(calm);
  machine.resolve(choose, [] { return angry; });
  CHECK(machine.state() == calm);
  machine.advance(whenever(true, choose));
  machine.resolve(choose, [] { return afraid; });
  CHECK(machine.state() == afraid);
}

TEST_CASE("Each entry of a table owns exactly its share of the tickets") {
  for (const ProbabilityTable<4> table : {ProbabilityTable<4>{50, 20, 20, 10}, {0, 100, 0, 0}}) {
    ProbabilityTable<4> owned{};
    for (int ticket = 0; ticket < 100; ++ticket) {
      ++owned.at(detail::entry_at(table, ticket));
    }
    CHECK(owned == table);
  }
}

TEST_CASE("Rules fire by priority, each with its chance") {
  Random random(1, 0);
  std::array<int, 3> fired{};
  for (int i = 0; i < 10'000; ++i) {
    ++fired.at(
        first_to_fire<int>({{false, 100, 2}, {true, 30, 0}, {true, 50, 1}}, random).value_or(2));
  }
  CHECK(fired[0] == Approx(3000).margin(200));
  CHECK(fired[1] == Approx(3500).margin(200));  // half of the 70% that are left
}

TEST_CASE("A lead in health moves the odds from retreat to attack") {
  const auto shifted = [](int lead) {
    ProbabilityTable<2> odds{60, 40};
    shift_by_health(odds, 0, 1, lead, 50);
    return odds;
  };
  CHECK(shifted(40) == ProbabilityTable<2>{80, 20});
  CHECK(shifted(-40) == ProbabilityTable<2>{40, 60});
  CHECK(shifted(100) == ProbabilityTable<2>{100, 0});
}

TEST_CASE("The odds move to the state that paid best, and keep their total") {
  Payoffs<3> payoffs;
  payoffs.record(0, -5);
  payoffs.record(2, 7);
  ProbabilityTable<3> odds{60, 30, 10};
  payoffs.apply(odds, 50);
  CHECK(odds == ProbabilityTable<3>{30, 15, 55});

  check_property([] {
    ProbabilityTable<3> table{50, 30, 20};
    shift(table, 0, 2, any_between(-200, 200));
    RC_ASSERT(std::accumulate(table.begin(), table.end(), 0) == 100);
    RC_ASSERT(table[0] >= 0 && table[2] >= 0);
  });
}

TEST_CASE("An action's weight is its bias plus each input times its factor") {
  const auto part = Fixed::thousandths;
  MarauderWeights weights{};
  weights[1].bias = part(250);
  weights[1].factors.goods = part(1000);
  weights[1].factors.sell_distance = part(-500);
  MarauderInputs inputs{};
  inputs.goods = part(750);
  inputs.sell_distance = part(250);
  CHECK(weigh(weights, inputs)[1] == part(875));
  CHECK(heaviest(weigh(weights, inputs)) == MarauderAction::sell);
}

TEST_CASE("Of equal weights, the earlier action wins") {
  const Fixed one = Fixed::whole(1);
  CHECK(heaviest({}) == MarauderAction::buy);
  CHECK(heaviest({Fixed{}, Fixed{}, one, one}) == MarauderAction::pirate);
}

TEST_CASE("A life runs from morphing through wandering, converging, hunting and eating") {
  using enum Life;
  LifeCycle life;
  const LifeTimes times{.morphing = 2, .eating = 2, .dying = 2};
  std::vector<Life> states;
  for (const LifeSigns signs : {LifeSigns{.sees_food = true},
                                {},
                                {.drawn = true},
                                {.sees_food = true, .drawn = true},
                                {.sees_food = true, .at_food = true},
                                {},
                                {}}) {
    states.push_back(life.advance(signs, times));
  }
  CHECK(states == std::vector{morphing, wandering, converging, hunting, eating, eating, wandering});
}

TEST_CASE("A fatal hit sends any living state to dying, which runs its course") {
  check_property([](Seed seed) {
    Random random(seed, 0);
    const auto any_signs = [&](bool fatal) {
      const int bits = random.below(8);
      return LifeSigns{fatal, (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    };
    LifeCycle life;
    for (int tick = any_between(0, 60); tick > 0; --tick) {
      life.advance(any_signs(false));
    }
    RC_ASSERT(life.alive());
    for (int tick = 0; tick < 20; ++tick) {
      RC_ASSERT(life.advance(any_signs(true)) == (tick < 12 ? Life::dying : Life::dead));
    }
  });
}

TEST_CASE("The bands are track up to 50, pattern from 51 to 100, and wander beyond") {
  CHECK(band_of(Vec2::whole(30, -40)) == Band::track);
  CHECK(band_of(Vec2::whole(51, 0)) == Band::pattern);
  CHECK(band_of(Vec2::whole(-60, 80)) == Band::pattern);
  CHECK(band_of(Vec2::whole(0, 101)) == Band::wander);
}

TEST_CASE("Hunters flee while the power lasts, the bold for less of it") {
  PowerUp power;
  CHECK_FALSE(power.hunters_flee());
  power.start(10);
  int timid = 0;
  int bold = 0;
  for (int tick = 0; tick < 30; ++tick, power.tick()) {
    timid += power.hunters_flee() ? 1 : 0;
    bold += power.hunters_flee(4) ? 1 : 0;
  }
  CHECK(timid == 10);
  CHECK(bold == 6);
}

TEST_CASE("A network with thresholds can tell exclusive or") {
  const Fixed one = Fixed::whole(1);
  const Network<2, 2, 2> network{
      .hidden = {{{{}, {one, one}}, {one, {one, one}}}},
      .output = {{{Fixed::thousandths(-500), {}}, {{}, {one, -one - one}}}}};
  CHECK(network.scores({one, one}) == std::array{Fixed::thousandths(500), Fixed{}});
  CHECK(network.choose({}) == 0);
  CHECK(network.choose({one, {}}) == 1);
  CHECK(network.choose({Fixed{}, one}) == 1);
  CHECK(network.choose({one, one}) == 0);
}

TEST_CASE("A network learns a rule that no straight line can draw, and its weights stay in range") {
  using Net = Network<2, 6, 2>;
  Random random(1, 0);
  std::vector<Net::Example> examples(3000);
  for (Net::Example& example : examples) {
    const int x = random.below(1000);
    const int y = random.below(1000);
    example = {{Fixed::thousandths(x), Fixed::thousandths(y)}, std::abs(x - y) > 300 ? 1U : 0U};
  }
  const Net network = Net::taught(std::span(examples).first(2000), 100'000, random);
  CHECK(std::count_if(examples.begin() + 2000, examples.end(), [&](const Net::Example& example) {
          return network.choose(example.senses) == example.choice;
        }) > 950);
  for (const Fixed weight : std::bit_cast<std::array<Fixed, 32>>(network)) {
    CHECK(abs(weight) <= Net::limit);
  }
}

}  // namespace brood::test
