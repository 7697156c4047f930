#include "evolve/tuner/search/front_search.hpp"

#include <deque>

#include "evolve/tuner/search/islands/island_search.hpp"
#include "evolve/tuner/search/nsga2.hpp"
#include "evolve/tuner/search/population_search.hpp"

namespace brood {
namespace {

/// For each episode of the population, the climbers together play so many.
constexpr std::int64_t climbed_for_each = 2;

class FrontSearch final : public Search {
 public:
  FrontSearch(const Problem& problem, const Scenarios& scenarios)
      : population_(problem, scenarios, nsga2_selection()) {
    if (!problem.goal.constraints.empty() || problem.has_nonlinear(problem.goal.metrics())) {
      return;
    }
    for (const Objective& objective : problem.goal.objectives) {
      Problem& own = problems_.emplace_back(problem);
      own.goal = {{objective}};
      own.seed = detail::scramble(problem.seed + problems_.size());
      // Their scenarios lie beyond those that measure a migrant.
      climbers_.push_back({island_search(own, scenarios.after(most_episodes / 2))});
    }
  }

  [[nodiscard]] std::optional<std::int64_t> reach() const override {
    const std::optional<std::size_t> index = due_climber();
    const std::optional<std::int64_t> own =
        index ? climbers_[*index].search->reach() : population_.reach();
    if (!own || !population_.reach()) {
      return std::nullopt;
    }
    return index ? bred_ + climbed() - climbers_[*index].spent + *own : climbed() + *own;
  }

  void begin() override {
    if (const std::optional<std::size_t> index = due_climber()) {
      Climber& climber = climbers_[*index];
      climber.spent = climber.search->reach().value();
      climber.search->begin();
    } else {
      population_.admit(migrants());
      population_.begin();
    }
  }

  std::optional<EpisodeRequest> ask() override {
    for (std::size_t part = 0; part <= climbers_.size(); ++part) {
      if (std::optional<EpisodeRequest> request = search_of(part).ask()) {
        askers_.push_back(part);
        return request;
      }
    }
    return std::nullopt;
  }

  std::optional<Generation> tell(const EpisodeRecord& episode) override {
    const std::size_t part = askers_.at(0);
    askers_.pop_front();
    std::optional<Generation> generation = search_of(part).tell(episode);
    if (part < climbers_.size()) {
      return std::nullopt;
    }
    ++bred_;
    return generation;
  }

  [[nodiscard]] Shortlist shortlist() const override {
    Shortlist shortlist = population_.shortlist();
    const std::vector<Genome> ends = migrants();
    shortlist.finalists.insert(shortlist.finalists.begin(), ends.begin(), ends.end());
    return shortlist;
  }

  void serialize(Serializer& state) override {
    state("population", population_);
    if (!climbers_.empty()) {
      state("climbers", climbers_);
    }
    state("askers", askers_, 0);
    state("bred", bred_);
    Serializer::expect(std::all_of(askers_.begin(), askers_.end(),
                                   [this](std::size_t part) { return part < climbers_.size(); }));
  }

 private:
  struct Climber {
    std::unique_ptr<Search> search;
    std::int64_t spent = 0;  // the episodes that it has begun

    void serialize(Serializer& state) {
      state("search", *search);
      state("spent", spent);
    }
  };

  /// The population comes after the climbers.
  Search& search_of(std::size_t part) {
    return part < climbers_.size() ? *climbers_[part].search : population_;
  }

  [[nodiscard]] std::int64_t climbed() const {
    std::int64_t sum = 0;
    for (const Climber& climber : climbers_) {
      sum += climber.spent;
    }
    return sum;
  }

  /// The one that has played least, unless it is the population's turn.
  [[nodiscard]] std::optional<std::size_t> due_climber() const {
    if (climbers_.empty() || !population_.has_seen_noise() ||
        climbed() >= climbed_for_each * bred_) {
      return std::nullopt;
    }
    return std::min_element(climbers_.begin(), climbers_.end(),
                            [](const Climber& a, const Climber& b) { return a.spent < b.spent; }) -
           climbers_.begin();
  }

  [[nodiscard]] std::vector<Genome> migrants() const {
    std::vector<Genome> champions;
    for (const Climber& climber : climbers_) {
      if (climber.spent > 0) {
        champions.push_back(climber.search->shortlist().finalists.front());
      }
    }
    return champions;
  }

  PopulationSearch population_;
  std::deque<Problem> problems_;  // of the climbers
  std::vector<Climber> climbers_;
  std::deque<std::size_t> askers_;  // of each episode in play
  std::int64_t bred_ = 0;           // the population's episodes
};

}  // namespace

std::unique_ptr<Search> front_search(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<FrontSearch>(problem, scenarios);
}

}  // namespace brood
