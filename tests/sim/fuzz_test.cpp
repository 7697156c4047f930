// A quick, seeded sample of what `./dev soak` does with libFuzzer, and each fault that it has
// found.
#include "brood/random.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/level_record.hpp"
#include "sim/replay/replay_file.hpp"
#include "tests/support/fuzz_targets.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A parser either refuses a mutated sample, or gives what can be used") {
  Random random(3, 0);
  for (const FuzzTarget& target : fuzz_targets()) {
    int refused = 0;
    int tried = 0;
    for (const std::string& sample : target.samples()) {
      for (int round = 0; round < 60; ++round, ++tried) {
        std::string bytes = sample;
        const int from = random.below(static_cast<int>(bytes.size()));
        const int to = random.below(static_cast<int>(bytes.size()));
        bytes[to] = random.chance(75) ? bytes[from] : static_cast<char>(from);
        CAPTURE(target.name, round);
        refused += refusal_of([&] { target.feed(bytes); }).starts_with("(nothing") ? 0 : 1;
      }
    }
    CHECK(refused > 0);
    CHECK(refused < tried);
  }
}

TEST_CASE("A stored level with sectors but no start is refused as any level without one is") {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { find_arena("dungeon").prepare(parse_level_record(text, "a")); });
  };
  CHECK(refusal("...G\n..#E\n\n;sectors 2 0 3 1 5\n") == refusal("...G\n..#E\n"));
}

TEST_CASE("A replay that holds a number too large to be whole is refused") {
  CHECK_THAT(refusal_of([] { parse_replay(R"({"format": 1e127})", {"a"}); }), has("not whole"));
}

}  // namespace brood::test
