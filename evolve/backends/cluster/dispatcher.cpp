#include "evolve/backends/cluster/dispatcher.hpp"

#include <algorithm>

namespace brood {
namespace {

/// A rank's room grows while its episodes come back within this time, and shrinks while they do
/// not.
constexpr double wanted_latency = 0.004;
constexpr int most_room_each = 256;

}  // namespace

Dispatcher::Dispatcher(const std::vector<int>& workers) {
  for (const int count : workers) {
    ranks_.push_back({count, count});
  }
}

std::optional<std::pair<int, EpisodeRecord>> Dispatcher::assign(double now) {
  if (queue_.empty()) {
    return std::nullopt;
  }
  const auto rank =
      std::min_element(ranks_.begin(), ranks_.end(),
                       [](const Rank& a, const Rank& b) { return a.load() < b.load(); });
  if (rank->load() >= 1) {
    return std::nullopt;
  }
  if (rank->owed.empty()) {
    rank->last_heard = now;
  }
  EpisodeRecord episode = queue_.pop();
  rank->owed.emplace(episode.id, Owed{episode, now});
  return std::pair(static_cast<int>(rank - ranks_.begin()), std::move(episode));
}

bool Dispatcher::note_played(int rank, std::int64_t id, double now) {
  Rank& own = ranks_[rank];
  const auto owed = own.owed.extract(id);
  if (owed) {
    ++own.played;
    own.room = std::clamp(own.room + (now - owed.mapped().since < wanted_latency ? 1 : -1),
                          own.workers, most_room_each * own.workers);
  }
  return !owed.empty();
}

void Dispatcher::note_heard(int rank, double now) {
  ranks_[rank].last_heard = now;
  ranks_[rank].given_up = false;
}

std::vector<int> Dispatcher::give_up_silent(double now) {
  std::vector<int> silent;
  for (int rank = 1; rank < std::ssize(ranks_); ++rank) {
    if (Rank& own = ranks_[rank]; !own.owed.empty() && now - own.last_heard > longest_silence) {
      own.given_up = true;
      for (auto& [id, owed] : own.owed) {
        queue_.push(std::move(owed.episode));
      }
      own.owed.clear();
      silent.push_back(rank);
    }
  }
  return silent;
}

int Dispatcher::workers() const {
  int all = 0;
  for (const Rank& rank : ranks_) {
    all += rank.workers;
  }
  return all;
}

std::vector<std::int64_t> Dispatcher::played() const {
  std::vector<std::int64_t> episodes(ranks_.size());
  std::transform(ranks_.begin(), ranks_.end(), episodes.begin(),
                 [](const Rank& rank) { return rank.played; });
  return episodes;
}

}  // namespace brood
