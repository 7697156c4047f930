#include <cmath>
#include <numeric>

#include "evolve/output/words/study_words.hpp"
#include "evolve/tuner/analysis/study.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// `a` and `b` are slopes, `c` has a peak at 0.8, and the other components are idle.
double known_score(const Genome& genome) {
  return 40 * share(genome, 0) + 20 * share(genome, 1) - 60 * std::pow(share(genome, 2) - 0.8, 2);
}

const Genome known_champion{900, 900, 800, 100, 500, 1000};

Member studied(const Problem& problem, const EpisodeFunction& game, const Genome& champion,
               std::int64_t episodes) {
  const auto evaluator = toy_scheduler(game, problem.metrics);
  const Scenarios scenarios(problem.seed, Scenarios::Use::holdout, 1);
  Member member{"", champion, 0,
                compare(problem, *evaluator, {champion}, scenarios, {200, 200})[0]};
  member.explanation =
      explain(problem, *evaluator, champion, member.holdout, {}, scenarios.after(200), episodes);
  return member;
}

Member studied_with_noise(Seed seed, double noise, std::int64_t episodes) {
  const auto game = [noise](const Genome& genome, const Scenario& scenario,
                            std::span<double> metrics) {
    metrics[0] = known_score(genome) + noise * (luck(genome, scenario) + 5 * luck({}, scenario));
  };
  return studied(components_plan(6, 1, 200, seed).problem, game, known_champion, episodes);
}

const Effect& effect_of(const Member& member, const std::string& gene) {
  const std::vector<Effect>& effects = member.explanation.effects;
  return *std::find_if(effects.begin(), effects.end(),
                       [&](const Effect& one) { return one.gene == gene; });
}

}  // namespace

TEST_CASE("Effects rank the genes that count, a peak among them, and do not accuse the idle ones") {
  int ranked = 0;
  int accused = 0;
  const auto matters = [](const Effect& effect) { return effect.influence == Influence::matters; };
  for (Seed seed = 0; seed < 50; ++seed) {
    const std::vector<Effect> effects = studied_with_noise(seed, 10, 4000).explanation.effects;
    REQUIRE(effects.size() == 6);
    ranked +=
        effects[0].gene + effects[1].gene + effects[2].gene == "abc" && matters(effects[2]) ? 1 : 0;
    accused += static_cast<int>(std::count_if(effects.begin() + 3, effects.end(), matters));
  }
  CHECK(ranked == 50);
  CHECK(accused <= 7);  // 5% of 150
}

TEST_CASE("In 200 studies, each 95% interval covers the truth at least 181 times") {
  const std::array truths{-4.0, -0.6, 0.0, -16.0, -8.0};
  std::array<int, truths.size()> covered{};
  for (Seed seed = 0; seed < 200; ++seed) {
    const Member member = studied_with_noise(seed, 10, 1500);
    const std::array measured{effect_of(member, "a").nudges.at(0).difference.changes[0],
                              effect_of(member, "c").nudges.at(1).difference.changes[0],
                              effect_of(member, "e").nudges.at(0).difference.changes[0],
                              effect_of(member, "a").reset.at(0),
                              effect_of(member, "b").reset.at(0)};
    for (std::size_t i = 0; i < truths.size(); ++i) {
      covered[i] += measured[i].low() <= truths[i] && truths[i] <= measured[i].high() ? 1 : 0;
    }
  }
  for (const int count : covered) {
    CHECK(count >= 181);
  }
}

TEST_CASE(
    "A safe range ends where a tenth of the gain is lost or won, and a reset gives its share") {
  // The gain is 16 + 8 + 5.4, so 2.94 may go: 0.074 of a, or 0.22 of c.
  const Member member = studied_with_noise(1, 0, 4000);
  const auto safe = [&](const std::string& gene) { return effect_of(member, gene).safe.at(0); };
  CHECK(safe("a").min == Approx(832).margin(5));
  CHECK(safe("a").max == Approx(968).margin(5));
  CHECK(safe("c").min == Approx(584).margin(5));
  CHECK(safe("d").min == 0);
  CHECK(safe("d").max == 1000);
  CHECK(effect_of(member, "d").influence == Influence::idle);
  const Problem problem = components_plan(6, 1, 200).problem;
  CHECK(share_of_gain(problem, member, effect_of(member, "a"))->mean == Approx(16 / 29.4));
  CHECK_FALSE(share_of_gain(problem, member, effect_of(member, "e")));
}

