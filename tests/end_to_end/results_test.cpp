#include "evolve/project/job/ready.hpp"
#include "evolve/tuner/space/gene_set.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/json.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A run's replays verify, and become pictures that other programs read") {
  const Scratch scratch;
  evolve_briefly(scratch);
  CHECK_THAT(shell(scratch, "brood replay run/baseline.replay --verify").out,
             has("checksums match"));
  const Ended ended = shell(scratch, "brood replay run --verify --gif a.gif --png a.png --tick 50");
  CHECK_THAT(ended.out, has("checksums match"));
  CHECK(shell(scratch, "identify -format '%m %w %h' a.png").out == "PNG 320 200");
  CHECK(shell(scratch,
              "convert 'a.gif[0-50]' -coalesce -delete 0--2 b.png && compare -metric AE a.png "
              "b.png null:")
            .status == 0);
  CHECK_THAT(shell(scratch, "brood replay run --png a.png --tick 99999").errors,
             has("--tick: value is 99999; expected a whole number from 0 to"));
}

TEST_CASE(
    "A brain taught from recorded decisions agrees with 90% of held-out ones, and plays alike") {
  const Scratch scratch;
  const std::string champion =
      " --personality " + shell_word(source_folder / "configs/champions/marauder.json");
  for (const std::string& teacher : {std::string(), champion}) {
    const Node taught = shell(scratch, "brood teach " + ready("marauder") + teacher +
                                           " --episodes 40 --out pupil.json --json")
                            .json();
    CHECK(taught.at("tested").whole() > 5000);
    CHECK(taught.at("agreement").number() >= 0.9);
    CHECK_THAT(text_of(scratch / "pupil.json"), has("\"brain\": \"neural\""));
    const auto pirating = [&](const std::string& personality) {
      return shell(scratch, "brood score --json --episodes 300 " + ready("marauder") + personality)
          .json()
          .at("metrics")
          .at("seconds_pirating")
          .at("mean")
          .number();
    };
    CHECK(pirating(" --personality pupil.json") == Approx(pirating(teacher)).epsilon(0.15));
  }
  CHECK(shell(scratch, "brood teach " + ready("maze") + " --out a.json").status == 2);
}

TEST_CASE("The gallery is written as moving GIFs without a window") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "brood replay --gallery --gif shown").status == 0);
  CHECK(shell(scratch, "ls shown | wc -l").out == "10\n");
  CHECK(shell(scratch, "identify shown/flies.gif | wc -l").out == "273\n");
}

}  // namespace brood::test
