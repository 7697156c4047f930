#include "evolve/tuner/space/declarations.hpp"

#include "evolve/backends/game/request.hpp"
#include "evolve/project/job/config.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/tuner/space/allowance.hpp"
#include "evolve/tuner/space/gene_space.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "support/document/toml.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

GeneSet declare(const std::string& text) { return read_declarations(parse_toml(text, "a")); }

}  // namespace

TEST_CASE("A request holds the seed, the world and the genes, nested and in their units") {
  const Job job = read_job(parse_toml(R"(
      game = {command = ["a"], folder = "."}
      goal.maximize = "score"
      world = {levels = ["l01"], player = 'the "novice"'}
      [genes]
      aggression = {min = -1.0, max = 1.0, default = -0.05}
      grunt.burst = {min = 1, max = 5, default = 2}
      tactic = {choices = ["rush", "flank"], default = "flank"}
      grunt.speed = 2.0
      "mk1.5" = 3
      moods = {probabilities = ["attack", "wander"], default = {attack = 0.75, wander = 0.25}})",
                                      "a"),
                           {});
  CHECK(
      RequestWriter(job.genes(), *job.backend)
          .line(7, {shared(job.genes().baseline()), {0, disguised(123)}}) ==
      R"({"id":7,"seed":123,"level":"l01","player":"the \"novice\"","genes":{"aggression":-0.05,"grunt":{"burst":2,"speed":2.0},)"
      R"("tactic":"flank","mk1.5":3,"moods":{"attack":0.75,"wander":0.25}}})"
      "\n");
  const Job again = job_in_record(record_of(job), "b");
  CHECK(record_of(again).config == record_of(job).config);
  CHECK(again.genes().named("grunt.speed").path == Names{"grunt", "speed"});
  CHECK(again.genes().named("mk1.5").path == Names{"mk1.5"});
}

TEST_CASE("A gene on a log scale is drawn as often from each tenfold") {
  const GeneSet genes = declare("rate = {min = 0.001, max = 10.0, log = true}");
  const double scale = genes.all()[0]->scaled(1);
  CHECK(genes.baseline()[0] / scale == Approx(0.1).epsilon(0.02));
  Random random(1, 0);
  int lowest_tenfold = 0;
  for (int i = 0; i < 4000; ++i) {
    lowest_tenfold += random_genome(genes, random)[0] / scale < 0.01 ? 1 : 0;
  }
  CHECK(lowest_tenfold == Approx(1000).margin(120));
}

TEST_CASE("A gene on a log scale reaches each of its steps, in order") {
  for (const std::string range :
       {"min = 10, max = 100000", "min = 1, max = 20", "min = 3, max = 9000, step = 7",
        "min = 0.1, max = 10.0", "min = 4, max = 4"}) {
    CAPTURE(range);
    const GeneSet genes = declare("x = {log = true, " + range + "}");
    const Gene& gene = *genes.all()[0];
    std::int32_t last_index = -1;
    int faults = 0;
    for (std::int32_t value = gene.range.min; value < gene.range.max + gene.range.step;
         value += gene.range.step) {
      const std::int32_t wanted = std::min(value, gene.range.max);
      const std::int32_t grid_index = gene.nearest_grid_index(wanted);
      faults += gene.value_at(grid_index) != wanted || grid_index <= last_index ? 1 : 0;
      last_index = grid_index;
    }
    CHECK(faults == 0);
    CHECK(last_index == gene.last_grid_index());
  }
}

TEST_CASE("On a log scale, a search knows how far it is to the next value") {
  const GeneSet genes = declare("x = {min = 10, max = 100000, log = true}");
  const GeneSpace space(genes);
  for (const std::int32_t value : {10, 17, 4321, 99000}) {
    const double here = space.normalised({value}).numbers[0];
    CHECK(space.numbers()[0].step_near(here) ==
          Approx(space.normalised({value + 1}).numbers[0] - here).epsilon(0.1));
  }
}

