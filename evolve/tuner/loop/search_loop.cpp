#include "evolve/tuner/loop/search_loop.hpp"

#include <algorithm>
#include <bit>

#include "ai/checksum.hpp"
#include "evolve/tuner/loop/playoff.hpp"
#include "evolve/tuner/search/exhaustive_search.hpp"
#include "evolve/tuner/search/model_search.hpp"

namespace brood {
namespace {

/// Generations may use this many tenths of the budget. A playoff gets all that they leave.
constexpr std::int64_t tenths_before_playoff = 9;

Plan started_warm(Plan plan, const WarmStart& warm_start) {
  Problem& problem = plan.problem;

  for (std::size_t rung = 0; rung < std::min(warm_start.starts.size(), plan.rungs().size());
       ++rung) {
    if (!warm_start.starts[rung].empty()) {
      (problem.ladder.empty() ? problem.starts : problem.ladder[rung].starts) =
          warm_start.starts[rung];
    }
  }

  return plan;
}

std::unique_ptr<Search> search_for(const Plan& plan, const Scenarios& scenarios, bool tries_all) {
  if (plan.rivalry) {
    return std::make_unique<ArmsRace>(plan.problem, scenarios, *plan.rivalry, *plan.algorithm);
  }
  return tries_all ? exhaustive_if_small(plan.problem, scenarios, *plan.algorithm)
                   : plan.algorithm->start(plan.problem, scenarios);
}

}  // namespace

CountingScheduler::CountingScheduler(const Plan& plan, WorkerPool& pool, const Hooks& hooks,
                                     const Totals& before)
    : totals(before),
      progress{Phase::search, before.generations, before.episodes},
      scheduler(pool, plan.problem.parallel, [this, &hooks](const EpisodeRecord& episode) {
        ++totals.episodes;
        totals.failures += failed(episode.metrics) ? 1 : 0;
        progress.phase = episode.phase;
        ++progress.episodes;
        hooks.report(progress);
      }) {}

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

// No search uses more scenarios than it plays episodes, so a warm start's are all fresh.
SearchLoop::SearchLoop(const Plan& plan, CountingScheduler& counting, const Hooks& hooks,
                       const Checkpoint& from)
    : plan_(started_warm(plan, from.warm_start)),
      rungs_(plan_.rungs()),
      scenarios_(plan.search_scenarios().after(from.warm_start.spent * std::ssize(rungs_))),
      tries_all_(from.searches.is_table() ? from.searches.at("tries_all").boolean()
                                          : plan.stops_early),
      search_(search_for(plan_, scenarios_, tries_all_)),
      counting_(&counting),
      hooks_(&hooks),
      warm_start_(from.warm_start),
      budget_(from.warm_start.left_of(plan.budget)),
      least_budget_(from.least_budget) {
  if (from.searches.is_table()) {
    Serializer::load(from.searches.at("search"), *search_);
    told_ = from.searches.at("episodes").whole();
    settled_ = from.searches.at("settled").boolean();
  }
  counting.in(Phase::search).resume(from.totals.episodes, from.in_play);
}

void SearchLoop::run() {
  earliest_stop_ = std::exchange(stopped_early_, false) ? 2 * least_budget_ : 0;
  const auto ask = [this] {
    std::optional<EpisodeRequest> request = search_->ask();
    while (!request && begin_generation()) {
      request = search_->ask();
    }
    return request;
  };
  counting_->in(Phase::search).run(ask, [this](const EpisodeRecord& episode) {
    ++told_;
    if (std::optional<Generation> generation = search_->tell(episode)) {
      record(std::move(*generation));
    }
  });
}

bool SearchLoop::begin_generation() {
  const std::optional<std::int64_t> reach = search_->reach();
  if (!reach) {
    return false;
  }
  // Each generation needs more than the last, so that every checkpoint is the end of some budget's
  // search.
  const std::int64_t tenths =
      (plan_.algorithm->has_playoff() ? tenths_before_playoff : 10) * std::ssize(rungs_);
  const std::int64_t needed = std::max((*reach * 10 + tenths - 1) / tenths, least_budget_ + 1);
  stopped_early_ = plan_.stops_early && settled_ && least_budget_ >= earliest_stop_;
  if (!stopped_early_ && needed <= budget_ && needed > smallest_budget &&
      (!refused_ || earliest_stop_ > 0) && !has_time_for(needed)) {
    budget_ = std::max(least_budget_, smallest_budget);
  }
  // A larger budget would never have been refused, so from there on it takes another course.
  const bool refuses = stopped_early_ || needed > budget_;
  if (!refused_ && least_budget_ > 0 && (refuses || hooks_->wants_checkpoint())) {
    hooks_->save({counting_->totals, warm_start_, least_budget_,
                  Node::table({{"search", Serializer::save(*search_)},
                               {"episodes", told_},
                               {"settled", settled_},
                               {"tries_all", tries_all_}}),
                  counting_->scheduler.in_play()});
  }
  if (refuses) {
    refused_ = true;
    return false;
  }
  least_budget_ = needed;
  search_->begin();
  return true;
}

bool SearchLoop::has_time_for(std::int64_t budget) {
  plan_.budget = warm_start_.spent + budget;
  return hooks_->has_time_for(plan_.cost().total() - counting_->totals.episodes);
}

void SearchLoop::record(Generation generation) {
  // Generations that were still in play when the search stopped do not undo that.
  settled_ = generation.settled || stopped_early_;
  Totals& totals = counting_->totals;
  ++totals.generations;
  totals.digest = digest_with(totals.digest, generation.candidates);
  const std::size_t rung = generation.rung;
  GenerationRecord record{totals, std::move(generation)};
  for (const CandidateStats& candidate : record.generation.candidates) {
    const double score = rungs_[rung].goal.score(candidate.means);
    record.scores.push_back(std::isnan(score) ? 0 : score);
  }
  Progress& progress = counting_->progress;
  progress.generations = totals.generations;
  progress.scores_are_misses =
      plan_.algorithm->fits_model && plots_miss(plan_.problem, rungs_[0].goal);
  progress.scores.resize(std::max(progress.scores.size(), rung + 1));
  if (record.generation.candidates.front().all_failed() ||
      std::isnan(record.generation.progress.front())) {
    record.generation.progress.clear();
  } else {
    progress.scores[rung] = record.generation.progress.front();
  }
  hooks_->record(std::move(record));
}

PlayoffResult SearchLoop::play_off(const Shortlist& shortlist) {
  return brood::play_off(plan_.problem, *plan_.algorithm, shortlist, scenarios_, budget() - told_,
                         counting_->in(Phase::playoff));
}

}  // namespace brood
