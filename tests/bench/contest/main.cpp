// One run of the contest. It ends with a line of JSON: the episodes played and the judge's scores.
//
//   brood_contest brood COURSE SEED ALGORITHM BUDGET
//   brood_contest peer  COURSE SEED NAME BUDGET EPISODES fixed|fresh
//   brood_contest serve COURSE SEED
//   brood_contest games
//
// `serve` is for a peer in another language. `games` lists the test bed's judging half instead.
#include <fmt/format.h>

#include <iostream>

#include "evolve/tuner/loop/evolution.hpp"
#include "support/document/json.hpp"
#include "tests/bench/bench_main.hpp"
#include "tests/bench/contest/course.hpp"
#include "tests/bench/contest/cube.hpp"
#include "tests/bench/contest/peers.hpp"
#include "tests/bench/contest/serve.hpp"

namespace brood::contest {
namespace {

void print_score(const Course& course, std::int64_t played, const Genome& answer,
                 const std::string& more = "") {
  fmt::print(R"({{"played":{},"score":{}{}}})"
             "\n",
             played, course.judge(answer), more);
}

void run_brood(Course& course, const std::string& algorithm, std::int64_t budget) {
  Plan plan = course.plan();
  plan.algorithm = &find_algorithm(algorithm);
  plan.explain = 0;
  plan.budget = budget;
  plan.holdout = 2;  // the least; it comes after the champion is chosen, and is not counted
  const RunResult result = evolve(plan, course.pool());
  print_score(course, result.episodes, result.champion().bred());
}

void run_local_peer(Course& course, const std::string& name, std::int64_t budget,
                    std::int64_t episodes, bool fresh_seeds) {
  Task task;
  task.loss = [&](const Point& point, std::int64_t round) {
    return course.loss(genome_at(course.genes(), point), round * episodes, episodes);
  };
  for (const Axis& axis : axes_of(course.genes())) {
    task.start.push_back(axis.middle_of(axis.baseline));
  }
  task.evaluations = budget / episodes;
  task.population = budget <= 2000 ? 24 : 64;
  task.fresh_seeds = fresh_seeds;
  task.seed = static_cast<unsigned>(course.plan().problem.seed);
  const Answer answer = run_peer(name, task);
  print_score(course, course.played(), genome_at(course.genes(), answer.best),
              name == "cmaes" ? fmt::format(R"(,"centre":{})",
                                            course.judge(genome_at(course.genes(), answer.centre)))
                              : "");
}

void list_games() {
  Node games = Node::list();
  for (const test::BedGame& game : test::judging_maxima()) {
    const test::BedJob job(game);
    games.push(Node::table({{"name", game.name},
                            {"difficulty", game.difficulty},
                            {"baseline", job.mean(job.genes().baseline())},
                            {"lower_hill", game.lower_hill ? Node(*game.lower_hill) : Node()}}));
  }
  std::cout << compact_json_text(games) << '\n';
}

void run(const Names& words) {
  if (words.at(0) == "games") {
    return list_games();
  }
  Course course(words.at(1), std::stoull(words.at(2)));
  if (words[0] == "brood") {
    run_brood(course, words.at(3), std::stoll(words.at(4)));
  } else if (words[0] == "peer") {
    run_local_peer(course, words.at(3), std::stoll(words.at(4)), std::stoll(words.at(5)),
                   words.at(6) == "fresh");
  } else {
    const Genome answer = serve(course.genes(), std::bind_front(&Course::loss, &course));
    print_score(course, course.played(), answer);
  }
}

}  // namespace
}  // namespace brood::contest

int main(int count, char** words) { return brood::bench_main(brood::contest::run, count, words); }