TEST_CASE("A costly gene on a log scale gives way to the allowance, even near its minimum") {
  const GeneSet genes = declare("x = {min = 1, max = 100000, default = 2, log = true, cost = 1}");
  Genome genome{5};
  Random random;
  fit_allowance(genes, genome, random);
  CHECK(genome == Genome{2});
}

TEST_CASE("A tiny gene keeps its digits, and is stored as it was declared") {
  for (const auto& [setting, literal] : std::vector<std::pair<std::string, std::string>>{
           {"{min = 5e-10, max = 1e-6, default = 3.01e-9, log = true}", "3.01e-09"},
           {"{min = -1e-30, max = 1e-30, default = -1.23e-31}", "-1.23e-31"},
           {"{min = 1e-6, max = 100.0, default = 0.000025, log = true}", "0.000025"},
           {"6.674e-11", "6.674e-11"}}) {
    CAPTURE(setting);
    const GeneSet genes = declare("x = " + setting);
    const Gene& gene = *genes.all()[0];
    CHECK(number_literal(gene, gene.baseline[0]) == literal);
    CHECK(number_node(gene, gene.baseline[0]).number() == std::stod(literal));
    const GeneSet again = read_declarations(declarations_node(genes));
    CHECK(again.baseline() == genes.baseline());
    CHECK(again.all()[0]->last_grid_index() == gene.last_grid_index());
  }
}

TEST_CASE("A wrong declaration is refused, naming the gene") {
  const auto refusal = [](const std::string& text) { return refusal_of([&] { declare(text); }); };
  CHECK_THAT(refusal("x = {min = 0, max = 3, default = 4}"),
             has("a:1: default is 4; expected a whole number from 0 to 3 for x"));
  CHECK_THAT(refusal("x = {min = nan, max = 3}"), has("min is nan; expected a number for x"));
  CHECK_THAT(refusal("x = {min = 4, max = 3}"), has("x has a min of 4, above its max of 3"));
  CHECK_THAT(refusal("x = {min = 0.0, max = 3, log = true}"), has("x is on a log scale"));
  CHECK_THAT(refusal("x = {min = 0, max = 3, step = 0}"), has("above 0 for x"));
  CHECK_THAT(refusal("x = {min = 0, max = 1e30}"), has("limit of nine digits"));
  CHECK_THAT(refusal("x = {min = 0}"), has("\"max\" is missing from x"));
  CHECK_THAT(refusal("x = {choices = ['a', 'A']}"), has("each given once, for x"));
  CHECK_THAT(refusal("x = {}"), has("\"min\" is missing from x"));
  CHECK_THAT(refusal("allowance = 4"), has("at the top of the config"));
  CHECK(declare("x = {min = 1e-7, max = 1e-6}").all()[0]->last_grid_index() == 9000);
  CHECK_THAT(refusal("x = {probabilities = ['a', 'b'], default = {a = 0.5, b = 0.6}}"),
             has("sum to 1.1; expected 1"));
  CHECK_THAT(refusal("x.y = 1\n'x.y' = 2"), has("a:2: the gene \"x.y\" needs a name of its own"));
  CHECK(declare("x = {min = 3, max = 3}").all()[0]->pinned);
}

TEST_CASE("A failed episode counts as the worst one, and never adds to the gain") {
  const Plan plan = toy_plan(200);
  const Genome champion(6, 0);
  // By turns: both play, the champion fails, the baseline fails, both fail.
  const auto episode = [&](const Genome& genome, const Scenario& scenario,
                           std::span<double> metrics) {
    metrics[0] = genome == champion ? 10 : 2 + 4 * scenario.level;
    if ((scenario.level & (genome == champion ? 1 : 2)) != 0) {
      mark_failed(metrics);
    }
  };
  const Comparison result = compare(plan.problem, *toy_scheduler(episode, 1), {champion},
                                    Scenarios(1, Scenarios::Use::holdout, 4), {4, 4})[0];
  CHECK(result.champion[1].mean == (10 + 2 + 10 + 2) / 4.0);
  CHECK(result.baseline[1].mean == (2 + 6 + 2 + 2) / 4.0);
  CHECK(result.gain.mean == (8 - 4 + 0 + 0) / 4.0);
}

}  // namespace brood::test
