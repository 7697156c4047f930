#include "evolve/tuner/search/islands/island_search.hpp"

#include <deque>

#include "evolve/tuner/search/candidate_tally.hpp"
#include "evolve/tuner/search/islands/exploration.hpp"

namespace brood {
namespace {

/// In episodes: the leader's credit at first, so that a tiny budget is not spent on a survey.
constexpr double head_start = 80;

/// Some episodes that are begun together.
struct Turn {
  static constexpr std::int64_t no_island = -1;

  std::int64_t island = no_island;  // that breeds in it; without one it is the exploration's step
  bool leads = false;               // whether that island led when it began
  Blocks blocks = {};
  Mutations mutations = {};

  void serialize(Serializer& state) {
    state("island", island);
    state("leads", leads);
    state("blocks", blocks);
    state("mutations", mutations);
  }
};

class IslandSearch final : public Search {
 public:
  IslandSearch(const Problem& problem, const Scenarios& scenarios)
      : problem_(&problem),
        scenarios_(scenarios),
        space_(problem.genes),
        archipelago_(problem, space_),
        exploration_(problem, archipelago_),
        rare_outcomes_(problem.usual_strata()),
        tally_({}, problem.metrics) {}

  [[nodiscard]] std::optional<std::int64_t> reach() const override {
    const std::optional<Next> turn = next();
    return turn ? std::optional(spent_ + turn->layout.episodes()) : std::nullopt;
  }

  void begin() override {
    const auto [island, layout] = next().value();
    Turn turn{island, island == archipelago_.demes()[0].id};
    Random random(problem_->seed, begun_++);
    std::vector<Genome> genomes;
    if (island == Turn::no_island) {
      genomes = exploration_.genomes(layout, random);
    } else {
      std::tie(genomes, turn.mutations) = archipelago_.find(island)->breed(layout, random);
    }
    turn.blocks = {genomes, layout, scenarios_used_};
    scenarios_used_ += layout.scenarios();
    spent_ += layout.episodes();
    const double share = exploration_.share(spent_);
    leaders_credit_ += static_cast<double>(layout.episodes()) * (turn.leads ? -share : 1 - share);
    turns_.push_back(std::move(turn));
  }

  std::optional<EpisodeRequest> ask() override {
    return turns_.empty() ? std::nullopt : turns_.back().blocks.ask(scenarios_);
  }

  std::optional<Generation> tell(const EpisodeRecord& episode) override {
    Turn& turn = turns_.at(0);
    turn.blocks.tell(failed(episode.metrics) ? no_value : problem_->goal.fitness(episode.metrics));
    const bool reports = turn.leads || !problem_->restarts;
    if (reports) {
      tally_.add(episode.metrics);
    }
    if (turn.blocks.untold() > 0) {
      return std::nullopt;
    }
    end_first_turn();
    if (!reports) {
      return std::nullopt;
    }
    CandidateStats leader = std::exchange(tally_, {{}, problem_->metrics}).stats();
    const Island& island = archipelago_.leader();
    leader.genome = island.champion();
    return Generation{{leader},
                      {problem_->goal.score(leader.means)},
                      0,
                      exploration_.settled(spent_),
                      island.centre()};
  }

  // The baseline and the starts enter too, so that a search that has lost its way does not return
  // something worse.
  [[nodiscard]] Shortlist shortlist() const override {
    const Island& leader = archipelago_.leader();
    std::vector<Genome> all{leader.champion(), leader.centre()};
    for (const Archipelago::Deme& deme : archipelago_.demes()) {
      if (deme.island.episodes() > 0) {
        all.push_back(deme.island.champion());
      }
    }
    all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
    all.push_back(problem_->genes.baseline());
    return {.finalists = all,
            .scenarios_used = scenarios_used_,

            .noise = std::max(exploration_.noise(), leader.shaping().noise())};
  }

  void serialize(Serializer& state) override {
    state("archipelago", archipelago_);
    state("exploration", exploration_);
    state("rare_outcomes", rare_outcomes_);
    state("turns", turns_, Turn());
    state("tally", tally_);
    state("begun", begun_);
    state("spent", spent_);
    state("scenarios_used", scenarios_used_);
    state("leaders_credit", leaders_credit_);
    Serializer::expect(
        spent_ >= 0 && scenarios_used_ >= 0 &&
        std::all_of(turns_.begin(), turns_.end(), [this](const Turn& turn) { return fits(turn); }));
  }

 private:
  struct Next {
    std::int64_t island = Turn::no_island;
    Blocks::Layout layout;
  };

