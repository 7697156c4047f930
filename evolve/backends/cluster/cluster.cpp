#include "evolve/backends/cluster/cluster.hpp"

#include <fmt/core.h>

#include <future>
#include <mutex>

#include "evolve/backends/cluster/worker_rank.hpp"
#include "evolve/project/job/job_record.hpp"

namespace brood {

class Cluster::Sharer final : public Evaluator {
 public:
  Sharer(Cluster& cluster, std::unique_ptr<Evaluator> own, std::size_t metrics, GameLog& log)
      : cluster_(&cluster),
        dealer_(&cluster.dealer_.value()),
        own_(std::move(own)),
        metrics_(metrics),
        log_(&log),
        loans_(cluster.ranks()) {}

  // This thread only deals, so that no rank waits while rank 0 is in an episode.
  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    Batch batch{candidates, scenarios, {candidates.size(), scenarios.size(), metrics_}};
    dealer_->begin(candidates.size(), scenarios.size());
    std::future<void> own =
        std::async(std::launch::async, [&] { or_give_up([&] { play_own_hands(batch); }); });
    or_give_up([&] { deal_to_others(batch); });
    own.get();
    return std::move(batch.results);
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Batch {
    std::span<const Genome> candidates;
    std::span<const Scenario> scenarios;
    Results results;
  };
  struct Loan {
    Hand hand;
    Clock::time_point since = Clock::now();
  };

  template <class Work>
  void or_give_up(const Work& work) {
    try {
      work();
    } catch (...) {
      dealer_->give_up();
      throw;
    }
  }

  void play_own_hands(Batch& batch) {
    while (const std::optional<Hand> hand = dealer_->deal(0)) {
      const Loan loan{*hand};
      const Results played =
          own_->play(batch.candidates.subspan(hand->first_candidate, hand->candidates),
                     batch.scenarios.subspan(hand->first_scenario, hand->scenarios));
      settle(0, loan, played, batch);
    }
  }

  void deal_to_others(Batch& batch) {
    for (int rank = 1; rank < cluster_->ranks(); ++rank) {
      lend(rank, batch);
    }
    while (cluster_->is_owed()) {
      auto [rank, parcel] = cluster_->answer();
      const Hand& hand = loans_[rank].hand;
      settle(rank, loans_[rank], take_results(parcel, {hand.candidates, hand.scenarios, metrics_}),
             batch);
      pass_on_notes(rank, parcel, *log_);
      lend(rank, batch);
    }
  }

  void lend(int rank, const Batch& batch) {
    if (const std::optional<Hand> hand = dealer_->deal(rank)) {
      Message parcel(Topic::play);
      parcel.put(batch.scenarios.subspan(hand->first_scenario, hand->scenarios));
      for (const Genome& genome :
           batch.candidates.subspan(hand->first_candidate, hand->candidates)) {
        parcel.put(genome);
      }
      loans_[rank] = {*hand};
      cluster_->ask(rank, parcel);
    }
  }

  void settle(int rank, const Loan& loan, const Results& played, Batch& batch) {
    const Hand& hand = loan.hand;
    // A hand's slots lie side by side.
    std::copy(played.values().begin(), played.values().end(),
              batch.results.at(hand.first_candidate, hand.first_scenario).data());
    for (std::size_t slot = 0; slot < hand.episodes(); ++slot) {
      const std::size_t candidate = slot / hand.scenarios;
      const std::size_t scenario = slot % hand.scenarios;
      for (const Reading& reading : played.further(candidate, scenario)) {
        const std::lock_guard lock(mutex_);
        batch.results.add_further(hand.first_candidate + candidate, hand.first_scenario + scenario,
                                  reading);
      }
    }
    dealer_->note_played(rank, hand,
                         std::chrono::duration<double>(Clock::now() - loan.since).count());
  }

  Cluster* cluster_;
  Dealer* dealer_;
  std::unique_ptr<Evaluator> own_;
  std::size_t metrics_;
  GameLog* log_;
  std::vector<Loan> loans_;
  std::mutex mutex_;  // for the further metrics of a batch
};

// After a signal some ranks may be dead, and the launcher is about to end the rest.
Cluster::~Cluster() {
  try {
    throw_if_signalled();
    while (is_owed()) {
      owed_[await_letter(*post_).from] = false;
    }
    for (int rank = 1; rank < ranks(); ++rank) {
      post_->send(rank, Message(Topic::stop).bytes());
    }
    post_->close();
  } catch (const std::exception&) {
    return;
  }
}

std::unique_ptr<Evaluator> Cluster::evaluator(const Job& job, std::unique_ptr<Evaluator> own,
                                              int threads, GameLog& log) {
  const JobRecord record = record_of(job);
  Message parcel(Topic::job);
  parcel.put(record.config);
  for (const std::string& level : record.levels) {
    parcel.put(level);
  }
  for (int rank = 1; rank < ranks(); ++rank) {
    ask(rank, parcel);
  }
  const std::vector<double> expected = probe(job, *own);
  std::vector<int> all_threads(ranks(), threads);
  while (is_owed()) {
    auto [rank, ready] = answer();
    all_threads[rank] = ready.take<std::vector<int>>().at(0);
    const bool agrees = same_metrics(ready.take<std::vector<double>>(), expected);
    pass_on_notes(rank, ready, log);
    const std::string difference =
        fmt::format("ranks 0 and {} give different results for one episode", rank);
    if (!agrees && !job.game) {
      throw std::runtime_error(difference + "; do they run the same Brood?");
    }
    if (!agrees) {
      log.failure("warning: " + difference + ", so this run cannot be repeated exactly");
    }
  }
  dealer_.emplace(all_threads);
  return std::make_unique<Sharer>(*this, std::move(own), job.plan.problem.metrics, log);
}

void Cluster::ask(int rank, const Message& parcel) {
  post_->send(rank, parcel.bytes());
  owed_[rank] = true;
}

bool Cluster::is_owed() const { return std::find(owed_.begin(), owed_.end(), true) != owed_.end(); }

std::pair<int, Message> Cluster::answer() {
  Post::Delivery delivery = await_letter(*post_);
  owed_[delivery.from] = false;
  Message parcel(std::move(delivery.bytes));
  if (parcel.topic() == Topic::trouble) {
    throw std::runtime_error(fmt::format("on rank {}: {}", delivery.from, parcel.take()));
  }
  return {delivery.from, std::move(parcel)};
}

}  // namespace brood
