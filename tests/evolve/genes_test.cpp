#include <numeric>
#include <set>

#include "evolve/tuner/search/islands/island.hpp"
#include "evolve/tuner/search/variation.hpp"
#include "evolve/tuner/space/component.hpp"
#include "evolve/tuner/space/gene_space.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/toml.hpp"
#include "tests/support/property.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

constexpr std::array<std::string_view, 4> toy_labels{"a", "b", "c", "d"};
constexpr std::array<std::int32_t, 4> toy_odds{50, 20, 20, 10};

/// Far outside the ranges as often as inside.
Genome genome_anywhere(const GeneSpace& space, Random& random) {
  NormalisedPoint point;
  std::vector<double> spreads;
  while (spreads.size() < space.numbers().size()) {
    point.numbers.push_back(random.between(-500, 1500) / 1000.0);
    spreads.push_back(random.between(1, 400) / 1000.0);
  }
  for (const GeneSpace::Choice& choice : space.choices()) {
    point.choices.push_back(random.below(choice.options));
  }
  return space.genome_at(point, spreads, random);
}

}  // namespace

TEST_CASE("A table bred 100,000 times always sums exactly, and reaches every bound") {
  const GeneSet genes =
      genes_of(std::array{detail::table_trait("odds", 0, toy_labels, toy_odds, "")});
  const GeneSpace space(genes);
  Random random(1, 0);
  std::array<std::set<int>, 4> seen;
  int wrong = 0;
  Genome mother = genes.baseline();
  Genome father = mother;
  for (int i = 0; i < 100'000; ++i) {
    const Genome child = child_of(space, mother, father, random);
    father = std::exchange(mother, child);
    wrong += std::accumulate(child.begin(), child.end(), 0) != 100 ? 1 : 0;
    for (std::size_t entry = 0; entry < 4; ++entry) {
      seen.at(entry).insert(child[entry]);
    }
  }
  CHECK(wrong == 0);
  for (const std::set<int>& values : seen) {
    CHECK(*values.begin() == 0);
    CHECK(*values.rbegin() == 100);
  }
}

TEST_CASE("Breeding takes an integer from 0 to 3 to both ends, and no further") {
  const GeneSet genes = genes_of(std::array{detail::integer_trait("n", 0, {0, 3}, 1, 0, "", "")});
  const GeneSpace space(genes);
  Random random(1, 0);
  std::set<int> crossed;
  Genome genome = genes.baseline();
  for (int i = 0; i < 200; ++i) {
    genome = child_of(space, genome, genome, random);
    crossed.insert(genome[0]);
  }
  CHECK(crossed == std::set{0, 1, 2, 3});

  Island island(space, {genes.baseline(), {0.25}});
  std::set<int> mutated;
  for (const Genome& child : island.breed({400}, random).first) {
    mutated.insert(child[0]);
  }
  CHECK(mutated == std::set{0, 1, 2, 3});
}

TEST_CASE("Turning one entry of a table keeps its sum, and the others in proportion") {
  const GeneSet genes =
      genes_of(std::array{detail::table_trait("odds", 0, toy_labels, toy_odds, "")});
  const Component first{genes.all()[0], 0};
  CHECK(first.set_to({50, 20, 20, 10}, 75) == Genome{75, 10, 10, 5});
  CHECK(first.set_to({100, 0, 0, 0}, 10) == Genome{10, 30, 30, 30});
  for (std::int32_t grid_index = 0; grid_index <= 100; ++grid_index) {
    const Genome turned = first.set_to({1, 33, 59, 7}, grid_index);
    CHECK(std::accumulate(turned.begin(), turned.end(), 0) == 100);
  }
}

TEST_CASE("Whatever breeding makes is a valid personality within its allowance, its pins kept") {
  check_property([](Seed seed) {
    GeneSet genes = GeneSet::of(all_arenas()[seed % all_arenas().size()].enemies);
    genes.groups[0].genes[0].pinned = true;
    Random random(seed, 0);
    const GeneSpace space(genes);
    const Genome drawn = random_genome(genes, random);
    const Genome anywhere = genome_anywhere(space, random);
    for (const Genome& genome :
         {drawn, anywhere, child_of(space, drawn, genes.baseline(), random)}) {
      RC_ASSERT(genome[0] == genes.baseline()[0]);
      for (const GeneGroup& group : genes.groups) {
        RC_ASSERT(group.points(genome) <= group.allowance);
      }
      for (const Gene* gene : genes.all()) {
        const std::vector<std::int32_t> own(gene->in(genome).begin(), gene->in(genome).end());
        RC_ASSERT(read_values(*gene, values_node(*gene, own)) == own);
      }
    }
  });
}