TEST_CASE(
    "A study that is too small for the noise calls nothing safe or idle, and says what would") {
  const auto game = [](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
    metrics[0] = luck(genome, scenario) < 0.3 + 0.5 * share(genome, 0) ? 1 : 0;
  };
  Problem problem = components_plan(2, 1, 200).problem;
  problem.goal = target_of(0.75);
  const Member small = studied(problem, game, {900, 500}, 600);
  for (const Effect& effect : small.explanation.effects) {
    CHECK(effect.safe[0].min == effect.safe[0].max);
  }
  CHECK(effect_of(small, "a").influence == Influence::matters);
  REQUIRE(effect_of(small, "b").influence == Influence::unsure);
  CHECK(effect_of(small, "b").safe[0].unsure_max == 1000);

  const Member large =
      studied(problem, game, {900, 500}, small.explanation.episodes_to_settle.value());
  CHECK(effect_of(large, "a").safe[0].min == Approx(830).margin(50));

  int settled = 0;
  for (problem.seed = 1; problem.seed <= 20; ++problem.seed) {
    const auto needed = studied(problem, game, {900, 500}, 600).explanation.episodes_to_settle;
    const Member member = studied(problem, game, {900, 500}, needed.value());
    settled += effect_of(member, "b").influence == Influence::idle ? 1 : 0;
  }
  CHECK(settled >= 15);
}

TEST_CASE("A study never plays more than it is given, whatever the levels") {
  Problem problem = components_plan(4, 1, 200).problem;
  problem.levels = GENERATE(1, 7);
  const std::int64_t allowed = GENERATE(60, 333, 2'500);
  std::int64_t played = 0;
  const auto evaluator = toy_scheduler(
      [&](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
        metrics[0] = known_score(genome) + luck(genome, scenario);
        ++played;
      },
      1);
  const Scenarios scenarios(1, Scenarios::Use::holdout, problem.levels);
  const Genome champion{900, 900, 800, 100};
  const Comparison holdout = compare(problem, *evaluator, {champion}, scenarios, {70, 70})[0];
  played = 0;
  const Explanation study =
      explain(problem, *evaluator, champion, holdout, {}, scenarios.after(70), allowed);
  CHECK(played <= allowed);
  CHECK(study.effects.at(0).influence == Influence::matters);
}

TEST_CASE("A safe range stops at a dip, a failure, or the edge of a target") {
  Problem problem = components_plan(3, 2, 200).problem;
  problem.goal.constraints = target_of(0.9, 1).constraints;
  const auto game = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = std::abs(genome[0] - 500) > 200 ? 5 : 2;
    metrics[1] = share(genome, 2);
    if (genome[1] > 700) {
      mark_failed(metrics);
    }
  };
  const Member member = studied(problem, game, {1000, 500, 900}, 4000);
  CHECK(effect_of(member, "a").safe[0].min == Approx(706).margin(5));
  CHECK(effect_of(member, "b").safe[0].max == Approx(695).margin(5));
  CHECK(effect_of(member, "c").safe[0].min == Approx(845).margin(5));
  CHECK(effect_of(member, "c").safe[0].max == Approx(955).margin(5));
}

TEST_CASE("No value that breaks a limit is safe") {
  Problem problem = components_plan(1, 1, 200).problem;
  problem.goal = {{}, {{.high = 100}}};
  const auto game = [](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = 95 + 10 * share(genome, 0);
  };
  const SafeRange safe = effect_of(studied(problem, game, {400}, 4000), "a").safe[0];
  CHECK(safe.min == 0);
  CHECK(safe.max == 500);
}

TEST_CASE("A gene of few values is idle only if each of them is") {
  constexpr std::array traits{detail::integer_trait("a", 0, {0, 8}, 0, 0, "", "")};
  Problem problem{genes_of(traits), target_of(5), 1, 1};
  const int odd_one = GENERATE(range(1, 9));
  const auto game = [&](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = genome[0] == odd_one ? 9 : 5;
  };
  const Effect effect = effect_of(studied(problem, game, {0}, 2000), "a");
  CHECK(effect.influence == Influence::matters);
  CHECK(effect.safe[0].max == odd_one - 1);
}

TEST_CASE("One stray failure does not make a gene matter") {
  int played = 0;
  const auto game = [&](const Genome& genome, const Scenario&, std::span<double> metrics) {
    metrics[0] = share(genome, 0);
    if (genome[1] != 500 && ++played == 5) {
      mark_failed(metrics);
    }
  };
  const Member member = studied(components_plan(2, 1, 200).problem, game, {900, 500}, 4000);
  CHECK(effect_of(member, "b").influence == Influence::unsure);
}

TEST_CASE("With too few episodes, nothing is said of the genes") {
  CHECK(studied_with_noise(1, 10, 20).explanation.effects.empty());
}

}  // namespace brood::test
