// Cutting a batch into hands, each to the measure of the rank that asks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

namespace brood {

/// Some neighbouring candidates, on some neighbouring scenarios.
struct Hand {
  std::size_t first_candidate = 0;
  std::size_t candidates = 0;
  std::size_t first_scenario = 0;
  std::size_t scenarios = 0;

  [[nodiscard]] std::size_t episodes() const { return candidates * scenarios; }
};

/// It decides only who plays an episode, which changes no result. Any thread may call it.
class Dealer {
 public:
  /// `threads` has each rank's.
  explicit Dealer(const std::vector<int>& threads);

  void begin(std::size_t candidates, std::size_t scenarios);
  /// Nothing once the batch is dealt out or given up.
  std::optional<Hand> deal(std::size_t rank);
  void give_up();
  void note_played(std::size_t rank, const Hand& hand, double seconds);

  /// Of all ranks together.
  [[nodiscard]] int threads() const;
  /// The episodes of each rank so far.
  [[nodiscard]] std::vector<std::int64_t> played() const;

 private:
  struct Seat {
    int threads = 1;
    std::int64_t played = 0;
    double recent_episodes = 0;  // both fade, so that a rank's pace may change
    double recent_seconds = 0;

    /// Episodes a second; 0 until it is known.
    [[nodiscard]] double pace() const {
      return recent_seconds > 0 ? recent_episodes / recent_seconds : 0;
    }
  };

  mutable std::mutex mutex_;
  std::vector<Seat> seats_;
  std::size_t scenarios_ = 0;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
};

}  // namespace brood
