#include "evolve/backends/game/process_pool.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "evolve/backends/common/episode_queue.hpp"
#include "evolve/backends/game/game_process.hpp"
#include "support/system/interrupt.hpp"
#include "support/system/platform.hpp"
#include "support/system/stopwatch.hpp"

namespace brood {
namespace {

/// In seconds: how long a process has to tidy up once its input has closed, and how often deadlines
/// are looked at.
constexpr double grace_time = 2;
constexpr double deadline_interval = 0.02;
/// While Brood itself is held up for longer than this, a game may be waiting on a full pipe. So no
/// more of that time counts against the game.
constexpr double longest_stall = 0.2;

struct Worker {
  enum class State : std::uint8_t {
    vacant,   // it has no process
    idle,     // its process waits for a request
    playing,  // its process owes a reply
    ending,   // its process has been closed or killed, and any episode waits for the next
  };

  int number = 0;
  State state = State::vacant;
  std::unique_ptr<GameProcess> process = {};
  std::optional<EpisodeRecord> episode = {};
  std::int64_t request_id = 0;
  double since = 0;               // when it came to this state
  bool starting = false;          // whether this is its process's first episode
  SharedGenome only_genome = {};  // null if its process has played several
  bool has_news = false;

  [[nodiscard]] bool suits(const EpisodeRecord& next) const {
    return next.isolation == Isolation::none || (next.isolation == Isolation::personality &&
                                                 only_genome && *only_genome == *next.genome);
  }
};

class ProcessPool final : public WorkerPool {
 public:
  ProcessPool(const Game& game, GameProtocol protocol, std::optional<Patcher> patcher,
              WorkerCount workers, GameLog& log)
      : game_(&game),
        protocol_(std::move(protocol)),
        patcher_(std::move(patcher)),
        log_(&log),
        workers_(workers.count) {
    for (int index = workers.count - 1; index >= 0; --index) {
      workers_[index].number = workers.first_number + index;
      vacant_.push_back(&workers_[index]);
    }
    with_news_.reserve(workers_.size());
  }

  // Idle processes see the end of their input, and get a moment to tidy up. The guard then ends all
  // the rest.
  ~ProcessPool() override {
    const std::vector<Worker*> closed = std::exchange(idle_, {});
    for (Worker* worker : closed) {
      close(*worker);
    }
    const auto is_tidying = [this](const Worker* worker) {
      return worker->process && !out_of_grace(*worker);
    };
    while (std::any_of(closed.begin(), closed.end(), is_tidying)) {
      for (Worker* worker : poll(longest_unheeded)) {
        worker->process->take_output();
        if (worker->process->ended()) {
          drop_process(*worker);
        }
      }
    }
  }

  void submit(EpisodeRecord episode) override {
    queue_.push(std::move(episode));
    feed_idle_workers();
  }

  // One process is started at a time, so that those which are ready do not wait for all the others.
  void collect(std::vector<EpisodeRecord>& ended, double patience) override {
    throw_if_interrupted();
    const auto wants_process = [this] { return !queue_.empty() && !vacant_.empty(); };
    if (wants_process()) {
      Worker& worker = *vacant_.back();
      vacant_.pop_back();
      worker.episode = queue_.pop();
      start_process(worker);
    }
    for (Worker* worker :
         poll(wants_process() || !ended_.empty() ? 0 : std::min(patience, longest_unheeded))) {
      attend(*worker);
    }
    if (now_ > next_deadlines_) {
      next_deadlines_ = now_ + deadline_interval;
      for (Worker& worker : workers_) {
        enforce_deadline(worker);
      }
    }
    feed_idle_workers();
    move_all(ended_, ended);
  }

 private:
  /// Gives the workers whose processes have printed or ended.
  std::vector<Worker*> poll(double seconds) {
    advance_clock();
    loop_.poll(seconds);
    advance_clock();
    std::vector<Worker*> news = with_news_;
    with_news_.clear();
    for (Worker* worker : news) {
      worker->has_news = false;
    }
    return news;
  }

  void advance_clock() {
    const double time = stopwatch_.seconds();
    now_ += std::min(time - std::exchange(last_read_, time), longest_stall);
  }

  void set_state(Worker& worker, Worker::State state) {
    advance_clock();
    worker.state = state;
    worker.since = now_;
  }

  // The last to become idle is the first to be fed, so episodes that come one at a time meet one
  // process.
  void feed_idle_workers() {
    while (!queue_.empty() && !idle_.empty()) {
      Worker& worker = *idle_.back();
      idle_.pop_back();
      const EpisodeRecord& episode = worker.episode.emplace(queue_.pop());
      if (!worker.suits(episode)) {
        close(worker);
        continue;
      }
      if (worker.only_genome && *worker.only_genome != *episode.genome) {
        worker.only_genome = nullptr;
      }
      worker.starting = false;
      worker.request_id = ++requests_;
      if (patcher_) {
        patcher_->write_bound(data_folder(guard_, worker.number), *episode.genome);
      }
      worker.process->ask(protocol_.request(worker.request_id, episode));
      set_state(worker, Worker::State::playing);
    }
  }

