#include "evolve/run/evolution.hpp"

#include <algorithm>
#include <bit>

#include "evolve/run/judging.hpp"
#include "evolve/run/searches.hpp"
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
std::int64_t budget_to_go_on(const Checkpoint& now, const Searches& searches) {
  return std::max(budget_for(searches.reach()), now.least_budget + 1);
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

/// Returns the budget that the run has come to: the plan's, unless time has run short.
std::int64_t play_generations(Plan plan, Searches& searches, Reporter& reporter, const Hooks& hooks,
                              Checkpoint& now) {
  const std::int64_t budget = plan.budget;
  Progress& progress = reporter.progress;
  while ((plan.budget = budget_to_go_on(now, searches)) <= budget) {
    if (plan.budget > smallest_budget &&
        !hooks.has_time_for(plan.all_episodes() - now.position.episodes)) {
      return std::max(now.least_budget, smallest_budget);
    }
    const Generation generation = searches.play_generation();
    progress.scores.resize(std::max(progress.scores.size(), generation.rung + 1));
    progress.scores[generation.rung] = generation.progress.front();
    now = {searches.position(), digest_with(now.digest, generation.standings), searches.save(),
           plan.budget};
    now.position.failures = reporter.failures;
    progress.generations = now.position.generations;
    hooks.save(now, generation);
  }
  return budget;
}

}  // namespace

Verdict evolve(const Plan& plan, Evaluator& evaluator, const Hooks& hooks,
               const std::optional<Checkpoint>& from) {
  Reporter reporter(evaluator, hooks);
  Searches searches(plan, reporter);
  Checkpoint now = from.value_or(Checkpoint{});
  if (from) {
    searches.restore(now.state);
  }
  Progress& progress = reporter.progress;
  progress = {Progress::Phase::search, now.position.generations, now.position.episodes};
  reporter.failures = now.position.failures;
  hooks.report(progress);

  // 1. Generations.
  Plan played = plan;
  played.budget = play_generations(plan, searches, reporter, hooks, now);

  // 2. The playoff. It is never saved, so a longer run goes on as if it had not been.
  progress.phase = Progress::Phase::playoff;
  const std::vector<Finish> finishes = searches.play_off(played.budget);
  Verdict verdict{.members = {},
                  .field = finishes[0].field,
                  .generations = now.position.generations,
                  .episodes = searches.position().episodes,
                  .digest = now.digest,
                  .budget = played.budget};

  // 3. The held-out comparison, and the study of why.
  progress.episodes = plan.budget * std::ssize(finishes);
  for (std::size_t rung = 0; rung < finishes.size(); ++rung) {
    verdict.digest = digest_with(verdict.digest, finishes[rung].standings);
    progress.phase = Progress::Phase::holdout;
    std::vector<Member> members = judge_members(played, reporter, rung, finishes[rung]);
    progress.phase = Progress::Phase::explain;
    study_members(played, reporter, members);
    verdict.members.insert(verdict.members.end(), members.begin(), members.end());
  }
  verdict.hall = judge_hall(played, reporter, finishes[0].hall);
  verdict.failures = reporter.failures;
  return verdict;
}

}  // namespace brood
