#include "evolve/backends/cluster/dealer.hpp"

#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A dealer gives each episode once, and to each rank by its pace") {
  constexpr std::size_t candidates = 70;
  constexpr std::size_t scenarios = 300;
  const std::array seconds_each{0.001, 0.001, 0.01};
  Dealer dealer({1, 1, 1});
  dealer.begin(candidates, scenarios);
  std::vector<int> dealt(candidates * scenarios);
  std::array<double, 3> busy_until{};
  for (std::size_t rank = 0; const std::optional<Hand> hand = dealer.deal(rank);
       rank = std::min_element(busy_until.begin(), busy_until.end()) - busy_until.begin()) {
    for (std::size_t slot = 0; slot < hand->episodes(); ++slot) {
      ++dealt.at((hand->first_candidate + slot / hand->scenarios) * scenarios +
                 hand->first_scenario + slot % hand->scenarios);
    }
    const double seconds = static_cast<double>(hand->episodes()) * seconds_each.at(rank);
    dealer.note_played(rank, *hand, seconds);
    busy_until.at(rank) += seconds;
  }
  CHECK(dealt == std::vector(dealt.size(), 1));
  // At 2,100 episodes a second in all, the batch takes ten seconds.
  for (const double end : busy_until) {
    CHECK(end == Approx(10).margin(0.05));
  }
  CHECK(static_cast<double>(dealer.played()[2]) == Approx(1000).margin(5));
}

}  // namespace brood::test
