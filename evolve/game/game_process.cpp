#include "evolve/game/game_process.hpp"

#include <fmt/core.h>

#include <atomic>
#include <memory>
#include <system_error>
#include <utility>

#include "evolve/document/json.hpp"
#include "evolve/game/request.hpp"
#include "evolve/system/child.hpp"
#include "evolve/system/interrupt.hpp"

namespace brood {
namespace {

using Clock = Child::Clock;

constexpr std::size_t most_printed = 8 * mebibyte;  // in one episode
constexpr std::size_t end_kept = 600;               // of each stream, for a failure to quote
constexpr std::chrono::milliseconds glance(100);

/// One running game.
class Session {
 public:
  Session(const Game& game, GameLog& log, const Names& settings)
      : log_(&log), child_(game.command, game.folder, settings) {}

  Node ask_by_line(const std::string& request, std::int64_t id, double timeout) {
    begin(timeout);
    child_.send(request);
    while (true) {
      for (std::size_t end = out_.find('\n'); end != std::string::npos;
           end = out_.find('\n', taken_)) {
        const std::string_view line = std::string_view(out_).substr(taken_, end + 1 - taken_);
        taken_ = end + 1;
        if (is_reply(line)) {
          Node metrics = metrics_in(line, id);
          out_.erase(0, std::exchange(taken_, 0));
          return metrics;
        }
        note(line);
      }
      out_.erase(0, std::exchange(taken_, 0));
      if (const std::optional<int> status =
              listen("; a reply is one flushed line that begins with { and holds \"metrics\"")) {
        throw failure(ending_text(*status) + " before it replied");
      }
    }
  }

  Node ask_by_file(const std::filesystem::path& reply, std::int64_t id, double timeout) {
    begin(timeout);
    child_.close_input();
    std::optional<int> status;
    while (!status) {
      status = listen("; does it quit when it has written its reply?");
      note(std::exchange(out_, {}));
    }
    if (*status != 0 || !std::filesystem::exists(reply)) {
      throw failure(ending_text(*status) +
                    (*status == 0 ? " without writing the file BROOD_REPLY" : ""));
    }
    if (std::filesystem::file_size(reply) > most_printed) {
      throw failure("its reply is over the limit of 8 MiB");
    }
    return metrics_in(read_file(reply, most_printed), id);
  }

 private:
  /// Engines print banners, and some log in JSON.
  static bool is_reply(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t\xEF\xBB\xBF");
    return first != std::string_view::npos && line[first] == '{' &&
           line.find("\"metrics\"") != std::string_view::npos;
  }

  static std::string ending_text(int status) {
    return status < 0 ? fmt::format("it was killed by signal {}", -status)
                      : fmt::format("it exited with status {}", status);
  }

  void note(std::string_view output) {
    log_->output(output);
    keep_end(printed_text_, output);
  }

  static void keep_end(std::string& kept, std::string_view more) {
    kept += more.substr(more.size() - std::min(more.size(), end_kept));
    kept.erase(0, kept.size() - std::min(kept.size(), end_kept));
  }

  static std::string quoted_end(const std::string& stream, const std::string& text) {
    const std::string said = text.substr(0, text.find_last_not_of("\r\n") + 1);
    return said.empty() ? "" : "\nThe end of its standard " + stream + ":\n" + said;
  }

  void begin(double timeout) {
    timeout_ = timeout;
    deadline_ = Clock::now() +
                std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(timeout));
    printed_ = 0;
  }

  /// Takes in some output. Gives the game's status once it has ended and has no more to say.
  std::optional<int> listen(const char* hint) {
    throw_if_interrupted();
    const Clock::time_point now = Clock::now();
    if (now > deadline_) {
      throw failure(fmt::format("it gave no reply in {:.3g} s{}", timeout_, hint));
    }
    const std::size_t before = out_.size();
    std::string errors;
    open_ = child_.exchange(
        std::min(deadline_, now + (open_ ? glance : std::chrono::milliseconds(1))), out_, errors);
    const std::size_t heard = out_.size() - before + errors.size();
    if (!errors.empty()) {
      log_->output(errors);
      keep_end(errors_, errors);
    }
    if ((printed_ += heard) > most_printed) {
      throw failure("it printed over the limit of 8 MiB in one episode");
    }
    // It may have spoken just before it ended, so an end counts only after one more silence.
    const std::optional<int> ended = heard == 0 ? ended_ : std::nullopt;
    ended_ = heard == 0 ? child_.status() : ended_;
    return ended;
  }

  [[nodiscard]] Node metrics_in(std::string_view text, std::int64_t id) const {
    try {
      const Node reply = parse_json(text, "the reply");
      if (reply.at("id").whole() != id) {
        throw reply.at("id").wrong(std::to_string(id));
      }
      const Node& metrics = reply.at("metrics");
      return metrics.is_table() ? metrics : throw metrics.wrong("an object");
    } catch (const InputError& error) {
      throw failure("it replied " + quoted_text(text.substr(0, text.find_last_not_of("\r\n") + 1)) +
                    ": " + error.what());
    }
  }

  [[nodiscard]] EpisodeFailure failure(const std::string& cause) const {
    std::string output = printed_text_;
    keep_end(output, std::string_view(out_).substr(taken_));
    return EpisodeFailure{cause + quoted_end("output", output) + quoted_end("error", errors_)};
  }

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

class Sessions {
 public:
  Sessions(const Job& job, GameLog& log) : game_(&job.game.value()), log_(&log), requests_(job) {}

  Node play(const Genome& genome, Trial trial) {
    const std::int64_t id = next_id_++;
    const std::string request = requests_.line(id, genome, trial);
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
  std::atomic<std::int64_t> next_id_ = 1;
  std::atomic<double> slowest_start_ = 0;  // seconds
  std::mutex mutex_;
  std::vector<std::unique_ptr<Session>> idle_;
};

}  // namespace

GamePlay play_by_command(const Job& job, GameLog& log) {
  return [sessions = std::make_shared<Sessions>(job, log)](const Genome& genome, Trial trial) {
    return sessions->play(genome, trial);
  };
}

}  // namespace brood
