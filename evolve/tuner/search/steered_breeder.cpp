#include "evolve/tuner/search/steered_breeder.hpp"

#include "evolve/tuner/search/algorithms.hpp"

namespace brood {
namespace {

/// Its scenarios lie beyond the model's, which must not measure a leader by those that chose it.
constexpr std::int64_t first_bred_scenario = most_episodes / 2;

/// The search takes these for levels, and each then stands for one of the rung's setups.
std::int32_t most_setups_of(const Problem& problem) {
  std::size_t most = 0;
  for (const Rung& rung : problem.rungs()) {
    most = std::max(most, problem.setups_of(rung).size());
  }
  return static_cast<std::int32_t>(most);
}

}  // namespace

SteeredBreeder::SteeredBreeder(const Problem& problem, const Scenarios& scenarios)
    : problem_{.genes = problem.genes,
               .goal = {},
               .metrics = 1,
               .seed = problem.seed,
               .starts = problem.starts,
               .levels = most_setups_of(problem),
               .restarts = false},
      metrics_(problem.metrics),
      search_(find_algorithm("ga").start(
          problem_,
          scenarios.over(Scenarios(0, {}, problem_.levels).setups()).after(first_bred_scenario))) {}

std::optional<std::int64_t> SteeredBreeder::next_cost() const {
  const std::optional<std::int64_t> reach = search_->reach();
  return reach ? std::optional(*reach - played_) : std::nullopt;
}

void SteeredBreeder::begin(std::span<const Setup> setups) {
  setups_ = setups;
  tally_.emplace(Genome(), metrics_);
  search_->begin();
}

std::optional<EpisodeRequest> SteeredBreeder::ask() {
  std::optional<EpisodeRequest> request = search_->ask();
  if (request) {
    Scenario& scenario = request->scenario;
    const Setup& setup = setups_[scenario.level % setups_.size()];
    scenario = {setup.level, scenario.seed, setup.player, {}, setup.sides};
  }
  return request;
}

std::optional<CandidateStats> SteeredBreeder::tell(const EpisodeRecord& episode, double fitness) {
  ++played_;
  tally_.value().add(episode.metrics);
  EpisodeRecord seen = episode;
  seen.metrics = {fitness};
  if (failed(episode.metrics)) {
    mark_failed(seen.metrics);
  }
  std::optional<Generation> generation = search_->tell(seen);
  if (!generation) {
    return std::nullopt;
  }
  CandidateStats all = tally_.value().stats();
  all.genome = std::move(generation->centre);
  return all;
}

void SteeredBreeder::serialize(Serializer& state) {
  state("search", *search_);
  state("played", played_);
}

}  // namespace brood
