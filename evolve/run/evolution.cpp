#include "evolve/run/evolution.hpp"

#include <algorithm>
#include <bit>

#include "evolve/search/race.hpp"
#include "sim/support/checksum.hpp"

namespace brood {
namespace {

/// Generations may use this many tenths of the budget. The playoff gets all that they leave.
constexpr std::int64_t search_tenths = 9;

std::int64_t budget_for(std::int64_t searched) {
  return (searched * 10 + search_tenths - 1) / search_tenths;
}

/// The least budget that has room for the next generation, should it play all that it may. Each
/// needs more than the last, so that every checkpoint is the end of some budget's search.
std::int64_t budget_to_go_on(const Checkpoint& now, const Search& search) {
  return std::max(budget_for(now.position.episodes + search.cost(now.position)),
                  now.least_budget + 1);
}

std::uint64_t digest_with(std::uint64_t so_far, const std::vector<Standing>& standings) {
  Checksum checksum(so_far);
  for (const Standing& standing : standings) {
    for (const std::int32_t value : standing.genome) {
      checksum.add(value);
    }
    for (const double mean : standing.means) {
      checksum.add(std::bit_cast<std::uint64_t>(mean));
    }
  }
  return checksum.value();
}

/// Passes episodes on to an evaluator, and reports progress after each batch.
class Reporter final : public Evaluator {
 public:
  Reporter(Evaluator& evaluator, const Hooks& hooks) : evaluator_(&evaluator), hooks_(&hooks) {}

  Results play(std::span<const Genome> candidates, std::span<const Trial> trials) override {
    Results results = evaluator_->play(candidates, trials);
    progress.episodes += std::ssize(candidates) * std::ssize(trials);
    for (std::size_t slot = 0; slot < candidates.size() * trials.size(); ++slot) {
      failures += failed(results.at(slot / trials.size(), slot % trials.size())) ? 1 : 0;
    }
    hooks_->report(progress);
    return results;
  }

  Progress progress;
  std::int64_t failures = 0;

 private:
  Evaluator* evaluator_;
  const Hooks* hooks_;
};

/// Plays a search's generation or a race to its end.
template <class Contest>
void play_out(Contest& contest, const Plan& plan, Evaluator& evaluator, Position& position) {
  const Trials trials(plan.problem.seed, Trials::Use::search, plan.levels);
  while (!contest.done()) {
    const Batch batch = contest.ask();
    contest.tell(evaluator.play(batch.candidates, trials.slice(batch.first_trial, batch.episodes)));
    position.episodes += std::ssize(batch.candidates) * batch.episodes;
    position.trials = std::max(position.trials, batch.first_trial + batch.episodes);
  }
}

}  // namespace

Verdict evolve(const Plan& plan, Evaluator& evaluator, const Hooks& hooks,
               const std::optional<Checkpoint>& from) {
  const Problem& problem = plan.problem;
  const std::unique_ptr<Search> search = plan.algorithm->start(problem);
  Checkpoint now = from.value_or(Checkpoint{});
  Position& position = now.position;
  if (from) {
    search->restore(now.state);
  }
  Reporter reporter(evaluator, hooks);
  Progress& progress = reporter.progress;
  progress = {Progress::Phase::search, position.generations, position.episodes, std::nullopt};
  hooks.report(progress);

  // 1. Generations.
  std::int64_t budget = plan.budget;
  reporter.failures = position.failures;
  for (std::int64_t needed = 0; (needed = budget_to_go_on(now, *search)) <= budget;) {
    const std::int64_t to_finish = needed - position.episodes + plan.all_episodes() - plan.budget;
    if (needed > smallest_budget && !hooks.has_time_for(to_finish)) {
      budget = std::max(now.least_budget, smallest_budget);
      break;
    }
    now.least_budget = needed;
    search->begin(position);
    play_out(*search, plan, reporter, position);
    const std::vector<Standing> standings = search->finish();
    progress.generations = ++position.generations;
    progress.best = standings.front().means[problem.goal.metric];
    now.digest = digest_with(now.digest, standings);
    position.failures = reporter.failures;
    now.state = search->save();
    hooks.save(now, standings);
  }

  // 2. The playoff. It is never saved, so a longer run goes on as if it had not been.
  progress.phase = Progress::Phase::playoff;
  const std::vector<Genome> finalists = search->finalists();
  Race playoff(problem, finalists,
               Race::playoff_rounds(finalists.size(), budget - position.episodes), position.trials,
               {});
  play_out(playoff, plan, reporter, position);
  const std::vector<Standing> standings = playoff.standings();
  const Genome& champion = standings.front().genome;

  // 3. The held-out comparison.
  progress.phase = Progress::Phase::holdout;
  progress.episodes = plan.budget;
  Verdict verdict{champion,
                  position.generations,
                  position.episodes,
                  digest_with(now.digest, standings),
                  compare(problem, reporter, champion, plan.holdout_trials(), plan.holdout),
                  std::nullopt};
  if (plan.holdout_levels > 0) {
    const Trials unseen(problem.seed, Trials::Use::holdout, plan.holdout_levels, plan.levels);
    verdict.on_holdout_levels = compare(problem, reporter, champion, unseen, plan.holdout);
  }
  verdict.budget = budget;
  verdict.failures = reporter.failures;
  return verdict;
}

}  // namespace brood