TEST_CASE("A genome's locus gives the same genome back") {
  check_property([](Seed seed) {
    const GeneSet genes = GeneSet::of(all_arenas()[seed % all_arenas().size()].enemies);
    const GeneSpace space(genes);
    Random random(seed, 0);
    const Genome genome = random_genome(genes, random);
    const std::vector<double> spreads(space.numbers().size(), 0.1);
    RC_ASSERT(space.genome_at(space.normalised(genome), spreads, random) == genome);
  });
}

TEST_CASE("An excess of points is taken from the numbers with the wider spreads") {
  constexpr Trait trait = detail::integer_trait("n", 0, {0, 100}, 0, 1, "", "");
  const GeneSet genes = genes_of(std::array{trait, trait}, 100);
  Random random;
  CHECK(GeneSpace(genes).genome_at({{0.75, 0.75}, {}}, std::array{0.1, 0.2}, random) ==
        Genome{65, 35});
}

TEST_CASE("A value costs points for each step above the minimum, rounded up") {
  const Gene speed(detail::real_trait("speed", 0, {800, 3200, 50}, 1800, 2, "", ""), {"speed"});
  CHECK(speed.points(800) == 0);
  CHECK(speed.points(1800) == 40);
  CHECK(speed.points(1801) == 41);
}

TEST_CASE("A value that does not fit its trait is refused with the cause") {
  const auto refusal = [](std::string_view arena, const std::string& restart) {
    const GeneSet genes = GeneSet::of(find_arena(arena).enemies);
    const Node table = parse_toml(restart, "a");
    const std::vector<const Node*> given = match_genes(genes, table, "trait");
    const auto one =
        std::find_if(given.begin(), given.end(), [](const Node* node) { return node != nullptr; });
    return refusal_of([&] { read_values(*genes.all()[one - given.begin()], **one); });
  };
  CHECK(refusal("dungeon", "speed = 3.25") ==
        "a:1: speed is 3.25; expected a number from 0.8 to 3.2");
  CHECK_THAT(refusal("dungeon", "speed = 1.2345"), has("at most 3 decimals"));
  CHECK_THAT(refusal("dungeon", "speed = 'fast'"), has("speed is \"fast\"; expected a number"));
  CHECK_THAT(refusal("dungeon", "damage = 2.5"), has("expected a whole number from 1 to 10"));
  CHECK_THAT(refusal("dungeon", "zigzag_shape = 'sin'"), has("did you mean \"sine\""));
  CHECK_THAT(refusal("dungeon", "patrol_pattern = 'rrq'"),
             has("expected 1 to 12 of the letters \"rludx\""));
  CHECK_THAT(refusal("dungeon", "patrol_pattern = 'r.l'"), has("expected 1 to 12"));
  CHECK_THAT(refusal("dungeon", "state_odds = {attack=50, retreat=20, random=20, pattern=20}"),
             has("sum to 110; expected 100"));
  CHECK_THAT(refusal("dungeon", "state_odds = {attack=100}"),
             has("\"retreat\" is missing from state_odds"));
  CHECK_THAT(refusal("squad", "leader.drill = 'fu'"),
             has("of the letters \"rlfbsx\", which \".\" may end for leader.drill"));
  CHECK_THAT(refusal("forage", "number_pattern = '125'"), has("of the letters \"1234\""));
  CHECK_THAT(refusal("maze", "sentry = {lead = 9}"), has("from 0 to 8 for sentry.lead"));
  const std::string row = " = {threshold = 0, a = 0, b = 0, c = 0, d = 0}\n";
  const std::string three = "[output_layer]\nattack" + row + "retreat" + row + "random" + row;
  CHECK_THAT(refusal("dungeon", three),
             has("output_layer has the wrong shape; expected a row for each of attack,"));
  CHECK_THAT(refusal("dungeon", three + "pattern" + row + "hide" + row),
             has("a:6: unknown row of output_layer \"hide\""));
  CHECK_THAT(refusal("dungeon", three + "pattern = {a = 0}"),
             has("a:5: the key \"threshold\" is missing from pattern"));
  CHECK_THAT(refusal("dungeon", three + "pattern = {threshold = 2.5}"),
             has("from -2 to 2 for output_layer"));
  CHECK_THAT(refusal("marauder", "weights = [1, 2]"),
             has("a row for each of buy, sell, pirate, flee"));
}

}  // namespace brood::test
