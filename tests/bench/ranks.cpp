// Measures what the ready dungeon job asks of a cluster, and from that estimates its speed on one.
#include <fmt/core.h>

#include <chrono>
#include <queue>

#include "evolve/cli/exit_status.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/run/evaluators.hpp"
#include "tests/support/thread_ranks.hpp"

namespace brood {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int threads_a_rank = 16;
constexpr double round_trip = 300e-6;  // seconds, with both ranks' sleep between polls
constexpr double bytes_a_second = 125e6;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Notes the shape of each batch, and the time spent in them.
struct Ledger final : Evaluator {
  explicit Ledger(Evaluator& evaluator) : inner(&evaluator) {}

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    batches.emplace_back(candidates.size(), scenarios.size());
    episodes += static_cast<double>(candidates.size() * scenarios.size());
    const Clock::time_point start = Clock::now();
    Results results = inner->play(candidates, scenarios);
    seconds += seconds_since(start);
    return results;
  }

  Evaluator* inner;
  std::vector<std::pair<std::size_t, std::size_t>> batches;
  double episodes = 0;
  double seconds = 0;
};

/// Deals the real batches with the real dealer, to ranks that are only clocks.
double seconds_on(int ranks, const Ledger& ledger, double an_episode, double bytes_an_episode) {
  Dealer dealer(std::vector(ranks, threads_a_rank));
  double now = 0;
  for (const auto& [candidates, scenarios] : ledger.batches) {
    dealer.begin(candidates, scenarios);
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>>
        idle;
    for (int rank = 0; rank < ranks; ++rank) {
      idle.emplace(now, rank);
    }
    for (double wire_free = now; !idle.empty();) {
      const int rank = idle.top().second;
      now = idle.top().first;
      idle.pop();
      if (const std::optional<Hand> hand = dealer.deal(rank)) {
        const std::size_t waves = (hand->episodes() + threads_a_rank - 1) / threads_a_rank;
        double seconds = static_cast<double>(waves) * an_episode;
        if (rank > 0) {
          wire_free = std::max(wire_free, now) +
                      static_cast<double>(hand->episodes()) * bytes_an_episode / bytes_a_second;
          seconds += wire_free - now + round_trip;
        }
        dealer.note_played(rank, *hand, seconds);
        idle.emplace(now + seconds, rank);
      }
    }
  }
  return now;
}

double print_traffic(Job job, const PreparedLevels& stages) {
  job.plan.budget /= 5;
  GameLog log;
  test::ThreadRanks ranks(2, 1);
  Cluster cluster(ranks.leader());
  evolve(job.plan, *evaluator_for(job, stages, {1, &cluster}, log));
  const auto [letters, bytes] = ranks.traffic();
  const double bytes_an_episode =
      static_cast<double>(bytes) / static_cast<double>(cluster.dealer().value().played()[1]);
  fmt::print(
      "Measured: a message has {} bytes on average, which is {:.0f} for each episode that is sent "
      "away.\n",
      bytes / letters, bytes_an_episode);
  return bytes_an_episode;
}

int print_estimate() {
  const Job job = ready_job("dungeon");
  const PreparedLevels stages(job);
  const double bytes = print_traffic(job, stages);
  const std::unique_ptr<Evaluator> evaluator = stages.evaluator(1);
  Ledger ledger(*evaluator);
  const Clock::time_point start = Clock::now();
  evolve(job.plan, ledger);
  const double serial = seconds_since(start) - ledger.seconds;
  fmt::print(
      "The job has {} batches of {:.0f} episodes on average, and {:.2f} s of it, or {:.1f}%, is "
      "serial.\n\n"
      "| Estimated speed, against one thread | 1 machine | 2 | 4 | 16 | 64 "
      "|\n|---|--:|--:|--:|--:|--:|\n",
      ledger.batches.size(), ledger.episodes / static_cast<double>(ledger.batches.size()), serial,
      100 * serial / (serial + ledger.seconds));
  for (const double an_episode : {ledger.seconds / ledger.episodes, 0.01, 1.0}) {
    fmt::print("| an episode of {:.4g} ms |", std::round(1e5 * an_episode) / 100);
    for (const int ranks : {1, 2, 4, 16, 64}) {
      fmt::print(" {:.0f} |", (serial + an_episode * ledger.episodes) /
                                  (serial + seconds_on(ranks, ledger, an_episode, bytes)));
    }
    fmt::print("\n");
  }
  return cli::exit_done;
}

}  // namespace
}  // namespace brood

int main() { return brood::cli::exit_status_of(brood::print_estimate); }
