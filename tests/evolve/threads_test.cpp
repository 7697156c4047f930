#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/ready.hpp"
#include "sim/arenas/arenas.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {

TEST_CASE("A job gives the same digest and champion on 1, 2, 7 and 16 threads that really ran") {
  Job job = ready_job(find_arena("dungeon"));
  job.plan.budget = 1000;
  job.plan.holdout = 50;
  const PreparedLevels levels(*job.backend);
  std::vector<RunResult> results;
  for (const std::size_t threads : {1, 2, 7, 16}) {
    std::mutex mutex;
    std::condition_variable arrival;
    std::set<std::thread::id> seen;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    // No episode is played until that many threads have each come with one.
    const auto episode = [&](const Genome& genome, const Scenario& scenario,
                             std::span<double> metrics) {
      {
        std::unique_lock lock(mutex);
        seen.insert(std::this_thread::get_id());
        arrival.notify_all();
        arrival.wait_until(lock, deadline, [&] { return seen.size() >= threads; });
      }
      metrics[0] = static_cast<double>(levels.play(genome, scenario).counts[0]);
    };
    results.push_back(
        evolve(job.plan, *toy_pool(episode, job.plan.problem.metrics, static_cast<int>(threads))));
    CHECK(seen.size() == threads);
    CHECK(results.back().digest == results.front().digest);
    CHECK(results.back().champion().genome == results.front().champion().genome);
    CHECK(results.back().champion().holdout.gain.mean ==
          results.front().champion().holdout.gain.mean);
  }
}

}  // namespace brood::test
