// Each word that describes a result, against the numbers that it rests on.
#include "evolve/output/words/aim_words.hpp"
#include "evolve/output/words/gene_effects.hpp"
#include "evolve/output/words/headline.hpp"
#include "evolve/output/words/next_steps.hpp"
#include "evolve/output/words/reasons.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/output/words/side_effects.hpp"
#include "evolve/output/words/study_words.hpp"
#include "evolve/project/run/config_file.hpp"
#include "evolve/tuner/analysis/typical_episode.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

using Means = std::map<std::string, double>;

/// A result in the dungeon, whose figures a test sets.
struct MadeUp {
  explicit MadeUp(const std::string& ready, const Names& settings = {}) {
    std::vector<Override> overrides;
    for (const std::string& setting : settings) {
      overrides.push_back(Override::parse(setting));
    }
    job = load_job(source_folder / "configs" / (ready + ".toml"), overrides);
    result.budget = result.episodes = job.plan.budget;
  }

  /// Each interval reaches 1% of its mean either way. A metric that is not given is 1.
  [[nodiscard]] Scorecard card_of(const Means& means) const {
    std::vector<double> metrics(job.plan.problem.metrics, 1);
    for (const auto& [name, mean] : means) {
      metrics[index_of_name(job.metric_names(), name, "metric")] = mean;
    }
    std::vector<double> columns;
    fill_columns(job.plan.problem.goal, metrics, columns);
    Scorecard card{.episodes = 1000};
    for (const double mean : columns) {
      card.scores.push_back({mean, {mean / 100, mean / 100}, 1000});
      card.spreads.push_back({.rate = false, .gap = 1});
    }
    card.by_level.assign(job.plan.problem.levels, card);
    return card;
  }

  Member& add(const std::string& name, const Means& baseline, const Means& champion) {
    const std::size_t rung = job.plan.problem.ladder.empty() ? 0 : result.members.size();
    Comparison scores{card_of(champion), card_of(baseline), {}, {}};
    scores.gain = {scores.champion[0].mean - scores.baseline[0].mean, {1, 1}};
    result.members.push_back({name, job.genes().baseline(), rung, scores});
    return result.members.back();
  }

  [[nodiscard]] std::string verdict() const { return verdict_sentence(job, result); }

  Job job;
  RunResult result;
};

Nudge nudge_to(std::int32_t value, double change) {
  return {std::to_string(value), {value}, {{{change, {0.01, 0.01}}}}};
}

}  // namespace

TEST_CASE("A target is met, unsure, too easy or too hard by where its interval lies") {
  const auto [rate, verdict] = GENERATE(table<double, std::string>(
      {{0.6, "Met: player_win_rate is 60.0% (59.4 to 60.6), and you asked for 60% ± 3."},
       {0.63, "Unsure: player_win_rate is 63.0% (62.4 to 63.6), and you asked for 60% ± 3."},
       {0.7,
        "Missed, too easy: player_win_rate is 70.0% (69.3 to 70.7), and you asked for 60% ± 3."},
       {0.5,
        "Missed, too hard: player_win_rate is 50.0% (49.5 to 50.5), and you asked for 60% ± 3."}}));
  MadeUp run("dungeon", {"goal.target.player_win_rate=0.6"});
  run.add("", {}, {{"player_win_rate", rate}});
  CHECK(run.verdict() == verdict);
}

TEST_CASE("A metric is too high or too low, unless a ladder's order tells which way is harder") {
  MadeUp alone("dungeon", {"goal.target.seconds=50"});
  const double seconds = GENERATE(40, 60);
  alone.add("", {}, {{"seconds", seconds}});
  CHECK_THAT(alone.verdict(), has(seconds > 50 ? "too high" : "too low"));

  const int second = GENERATE(30, 70);
  MadeUp ladder("ladder", {"ladder=[{name='a', target.seconds=50}, {name='b', target.seconds=" +
                           std::to_string(second) + "}]"});
  ladder.add("a", {}, {{"seconds", seconds}});
  ladder.add("b", {}, {{"seconds", second}});
  CHECK(ladder.verdict() ==
        ((seconds > 50) == (second > 50) ? "Missed: a is too hard." : "Missed: a is too easy."));
  CHECK(aims_count(ladder.job, ladder.result) == "Of the 2 aims, 1 is met and 1 is missed.");
}

