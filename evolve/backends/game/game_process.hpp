#pragma once

#include <optional>

#include "evolve/backends/game/game.hpp"
#include "support/system/child_process.hpp"
#include "support/system/process_guard.hpp"

namespace brood {

/// Where a worker's copies of the data files are.
inline std::filesystem::path data_folder(const ProcessGuard& guard, int worker) {
  return guard.folder() / (std::to_string(worker) + "-data");
}

/// One running process of the user's game, and what has passed between it and Brood.
class GameProcess {
 public:
  /// What all the processes of a pool share. All of it must outlive them.
  struct Surroundings {
    const Game* game;
    GameLog* log;
    EventLoop* loop;
    ProcessGuard* guard;
  };

  /// Starts it as that `worker`, with an empty temporary folder, and gives it its first request.
  /// Throws EpisodeFailure if the command is at fault, and another error if the system has no room
  /// for it.
  GameProcess(const Surroundings& surroundings, int worker, const std::string& request,
              std::function<void()> on_news);

  /// For the `lines` protocol, once the last request has been answered.
  void ask(std::string request);

  /// Takes in what it has printed, and gives the reply's metrics once they have come. Throws
  /// EpisodeFailure if the reply is wrong, or will never come.
  std::optional<Node> take_reply(std::int64_t id);
  /// The same for when no reply is due: all goes to the log.
  void take_output();

  /// The failure of a request that has had so many seconds.
  [[nodiscard]] EpisodeFailure timed_out(double seconds) const;

  /// Lets it see the end of its input.
  void close() { child_.close_input(); }
  /// With all that it has started.
  void kill() const { surroundings_.guard->kill_family(child_.id()); }
  [[nodiscard]] bool ended() const { return child_.status().has_value(); }
  [[nodiscard]] int id() const { return child_.id(); }

 private:
  [[nodiscard]] bool by_lines() const {
    return surroundings_.game->protocol == Game::Protocol::lines;
  }
  void listen();
  /// Keeps the end of a stream, and looks in it for the game's `error_text`.
  void note(std::string& kept, std::string_view more);
  void log_output(std::string_view text);
  std::optional<Node> reply_in_lines(std::int64_t id);
  [[nodiscard]] Node reply_in_file(std::int64_t id, std::int64_t status) const;
  [[nodiscard]] Node metrics_in(std::string_view text, std::int64_t id) const;
  [[nodiscard]] EpisodeFailure failure(const std::string& cause) const;

  Surroundings surroundings_;
  std::filesystem::path folder_;  // its temporary one
  ChildProcess child_;
  std::string unread_;         // of its standard output
  std::size_t searched_ = 0;   // so many bytes of that are known to hold no line's end
  std::size_t printed_ = 0;    // bytes, in this episode
  std::string end_of_output_;  // these two are for a failure to quote
  std::string end_of_errors_;
  std::string first_error_;  // from the game's `error_text` on, once it has printed that
};

}  // namespace brood
