#include "evolve/cli/ranks.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/backends/cluster/worker_rank.hpp"
#include "evolve/backends/threads/thread_evaluator.hpp"
#include "evolve/cli/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood::cli {
namespace {

int share_of_cores(const Post& post) {
  const int share =
      std::max(static_cast<int>(std::thread::hardware_concurrency()) / post.neighbours(), 1);
  if (post.rank() == 0 && available_threads() < share &&
      std::getenv("OMPI_MCA_orte_bound_at_launch") != nullptr) {
    print_note(fmt::format("mpirun has bound this rank to {} of its {} cores; add --bind-to none",
                           available_threads(), share));
  }
  return std::min(available_threads(), share);
}

void tell_shares(const Dealer& dealer) {
  constexpr std::size_t most_listed = 16;
  const std::vector<std::int64_t> played = dealer.played();
  Names counts;
  for (std::size_t rank = 0; rank < std::min(played.size(), most_listed); ++rank) {
    counts.push_back(grouped(played[rank]));
  }
  tell(fmt::format("Episodes by rank, on {} threads in all: {}{}\n", dealer.threads(),
                   joined_by_and(counts), played.size() > most_listed ? ", and so on" : ""));
}

}  // namespace

int run_on_ranks(Post& post, int (*command)(const Arguments&), Arguments arguments) {
  catch_interrupts();
  arguments.threads = arguments.threads > 0 ? arguments.threads : share_of_cores(post);
  if (post.rank() > 0) {
    try {
      follow(post, arguments.threads);
    } catch (const Interrupted&) {
      return exit_interrupted;
    }
    return exit_done;
  }
  Cluster cluster(post);
  arguments.cluster = &cluster;
  // The message must be out before the other ranks are waited for.
  const int status = exit_status_of([&] { return command(arguments); });
  if (status == exit_done && cluster.dealer()) {
    tell_shares(*cluster.dealer());
  }
  return status;
}

}  // namespace brood::cli
