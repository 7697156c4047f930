#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "evolve/backends/game/game.hpp"
#include "evolve/backends/game/game_log.hpp"
#include "support/system/child.hpp"

namespace brood {

/// One running game.
class Session {
 public:
  /// Each of `settings` is NAME=VALUE, for its environment.
  Session(const Game& game, GameLog& log, const Names& settings)
      : log_(&log), child_(game.command, game.folder, settings) {}

  /// Each gives the reply's metrics within `timeout` seconds, or throws EpisodeFailure.
  Node ask_by_line(const std::string& request, std::int64_t id, double timeout);
  Node ask_by_file(const std::filesystem::path& reply, std::int64_t id, double timeout);

 private:
  using Clock = Child::Clock;

  void note(std::string_view output);
  void begin(double timeout);
  /// Takes in some output. Gives the game's status once it has ended and has no more to say.
  std::optional<int> listen(const char* hint);
  [[nodiscard]] Node metrics_in(std::string_view text, std::int64_t id) const;
  [[nodiscard]] EpisodeFailure failure(const std::string& cause) const;

  GameLog* log_;
  Child child_;
  std::string out_;
  std::size_t taken_ = 0;
  std::string printed_text_;
  std::string errors_;
  double timeout_ = 0;
  Clock::time_point deadline_;
  std::size_t printed_ = 0;
  bool open_ = true;
  std::optional<int> ended_;
};

}  // namespace brood
