#include "evolve/tuner/loop/searches.hpp"

#include "evolve/tuner/loop/playoff.hpp"
#include "evolve/tuner/search/racing_search.hpp"

namespace brood {

Searches::Searches(const Plan& plan, const WarmStart& warm_start)
    : plan_(&plan), leaders_(plan.rungs().size(), plan.problem.genes.baseline()) {
  for (const Rung& rung : plan.rungs()) {
    // No search uses more scenarios than it plays episodes, so these are all fresh.
    RungSearch own{plan.problem_of(rung),
                   plan.search_scenarios().against(rung.player).after(warm_start.spent)};
    if (rungs_.size() < warm_start.starts.size() && !warm_start.starts[rungs_.size()].empty()) {
      own.problem.starts = warm_start.starts[rungs_.size()];
    }
    RungSearch& kept = rungs_.emplace_back(std::move(own));
    kept.search = plan.rivalry ? std::make_unique<ArmsRace>(kept.problem, kept.scenarios,
                                                            *plan.rivalry, *plan.algorithm)
                               : plan.algorithm->start(kept.problem, kept.scenarios);
  }
}

void Searches::serialize(Serializer& state) {
  state("rungs", rungs_);
  state("leaders", leaders_);
}

std::size_t Searches::next() const {
  return std::min_element(
             rungs_.begin(), rungs_.end(),
             [](const RungSearch& a, const RungSearch& b) { return a.episodes < b.episodes; }) -
         rungs_.begin();
}

std::optional<std::int64_t> Searches::reach() const {
  return turn_ended_ || rungs_.size() == 1 ? rungs_[next()].search->reach() : std::nullopt;
}

void Searches::begin() {
  playing_ = next();
  turn_ended_ = false;
  rungs_[playing_].search->begin({plan_->problem.genes, leaders_, playing_});
}

std::optional<Generation> Searches::tell(const EpisodeRecord& episode) {
  RungSearch& rung = rungs_[playing_];
  ++rung.episodes;
  std::optional<Generation> generation = rung.search->tell(episode);
  if (generation) {
    turn_ended_ = true;
    leaders_[playing_] = generation->leader;
    make_way_for(plan_->problem.genes, leaders_, playing_);
  }
  return generation;
}

// If no finalist can follow the champion of the rung before, that champion itself can.
Shortlist Searches::shortlist_of(std::size_t rung) const {
  const GeneBounds bounds(plan_->problem.genes, leaders_, rung);
  Shortlist shortlist = rungs_[rung].search->shortlist();
  std::vector<Genome> admitted;
  for (const Genome& finalist : shortlist.finalists) {
    if (const std::optional<Genome> within = bounds.admit(finalist)) {
      admitted.push_back(*within);
    }
  }
  if (admitted.empty()) {
    admitted.push_back(rung > 0 ? leaders_[rung - 1] : plan_->problem.genes.baseline());
  }
  shortlist.finalists = without_repeats(admitted);
  return shortlist;
}

std::vector<PlayoffResult> Searches::play_off(std::int64_t budget, Scheduler& scheduler) {
  std::vector<PlayoffResult> results;
  for (const RungSearch& rung : rungs_) {
    const std::size_t index = results.size();
    results.push_back(brood::play_off(rung.problem, *plan_->algorithm, shortlist_of(index),
                                      rung.scenarios, budget - rung.episodes, scheduler));
    leaders_[index] = results.back().candidates.front().genome;
  }
  return results;
}

}  // namespace brood
