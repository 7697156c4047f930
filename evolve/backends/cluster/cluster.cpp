#include "evolve/backends/cluster/cluster.hpp"

#include <fmt/core.h>

#include <set>

#include "evolve/backends/cluster/message.hpp"
#include "evolve/backends/common/episode_bytes.hpp"

namespace brood {
namespace {

/// In seconds. Until a rank has prepared its levels, it gives no sign of life.
constexpr double longest_start = 60;

/// Gives the episodes of a message from a rank, and passes the rest on to the log. Throws if it
/// tells of trouble.
std::vector<EpisodeRecord> episodes_from(const Transport::Delivery& delivery, GameLog& log) {
  ByteReader message(delivery.bytes);
  const auto topic = message.take<Topic>();
  if (topic == Topic::trouble) {
    throw std::runtime_error(fmt::format("on rank {}: {}", delivery.from, message.take_row()));
  }
  if (topic == Topic::hello) {
    return {};
  }
  std::vector<EpisodeRecord> episodes = episodes_in(message.take_row());
  log.output(message.take_row());
  while (!message.empty()) {
    log.failure(fmt::format("on rank {}, {}", delivery.from, message.take_row()));
  }
  return episodes;
}

/// Calls `hear` with each message, until it has given true for each of the `awaited` ranks. Throws
/// if one is silent for too long.
template <class Hear>
void await_ranks(Transport& transport, std::set<int> awaited, double longest_silence,
                 const Hear& hear) {
  Backoff backoff;
  for (Stopwatch silence; !awaited.empty();) {
    if (const std::optional<Transport::Delivery> delivery = transport.poll()) {
      silence = {};
      backoff.reset();
      if (hear(*delivery)) {
        awaited.erase(delivery->from);
      }
    } else if (silence.seconds() > longest_silence) {
      throw std::runtime_error(fmt::format("rank {} does not answer", *awaited.begin()));
    } else {
      backoff.pause();
    }
  }
}

std::set<int> worker_ranks(const Transport& transport) {
  std::set<int> ranks;
  for (int rank = 1; rank < transport.ranks(); ++rank) {
    ranks.insert(rank);
  }
  return ranks;
}

}  // namespace

class Cluster::Pool final : public WorkerPool {
 public:
  Pool(Cluster& cluster, std::unique_ptr<WorkerPool> own, GameLog& log)
      : cluster_(&cluster),
        dispatcher_(&cluster.dispatcher_.value()),
        own_(std::move(own)),
        log_(&log) {}

  ~Pool() override { cluster_->order_ranks(Topic::end_job, *log_); }

  void submit(EpisodeRecord episode) override { dispatcher_->submit(std::move(episode)); }

  // A rank is given up only when every message has been read, as rank 0 may itself have been held
  // up.
  void collect(std::vector<EpisodeRecord>& ended, double /*patience*/) override {
    throw_if_interrupted();
    const std::size_t before = ended.size();
    while (const std::optional<Transport::Delivery> delivery = cluster_->transport_->poll()) {
      dispatcher_->note_heard(delivery->from, clock_.seconds());
      accept(delivery->from, episodes_from(*delivery, *log_), ended);
    }
    for (const int rank : dispatcher_->give_up_silent(clock_.seconds())) {
      log_->warning(
          fmt::format("rank {} has been silent for {} s, so the others have taken its episodes",
                      rank, Dispatcher::longest_silence));
    }
    hand_out();
    if (ended.size() == before) {
      std::vector<EpisodeRecord> own;
      backoff_.pause(dispatcher_->owes(0) ? own_.get() : nullptr, own);
      accept(0, std::move(own), ended);
    }
  }

 private:
  void accept(int rank, std::vector<EpisodeRecord> episodes, std::vector<EpisodeRecord>& ended) {
    for (EpisodeRecord& episode : episodes) {
      backoff_.reset();
      if (dispatcher_->note_played(rank, episode.id, clock_.seconds())) {
        ended.push_back(std::move(episode));
      }
    }
  }

  void hand_out() {
    std::map<int, EpisodeWriter> chunks;
    while (std::optional<std::pair<int, EpisodeRecord>> assigned =
               dispatcher_->assign(clock_.seconds())) {
      auto& [rank, episode] = *assigned;
      rank == 0 ? own_->submit(std::move(episode)) : chunks[rank].add(episode);
    }
    for (auto& [rank, chunk] : chunks) {
      cluster_->transport_->send(rank, message_on(Topic::play).put_row(chunk.take()).bytes);
    }
  }

  Cluster* cluster_;
  Dispatcher* dispatcher_;
  std::unique_ptr<WorkerPool> own_;
  GameLog* log_;
  Stopwatch clock_;
  Backoff backoff_;
};

void Cluster::await_hellos() {
  workers_.resize(ranks());
  await_ranks(*transport_, worker_ranks(*transport_), longest_start,
              [&](const Transport::Delivery& hello) {
                ByteReader message(hello.bytes);
                message.take<Topic>();
                workers_[hello.from] = message.take<int>();
                return true;
              });
}

// A rank without the game would count its failures against the candidates, so each must play the
// probe.
Cluster::Shared Cluster::share(Share share, GameLog& log) {
  if (!all_answer_) {
    throw std::runtime_error("a rank has stopped answering, so no further job can be shared");
  }
  if (workers_.empty()) {
    await_hellos();
  }
  workers_[0] = share.workers;
  const EpisodeRecord probe{share.probe, 0, Phase::repeat};
  int numbered = share.workers;
  for (int rank = 1; rank < ranks(); numbered += workers_[rank++]) {
    ByteWriter job = message_on(Topic::job).put(numbered);
    for (const std::string& text : share.job) {
      job.put_row(text);
    }
    transport_->send(rank, std::move(job.bytes));
    EpisodeWriter chunk;
    chunk.add(probe);
    transport_->send(rank, message_on(Topic::play).put_row(chunk.take()).bytes);
  }
  const EpisodeRecord expected = play_alone(*share.own, probe);
  Shared shared{nullptr, expected.tries, std::nullopt};
  await_ranks(*transport_, worker_ranks(*transport_), longest_start,
              [&](const Transport::Delivery& delivery) {
                const std::vector<EpisodeRecord> played = episodes_from(delivery, log);
                for (const EpisodeRecord& episode : played) {
                  shared.played += episode.tries;
                  shared.odd_rank = same_metrics(episode.metrics, expected.metrics)
                                        ? shared.odd_rank
                                        : delivery.from;
                }
                return !played.empty();
              });
  dispatcher_.emplace(workers_);
  shared.pool = std::make_unique<Pool>(*this, std::move(share.own), log);
  return shared;
}

bool Cluster::order_ranks(Topic order, GameLog& log) {
  if (!all_answer_) {
    return false;
  }
  try {
    throw_if_signalled();
    for (const int rank : worker_ranks(*transport_)) {
      transport_->send(rank, message_on(order).bytes);
    }
    await_ranks(*transport_, worker_ranks(*transport_), Dispatcher::longest_silence,
                [&](const Transport::Delivery& delivery) {
                  const auto topic = ByteReader(delivery.bytes).take<Topic>();
                  if (topic != Topic::trouble) {
                    episodes_from(delivery, log);
                  }
                  return topic == Topic::ended;
                });
  } catch (const std::exception&) {
    all_answer_ = false;
  }
  return all_answer_;
}

// After a signal some ranks may be dead, and the launcher is about to end the rest.
void Cluster::close(int status) {
  if (GameLog unread; order_ranks(Topic::stop, unread)) {
    transport_->close();
  } else if (!was_signalled()) {
    transport_->abort(status);
  }
}

}  // namespace brood
