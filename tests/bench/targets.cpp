// The test bed's games, for tests/bench/contest/targets.py. Each command prints JSON.
//
//   brood_targets games                             the judging half
//   brood_targets brood  GAME SEED RUNS BUDGET      true results; a budget of 0 is "auto"
//   brood_targets serve  GAME SEED                  for a peer in another language
//   brood_targets lines  GAME                       the game, for any release of Brood
//   brood_targets judge  GAME TRAITS                whether those traits land
//   brood_targets decide                            how long a decision takes
#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <iostream>

#include "evolve/tuner/space/gene_values.hpp"
#include "support/document/json.hpp"
#include "tests/bed/trials.hpp"
#include "tests/bench/bench_main.hpp"
#include "tests/bench/contest/serve.hpp"

namespace brood::test {
namespace {

void print(const Node& node) { std::cout << compact_json_text(node) << std::endl; }

std::string metric_name(std::size_t metric) { return "m" + std::to_string(metric); }

/// An oracle knows the direction and the slope, and spends all its episodes on one mean. Nine runs
/// in ten then land, if the standard error is the tolerance over 1.645.
double oracle_episodes(const BedJob& job) {
  const Plan plan = job.plan(std::nullopt, 1);
  const Genome landed = job.run(plan).champion().genome;
  std::vector<RunningStats> means(job.game().targets.size());
  for (std::int32_t seed = 0; seed < 100'000; ++seed) {
    std::vector<double> metrics(job.game().metrics);
    job.play(landed, seed, seed, metrics);
    for (std::size_t metric = 0; metric < means.size(); ++metric) {
      means[metric].add(metrics[metric]);
    }
  }
  double most = 0;
  for (const Constraint& target : plan.problem.goal.constraints) {
    most = std::max(most, means[target.metric].variance() * std::pow(1.645 / target.within, 2));
  }
  return most / static_cast<double>(means.size());
}

void list_games() {
  Node games = Node::list();
  for (const BedGame& game : judging_games()) {
    const BedJob job(game);
    std::string config = "[goal.target]\n";
    for (const Constraint& target : job.plan(1, 1).problem.goal.constraints) {
      config += fmt::format("{} = {{value = {}, within = {}}}\n", metric_name(target.metric),
                            target.low, target.within);
    }
    games.push(Node::table({{"name", game.name},
                            {"difficulty", game.difficulty},
                            {"aims", static_cast<int>(game.targets.size())},
                            {"oracle", oracle_episodes(job)},
                            {"config", config + "[genes]\n" + job.declarations()}}));
  }
  print(games);
}

void run_brood(const BedJob& job, Seed seed, int runs, std::int64_t budget) {
  Trials trials =
      try_seeds(job, job.plan(budget > 0 ? std::optional(budget) : std::nullopt, seed), runs);
  std::sort(trials.episodes.begin(), trials.episodes.end());
  print(Node::table({{"runs", trials.runs},
                     {"landed", trials.landed},
                     {"moved", trials.genes_moved},
                     {"moved_idle", trials.moved_idle},
                     {"met", trials.met},
                     {"false_status", trials.false_met + trials.false_missed},
                     {"false_safe", trials.false_safe},
                     {"false_matters", trials.false_matters},
                     {"alternatives", trials.alternatives},
                     {"alternatives_covered", trials.alternatives_covered},
                     {"alternatives_landed", trials.alternatives_landed},
                     {"median_played", trials.episodes.at(runs / 2)}}));
}

void print_verdict(const BedJob& job, const Genome& answer) {
  print(Node::table({{"runs", 1},
                     {"landed", job.lands(answer) ? 1 : 0},
                     {"moved", static_cast<int>(job.genes().changed_in(answer).size())}}));
}

/// A peer minimises the misses, each in its tolerances.
void serve_peer(const BedJob& job, Seed seed) {
  const Plan plan = job.plan(1, seed);
  std::int64_t id = 0;
  const auto loss = [&](const Genome& genome, std::int64_t first, std::int64_t episodes) {
    std::vector<double> sums(job.game().metrics);
    for (const Scenario& scenario : plan.search_scenarios().slice(first, episodes)) {
      std::vector<double> metrics(sums.size());
      job.play(genome, scenario.seed, ++id, metrics);
      std::transform(sums.begin(), sums.end(), metrics.begin(), sums.begin(), std::plus());
    }
    double misses = 0;
    for (const Constraint& target : plan.problem.goal.constraints) {
      misses += std::abs(sums[target.metric] / static_cast<double>(episodes) - target.low) /
                target.within;
    }
    return misses;
  };
  print_verdict(job, contest::serve(job.genes(), loss));
}

Genome genome_in(const BedJob& job, const Node& traits) {
  Genome genome = job.genes().baseline();
  read_genome(job.genes(), traits, "the genes", genome);
  return genome;
}

void serve_lines(const BedJob& job) {
  for (std::string line; std::getline(std::cin, line);) {
    const Node request = parse_json(line, "the request");
    const std::int64_t id = request.at("id").whole();
    std::vector<double> values(job.game().metrics);
    job.play(genome_in(job, request.at("genes")),
             static_cast<std::int32_t>(request.at("seed").whole()), id, values);
    Node metrics = Node::table();
    for (std::size_t metric = 0; metric < values.size(); ++metric) {
      metrics.add(metric_name(metric), values[metric]);
    }
    print(Node::table({{"id", id}, {"metrics", metrics}}));
  }
}

/// A decision is all that happens between a generation's last episode and the next one's first.
void time_decisions() {
  using Clock = std::chrono::steady_clock;
  Node rows = Node::list();
  for (const int genes : {40, 200}) {
    BedGame game = bed_job("colony").game();
    game.idle_genes = genes - 5;
    // A target that is out of reach keeps it screening, which is when a decision costs most.
    for (const double target : {game.targets[0], 1.5}) {
      game.targets = {target};
      const BedJob job(game);
      const Plan plan = job.plan(100'000, 1);
      const std::unique_ptr<Search> search =
          plan.algorithm->start(plan.problem, plan.search_scenarios());
      Node& row = rows.push(Node::table({{"genes", genes}, {"reachable", target < 1}}));
      std::int64_t id = 0;
      for (const std::int64_t until : {10'000, 100'000}) {
        RunningStats milliseconds;
        while (id < until) {
          search->begin();
          std::chrono::duration<double, std::milli> last{};
          while (const std::optional<EpisodeRequest> request = search->ask()) {
            EpisodeRecord episode{*request};
            episode.metrics.assign(game.metrics, 0);
            job.play(*episode.genome, episode.scenario.seed, ++id, episode.metrics);
            const auto began = Clock::now();
            search->tell(episode);
            last = Clock::now() - began;
          }
          if (2 * id > until) {
            milliseconds.add(last.count());
          }
        }
        row.add(std::to_string(until), milliseconds.mean());
      }
    }
  }
  print(rows);
}

void run(const Names& words) {
  if (words.size() == 1) {
    return words[0] == "games" ? list_games() : time_decisions();
  }
  const BedJob job = bed_job(words.at(1));
  if (words[0] == "brood") {
    run_brood(job, std::stoull(words.at(2)), std::stoi(words.at(3)), std::stoll(words.at(4)));
  } else if (words[0] == "serve") {
    serve_peer(job, std::stoull(words.at(2)));
  } else if (words[0] == "lines") {
    serve_lines(job);
  } else {
    print_verdict(job, genome_in(job, parse_json(words.at(2), "the traits")));
  }
}

}  // namespace
}  // namespace brood::test

int main(int count, char** words) { return brood::bench_main(brood::test::run, count, words); }
