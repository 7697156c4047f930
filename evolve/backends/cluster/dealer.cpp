#include "evolve/backends/cluster/dealer.hpp"

#include <algorithm>

namespace brood {

Dealer::Dealer(const std::vector<int>& threads) {
  for (const int own : threads) {
    seats_.push_back({own});
  }
}

void Dealer::begin(std::size_t candidates, std::size_t scenarios) {
  const std::lock_guard lock(mutex_);
  scenarios_ = scenarios;
  next_ = 0;
  end_ = candidates * scenarios;
}

// A hand is half of the rank's fair share of what is left, so all end together. It lasts at most a
// second, so that a run stops soon when asked to, and at least a millisecond, to be worth a letter.
std::optional<Hand> Dealer::deal(std::size_t rank) {
  const std::lock_guard lock(mutex_);
  if (next_ == end_) {
    return std::nullopt;
  }
  double all_paces = 0;
  for (const Seat& seat : seats_) {
    all_paces += seat.pace();
  }
  const Seat& seat = seats_[rank];
  const double seconds_left = all_paces > 0 ? static_cast<double>(end_ - next_) / all_paces : 0;
  const auto wanted =
      static_cast<std::size_t>(seat.pace() * std::clamp(seconds_left / 2, 0.001, 1.0));
  const std::size_t size =
      std::min(std::max<std::size_t>(wanted / seat.threads, 1) * seat.threads, end_ - next_);
  const std::size_t first_scenario = next_ % scenarios_;
  const Hand hand = first_scenario == 0 && size >= scenarios_
                        ? Hand{next_ / scenarios_, size / scenarios_, 0, scenarios_}
                        : Hand{next_ / scenarios_, 1, first_scenario,
                               std::min(size, scenarios_ - first_scenario)};
  next_ += hand.episodes();
  return hand;
}

void Dealer::give_up() {
  const std::lock_guard lock(mutex_);
  end_ = next_;
}

void Dealer::note_played(std::size_t rank, const Hand& hand, double seconds) {
  constexpr double kept = 0.9;
  const std::lock_guard lock(mutex_);
  Seat& seat = seats_[rank];
  seat.played += static_cast<std::int64_t>(hand.episodes());
  seat.recent_episodes = kept * seat.recent_episodes + static_cast<double>(hand.episodes());
  seat.recent_seconds = kept * seat.recent_seconds + seconds;
}

int Dealer::threads() const {
  int all = 0;
  for (const Seat& seat : seats_) {
    all += seat.threads;
  }
  return all;
}

std::vector<std::int64_t> Dealer::played() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::int64_t> episodes(seats_.size());
  std::transform(seats_.begin(), seats_.end(), episodes.begin(),
                 [](const Seat& seat) { return seat.played; });
  return episodes;
}

}  // namespace brood
