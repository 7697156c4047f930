// Flags, listed numbers, `when`, families and `constraints`: what is refused, and what a game is
// sent.
#include "evolve/project/job/config.hpp"
#include "evolve/project/job/job_record.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "support/document/json.hpp"
#include "tests/support/configs.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

const std::string game_keys = "game.command = ['game']\n";

const std::string tangled_genes = R"(
    constraints = ["near + 8 <= far", "2 * (a + b) == 20", "a < die / 2 + 3", "rage_at * 10 <= near"]
    [genes]
    near    = {min = 1, max = 60, default = 10}
    far     = {min = 1, max = 80, default = 20}
    a       = {min = 0, max = 10, default = 4}
    b       = {min = 0, max = 10, default = 6}
    die     = {choices = [12, 4, 6, 8]}
    enrage  = {choices = [false, true]}
    rage_at = {min = 0.1, max = 0.9, default = 0.5, when = {enrage = true}})";

/// Worked out apart from the constraints that Brood has read.
bool keeps_the_rules(const Genome& genome) {
  const auto& [near, far, a, b, die, enrage, rage_at] =
      std::tie(genome[0], genome[1], genome[2], genome[3], genome[4], genome[5], genome[6]);
  return near + 8 <= far && a + b == 10 && 2 * a < die + 6 && rage_at <= 1000 * near &&
         (enrage == 1 || rage_at == 5000) && (die == 4 || die == 6 || die == 8 || die == 12);
}

std::string refusal_with(const std::string& keys) { return config_refusal(game_keys + keys); }

}  // namespace

TEST_CASE("No search, playoff or study sends a genome that breaks a constraint or a when") {
  const std::string goal =
      GENERATE("goal.maximize = 'x'", "goal.maximize = 'x'\nsearch.algorithm = 'cmaes'",
               "goal.maximize = 'x'\nsearch.algorithm = 'random'", "goal.target.x = 60",
               "goal.target.x = 500", "goal = {maximize = 'x', minimize = 'y'}",
               "goal = {maximize = 'x', vary = 'y'}",
               "ladder = [{name = 'a', target.x = 30}, {name = 'b', target.x = 60}]");
  Plan plan = job_from(game_keys + "budget = 3000\n" + goal + tangled_genes).plan;
  int broken = 0;
  const auto game = [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    broken += keeps_the_rules(genome) ? 0 : 1;
    metrics.back() = genome[1];
    metrics[0] = genome[0] + genome[2] + genome[6] / 1000.0 + 4 * luck(genome, scenario);
  };
  const RunResult result = evolve_toy(plan, game);
  CAPTURE(goal);
  CHECK(broken == 0);
  // Only if `far` makes way can `near` pass 12.
  CHECK(std::ranges::any_of(result.members,
                            [](const Member& member) { return member.genome[0] > 35; }));
}

TEST_CASE(
    "Random genomes keep to a long chain of constraints without all falling back to the baseline") {
  std::string chain = "g0";
  std::string genes = "[genes]\ng0 = {min = 0, max = 100}\n";
  for (int gene = 1; gene < 30; ++gene) {
    chain += " <= g" + std::to_string(gene);
    genes += "g" + std::to_string(gene) + " = {min = 0, max = 100}\n";
  }
  const Job job =
      job_from(game_keys + "goal.maximize = 'x'\nconstraints = '" + chain + "'\n" + genes);
  Random random(1, 0);
  int spread_out = 0;
  for (int draw = 0; draw < 100; ++draw) {
    const Genome genome = random_genome(job.genes(), random);
    CHECK(std::is_sorted(genome.begin(), genome.end()));
    spread_out += genome.back() - genome.front() > 10 ? 1 : 0;
  }
  CHECK(spread_out > 80);
}

