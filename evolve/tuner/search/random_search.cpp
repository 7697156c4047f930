// Random search with elitism. A generation is a race between the newest elites and genomes that are
// drawn uniformly, and its winners become the newest elites.
//
// No race needs the result of another, so a new one begins whenever the window has room. An elite
// enters every race that begins while it is among the newest, so a good one spreads through races
// that run side by side.
#include "evolve/tuner/search/random_search.hpp"

#include <list>

#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/space/distance.hpp"
#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

/// Of each race, so many become elites.
constexpr std::size_t promoted = 2;
/// So many of the newest elites enter each race.
constexpr std::size_t elites_entered = 6;
/// So many are kept for the playoff, which settles what races that ran side by side could not.
constexpr std::size_t elites_kept = 32;

class RandomSearch final : public Search {
 public:
  RandomSearch(const Problem& problem, const Scenarios& scenarios)
      : problem_(&problem), scenarios_(scenarios), elites_(problem.starts) {
    promote({problem.genes.baseline()});
  }

  [[nodiscard]] std::optional<std::int64_t> reach() const override {
    const std::size_t population = SamplingSchedule::population(counters_);
    std::int64_t most = counters_.episodes + static_cast<std::int64_t>(population) *
                                                 schedule_.most_each(counters_, population);
    for (const Race& race : races_) {
      most += race.most_played();
    }
    return most;
  }

  void begin() override {
    const std::vector<Genome> entrants = draw_entrants();
    Race::Rules rules = schedule_.rules(counters_, entrants.size());
    rules.first_candidate = candidates_;
    counters_.scenarios += schedule_.most_each(counters_, entrants.size());
    ++counters_.generations;
    candidates_ += std::ssize(entrants);
    races_.emplace_back(*problem_, scenarios_, entrants, std::move(rules));
  }

  std::optional<EpisodeRequest> ask() override {
    for (Race& race : races_) {
      if (std::optional<EpisodeRequest> request = race.ask()) {
        return request;
      }
    }
    return std::nullopt;
  }

  std::optional<Generation> tell(const EpisodeRecord& episode) override {
    const auto race = std::find_if(races_.begin(), races_.end(),
                                   [&](const Race& one) { return one.owns(episode); });
    // Only a damaged checkpoint can hold an episode of no race.
    Serializer::expect(race != races_.end());
    race->tell(episode);
    if (!race->done()) {
      return std::nullopt;
    }
    Generation generation = generation_of(problem_->goal, race->ranked());
    schedule_.learn(*race);
    counters_.episodes += race->played();
    races_.erase(race);
    std::vector<Genome> winners;
    while (winners.size() < promoted) {
      winners.push_back(generation.candidates[winners.size()].genome);
    }
    promote(winners);
    return generation;
  }

  [[nodiscard]] Shortlist shortlist() const override {
    std::vector<Genome> finalists = elites_;
    finalists.insert(finalists.end(), problem_->starts.begin(), problem_->starts.end());
    finalists.push_back(problem_->genes.baseline());
    return {finalists, counters_.scenarios};
  }

  void serialize(Serializer& state) override {
    state("counters", counters_);
    state("candidates", candidates_);
    state("schedule", schedule_);
    state("elites", elites_, problem_->genes.baseline());
    state("races", races_, Race(*problem_, scenarios_, {}, {}));
  }

 private:
  void promote(std::vector<Genome> winners) {
    winners.insert(winners.end(), elites_.begin(), elites_.end());
    elites_ = without_repeats(winners);
    elites_.resize(std::min(elites_.size(), elites_kept));
  }

  // Equals keep the order in which they enter a race, so with no objective the nearest to the
  // baseline enters first.
  [[nodiscard]] std::vector<Genome> draw_entrants() const {
    Random random(problem_->seed, counters_.generations);
    std::vector<Genome> entrants = elites_;
    entrants.resize(std::min(entrants.size(), elites_entered));
    while (entrants.size() < SamplingSchedule::population(counters_)) {
      entrants.push_back(random_genome(problem_->genes, random));
    }
    if (problem_->goal.objectives.empty()) {
      std::stable_sort(entrants.begin(), entrants.end(), [this](const Genome& a, const Genome& b) {
        return distance_from_baseline(problem_->genes, a) <
               distance_from_baseline(problem_->genes, b);
      });
    }
    return entrants;
  }

  const Problem* problem_;
  Scenarios scenarios_;
  /// Its episodes are those of races that have ended. The rest count all that have begun.
  Counters counters_;
  std::int64_t candidates_ = 0;  // that have entered a race
  SamplingSchedule schedule_;
  std::vector<Genome> elites_;  // the newest first
  std::list<Race> races_;       // in play, the oldest first
};

}  // namespace

std::unique_ptr<Search> random_search(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<RandomSearch>(problem, scenarios);
}

}  // namespace brood