  void start_process(Worker& worker) {
    const auto on_news = [this, &worker] {
      if (!std::exchange(worker.has_news, true)) {
        with_news_.push_back(&worker);
      }
    };
    const EpisodeRecord& episode = worker.episode.value();
    worker.only_genome = episode.genome;
    worker.starting = true;
    worker.request_id = ++requests_;
    if (patcher_) {
      patcher_->write_all(data_folder(guard_, worker.number), *episode.genome);
    }
    try {
      worker.process = std::make_unique<GameProcess>(
          GameProcess::Surroundings{game_, log_, &loop_, &guard_}, worker.number,
          protocol_.request(worker.request_id, episode), on_news);
      set_state(worker, Worker::State::playing);
    } catch (const EpisodeFailure& failure) {
      fail(worker, failure);
    }
  }

  void attend(Worker& worker) {
    if (worker.state == Worker::State::playing) {
      try {
        if (const std::optional<Node> reply = worker.process->take_reply(worker.request_id)) {
          accept(worker, *reply);
        }
      } catch (const EpisodeFailure& failure) {
        fail(worker, failure);
      }
    }
    if (worker.state == Worker::State::playing) {
      return;
    }
    worker.process->take_output();
    if (worker.process->ended()) {
      if (worker.state == Worker::State::idle) {
        idle_.erase(std::find(idle_.rbegin(), idle_.rend(), &worker).base() - 1);
      }
      drop_process(worker);
      worker.episode ? start_process(worker) : vacant_.push_back(&worker);
    }
  }

  void accept(Worker& worker, const Node& reply) {
    protocol_.read_reply(worker.request_id, reply, worker.episode.value());
    ended_.push_back(std::exchange(worker.episode, std::nullopt).value());
    if (worker.starting) {
      slowest_start_ = std::max(slowest_start_, now_ - worker.since);
    }
    worker.state = Worker::State::idle;
    idle_.push_back(&worker);
  }

  // The other processes may have built up the same bad state, so any further try needs a new one.
  void fail(Worker& worker, const EpisodeFailure& failure) {
    EpisodeRecord& episode = worker.episode.value();
    protocol_.fail(worker.request_id, failure.what(), episode);
    episode.isolation = Isolation::episode;
    ended_.push_back(std::exchange(worker.episode, std::nullopt).value());
    if (worker.process) {
      worker.process->kill();
      set_state(worker, Worker::State::ending);
    } else {
      worker.state = Worker::State::vacant;
      vacant_.push_back(&worker);
    }
  }

  void close(Worker& worker) {
    worker.process->close();
    set_state(worker, Worker::State::ending);
  }

  void drop_process(Worker& worker) {
    guard_.forget(worker.process->id());
    worker.process.reset();
    worker.state = Worker::State::vacant;
    last_exit_ = now_;
  }

  /// Hundreds that end at once share the cores, so each has its grace from when the last one ended.
  [[nodiscard]] bool out_of_grace(const Worker& worker) const {
    return now_ > std::max(worker.since, last_exit_) + grace_time;
  }

  /// Once a start has been timed, a game that hangs at every restart is not waited for so long.
  [[nodiscard]] double timeout_of(const Worker& worker) const {
    if (!worker.starting || (game_->protocol == Game::Protocol::once && worker.request_id > 1)) {
      return game_->timeout;
    }
    return slowest_start_ > 0
               ? std::min(game_->startup_timeout, game_->timeout + 3 * slowest_start_)
               : game_->startup_timeout;
  }

  void enforce_deadline(Worker& worker) {
    if (worker.state == Worker::State::playing && now_ > worker.since + timeout_of(worker)) {
      fail(worker, worker.process->timed_out(timeout_of(worker)));
    } else if (worker.state == Worker::State::ending && out_of_grace(worker)) {
      worker.process->kill();
      worker.since = now_;
    }
  }

  const Game* game_;
  GameProtocol protocol_;
  std::optional<Patcher> patcher_;
  GameLog* log_;
  EventLoop loop_;
  std::vector<Worker> workers_;
  ProcessGuard guard_;  // after the workers, so that it finds their families while those are whole

  std::vector<Worker*> vacant_;
  std::vector<Worker*> idle_;
  std::vector<Worker*> with_news_;
  EpisodeQueue queue_;
  std::vector<EpisodeRecord> ended_;
  std::int64_t requests_ = 0;

  // All of these are in seconds.
  Stopwatch stopwatch_;
  double last_read_ = 0;  // on the stopwatch
  double now_ = 0;        // without Brood's own stalls
  double next_deadlines_ = 0;
  double last_exit_ = 0;
  double slowest_start_ = 0;
};

}  // namespace

std::unique_ptr<WorkerPool> process_pool(const Game& game, GameProtocol protocol,
                                         std::optional<Patcher> patcher, WorkerCount workers,
                                         GameLog& log) {
  return std::make_unique<ProcessPool>(game, std::move(protocol), std::move(patcher), workers, log);
}

void expect_room_for_processes(int workers) {
  constexpr int pipes_each = 3;
  constexpr int own_files = 28;  // for the run, the event loop, and the start of a process
  if (const int files = pipes_each * workers + own_files; !make_room_for_files(files)) {
    throw InputError(
        fmt::format("Brood needs {} more open files for {} of your game's processes, which is over "
                    "this system's limit; raise that with ulimit -n, or give fewer --threads",
                    files, workers));
  }
}

}  // namespace brood
