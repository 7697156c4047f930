#include "evolve/project/run/logged_pool.hpp"

#include "evolve/backends/common/episode_queue.hpp"
#include "support/system/interrupt.hpp"

namespace brood {
namespace {

/// For an exact backend: the episodes of a block, and the most that one command logs, so that a
/// huge holdout does not fill the disk.
constexpr std::size_t exact_block = 512;
constexpr std::int64_t most_exact_logged = 2'000'000;

}  // namespace

void LoggedPool::submit(EpisodeRecord episode) {
  if (std::optional<EpisodeRecord> found = earlier_->take_like(episode)) {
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
  for (const EpisodeRecord& episode : std::span(ended).subspan(before)) {
    if (!exact_ || (episode.phase != Phase::search && ++logged_ <= most_exact_logged)) {
      journal_->add(episode);
    }
  }
  if (!exact_ || journal_->unflushed() >= exact_block) {
    journal_->flush();
  }
}

}  // namespace brood
