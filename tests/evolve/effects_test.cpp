#include <cmath>
#include <numeric>

#include "evolve/explain/variants.hpp"
#include "evolve/words/findings.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// `a` and `b` are slopes, `c` has a peak at 0.8, and the other dials are idle.
double known_score(const Genome& genome) {
  return 40 * share(genome, 0) + 20 * share(genome, 1) - 60 * std::pow(share(genome, 2) - 0.8, 2);
}

const Genome known_champion{900, 900, 800, 100, 500, 1000};

Member studied(const Problem& problem, const EpisodeFunction& game, const Genome& champion,
               std::int64_t episodes) {
  const auto evaluator = thread_evaluator(game, problem.metrics, 1);
  const Trials trials(problem.seed, Trials::Use::holdout, 1);
  Member member{"", champion, 0, compare(problem, *evaluator, {champion}, trials, 200)[0]};
  member.explanation =
      explain(problem, *evaluator, champion, member.holdout, trials.after(200), episodes);
  return member;
}

Member studied_with_noise(Seed seed, double noise, std::int64_t episodes) {
  const auto game = [noise](const Genome& genome, Trial trial, std::span<double> metrics) {
    metrics[0] = known_score(genome) + noise * (luck(genome, trial) + 5 * luck({}, trial));
  };
  return studied(dials_plan(6, 1, 200, seed).problem, game, known_champion, episodes);
}

const Effect& effect_of(const Member& member, const std::string& gene) {
  const std::vector<Effect>& effects = member.explanation.effects;
  return *std::find_if(effects.begin(), effects.end(),
                       [&](const Effect& one) { return one.gene == gene; });
}

}  // namespace

TEST_CASE("Effects rank the genes that count, a peak among them, and clear the idle ones") {
  int ranked = 0;
  int accused = 0;
  for (Seed seed = 0; seed < 50; ++seed) {
    const std::vector<Effect> effects = studied_with_noise(seed, 10, 4000).explanation.effects;
    REQUIRE(effects.size() == 6);
    ranked +=
        effects[0].gene + effects[1].gene + effects[2].gene == "abc" && effects[2].matters ? 1 : 0;
    accused += static_cast<int>(
        std::count_if(effects.begin() + 3, effects.end(), std::mem_fn(&Effect::matters)));
  }
  CHECK(ranked == 50);
  CHECK(accused <= 3);
}

TEST_CASE("In 200 studies, each 95% interval covers the truth 181 to 197 times") {
  const std::array truths{-4.0, -0.6, 0.0, -16.0, -8.0};
  std::array<int, truths.size()> covered{};
  for (Seed seed = 0; seed < 200; ++seed) {
    const Member member = studied_with_noise(seed, 10, 1500);
    const std::array measured{effect_of(member, "a").nudges[0].difference.changes[0],
                              effect_of(member, "c").nudges[1].difference.changes[0],
                              effect_of(member, "e").nudges[0].difference.changes[0],
                              effect_of(member, "a").reset[0], effect_of(member, "b").reset[0]};
    for (std::size_t i = 0; i < truths.size(); ++i) {
      covered[i] += std::abs(measured[i].mean - truths[i]) <= measured[i].ci95 ? 1 : 0;
    }
  }
  for (const int count : covered) {
    CHECK(count >= 181);
    CHECK(count <= 197);
  }
}

TEST_CASE("A safe range ends where a tenth of the gain is lost, and a reset gives its share") {
  // The gain is 16 + 8 + 5.4, so 2.94 may go: 0.074 of a, or 0.22 of c.
  const Member member = studied_with_noise(1, 0, 4000);
  const auto safe = [&](const std::string& gene) { return effect_of(member, gene).safe.at(0); };
  CHECK(safe("a").min == Approx(833).margin(7));
  CHECK(safe("a").max == 1000);
  CHECK(safe("c").min == Approx(600).margin(22));
  CHECK(safe("d").min == 0);
  CHECK(safe("d").max == 1000);
  const Problem problem = dials_plan(6, 1, 200).problem;
  CHECK(share_of_gain(problem, member, effect_of(member, "a"))->mean == Approx(16 / 29.4));
  CHECK_FALSE(share_of_gain(problem, member, effect_of(member, "e")));
}

TEST_CASE("A safe range stops at a dip, a failure, or the edge of a target") {
  Problem problem = dials_plan(3, 2, 200).problem;
  problem.goal.aims = target_of(0.9, 1).aims;
  const auto game = [](const Genome& genome, Trial, std::span<double> metrics) {
    metrics[0] = std::abs(genome[0] - 500) > 200 ? 1 : 0;
    metrics[1] = share(genome, 2);
    if (genome[1] > 700) {
      mark_failed(metrics);
    }
  };
  const Member member = studied(problem, game, {1000, 500, 900}, 2000);
  CHECK(effect_of(member, "a").safe[0].min == Approx(730).margin(30));
  CHECK(effect_of(member, "b").safe[0].max == Approx(680).margin(20));
  CHECK(effect_of(member, "c").safe[0].min == Approx(877).margin(7));
  CHECK(effect_of(member, "c").safe[0].max == Approx(923).margin(7));
}

TEST_CASE("With too few episodes, nothing is said of the genes") {
  CHECK(studied_with_noise(1, 10, 50).explanation.effects.empty());
}

}  // namespace brood::test
