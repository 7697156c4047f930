#include "evolve/cli/ranks.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <thread>

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/backends/cluster/worker_rank.hpp"
#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/job/job_record.hpp"

namespace brood::cli {
namespace {

int share_of_cores(const Transport& transport) {
  const int share =
      std::max(static_cast<int>(std::thread::hardware_concurrency()) / transport.neighbours(), 1);
  if (transport.rank() == 0 && available_threads() < share &&
      std::getenv("OMPI_MCA_orte_bound_at_launch") != nullptr) {
    print_note(fmt::format("mpirun has bound this rank to {} of its {} cores; add --bind-to none",
                           available_threads(), share));
  }
  return std::min(available_threads(), share);
}

void tell_shares(const Dispatcher& dispatcher) {
  constexpr std::size_t most_listed = 16;
  const std::vector<std::int64_t> played = dispatcher.played();
  Names counts;
  for (std::size_t rank = 0; rank < std::min(played.size(), most_listed); ++rank) {
    counts.push_back(grouped(played[rank]));
  }
  tell(fmt::format("Episodes by rank, on {} threads in all: {}{}\n", dispatcher.workers(),
                   joined_by_and(counts), played.size() > most_listed ? ", and so on" : ""));
}

}  // namespace

int run_on_ranks(Transport& transport, int (*command)(const Arguments&), Arguments arguments) {
  catch_interrupts();
  arguments.threads = arguments.threads > 0 ? arguments.threads : share_of_cores(transport);
  if (transport.rank() > 0) {
    try {
      serve_as_rank(transport, arguments.threads, pool_for_job);
    } catch (const Interrupted&) {
      return exit_interrupted;
    }
    return exit_done;
  }
  Cluster cluster(transport);
  arguments.cluster = &cluster;
  // The message must be out before the other ranks are waited for.
  const int status = exit_status_of([&] { return command(arguments); });
  if (status == exit_done && cluster.dispatcher()) {
    tell_shares(*cluster.dispatcher());
  }
  cluster.close(status);
  return status;
}

}  // namespace brood::cli