TEST_CASE("A champion is called better only if its gain is shown") {
  const auto [damage, verdict, cell] =
      GENERATE(table<double, std::string, std::string>({{40, "Better", "better (by 9.0 to 11.0)"},
                                                        {30.5, "No gain", "no gain"},
                                                        {20, "Worse", "worse (by 9.0 to 11.0)"}}));
  MadeUp run("dungeon");
  run.add("", {{"damage_dealt", 30}}, {{"damage_dealt", damage}});
  CHECK(run.verdict().starts_with(verdict));
  CHECK(aim_rows(run.job, run.result)[1].back().plain() == cell);
  CHECK(reasons_for(run.job, run.result).empty() == (verdict == "Better"));
}

TEST_CASE("To meet a target that the baseline misses may cost some of the objective") {
  MadeUp run("dungeon", {"goal={maximize='damage_dealt', target.seconds=50}"});
  const double before = GENERATE(50, 80);
  run.add("", {{"damage_dealt", 30}, {"seconds", before}}, {{"damage_dealt", 20}, {"seconds", 50}});
  CHECK(run.verdict().starts_with(before == 50 ? "Worse" : "Met"));
  CHECK(reasons_for(run.job, run.result).empty() == (before != 50));
}

TEST_CASE("A mean that hides levels which differ widely says so") {
  MadeUp run("dungeon", {"goal.target.player_win_rate=0.6"});
  const double least = GENERATE(0.1, 0.5);
  run.add("", {}, {{"player_win_rate", 0.6}}).holdout.champion.by_level[1] =
      run.card_of({{"player_win_rate", least}});
  const std::string finding = levels_finding(run.job, run.result);
  CHECK((least < 0.3 ? finding.find("10.0% on sewer.txt, and 60.0% on") != std::string::npos
                     : finding.empty()));
}

TEST_CASE("A metric that some episodes leave out gets no line to limit it") {
  MadeUp run("dungeon");
  run.add("", {{"hits", 8}}, {{"hits", 2}}).holdout.champion.scores[8].episodes = 47;
  const SideEffects effects(run.job, run.result, run.result.members);
  CHECK_THAT(effects.rows().at(1).at(2).plain(), has("reported in 47 of 1,000"));
  CHECK(effects.limits().empty());
}

TEST_CASE("A side effect is a metric outside the goal that has moved by a quarter") {
  MadeUp run("dungeon");
  run.add("", {{"damage_dealt", 30}, {"seconds", 60}, {"attacks", 10}, {"hits", 8}},
          {{"damage_dealt", 90}, {"seconds", 46}, {"attacks", 12.6}, {"hits", 2}});
  const SideEffects effects(run.job, run.result, run.result.members);
  CHECK(effects.sentence() ==
        "Side effects: hits fell from 8.00 to 2.000 and attacks rose from 10.00 to 12.60.");
  CHECK(effects.limits() ==
        Names{"require.hits = { min = 6.5 }", "require.attacks = { max = 11 }"});
}

TEST_CASE("A member is described against the baseline, and holds a record only if that is shown") {
  MadeUp run("roster");
  const Means baseline{{"damage_dealt", 30}, {"attacks", 10}, {"seconds_tracking", 10}};
  run.add("a", baseline, {{"damage_dealt", 70}, {"attacks", 20}, {"seconds_tracking", 10.1}});
  run.add("b", baseline, {{"damage_dealt", 70.5}, {"attacks", 80}, {"seconds_tracking", 2}});
  CHECK(
      description_of(run.job, run.result, run.result.members[0]) ==
      "Beside the baseline, it attacks more (20 against 10) and hurts more (70 against 30). Of all "
      "the members, it has the lowest attacks and the highest seconds_tracking.");
  CHECK_THAT(description_of(run.job, run.result, run.result.members[1]),
             has("spends less time on a trail (2 against 10)") && has("the highest attacks") &&
                 !has("damage_dealt"));
}

TEST_CASE("Each arena's words for a metric compare it, and say more for the higher value") {
  const auto has_one_of = [](std::string_view text, const Names& words) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
      return text.find(word) != std::string::npos;
    });
  };
  for (const Arena& arena : all_arenas()) {
    for (const Metric& metric : arena.metrics) {
      CAPTURE(arena.name, metric.name);
      CHECK(has_one_of(metric.if_low, {"less", "fewer", "sooner", "lower"}));
      CHECK(has_one_of(metric.if_high, {"more", "later", "higher", "farther"}));
    }
  }
}

