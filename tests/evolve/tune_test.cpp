#include "brood/tune.hpp"

#include <tbb/parallel_for.h>

#include <thread>

#include "evolve/project/personality/personality_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

Tuned tune_toy(int budget, const TuneOptions& options, const std::string& more = "") {
  const auto play = [](Episode& episode) {
    if (episode.number("x") > 0.9) {
      throw std::runtime_error("too far");
    }
    const double bonus = episode.choice("way") == "up" && episode.level() == "hill" ? 1 : 0;
    episode.report("score",
                   episode.number("x") + episode.number("odds.a") + bonus + episode.seed() % 3);
  };
  return tune("budget = " + std::to_string(budget) + more + R"(
      holdout = 50
      goal.maximize = "score"
      world.levels = ["hill"]
      genes = {x = {min = 0.0, max = 1.0}, way = {choices = ["down", "up"]}, odds = {probabilities = ["a", "b"]}})",
              play, options);
}

}  // namespace

TEST_CASE("A program tunes its own function, and resumes to the same result as one long run") {
  const Scratch scratch;
  const Tuned whole = tune_toy(4000, {.out = scratch / "whole", .quiet = true});
  CHECK(whole.gain == Approx(0.4 + 0.5 + 1).margin(0.03));
  CHECK(load_personality(whole.champion).genome[0] <= 900);

  const TuneOptions again{.out = scratch / "halves", .threads = 1, .resume = true, .quiet = true};
  tune_toy(2000, again);
  CHECK(tune_toy(4000, again).digest == whole.digest);
  CHECK_THROWS_WITH(tune_toy(5000, again, "\nseed = 2"), has("made from another config"));
}

TEST_CASE(
    "A function that uses TBB, a thread's own generator and a large stack plays as on one thread") {
  const auto play = [](Episode& episode) {
    thread_local Random random;
    random = Random(episode.seed(), 0);
    std::array<volatile char, std::size_t{5} << 20> stack;
    for (std::size_t page = 0; page < stack.size(); page += 4096) {
      stack[page] = 1;
    }
    tbb::parallel_for(0, 16, [](int) { std::this_thread::yield(); });
    episode.report("score", episode.number("x") + random.below(100) + stack[0]);
  };
  const Scratch scratch;
  const std::string config = "budget = 600\ngoal.maximize = 'score'\ngenes.x = {min = 0, max = 99}";
  CHECK(tune(config, play, {.out = scratch / "many", .threads = 8, .quiet = true}).digest ==
        tune(config, play, {.out = scratch / "one", .threads = 1, .quiet = true}).digest);
}

TEST_CASE("A gene that a program misnames is refused before any run is made") {
  CHECK_THROWS_WITH(tune("goal.maximize = 'a'\ngenes.speed = {min = 1, max = 2}",
                         [](Episode& e) { e.report("a", e.number("sped")); }),
                    has("did you mean \"speed\""));
}

}  // namespace brood::test
