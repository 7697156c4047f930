#include <numeric>
#include <set>

#include "evolve/document/toml.hpp"
#include "evolve/genes/allowance.hpp"
#include "evolve/genes/gene_values.hpp"
#include "evolve/genes/variation.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/support/property.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

constexpr std::array<std::string_view, 4> toy_labels{"a", "b", "c", "d"};
constexpr std::array<std::int32_t, 4> toy_odds{50, 20, 20, 10};

}  // namespace

TEST_CASE(
    "A table crossed and mutated 100,000 times always sums exactly, and reaches every bound") {
  const GeneSet genes = genes_of(std::array{table_trait("odds", 0, toy_labels, toy_odds, "")});
  Random random(1, 0);
  std::vector<Genome> pool(8, genes.baseline());
  std::array<std::set<int>, 4> seen;
  int wrong = 0;
  for (int i = 0; i < 100'000; ++i) {
    Genome& child = pool[i % 8];
    child = crossover(genes, child, i % 50 == 0 ? random_genome(genes, random) : pool[(i + 3) % 8],
                      random);
    wrong += std::accumulate(child.begin(), child.end(), 0) != 100 ? 1 : 0;
    mutate(genes, child, random);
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

TEST_CASE("Mutation takes an integer from 0 to 3 to both ends, and no further") {
  const GeneSet genes = genes_of(std::array{integer_trait("n", 0, {0, 3}, 1, 0, "", "")});
  Random random(1, 0);
  Genome genome = genes.baseline();
  std::set<int> seen;
  for (int i = 0; i < 200; ++i) {
    mutate(genes, genome, random);
    seen.insert(genome[0]);
  }
  CHECK(seen == std::set{0, 1, 2, 3});
}

TEST_CASE("Whatever breeding makes is a valid personality within its allowance, its pins kept") {
  check_property([](Seed seed) {
    GeneSet genes = GeneSet::of(all_arenas()[seed % all_arenas().size()].enemies);
    genes.groups[0].genes[0].pinned = true;
    Random random(seed, 0);
    std::vector<Genome> family{genes.baseline(), random_genome(genes, random)};
    family.push_back(crossover(genes, family[0], family[1], random));
    for (int i = 0; i < 30; ++i) {
      mutate(genes, family.back(), random);
    }
    family.push_back(centre_of(genes, family));
    for (Genome& genome : family) {
      fit_allowance(genes, genome, random);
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

TEST_CASE("The centre is the mean of numbers and tables, and the commonest choice") {
  const GeneSet genes = genes_of(std::array{integer_trait("n", 0, {0, 100, 5}, 0, 0, "", ""),
                                            choice_trait("c", 0, toy_labels, 0, ""),
                                            table_trait("t", 0, toy_labels, toy_odds, "")});
  const std::vector<Genome> genomes{
      {10, 3, 100, 0, 0, 0}, {20, 1, 0, 90, 0, 10}, {65, 1, 50, 0, 30, 20}};
  CHECK(centre_of(genes, genomes) == Genome{30, 1, 50, 30, 10, 10});
}

TEST_CASE("A value costs points for each step above the minimum, rounded up") {
  const Gene speed(real_trait("speed", 0, {800, 3200, 50}, 1800, 2, "", ""), "speed");
  CHECK(speed.points(800) == 0);
  CHECK(speed.points(1800) == 40);
  CHECK(speed.points(1801) == 41);
}

TEST_CASE("A value that does not fit its trait is refused with the cause") {
  const auto refusal = [](std::string_view arena, const std::string& line) {
    const GeneSet genes = GeneSet::of(find_arena(arena).enemies);
    const Node table = parse_toml(line, "a");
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

TEST_CASE("Mutation spares the genes that have no effect") {
  GeneSet genes = GeneSet::of(find_arena("dungeon").enemies);
  std::vector<Gene>& own = genes.groups[0].genes;
  own[index_of_name(genes.names(), "brain", "gene")].pinned = true;
  Random random(1, 0);
  Genome genome = genes.baseline();
  for (int i = 0; i < 200; ++i) {
    mutate(genes, genome, random);
  }
  const auto changed = [&](std::string_view name) {
    const Gene& gene = own[index_of_name(genes.names(), name, "gene")];
    return !std::equal(gene.baseline.begin(), gene.baseline.end(), gene.in(genome).begin());
  };
  CHECK(changed("state_odds"));
  CHECK_FALSE(changed("hidden_layer"));
}

}  // namespace brood::test