  /// The episodes that it tries to keep in play beyond one turn. A window that is wider than usual
  /// is a sign of many workers, who are worth some loss in what an episode teaches. It widens
  /// slowly, since a young search gains most by each step.
  [[nodiscard]] std::int64_t width() const {
    const std::int64_t more = std::max<std::int64_t>(problem_->parallel - usual_window, 0);
    return std::min(more, spent_ / 8);
  }

  [[nodiscard]] std::int64_t turns_of(std::int64_t island) const {
    return std::count_if(turns_.begin(), turns_.end(),
                         [&](const Turn& turn) { return turn.island == island; });
  }

  [[nodiscard]] std::optional<Next> next_to_explore() const {
    if (exploration_.step() != Exploration::Step::breeding) {
      return turns_of(Turn::no_island) == 0
                 ? std::optional(Next{Turn::no_island, exploration_.layout(spent_)})
                 : std::nullopt;
    }
    for (const Archipelago::Deme& deme : archipelago_.demes()) {
      if (deme.island.episodes() < deme.quota && turns_of(deme.id) == 0) {
        return Next{deme.id, deme.island.next_layout()};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Next> next() const {
    if (exploration_.chooses_start()) {
      return next_to_explore();
    }
    const Archipelago::Deme& leader = archipelago_.demes()[0];
    const Next leaders{leader.id, leader.island.next_layout(width() / 3)};
    const std::optional<Next> explorers = problem_->restarts ? next_to_explore() : std::nullopt;
    // Either may run a little ahead of its share, so that the workers need not wait.
    const auto slack = static_cast<double>(leaders.layout.episodes() + width());
    if (explorers && leaders_credit_ < 0) {
      return explorers;
    }
    const bool leader_is_free = turns_of(leader.id) == 0;
    if (leader_is_free && (leaders_credit_ > -slack || turns_.empty())) {
      return leaders;
    }
    if (explorers && leaders_credit_ < slack) {
      return explorers;
    }
    std::int64_t in_play = 0;
    for (const Turn& turn : turns_) {
      in_play += turn.blocks.untold();
    }
    return in_play < width() ? std::optional(leaders) : std::nullopt;
  }

  void end_first_turn() {
    const Turn turn = std::move(turns_.front());
    turns_.pop_front();
    const BlockScores scores = turn.blocks.scores();
    rare_outcomes_.add(scores);
    if (turn.island == Turn::no_island) {
      exploration_.learn(turn.blocks.genomes(), scores, spent_);
    } else if (Island* const island = archipelago_.find(turn.island)) {
      island->learn(turn.blocks.genomes(), turn.mutations, scores, rare_outcomes_);
    }
    const std::span challengers = std::span(archipelago_.demes()).subspan(1);
    if (exploration_.step() == Exploration::Step::breeding &&
        std::all_of(challengers.begin(), challengers.end(), [this](const Archipelago::Deme& deme) {
          return deme.island.episodes() >= deme.quota && turns_of(deme.id) == 0;
        })) {
      exploration_.end_breeding();
    }
  }

  /// Whether a turn that was loaded fits the job.
  [[nodiscard]] bool fits(const Turn& turn) const {
    const std::vector<Genome> genomes = turn.blocks.genomes();
    const auto& [sigmas, pairs, unseen] = turn.mutations;
    const auto is_whole = [this](const Numbers& numbers) {
      return numbers.size() == space_.numbers().size();
    };
    const bool is_shaped =
        turn.island == Turn::no_island
            ? exploration_.expects(turn.blocks.layout()) && turns_of(Turn::no_island) == 1
            : unseen >= 0 && is_whole(sigmas) && 2 * pairs.size() == genomes.size() &&
                  std::all_of(pairs.begin(), pairs.end(), is_whole);
    return is_shaped && std::all_of(genomes.begin(), genomes.end(), [this](const Genome& genome) {
             return problem_->genes.holds(genome);
           });
  }

  const Problem* problem_;
  Scenarios scenarios_;
  GeneSpace space_;
  Archipelago archipelago_;
  Exploration exploration_;
  RareOutcomes rare_outcomes_;

  std::deque<Turn> turns_;  // in play, the oldest first
  CandidateTally tally_;    // of the oldest
  std::int64_t begun_ = 0;  // turns
  std::int64_t spent_ = 0;  // the episodes of those
  std::int64_t scenarios_used_ = 0;
  double leaders_credit_ = head_start;  // in episodes: how far it is behind its share
};

}  // namespace

std::unique_ptr<Search> island_search(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<IslandSearch>(problem, scenarios);
}

}  // namespace brood
