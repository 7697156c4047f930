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

/// A scheduler that counts the episodes which it hands back, and reports the progress.
struct CountingScheduler {
  CountingScheduler(const Plan& plan, WorkerPool& pool, const Hooks& hooks, const Totals& before)
      : totals(before),
        progress{Phase::search, before.generations, before.episodes},
        scheduler(pool, plan.parallel, [this, &hooks](const EpisodeRecord& episode) {
          ++totals.episodes;
          totals.failures += failed(episode.metrics) ? 1 : 0;
          progress.phase = episode.phase;
          ++progress.episodes;
          hooks.report(progress);
        }) {}
  CountingScheduler(const CountingScheduler&) = delete;
  CountingScheduler& operator=(const CountingScheduler&) = delete;

  Scheduler& in(Phase phase) {
    scheduler.set_phase(phase);
    return scheduler;
  }

  /// Gives the failures since it was last called.
  std::int64_t take_failures() { return std::exchange(totals.failures, 0); }

  Totals totals;
  Progress progress;
  Scheduler scheduler;
};

/// The search phase: it asks, tells and begins generations until the budget or the time is used up.
class SearchLoop {
 public:
  SearchLoop(const Plan& plan, Searches& searches, CountingScheduler& counting, const Hooks& hooks,
             const Checkpoint& from)
      : plan_(plan),
        searches_(&searches),
        counting_(&counting),
        hooks_(&hooks),
        warm_start_(from.warm_start),
        budget_(from.warm_start.left_of(plan.budget)),
        least_budget_(from.least_budget) {
    if (from.searches.is_table()) {
      Serializer::load(from.searches, searches);
    }
    counting.in(Phase::search).resume(from.totals.episodes, from.in_play);
  }

  /// Gives the budget that the present search has come to: all that it had, unless time ran short.
  std::int64_t run() {
    const auto ask = [this] {
      std::optional<EpisodeRequest> request = searches_->ask();
      while (!request && begin_generation()) {
        request = searches_->ask();
      }
      return request;
    };
    counting_->scheduler.run(ask, [this](const EpisodeRecord& episode) {
      if (std::optional<Generation> generation = searches_->tell(episode)) {
        record(std::move(*generation));
      }
    });
    return budget_;
  }

 private:
  /// Gives whether it has begun one.
  bool begin_generation() {
    const std::optional<std::int64_t> reach = searches_->reach();
    if (!reach) {
      return false;
    }
    // Each generation needs more than the last, so that every checkpoint is the end of some
    // budget's search.
    const std::int64_t needed =
        std::max((*reach * 10 + search_tenths - 1) / search_tenths, least_budget_ + 1);
    if (!refused_ && needed <= budget_ && needed > smallest_budget && !has_time_for(needed)) {
      budget_ = std::max(least_budget_, smallest_budget);
    }
    // A larger budget would never have been refused, so from there on it takes another course.
    if (!refused_ && least_budget_ > 0 && (needed > budget_ || hooks_->wants_checkpoint())) {
      hooks_->save({counting_->totals, warm_start_, least_budget_, Serializer::save(*searches_),
                    counting_->scheduler.in_play()});
    }
    if (needed > budget_) {
      refused_ = true;
      return false;
    }
    least_budget_ = needed;
    searches_->begin();
    return true;
  }

  bool has_time_for(std::int64_t budget) {
    plan_.budget = warm_start_.spent + budget;
    return hooks_->has_time_for(plan_.cost().total() - counting_->totals.episodes);
  }

  void record(Generation generation) {
    Totals& totals = counting_->totals;
    ++totals.generations;
    totals.digest = digest_with(totals.digest, generation.candidates);
    GenerationRecord record{totals, searches_->playing(), std::move(generation)};
    for (const CandidateStats& candidate : record.generation.candidates) {
      record.scores.push_back(searches_->goal().score(candidate.means));
    }
    Progress& progress = counting_->progress;
    progress.generations = totals.generations;
    progress.scores.resize(std::max(progress.scores.size(), record.rung + 1));
    progress.scores[record.rung] = record.generation.progress.front();
    hooks_->record(std::move(record));
  }