TEST_CASE("A job with every new kind of gene and aim reads back from its own description") {
  const Job job = job_from(game_keys + R"(
      world = {levels = ["a", "b.1"], sides = ["x", "y", "z"]}
      metrics = {slow = {of = "seconds", quantile = 0.9, where = "won"}, close = {of = "left", min = 1}, aim = {of = "hits", per = "shots"}}
      goal.require.slow.max = 9
      goal.target = {close = [0.2, {value = 0.3, within = 0.1}], aim = 0.5}
      goal.fair = {metric = "won", by = "pair"}
      goal.when = [{sides = ["y", "x"], target.won = 0.6}, {player = ["p", "q"], level = ["b.1", "a"], require.seconds.min = 2}]
      )" + tangled_genes + R"(
      guards = {per = "level", min = 1, max = [4, 8], default = {a = 2, "b.1" = 3}}
      dogs   = {per = "level", choices = [true, false], when = {guards = [3, 4], enrage = true}})");
  const Job again = job_in_record(record_of(job), "record");
  CHECK(json_text(describe_job(again)) == json_text(describe_job(job)));
  CHECK(again.metric_names() == job.metric_names());
  const std::vector<Constraint>& aims = again.plan.problem.goal.constraints;
  REQUIRE(aims.size() == 8);  // the pair with a target of its own is not also even
  CHECK(std::ranges::equal(aims, job.plan.problem.goal.constraints, {}, &Constraint::scope,
                           &Constraint::scope));
  CHECK(again.genes().named("dogs.b.1").needs.size() == 2);
  CHECK(again.genes().named("guards.b.1").range.max == 8);
}

TEST_CASE("Genes and aims that cannot be are refused, with their line and cause") {
  const std::string numbers =
      "\ngoal.maximize = 'x'\ngenes = {a = {min = 0, max = 9}, b = {min = 0, max = 9}, c = "
      "{choices = ['p', 'q']}}";
  const std::string world =
      "\nworld = {levels = ['l', 'm'], sides = ['orc', 'elf', 'imp']}\ngenes.a = 1";
  const auto [keys, cause] = GENERATE_COPY(table<std::string, std::string>({
      {"constraints = ['a <= 9', 'a >= b + 2', 'b >= a']" + numbers,
       R"("a >= b + 2" and "b >= a" cannot hold together)"},
      {"constraints = ['a + b > 19']" + numbers, "cannot hold within the genes' ranges"},
      {"constraints = ['a + 1 <= b']" + numbers,
       "the baseline breaks the constraint \"a + 1 <= b\", with a 4 and b 4"},
      {"constraints = ['a * b <= 20']" + numbers, "is not linear"},
      {"constraints = ['a <= ']" + numbers, "ends too soon"},
      {"constraints = ['a != b']" + numbers, "expected one of"},
      {"constraints = ['a <= c']" + numbers, "c is not one"},
      {"constraints = ['a <= bb']" + numbers, "bb"},
      {"genes = {a = {choices = [true, false], when = {b = 1}}, b = {min = 0, max = 1, when = {a = "
       "true}}}",
       "a depends on b depends on a"},
      {"genes = {a = {choices = [4, 6]}, b = {min = 0, max = 1, when = {a = 5}}}", "one of 4, 6"},
      {"genes.a = {choices = [4, 'six']}", "numbers alone"},
      {"genes.a = {per = 'level', min = 0, max = 9}", "world.levels names none"},
      {"genes.a = {per = 'level', min = 0, max = 9, default = [1]}\nworld.levels = ['l', 'm']",
       "one for each of the 2 levels"},
      {"goal.target.won = [0.9, 0.7, 0.5]" + world,
       "has 3 values; expected one for each of the 2 levels"},
      {"goal.when = [{sides = ['orc', 'elv'], target.won = 0.6}]" + world, "elv"},
      {"goal.when = [{level = 'n', target.won = 0.6}]" + world, "level"},
      {"goal.when = [{sides = ['orc', 'elf'], target.won = 0.6}, {sides = ['elf', 'orc'], "
       "target.won = 0.6}]" +
           world,
       "contradicts itself"},
      {"goal = {fair = 'won', when = [{sides = ['orc', 'elf'], target.won = 60}]}" + world,
       "a share, from 0 to 1"},
      {"goal.when = [{level = 'l', target.won = [0.7, 0.5]}]\nworld.levels = ['l', 'l']\ngenes.a = "
       "1",
       "several levels are named"},
      {"goal.fair = {metric = 'won'}\ngenes.a = 1", "fair needs world.sides"},
      {"metrics.slow = {of = 'slow', quantile = 0.9}" + numbers, "a metric that episodes report"},
      {"metrics.slow = {of = 't', quantile = 90}" + numbers, "0.001 to 0.999"},
  }));
  CHECK_THAT(refusal_with(keys), has("job.toml:2: ") && has(cause));
}

}  // namespace brood::test
