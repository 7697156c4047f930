#include "evolve/backends/game/game_process.hpp"

#include <atomic>
#include <fstream>
#include <memory>
#include <mutex>
#include <system_error>
#include <utility>

#include "evolve/backends/game/request.hpp"
#include "evolve/backends/game/session.hpp"
#include "support/system/child.hpp"
#include "support/system/posix.hpp"

namespace brood {
namespace {

using Clock = Child::Clock;

class Sessions {
 public:
  Sessions(const Job& job, GameLog& log) : game_(&job.game.value()), log_(&log), requests_(job) {}

  Node play(std::int64_t id, const Genome& genome, Scenario scenario) {
    const std::string request = requests_.line(id, genome, scenario);
    if (game_->protocol == Game::Protocol::once) {
      const TemporaryFolder folder;
      const std::filesystem::path reply = folder.path() / "reply.json";
      if (!(std::ofstream(folder.path() / "request.json") << request << std::flush)) {
        throw std::runtime_error("cannot write a request in " + folder.path().string());
      }
      return start({"BROOD_REQUEST=" + (folder.path() / "request.json").string(),
                    "BROOD_REPLY=" + reply.string()})
          ->ask_by_file(reply, id, id == 1 ? game_->startup_timeout : game_->timeout);
    }
    std::unique_ptr<Session> session = take_idle();
    const bool fresh = !session;
    const Clock::time_point began = Clock::now();
    session = fresh ? start({}) : std::move(session);
    Node metrics = session->ask_by_line(request, id, fresh ? time_to_start() : game_->timeout);
    if (fresh) {
      slowest_start_ = std::max<double>(
          slowest_start_, std::chrono::duration<double>(Clock::now() - began).count());
    }
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(session));
    return metrics;
  }

 private:
  [[nodiscard]] std::unique_ptr<Session> start(const Names& settings) const {
    if (std::error_code ignored; !std::filesystem::is_directory(game_->folder, ignored)) {
      throw EpisodeFailure("its folder " + game_->folder.string() + " does not exist");
    }
    try {
      return std::make_unique<Session>(*game_, *log_, settings);
    } catch (const std::system_error& error) {
      throw EpisodeFailure(error.what());
    }
  }

  /// Once a start has been timed, a game that hangs at every restart is not waited for so long.
  [[nodiscard]] double time_to_start() const {
    return slowest_start_ > 0
               ? std::min(game_->startup_timeout, game_->timeout + 3 * slowest_start_)
               : game_->startup_timeout;
  }

  std::unique_ptr<Session> take_idle() {
    const std::lock_guard lock(mutex_);
    std::unique_ptr<Session> session;
    if (!idle_.empty()) {
      session = std::move(idle_.back());
      idle_.pop_back();
    }
    return session;
  }

  const Game* game_;
  GameLog* log_;
  RequestWriter requests_;
  std::atomic<double> slowest_start_ = 0;  // seconds
  std::mutex mutex_;
  std::vector<std::unique_ptr<Session>> idle_;
};

}  // namespace

GamePlay play_by_command(const Job& job, GameLog& log) {
  return [sessions = std::make_shared<Sessions>(job, log)](std::int64_t id, const Genome& genome,
                                                           Scenario scenario) {
    return sessions->play(id, genome, scenario);
  };
}

}  // namespace brood