  Plan plan_;  // its budget is the last that was priced
  Searches* searches_;
  CountingScheduler* counting_;
  const Hooks* hooks_;
  WarmStart warm_start_;
  std::int64_t budget_;
  std::int64_t least_budget_;  // for the generations that have begun
  bool refused_ = false;       // whether any generation has been refused
};

/// Gives the members their `earlier` study, unless they are no longer the same.
bool keep_study(std::span<const Member> earlier, std::span<Member> members) {
  if (!std::equal(earlier.begin(), earlier.end(), members.begin(), members.end(),
                  [](const Member& a, const Member& b) { return a.genome == b.genome; })) {
    return false;
  }
  for (std::size_t index = 0; index < members.size(); ++index) {
    members[index].explanation = earlier[index].explanation;
    members[index].against_others = earlier[index].against_others;
  }
  return true;
}

}  // namespace

RunResult evolve(const Plan& plan, WorkerPool& pool, const Hooks& hooks, const Checkpoint& from) {
  CountingScheduler counting(plan, pool, hooks, from.totals);
  const Totals& totals = counting.totals;
  hooks.report(counting.progress);

  // 1. Generations.
  Searches searches(plan, from.warm_start);
  const std::int64_t budget = SearchLoop(plan, searches, counting, hooks, from).run();
  Plan played = plan;
  played.budget = std::min(plan.budget, from.warm_start.spent + budget);

  // 2. The playoff. It is in no checkpoint, so a longer run goes on as if it had not been.
  const std::vector<PlayoffResult> playoffs =
      searches.play_off(budget, counting.in(Phase::playoff));
  RunResult result{.members = {},
                   .population = playoffs[0].population,
                   .generations = totals.generations,
                   .episodes = totals.episodes,
                   .digest = totals.digest,
                   .budget = played.budget,
                   .failures = counting.take_failures()};
  std::vector<std::vector<Genome>> champions;
  for (const PlayoffResult& playoff : playoffs) {
    result.digest = digest_with(result.digest, playoff.candidates);
    champions.emplace_back();
    for (const std::size_t index : playoff.champions) {
      champions.back().push_back(playoff.candidates[index].genome);
    }
  }
  hooks.chosen(unmeasured_members(plan, champions));

  // 3. The held-out comparison.
  counting.progress.episodes = plan.budget * std::ssize(playoffs);
  result.members = judge_members(played, counting.in(Phase::holdout), champions);
  result.hall = judge_hall(played, counting.in(Phase::holdout), playoffs[0].hall);
  result.count_failures(0, counting.take_failures());
  if (played.cost().study > 0) {
    hooks.measured(result);
  }

  // 4. The study of why.
  for (std::size_t rung = 0; rung < playoffs.size(); ++rung) {
    study_members(played, counting.in(Phase::study), members_of(rung, result.members));
    result.count_failures(1 + rung, counting.take_failures());
  }
  return result;
}

RunResult remeasure(const Plan& plan, WorkerPool& pool, RunResult earlier, Remeasure what,
                    const Hooks& hooks) {
  CountingScheduler counting(plan, pool, hooks, {.generations = earlier.generations});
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
    result.members = judge_members(plan, counting.in(Phase::holdout), champions);
    result.hall = judge_hall(plan, counting.in(Phase::holdout), hall);
    result.count_failures(0, counting.take_failures());
  }
  for (std::size_t rung = 0; rung < rungs; ++rung) {
    const std::span<Member> members = members_of(rung, result.members);
    const std::span<const Member> before = members_of(rung, earlier.members);
    if (what.study || !keep_study(before, members)) {
      Plan own = plan;
      own.explain = what.study ? plan.explain : before[0].explanation.budget;
      study_members(own, counting.in(Phase::study), members);
      result.count_failures(1 + rung, counting.take_failures());
    }
  }
  return result;
}

}  // namespace brood
