#include <numeric>

#include "brood/marauder_weights.hpp"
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
      ++owned.at(entry_at(table, ticket));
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

}  // namespace brood::test
