#include "sim/picture/frame.hpp"
#include "sim/replay/replay_file.hpp"
#include "support/codecs.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("A saved replay loads whole, and verifies") {
  const Scratch scratch;
  for (const Arena& arena : all_arenas()) {
    const Replay replay = Experiment(std::string(arena.name), "").replay(5);
    save_replay(scratch / "a.replay", replay);
    const Replay loaded = load_replay(scratch / "a.replay");
    CHECK((loaded.scenes == replay.scenes));
    CHECK(loaded.checksums == replay.checksums);
    CHECK(loaded.legend == replay.legend);
    CHECK_FALSE(first_difference(loaded));
  }
}

TEST_CASE("Verifying finds the first tick at which a record is false") {
  Replay replay = Experiment("dungeon", "").replay(5);
  replay.checksums.at(300) ^= 1;
  CHECK(first_difference(replay) == 300);
  replay.scenes.at(200).figures.back().at.x += 1;
  CHECK(first_difference(replay) == 200);
}

TEST_CASE("A replay of other rules still plays, and says which made it") {
  Replay replay = Experiment("dungeon", "").replay(5);
  const Picture before = draw_frame(replay, 100);
  replay.recipe.rules_version = 0;
  CHECK(draw_frame(replay, 100) == before);
  CHECK_THAT(other_rules_notice(replay.recipe).value(), has("version 0 of the dungeon rules"));
  CHECK_THAT(refusal_of([&] { first_difference(replay); }),
             has("can be watched but not played again"));
}

TEST_CASE("A damaged or newer replay is refused by name") {
  const Scratch scratch;
  save_replay(scratch / "whole.replay", Experiment("dungeon", "").replay(5));
  std::string bytes = text_of(scratch / "whole.replay");
  const auto refusal = [&](const std::string& content) {
    return refusal_of([&] { load_replay(scratch.write("a.replay", content)); });
  };
  CHECK_THAT(refusal(bytes.substr(0, bytes.size() / 2)),
             has("a.replay: this is not a replay, or it is damaged"));
  bytes[bytes.size() / 2] ^= 1;
  CHECK_THAT(refusal(bytes), has("damaged"));
  CHECK_THAT(refusal(""), has("damaged"));
  CHECK_THAT(refusal(compress(R"({"format":99})")), has("this replay has format 99"));
}

}  // namespace brood::test
