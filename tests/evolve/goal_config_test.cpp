#include "evolve/project/job/config.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/job/ready.hpp"
#include "support/document/json.hpp"
#include "tests/support/configs.hpp"

namespace brood::test {
namespace {

const std::string in_dungeon = "arena = 'dungeon'\n";
const std::string in_game =
    "game.command = ['x']\ngenes.x = {min = 0, max = 9}\nworld.levels = ['l', 'm']\n";
const std::string one_rung = "[[ladder]]\nname = 'a'\ntarget.gems = 1\n";

std::string goal_in(const std::string& text, const Names& settings = {}) {
  const Job job = job_from(text, settings);
  return goal_text(job, job.plan.problem.goal) + ", by " + std::string(job.plan.algorithm->name);
}

void check_reads_back(const Job& job) {
  const Node described = parse_json(json_text(describe_job(job)), "stored");
  std::size_t next = 0;
  const Job again =
      read_job(described, [&](const Node&, const Names&) { return job.backend->maps[next++]; });
  CHECK(json_text(describe_job(again)) == json_text(described));
  CHECK(again.metric_names() == job.metric_names());
  CHECK(again.players() == job.players());
  CHECK(again.plan.problem.goal.constraints.size() == job.plan.problem.goal.constraints.size());
  CHECK(again.genes().ordered().size() == job.genes().ordered().size());
}

}  // namespace

TEST_CASE("Each kind of goal is read, picks its search, and reads back from its description") {
  const auto [keys, words] = GENERATE(table<std::string, std::string>({
      {"target = {gems = 2, Seconds = {value = 30, within = 5}}",
       "gems of 2 and seconds of 30, by model"},
      {"maximize = {hits = 1, seconds = -0.5}\nrequire.gems = {min = 1, max = 2}",
       "more hits - 0.5 * seconds, with gems from 1 to 2, by model"},
      {"require.gems.max = 2\neach_level = true", "gems of at most 2 on each level, by model"},
      {"each_level.gems.min = 1\nminimize = 'hits'",
       "less hits, with gems of at least 1 on each level, by model"},
      {"minimize = 'gems'\nmaximize = ['hits', {attacks = 2}]",
       "more hits, more 2 * attacks and less gems, by nsga2"},
      {"vary = ['gems', 'attacks']\nmaximize = 'hits'",
       "more hits, varied in gems and attacks, by map-elites"},
  }));
  CHECK(goal_in(in_dungeon + "[goal]\n" + keys) == words);
  CHECK(lower_case(goal_in(in_game + "[goal]\n" + keys)) == words);
  check_reads_back(job_from(in_dungeon + "[goal]\n" + keys));
  check_reads_back(job_from(in_game + "[goal]\n" + keys));
}

TEST_CASE("Each ready job with several champions reads back from its description") {
  check_reads_back(
      ready_job(GENERATE(as<std::string>(), "ladder", "roster", "tradeoff", "arms-race")));
}

TEST_CASE("A rung takes what it does not set from the goal and the world") {
  const Job job = job_from(
      in_dungeon + "goal.require.seconds.min = 20\n" + one_rung +
      "[[ladder]]\nname = 'b'\nplayer = 'expert'\nmaximize = 'hits'\nrequire.gems.min = 1");
  CHECK(goal_text(job, job.plan.problem.ladder[0].goal) ==
        "gems of 1, with seconds of at least 20");
  CHECK(goal_text(job, job.plan.problem.ladder[1].goal) == "more hits, with gems of at least 1");
  CHECK(job.players()[job.plan.problem.ladder[0].player] == "regular");
  CHECK(job.players()[job.plan.problem.ladder[1].player] == "expert");
}

TEST_CASE(
    "Setting a kind of goal that the file lacks replaces the file's, and any other keeps them") {
  const std::string both = in_dungeon + "goal = {maximize = 'hits', minimize = 'gems'}";
  CHECK(goal_in(both, {"goal.target.seconds=30"}) == "seconds of 30, by model");
  CHECK(goal_in(both, {"goal.minimize=seconds"}) == "more hits and less seconds, by nsga2");
}

TEST_CASE("A goal that is unknown or contradicts itself is refused at its line") {
  const auto [keys, cause] = GENERATE(table<std::string, std::string>({
      {"goal.target.player_winrate = 0.5", "did you mean \"player_win_rate\""},
      {"goal.maximize = {hits = 1, gem = 2}", "unknown metric \"gem\""},
      {"goal = {maximize = 'hits', vary = ['fun']}", "unknown metric \"fun\""},
      {"goal.require.seconds = {min = 40, max = 20}", "a min of 40, above its max of 20"},
      {"goal = {target.gems = 1, require.gems.min = 2}", "gems of 1, and for gems of at least 2"},
      {"goal = {require.gems.max = 1, each_level.gems.min = 2}", "contradicts itself"},
      {"goal.require.player_win_rate.min = 60", "a share, from 0 to 1"},
      {"goal = {maximize = 'gems', minimize = 'gems'}", "has gems twice"},
      {"goal = {maximize = 'gems', target.gems = 1}", "both have a target and be maximized"},
      {"goal.target = 0.5", "such as target = { player_win_rate = 0.6 }"},
      {"goal.target.gems = nan", "expected a number"},
      {"goal.target.gems = {value = 1, within = 0}", "a number above 0"},
      {"goal.require.gems = 3", "a min, a max or both"},
      {"goal = {maximize = 'gems', each_level = true}", "has no require"},
      {"goal.maximize = ['gems', 'hits', 'attacks', 'seconds']", "at most three"},
      {"goal = {target.gems = 1, vary = 'hits'}", "a roster needs one thing"},
      {"search.algorithm = 'nsga2'\ngoal.maximize = 'gems'", "this goal needs ga"},
      {"search.algorithm = 'ga'\ngoal.maximize = ['gems', 'hits']", "this goal needs nsga2"},
      {"search.members = 3\ngoal.maximize = 'gems'", "this goal has one champion"},
      {"genes.speed.ladder = 'rising'\ngoal.maximize = 'gems'", "no [[ladder]]"},
      {"genes.brain.ladder = 'rising'\n" + one_rung, "only a number can rise or fall"},
      {"ladder = [{name = 'a', target.gems = 1}, {name = 'A', target.gems = 2}]",
       "no other rung has"},
      {"ladder = [{name = 'a'}]", "a rung needs maximize, minimize or target"},
      {"[ladder]\nname = 'a'", "in double brackets"},
      {"[coevolution]\n" + one_rung, "co-evolution needs a goal of one thing"},
  }));
  CHECK_THAT(config_refusal(in_dungeon + keys), has("job.toml:2: ") && has(cause));
}

TEST_CASE("Co-evolution is refused where there is no player model to breed") {
  const std::string keys = "goal.maximize = 'score'\n[coevolution]";
  CHECK_THAT(config_refusal("arena = 'floater'\n" + keys), has("floater has none"));
  CHECK_THAT(config_refusal(in_game + keys), has("your game has none"));
}

}  // namespace brood::test
