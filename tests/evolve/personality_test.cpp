#include "evolve/project/personality/personality_file.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/json.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

Personality personality_of(const std::string& text) {
  return read_personality(parse_json(text, "p.json"));
}

std::string personality_refusal(const std::string& traits) {
  return refusal_of([&] {
    personality_of("{\"format\": 1,\n\"arena\": \"dungeon\",\n\"traits\": {\n" + traits + "\n}}");
  });
}

}  // namespace

TEST_CASE("Any personality loads back from its JSON to the same bits") {
  for (const Arena& arena : all_arenas()) {
    Random random(1, 0);
    for (int i = 0; i < 20; ++i) {
      const Genome genome = random_genome(GeneSet::of(arena.enemies), random);
      CHECK(personality_of(json_text(personality_node({&arena, genome}))).genome == genome);
    }
  }
}

TEST_CASE("A personality edited by hand may leave traits out, and is told so") {
  const Personality edited = personality_of(
      "\xEF\xBB\xBF{\"Format\": 1, // mine\r\n\"arena\": \"Dungeon\", \"traits\": {\"SPEED\": "
      "1.234}}\r\n");
  Genome expected = find_arena("dungeon").hand_set();
  expected[0] = 1234;
  CHECK(edited.genome == expected);
  CHECK_THAT(edited.notes.at(0), has("hand-set defaults: roam_speed, toughness"));
}

TEST_CASE("A mistake in a personality is refused with its line and cause") {
  CHECK_THAT(personality_refusal("\"damage\": 5,\n\"speed\": 99"),
             has("p.json:5: speed is 99; expected a number from"));
  CHECK_THAT(personality_refusal("\"sped\": 1"),
             has("p.json:4: unknown trait \"sped\"; did you mean \"speed\"?"));
  CHECK_THAT(personality_refusal("\"speed\": 1,\n\"speed\": 2"),
             has("p.json:5: the key \"speed\" is given twice; see line 4"));
  CHECK_THAT(personality_refusal("\"speed\": 1,5"), has("p.json:4: this is not valid JSON"));
  CHECK_THAT(personality_refusal("\"speed\": " + std::string(100'000, '[')),
             has("limit of 128 deep"));
  CHECK_THAT(refusal_of([] { personality_of(R"({"format": 2, "novel": 1})"); }),
             has("this personality has format 2"));
}

TEST_CASE("An edit to a personality drops the scores in its origin, and says so") {
  const Arena& arena = find_arena("dungeon");
  Node document = personality_node({&arena, arena.hand_set(), Node::table({{"score", 5}})});
  CHECK(read_personality(document).origin.at("score").whole() == 5);
  document.set("traits.damage", 9);
  CHECK_FALSE(read_personality(document).origin.is_table());
  CHECK_THAT(read_personality(document).notes.at(0), has("has been edited"));
}

}  // namespace brood::test
