#include "evolve/backends/cluster/dispatcher.hpp"

#include <map>

#include "tests/support/test.hpp"

namespace brood::test {
namespace {

Dispatcher with_episodes(const std::vector<int>& workers, std::int64_t count) {
  Dispatcher dispatcher(workers);
  for (std::int64_t id = 0; id < count; ++id) {
    dispatcher.submit({{}, id});
  }
  return dispatcher;
}

}  // namespace

TEST_CASE("A dispatcher gives each episode once, and to each rank by its pace") {
  const std::array seconds_each{0.001, 0.001, 0.01};
  Dispatcher dispatcher = with_episodes({1, 1, 1}, 21'000);
  std::vector<int> played(21'000);
  std::array<double, 3> busy_until{};
  std::multimap<double, std::pair<int, std::int64_t>> endings;
  double now = 0;
  do {
    while (const auto assigned = dispatcher.assign(now)) {
      double& end = busy_until.at(assigned->first);
      end = std::max(end, now) + seconds_each.at(assigned->first);
      endings.insert({end, {assigned->first, assigned->second.id}});
    }
    const auto first = endings.extract(endings.begin());
    now = first.key();
    played.at(first.mapped().second) +=
        dispatcher.note_played(first.mapped().first, first.mapped().second, now) ? 1 : 0;
  } while (std::count(played.end() - 100, played.end(), 0) > 0);
  CHECK(played == std::vector(played.size(), 1));
  // At 2,100 episodes a second in all, they take ten seconds.
  for (const double end : busy_until) {
    CHECK(end == Approx(10).margin(0.05));
  }
  CHECK(static_cast<double>(dispatcher.played()[2]) == Approx(1000).margin(5));
}

TEST_CASE("A silent rank's episode goes to another, and its late result is not counted twice") {
  Dispatcher dispatcher = with_episodes({1, 1}, 2);
  CHECK(dispatcher.assign(0).value().first == 0);
  CHECK(dispatcher.assign(0).value().first == 1);
  dispatcher.note_heard(1, 4);
  CHECK(dispatcher.give_up_silent(8).empty());
  CHECK(dispatcher.give_up_silent(10) == std::vector{1});
  CHECK_FALSE(dispatcher.assign(10));
  CHECK(dispatcher.note_played(0, 0, 11));
  CHECK(dispatcher.assign(11).value().second.id == 1);
  dispatcher.note_heard(1, 12);
  CHECK_FALSE(dispatcher.note_played(1, 1, 12));
  CHECK(dispatcher.note_played(0, 1, 13));
  dispatcher.submit({{}, 2});
  dispatcher.submit({{}, 3});
  CHECK(dispatcher.assign(14).value().first == 0);
  CHECK(dispatcher.assign(14).value().first == 1);
}

}  // namespace brood::test
