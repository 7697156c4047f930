#include "evolve/tuner/search/exhaustive_search.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "evolve/tuner/search/candidate_tally.hpp"
#include "evolve/tuner/search/model_search.hpp"
#include "evolve/tuner/space/distance.hpp"
#include "evolve/tuner/statistics/intervals.hpp"

namespace brood {
namespace {

/// Settings times setups.
constexpr std::size_t most_cases = 500;
/// So many settings play first, so that little is lost on a game of chance.
constexpr std::size_t first_settings = 12;
/// A setting plays each setup twice in a pass. Before the goal is called out of reach, all play
/// again until they have had so many passes, and so many episodes unless that takes the most
/// passes.
constexpr std::int64_t fewest_passes = steady_repeats / 2;
constexpr std::int64_t fewest_to_refuse = 400;
constexpr std::int64_t most_passes = 16;
/// The scenarios of the search that takes over lie beyond those of all the passes.
constexpr std::int64_t own_scenarios = 2 * fewest_passes * std::int64_t{most_cases};

std::vector<std::int32_t> values_of(const Gene& gene) {
  std::vector<std::int32_t> values = gene.baseline;
  for (std::int32_t value = gene.range.min; values.size() <= most_cases;
       value = gene.neighbour(value, 1)) {
    if (value != gene.baseline[0]) {
      values.push_back(value);
    }
    if (value == gene.range.max) {
      break;
    }
  }
  return values;
}

/// Every genome that the problem allows, the baseline first. None if there are too many.
std::vector<Genome> settings_of(const Problem& problem, std::size_t strata) {
  const GeneSet& genes = problem.genes;
  std::vector<Genome> settings{genes.baseline()};
  for (const Gene* gene : genes.all()) {
    if (gene->pinned) {
      continue;
    }
    const std::vector<std::int32_t> values = values_of(*gene);
    if (gene->size() > 1 || settings.size() * values.size() * strata > most_cases) {
      return {};
    }
    for (Genome genome : std::exchange(settings, {})) {
      for (const std::int32_t value : values) {
        genome[gene->offset] = value;
        settings.push_back(genome);
      }
    }
  }
  std::erase_if(settings, [&](const Genome& genome) {
    return !genes.affords(genome) || genes.broken_by(genome) != nullptr ||
           genes.as_sent(genome) != genome ||
           genes.changed_in(genome).size() > problem.goal.max_changes.value_or(SIZE_MAX);
  });
  return settings;
}

class ExhaustiveSearch final : public Search {
 public:
  ExhaustiveSearch(const Problem& problem, const Scenarios& scenarios, const Algorithm& usual,
                   std::vector<Genome> settings)
      : problem_(&problem),
        scenarios_(scenarios),
        usual_(usual.start(problem, scenarios.after(own_scenarios))),
        settings_(std::move(settings)) {}

  [[nodiscard]] std::optional<std::int64_t> reach() const override {
    if (told_ < end_) {
      return std::nullopt;
    }
    if (has_more()) {
      return next_end();
    }
    const std::optional<std::int64_t> reach = usual_->reach();
    return reach ? std::optional(told_ + *reach) : std::nullopt;
  }

  void begin() override {
    if (has_more()) {
      end_ = next_end();
    } else {
      handed_over_ = true;
      usual_->begin();
    }
  }

  std::optional<EpisodeRequest> ask() override {
    if (asked_ == end_) {
      return handed_over_ ? usual_->ask() : std::nullopt;
    }
    const std::int64_t setting = asked_ / each() % std::ssize(settings_);
    return EpisodeRequest{shared(settings_[setting]), scenarios_.at(asked_++), setting};
  }

  std::optional<Generation> tell(const EpisodeRecord& episode) override {
    if (handed_over_) {
      return usual_->tell(episode);
    }
    rows_.push_back(episode.metrics);
    if (++told_ % each() == 0) {
      end_setting(*episode.genome);
    }
    if (told_ < end_) {
      return std::nullopt;
    }
    sort_played();
    // If the goal would be refused, any other metric that has varied is reason enough for doubt.
    has_chance_ = has_chance_ || (any_varied_ && is_refused());
    double progress = problem_->goal.score(played_[0].means);
    if (plots_miss(*problem_, problem_->goal)) {
      progress = std::sqrt(std::get<1>(rank_of(played_[0])));
    }
    return Generation{played_, {progress}, 0, !has_chance_ && !has_more()};
  }

  [[nodiscard]] Shortlist shortlist() const override {
    if (handed_over_ || has_chance_ || played_.empty()) {
      Shortlist shortlist = usual_->shortlist();
      shortlist.scenarios_used += own_scenarios;
      return shortlist;
    }
    Decision decision{played_[0].genome, {}, true};
    for (std::size_t index = 0; index < problem_->goal.constraints.size(); ++index) {
      const auto misses = [&](const CandidateStats& setting) {
        return miss_of(setting, index) > 0;
      };
      if (misses(played_[0]) && !has_more()) {
        decision.advice.shortfalls.push_back({index, Shortfall::Cause::no_setting});
      }
    }
    return {.finalists = {}, .decided = {decision}};
  }