TEST_CASE("After a miss, the study's best change, the points spent and a way on are told") {
  MadeUp run("dungeon", {"goal.target.player_win_rate=0.2"});
  Member& champion = run.add("", {{"player_win_rate", 0.4}}, {{"player_win_rate", 0.67}});
  champion.explanation.effects = {
      {.gene = "aim_lead", .influence = Influence::matters, .nudges = {nudge_to(35, -0.05)}},
      {.gene = "damage", .influence = Influence::matters, .nudges = {nudge_to(7, -0.28)}}};
  CHECK_THAT(reasons_for(run.job, run.result).at(0).text,
             has("The baseline is nearer, with 40.0%") &&
                 has("damage at 7 took it from 67% to 39% (48 points over the allowance)") &&
                 has("It spends 332 of the 332 points"));
  const Steps steps =
      NextSteps(run.job, run.result, "brood", "-a run", Invocation{"job.toml", {"allowance=332"}})
          .remedies();
  CHECK(steps.at(0).command == "brood resume './-a run' --budget 400000");
  CHECK_THAT(steps.at(1).command, has("evolve job.toml --set 'allowance=420' --budget 100000"));
}

TEST_CASE("No command that Brood suggests takes a game's command from a stored run") {
  MadeUp run("dungeon", {"goal.target.player_win_rate=0.2"});
  run.add("", {}, {});
  const NextSteps next(run.job, run.result, "brood", "run",
                       Invocation{"job.toml", {"Game.command=['rm']"}});
  for (const Steps& steps : {next.remedies(), next.uses()}) {
    REQUIRE(!steps.empty());
    for (const Step& step : steps) {
      CHECK_THAT(step.command, !has("job.toml"));
    }
  }
}

TEST_CASE("Genes are ranked by what they do within the allowance, and are safe only within it") {
  MadeUp run("dungeon");
  Member& champion = run.add("", {{"damage_dealt", 30}}, {{"damage_dealt", 60}});
  champion.explanation.effects = {
      {.gene = "damage",
       .influence = Influence::matters,
       .nudges = {nudge_to(4, -5), nudge_to(9, 30)},
       .safe = {{"", 5, 9, 5, 9}}},
      {.gene = "aim_lead", .influence = Influence::matters, .nudges = {nudge_to(35, -8)}},
      {.gene = "stand_off", .influence = Influence::matters}};
  const Table rows = ranking_rows(run.job, run.result, champion, SIZE_MAX);
  REQUIRE(rows.size() == 3);
  CHECK(rows[1][0].text == "1. aim_lead");
  CHECK(rows[2][2].text == "4");
  CHECK(std::stod(rows[2][3].text) == 55);
  CHECK(rows[2][4].text == "5 only");
  CHECK(unranked_finding(run.job, champion).starts_with("stand_off matters"));
}

TEST_CASE("A champion that has lost ground has no shares of a gain") {
  MadeUp run("dungeon");
  const Member& champion = run.add("", {{"damage_dealt", 30}}, {{"damage_dealt", 20}});
  CHECK(!share_of_gain(run.job.plan.problem, champion, {.gene = "damage", .reset = {{5, {1, 1}}}}));
}

TEST_CASE("The episode that is filmed is typical in each objective, and for the baseline too") {
  const MadeUp run("tradeoff");
  TypicalEpisode champion(run.job.plan.problem);
  TypicalEpisode baseline(run.job.plan.problem);
  // Each is the champion's damage, whether it killed the player, and the baseline's damage.
  const std::vector<std::array<double, 3>> episodes{
      {50, 1, 30}, {50, 0, 60}, {10, 0, 30}, {52, 0, 31}, {90, 0, 0}};
  for (std::size_t number = 0; number < episodes.size(); ++number) {
    std::vector<double> metrics(run.job.plan.problem.metrics);
    metrics[0] = episodes[number][2];
    baseline.add(static_cast<std::int64_t>(number), metrics);
    metrics[0] = episodes[number][0];
    metrics[index_of_name(run.job.metric_names(), "player_death_rate", "metric")] =
        episodes[number][1];
    champion.add(static_cast<std::int64_t>(number), metrics);
  }
  CHECK(champion.number_beside(baseline) == 3);
}

TEST_CASE("A long text is cut between its characters, and an exact figure keeps its digits") {
  std::string text = "a";
  for (int count = 0; count < 500; ++count) {
    text += "я";
  }
  CHECK(quoted_text(text).ends_with("я...\""));
  CHECK(quoted_text(text.substr(1)).ends_with("я...\""));
  CHECK(MetricFigures().cell({1234567, {0, 0}, 20}).plain() == "1234567 (exactly)");
}

TEST_CASE("An unsure result is first searched on only if its mean lies outside the tolerance") {
  const auto [seconds, first] =
      GENERATE(table<double, std::string>({{51.2, "Settle it"}, {51.8, "Search on"}}));
  MadeUp run("dungeon", {"goal.target.seconds=50"});
  run.add("", {}, {{"seconds", seconds}});
  REQUIRE(run.verdict().starts_with("Unsure"));
  CHECK(NextSteps(run.job, run.result, "brood", "run", {}).remedies().at(0).label == first);
}

}  // namespace brood::test
