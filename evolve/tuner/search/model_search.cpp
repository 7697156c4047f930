#include "evolve/tuner/search/model_search.hpp"

#include <utility>

#include "evolve/tuner/model/batch.hpp"
#include "evolve/tuner/model/strategy.hpp"
#include "evolve/tuner/search/steered_breeder.hpp"

namespace brood {
namespace {

class ModelSearch final : public Search {
 public:
  ModelSearch(const Problem& problem, const Scenarios& scenarios)
      : problem_(&problem),
        rungs_(problem.rungs()),
        strategy_(problem, rungs_),
        breeder_(problem, scenarios) {
    for (const Rung& rung : rungs_) {
      scenarios_.push_back(scenarios.over(problem.setups_of(rung)));
    }
  }

  [[nodiscard]] std::optional<std::int64_t> reach() const override {
    if (strategy_.round_to_breed()) {
      const std::optional<std::int64_t> cost = breeder_.next_cost();
      return cost ? std::optional(strategy_.reach() + bred_ + *cost) : std::nullopt;
    }
    return batches_.empty() ? std::optional(strategy_.reach()) : std::nullopt;
  }

  void begin() override {
    if (const auto round = strategy_.round_to_breed()) {
      return breeder_.begin(scenarios_[round->rung].setups());
    }
    for (const Experiment& experiment : strategy_.planned()) {
      batches_.emplace_back(
          experiment,
          experiment.genomes(strategy_.coordinates(), strategy_.responses(), problem_->seed),
          scenarios_[experiment.rung], strategy_.responses());
    }
    ended_ = 0;
    tally_.reset();
  }

  std::optional<EpisodeRequest> ask() override {
    for (Batch& batch : batches_) {
      if (std::optional<EpisodeRequest> request = batch.ask()) {
        return request;
      }
    }
    return breeder_.ask();
  }

  std::optional<Generation> tell(const EpisodeRecord& episode) override {
    const auto round = strategy_.round_to_breed();
    const std::size_t rung = round ? round->rung : batches_.at(ended_).rung();
    const std::size_t stratum = scenarios_[rung].stratum_of(episode.scenario);
    if (strategy_.may_breed()) {
      strategy_.lagrangian().note(episode.metrics, rung, stratum);
    }
    return round ? tell_breeder(episode,
                                strategy_.lagrangian().fitness(episode.metrics, rung, stratum),
                                *round)
                 : tell_batch(episode);
  }

  [[nodiscard]] Shortlist shortlist() const override {
    return {.finalists = {}, .decided = strategy_.decide()};
  }

  void serialize(Serializer& state) override {
    strategy_.serialize(state);
    state("breeder", breeder_);
    state("bred", bred_);
    if (state.loading()) {
      Serializer::expect(strategy_.restore());
    }
  }

 private:
  [[nodiscard]] Generation generation_for(const CandidateStats& centre, std::size_t rung) const {
    const Goal& goal = rungs_[rung].goal;
    const double progress =
        plots_miss(*problem_, goal) ? strategy_.expected_miss(rung) : goal.score(centre.means);
    return {{centre}, {progress}, rung};
  }

  std::optional<Generation> tell_breeder(const EpisodeRecord& episode, double fitness,
                                         const Strategy::Round& round) {
    ++bred_;
    const std::optional<CandidateStats> leader = breeder_.tell(episode, fitness);
    if (!leader) {
      return std::nullopt;
    }
    if (bred_ >= round.episodes) {
      strategy_.take_bred(leader->genome, std::exchange(bred_, 0));
    }
    return generation_for(*leader, round.rung);
  }

  // Each rung's part is a generation in the run's history. Its one candidate is the centre of its
  // last experiment, with the means of all that played round it.
  std::optional<Generation> tell_batch(const EpisodeRecord& episode) {
    Batch& batch = batches_.at(ended_);
    if (!tally_) {
      tally_.emplace(strategy_.planned()[ended_].centre, problem_->metrics);
    }
    batch.tell(episode);
    tally_->add(episode.metrics);
    if (!batch.done()) {
      return std::nullopt;
    }
    const CandidateStats centre = std::exchange(tally_, std::nullopt).value().stats();
    const std::size_t rung = batch.rung();
    if (++ended_ < batches_.size() && batches_[ended_].rung() == rung) {
      return std::nullopt;
    }
    const bool is_last = ended_ == batches_.size();
    if (is_last) {
      std::vector<Experiment> results;
      for (const Batch& ended : std::exchange(batches_, {})) {
        results.push_back(ended.result());
      }
      strategy_.learn(results);
    }
    Generation generation = generation_for(centre, rung);
    generation.settled = is_last && strategy_.settled();
    return generation;
  }

  const Problem* problem_;
  std::vector<Rung> rungs_;
  std::vector<Scenarios> scenarios_;  // of each rung
  Strategy strategy_;
  SteeredBreeder breeder_;
  std::int64_t bred_ = 0;  // episodes of the round that is being bred

  // These are of the generation in play.
  std::vector<Batch> batches_;
  std::size_t ended_ = 0;
  std::optional<CandidateTally> tally_;  // of the batch that is being told
};

}  // namespace

std::unique_ptr<Search> model_search(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<ModelSearch>(problem, scenarios);
}

}  // namespace brood
