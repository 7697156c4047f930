#include "evolve/tuner/loop/evolution.hpp"

#include <algorithm>
#include <bit>

#include "ai/checksum.hpp"
#include "evolve/tuner/loop/judging.hpp"
#include "evolve/tuner/loop/searches.hpp"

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

std::uint64_t digest_with(std::uint64_t so_far, const std::vector<CandidateStats>& candidates) {
  Checksum checksum(so_far);
  for (const CandidateStats& candidate : candidates) {
    for (const std::int32_t value : candidate.genome) {
      checksum.add(value);
    }
    for (const double mean : candidate.means) {
      checksum.add(std::bit_cast<std::uint64_t>(mean));
    }
  }
  return checksum.value();
}

/// Passes episodes on to an evaluator, and reports progress after each batch.
class Reporter final : public Evaluator {
 public:
  Reporter(Evaluator& evaluator, const Hooks& hooks) : evaluator_(&evaluator), hooks_(&hooks) {}

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    Results results = evaluator_->play(candidates, scenarios);
    progress.episodes += std::ssize(candidates) * std::ssize(scenarios);
    for (std::size_t slot = 0; slot < candidates.size() * scenarios.size(); ++slot) {
      failures += failed(results.at(slot / scenarios.size(), slot % scenarios.size())) ? 1 : 0;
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
        !hooks.has_time_for(plan.cost().total() - now.counters.episodes)) {
      return std::max(now.least_budget, smallest_budget);
    }
    const Generation generation = searches.play_generation();
    progress.scores.resize(std::max(progress.scores.size(), generation.rung + 1));
    progress.scores[generation.rung] = generation.progress.front();
    now = {searches.counters(), digest_with(now.digest, generation.candidates), searches.save(),
           plan.budget};
    now.counters.failures = reporter.failures;
    progress.generations = now.counters.generations;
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

RunResult evolve(const Plan& plan, Evaluator& evaluator, const Hooks& hooks,
                 const std::optional<Checkpoint>& from) {
  Reporter reporter(evaluator, hooks);
  Searches searches(plan, reporter);
  Checkpoint now = from.value_or(Checkpoint{});
  if (from) {
    searches.restore(now.state);
  }
  Progress& progress = reporter.progress;
  progress = {Progress::Phase::search, now.counters.generations, now.counters.episodes};
  reporter.failures = now.counters.failures;
  hooks.report(progress);

  // 1. Generations.
  Plan played = plan;
  played.budget = play_generations(plan, searches, reporter, hooks, now);

  // 2. The playoff. It is never saved, so a longer run goes on as if it had not been.
  progress.phase = Progress::Phase::playoff;
  const std::vector<PlayoffResult> finishes = searches.play_off(played.budget);
  RunResult result{.members = {},
                   .population = finishes[0].population,
                   .generations = now.counters.generations,
                   .episodes = searches.counters().episodes,
                   .digest = now.digest,
                   .budget = played.budget};

  // 3. The held-out comparison, and the study of why.
  progress.episodes = plan.budget * std::ssize(finishes);
  std::vector<std::vector<Genome>> champions;
  for (const PlayoffResult& finish : finishes) {
    result.digest = digest_with(result.digest, finish.candidates);
    champions.emplace_back();
    for (const std::size_t place : finish.champions) {
      champions.back().push_back(finish.candidates[place].genome);
    }
  }
  progress.phase = Progress::Phase::holdout;
  result.members = judge_members(played, reporter, champions);
  result.hall = judge_hall(played, reporter, finishes[0].hall);
  progress.phase = Progress::Phase::explain;
  for (std::size_t rung = 0; rung < finishes.size(); ++rung) {
    study_members(played, reporter, members_of(rung, result.members));
  }
  result.failures = reporter.failures;
  return result;
}

RunResult remeasure(const Plan& plan, Evaluator& evaluator, RunResult earlier, Remeasure what,
                    const Hooks& hooks) {
  Reporter reporter(evaluator, hooks);
  reporter.progress = {Progress::Phase::holdout, earlier.generations};
  RunResult result = earlier;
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
    result.members = judge_members(plan, reporter, champions);
    result.hall = judge_hall(plan, reporter, hall);
  }
  reporter.progress.phase = Progress::Phase::explain;
  for (std::size_t rung = 0; rung < rungs; ++rung) {
    const std::span<Member> members = members_of(rung, result.members);
    const std::span<const Member> before = members_of(rung, earlier.members);
    if (what.study || !keep_study(before, members)) {
      Plan own = plan;
      own.explain = what.study ? plan.explain : before[0].explanation.budget;
      study_members(own, reporter, members);
    }
  }
  result.failures += reporter.failures;
  return result;
}

}  // namespace brood
