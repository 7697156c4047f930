// Measures what the ready dungeon job asks of a cluster, and from that estimates its speed on one.
#include <fmt/core.h>

#include "evolve/backends/workers.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "support/system/stopwatch.hpp"
#include "tests/bench/timed_pool.hpp"
#include "tests/support/thread_ranks.hpp"

namespace brood {
namespace {

constexpr int threads_a_rank = 16;
constexpr double round_trip = 300e-6;  // seconds, with both ranks' sleep between polls
constexpr double bytes_a_second = 125e6;

/// What an episode costs, in seconds.
struct Costs {
  double playing = 0;
  double serial = 0;  // at rank 0
  double wire = 0;
};

/// Hands the episodes out with the real dispatcher, to ranks that are only clocks. `metrics` has
/// those of each episode by its id, as a job takes the same course on any ranks.
class ImaginedCluster final : public WorkerPool {
 public:
  ImaginedCluster(int ranks, Costs costs, const std::vector<std::vector<double>>& metrics)
      : dispatcher_(std::vector(ranks, threads_a_rank)),
        costs_(costs),
        metrics_(&metrics),
        threads_free_(ranks, std::vector<double>(threads_a_rank)) {}

  void submit(EpisodeRecord episode) override { dispatcher_.submit(std::move(episode)); }

  void collect(std::vector<EpisodeRecord>& ended, double /*patience*/) override {
    while (std::optional<std::pair<int, EpisodeRecord>> assigned = dispatcher_.assign(now_)) {
      const double back = end_of_episode_on(assigned->first);
      in_play_.emplace(back, std::move(*assigned));
    }
    auto first = in_play_.extract(in_play_.begin());
    auto& [rank, episode] = first.mapped();
    now_ = std::max(now_, first.key()) + costs_.serial;
    dispatcher_.note_played(rank, episode.id, now_);
    episode.metrics = metrics_->at(episode.id);
    ended.push_back(std::move(episode));
  }

  [[nodiscard]] double seconds() const { return now_; }

 private:
  double end_of_episode_on(int rank) {
    const double way = rank > 0 ? round_trip / 2 : 0;
    wire_free_ = rank > 0 ? std::max(wire_free_, now_) + costs_.wire : wire_free_;
    double& free = *std::min_element(threads_free_[rank].begin(), threads_free_[rank].end());
    free = std::max(free, rank > 0 ? wire_free_ + way : now_) + costs_.playing;
    return free + way;
  }

  Dispatcher dispatcher_;
  Costs costs_;
  const std::vector<std::vector<double>>* metrics_;
  std::vector<std::vector<double>> threads_free_;  // when each thread of each rank is
  std::multimap<double, std::pair<int, EpisodeRecord>> in_play_;  // by when each is back at rank 0
  double wire_free_ = 0;
  double now_ = 0;
};

/// For each episode that is sent away, on two real ranks.
double bytes_an_episode(Job job) {
  job.plan.budget /= 5;
  GameLog log;
  test::ThreadRanks ranks(2, 1);
  Cluster cluster(ranks.first());
  evolve(job.plan,
         Workers(
             *job.backend, job.plan, {1, &cluster}, [&] { return record_of(job).texts(); }, log)
             .pool());
  cluster.close(exit_done);
  return static_cast<double>(ranks.traffic().second) /
         static_cast<double>(cluster.dispatcher().value().played()[1]);
}

void print_rows(Job job, std::string_view algorithm, std::int64_t window, double bytes) {
  job.plan.algorithm = &find_algorithm(algorithm);
  job.plan.problem.parallel = window;
  GameLog log;
  std::vector<std::vector<double>> metrics;
  test::TimedPool pool(job.backend->start(job.plan, {}, log), [&](const EpisodeRecord& episode) {
    metrics.resize(std::max<std::size_t>(metrics.size(), episode.id + 1));
    metrics[episode.id] = episode.metrics;
  });
  const Stopwatch stopwatch;
  evolve(job.plan, pool);
  const auto episodes = static_cast<double>(metrics.size());
  const double serial = (stopwatch.seconds() - pool.seconds()) / episodes;
  for (const double playing : {pool.seconds() / episodes, 0.01, 1.0}) {
    fmt::print("| `{}` | {} | {:.4g} ms |", algorithm, window, std::round(1e5 * playing) / 100);
    for (const int ranks : {1, 2, 4, 16, 64}) {
      ImaginedCluster cluster(ranks, {playing, serial, bytes / bytes_a_second}, metrics);
      evolve(job.plan, cluster);
      fmt::print(" {:.0f} |", (serial + playing) * episodes / cluster.seconds());
    }
    fmt::print("\n");
  }
}

int print_estimate() {
  const Job job = ready_job("dungeon");
  const double bytes = bytes_an_episode(job);
  fmt::print(
      "Measured: the messages hold {:.0f} bytes for each episode that is sent away.\n\n"
      "| Search | `parallel` | An episode | 16 threads | 32 | 64 | 256 | 1,024 "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
      bytes);
  print_rows(job, "ga", usual_window, bytes);
  print_rows(job, "ga", 1024, bytes);
  print_rows(job, "random", 1024, bytes);
  return exit_done;
}

}  // namespace
}  // namespace brood

int main() { return brood::exit_status_of(brood::print_estimate); }
