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
        !hooks.has_time_for(plan.cost().total() - now.position.episodes)) {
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

/// Gives the members their `earlier` study, unless they are no longer the same.
bool keep_study(std::span<const Member> earlier, std::span<Member> members) {
  if (!std::equal(earlier.begin(), earlier.end(), members.begin(), members.end(),
                  [](const Member& a, const Member& b) { return a.genome == b.genome; })) {
    return false;
  }
  for (std::size_t place = 0; place < members.size(); ++place) {
    members[place].explanation = earlier[place].explanation;
    members[place].against_others = earlier[place].against_others;
  }
  return true;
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
  std::vector<std::vector<Genome>> champions;
  for (const Finish& finish : finishes) {
    verdict.digest = digest_with(verdict.digest, finish.standings);
    champions.emplace_back();
    for (const std::size_t place : finish.champions) {
      champions.back().push_back(finish.standings[place].genome);
    }
  }
  progress.phase = Progress::Phase::holdout;
  verdict.members = judge_members(played, reporter, champions);
  verdict.hall = judge_hall(played, reporter, finishes[0].hall);
  progress.phase = Progress::Phase::explain;
  for (std::size_t rung = 0; rung < finishes.size(); ++rung) {
    study_members(played, reporter, members_of(rung, verdict.members));
  }
  verdict.failures = reporter.failures;
  return verdict;
}

Verdict remeasure(const Plan& plan, Evaluator& evaluator, Verdict earlier, Remeasure what,
                  const Hooks& hooks) {
  Reporter reporter(evaluator, hooks);
  reporter.progress = {Progress::Phase::holdout, earlier.generations};
  Verdict verdict = earlier;
  const std::size_t rungs = plan.rungs().size();
  if (what.holdout) {
    std::vector<std::vector<Genome>> champions(rungs);
    for (const Member& member : earlier.members) {
      champions[member.rung].push_back(member.bred());
    }
    std::vector<Era> hall;
    for (const EraScores& scores : earlier.hall) {
      hall.push_back(scores.era);
    }
    verdict.members = judge_members(plan, reporter, champions);
    verdict.hall = judge_hall(plan, reporter, hall);
  }
  reporter.progress.phase = Progress::Phase::explain;
  for (std::size_t rung = 0; rung < rungs; ++rung) {
    const std::span<Member> members = members_of(rung, verdict.members);
    const std::span<const Member> before = members_of(rung, earlier.members);
    if (what.study || !keep_study(before, members)) {
      Plan own = plan;
      own.explain = what.study ? plan.explain : before[0].explanation.budget;
      study_members(own, reporter, members);
    }
  }
  verdict.failures += reporter.failures;
  return verdict;
}

}  // namespace brood
