#include "evolve/backends/cluster/worker_rank.hpp"

#include <utility>

#include "evolve/backends/cluster/message.hpp"
#include "evolve/backends/common/episode_bytes.hpp"

namespace brood {
namespace {

/// In seconds. While more episodes wait, results are gathered for a moment, so that each is not a
/// message.
constexpr double gathering_time = 0.001;
constexpr double heartbeat_interval = 0.5;

class WorkerRank {
 public:
  WorkerRank(Transport& transport, int workers, const PoolFactory& factory)
      : transport_(&transport), workers_(workers), factory_(&factory) {}

  void serve() {
    transport_->send(0, message_on(Topic::hello).put(workers_).bytes);
    while (!stopped_) {
      try {
        if (const std::optional<Transport::Delivery> delivery = transport_->poll()) {
          obey(ByteReader(delivery->bytes));
        } else {
          play();
        }
      } catch (const Interrupted&) {
        throw;
      } catch (const std::exception& error) {
        drop_job();
        transport_->send(0,
                         message_on(Topic::trouble).put_row(std::string_view(error.what())).bytes);
      }
    }
    transport_->close();
  }

 private:
  void obey(ByteReader message) {
    backoff_.reset();
    const auto topic = message.take<Topic>();
    stopped_ = topic == Topic::stop;
    if (topic == Topic::job) {
      const WorkerCount workers{workers_, message.take<int>()};
      Names job;
      while (!message.empty()) {
        job.push_back(message.take_row());
      }
      pool_ = (*factory_)(job, workers, log_);
    } else if (topic == Topic::end_job || topic == Topic::stop) {
      drop_job();
      report(Topic::ended);
    } else if (topic == Topic::play && pool_) {
      for (EpisodeRecord& episode : episodes_in(message.take_row())) {
        ++in_play_;
        pool_->submit(std::move(episode));
      }
    }
  }

  void drop_job() {
    pool_.reset();
    in_play_ = 0;
  }

  void play() {
    std::vector<EpisodeRecord> ended;
    backoff_.pause(in_play_ > 0 ? pool_.get() : nullptr, ended);
    for (const EpisodeRecord& episode : ended) {
      --in_play_;
      results_.add(episode);
      backoff_.reset();
    }
    const double unheard = since_report_.seconds();
    if (results_.count() > 0 ? in_play_ <= workers_ || unheard > gathering_time
                             : in_play_ > 0 && unheard > heartbeat_interval) {
      report(Topic::played);
    }
  }

  void report(Topic topic) {
    ByteWriter message = message_on(topic);
    message.put_row(results_.take()).put_row(std::exchange(printed_, {}));
    for (const std::string& failure : std::exchange(failures_, {})) {
      message.put_row(failure);
    }
    transport_->send(0, std::move(message.bytes));
    since_report_ = {};
  }

  Transport* transport_;
  int workers_;
  const PoolFactory* factory_;
  std::string printed_;
  Names failures_;
  GameLog log_{[this](std::string_view text) { printed_ += text; },
               [this](const std::string& text) { failures_.push_back(text); }};
  std::shared_ptr<WorkerPool> pool_;
  std::int64_t in_play_ = 0;
  EpisodeWriter results_;
  Backoff backoff_;
  Stopwatch since_report_;
  bool stopped_ = false;
};

}  // namespace

void serve_as_rank(Transport& transport, int workers, const PoolFactory& factory) {
  WorkerRank(transport, workers, factory).serve();
}

}  // namespace brood
