#include "evolve/project/run/logged_pool.hpp"

#include <utility>

#include "evolve/backends/common/episode_queue.hpp"
#include "support/system/interrupt.hpp"

namespace brood {
namespace {

/// For an exact backend: the episodes of a block, and the most that one command logs, so that a
/// huge holdout does not fill the disk.
constexpr std::size_t exact_block = 512;
constexpr std::int64_t most_exact_logged = 2'000'000;

}  // namespace

// Two candidates may be the same, and play the same scenario. If only the later one was logged, the
// earlier takes its result, so what the later then plays must be logged in the earlier one's place.
std::int64_t LoggedPool::id_to_log(const EpisodeRecord& episode) {
  const auto borrower = borrowers_.extract(episode.id);
  return borrower && *borrower.mapped().first.genome == *episode.genome &&
                 borrower.mapped().first.scenario == episode.scenario
             ? borrower.mapped().second
             : episode.id;
}

void LoggedPool::submit(EpisodeRecord episode) {
  if (std::optional<EpisodeRecord> found = earlier_->take_like(episode)) {
    if (const std::int64_t id = id_to_log(episode);
        id != found->id && episode.phase <= Phase::playoff) {
      borrowers_[found->id] = {static_cast<const EpisodeRequest&>(episode), id};
    }
    episode.metrics = std::move(found->metrics);
    episode.further = std::move(found->further);
    episode.failure = std::move(found->failure);
    recalled_.push_back(std::move(episode));
  } else {
    pool_->submit(std::move(episode));
  }
}

void LoggedPool::collect(std::vector<EpisodeRecord>& ended, double patience) {
  if (!recalled_.empty()) {
    throw_if_interrupted();
    return move_all(recalled_, ended);
  }
  const std::size_t before = ended.size();
  pool_->collect(ended, patience);
  for (EpisodeRecord& episode : std::span(ended).subspan(before)) {
    if (!exact_ || (episode.phase != Phase::search && ++logged_ <= most_exact_logged)) {
      const std::int64_t own = std::exchange(episode.id, id_to_log(episode));
      journal_->add(episode);
      episode.id = own;
    }
  }
  if (!exact_ || journal_->unflushed() >= exact_block) {
    journal_->flush();
  }
}

}  // namespace brood