  void serialize(Serializer& state) override {
    state("usual", *usual_);
    state("played", played_, CandidateStats());
    state("told", told_);
    state("has_chance", has_chance_);
    state("any_varied", any_varied_);
    state("handed_over", handed_over_);
    asked_ = end_ = told_;
    const auto fits = [this](const CandidateStats& setting) {
      return problem_->genes.holds(setting.genome) && setting.means.size() == problem_->metrics &&
             setting.goal_stats.size() == problem_->goal.stats_count();
    };
    Serializer::expect(std::min(told_, pass()) == std::ssize(played_) * each() &&
                       told_ % each() == 0 && played_.size() <= settings_.size() &&
                       std::all_of(played_.begin(), played_.end(), fits));
  }

 private:
  /// Failures, the miss, the fitness turned round, the changes and their size. Less is better.
  using Rank = std::tuple<std::int64_t, double, double, std::size_t, double>;

  [[nodiscard]] std::int64_t each() const { return 2 * std::int64_t{scenarios_.strata()}; }
  [[nodiscard]] std::int64_t pass() const { return each() * std::ssize(settings_); }
  /// Whether every setting has played, and none meets the goal.
  [[nodiscard]] bool is_refused() const {
    return told_ >= pass() && std::get<1>(rank_of(played_[0])) > 0;
  }
  [[nodiscard]] bool has_more() const {
    const std::int64_t to_refuse =
        std::clamp(fewest_to_refuse, fewest_passes * pass(), most_passes * pass());
    return !has_chance_ && (told_ < pass() || (is_refused() && told_ < to_refuse));
  }
  [[nodiscard]] std::int64_t next_end() const {
    return played_.empty() ? std::min(each() * std::int64_t{first_settings}, pass())
                           : (told_ / pass() + 1) * pass();
  }

  void end_setting(const Genome& genome) {
    const Goal& goal = problem_->goal;
    const std::size_t strata = scenarios_.strata();
    CandidateTally tally(genome, problem_->metrics);
    std::vector<RunningStats> goal_stats(goal.stats_count());
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      tally.add(rows_[row]);
      if (!failed(rows_[row])) {
        goal.read(rows_[row], scenarios_.setups()[scenarios_.stratum_of(scenarios_.at(row))],
                  goal_stats);
      }
      has_chance_ = has_chance_ || !goal.sees_alike(rows_[row], rows_[row % strata]);
      any_varied_ = any_varied_ || !same_metrics(rows_[row], rows_[row % strata]);
    }
    const auto earlier =
        std::find_if(played_.begin(), played_.end(),
                     [&](const CandidateStats& one) { return one.genome == genome; });
    if (earlier == played_.end()) {
      played_.emplace_back(tally.stats()).goal_stats = goal_stats;
    } else {
      has_chance_ =
          has_chance_ ||
          !std::equal(goal_stats.begin(), goal_stats.end(), earlier->goal_stats.begin(),
                      [](const RunningStats& a, const RunningStats& b) { return a.sum == b.sum; });
    }
    rows_.clear();
  }

  /// How far a setting lies outside a constraint's band, in its units.
  [[nodiscard]] double miss_of(const CandidateStats& setting, std::size_t index) const {
    const Constraint& constraint = problem_->goal.constraints[index];
    const double mean = problem_->goal.of_constraints(setting.goal_stats)[index].mean();
    return constraint.band().distance_to(mean) / constraint.unit();
  }

  [[nodiscard]] Rank rank_of(const CandidateStats& setting) const {
    double miss = 0;
    for (std::size_t index = 0; index < problem_->goal.constraints.size(); ++index) {
      miss += miss_of(setting, index) * miss_of(setting, index);
    }
    return {setting.failures, miss,
            problem_->goal.objectives.empty() ? 0 : -setting.goal_stats[0].mean(),
            problem_->genes.changed_in(setting.genome).size(),
            distance_from_baseline(problem_->genes, setting.genome)};
  }

  void sort_played() {
    std::multimap<Rank, CandidateStats> ranked;
    for (const CandidateStats& setting : std::exchange(played_, {})) {
      ranked.emplace(rank_of(setting), setting);
    }
    for (const auto& entry : ranked) {
      played_.push_back(entry.second);
    }
  }

  const Problem* problem_;
  Scenarios scenarios_;
  std::unique_ptr<Search> usual_;
  std::vector<Genome> settings_;
  std::vector<CandidateStats> played_;     // the best first, after each generation
  std::vector<std::vector<double>> rows_;  // of the setting that is being told
  std::int64_t asked_ = 0;
  std::int64_t told_ = 0;
  std::int64_t end_ = 0;  // of the generation in play
  bool has_chance_ = false;
  bool any_varied_ = false;  // in any metric, such as a time by the clock
  bool handed_over_ = false;
};

}  // namespace

std::unique_ptr<Search> exhaustive_if_small(const Problem& problem, const Scenarios& scenarios,
                                            const Algorithm& usual) {
  std::vector<Genome> settings = settings_of(problem, scenarios.strata());
  if (settings.empty() || usual.yield != Yield::champion || !problem.ladder.empty() ||
      problem.has_nonlinear(problem.goal.metrics())) {
    return usual.start(problem, scenarios);
  }
  return std::make_unique<ExhaustiveSearch>(problem, scenarios, usual, std::move(settings));
}

}  // namespace brood
