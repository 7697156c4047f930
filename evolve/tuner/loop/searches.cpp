#include "evolve/tuner/loop/searches.hpp"

#include <array>

#include "evolve/tuner/search/state_parts.hpp"

namespace brood {

Searches::Searches(const Plan& plan, Evaluator& evaluator)
    : evaluator_(&evaluator),
      genes_(&plan.problem.genes),
      held_(plan.rungs().size(), genes_->baseline()) {
  for (const Rung& rung : plan.rungs()) {
    Climber& climber = climbers_.emplace_back(
        Climber{plan.problem_of(rung), plan.search_scenarios().against(rung.player)});
    climber.search =
        plan.rivalry ? std::make_unique<ArmsRace>(climber.problem, *plan.rivalry, *plan.algorithm)
                     : plan.algorithm->start(climber.problem);
  }
}

std::size_t Searches::next() const {
  return std::min_element(climbers_.begin(), climbers_.end(),
                          [](const Climber& a, const Climber& b) {
                            return a.counters.episodes < b.counters.episodes;
                          }) -
         climbers_.begin();
}

std::int64_t Searches::reach() const {
  const Climber& climber = climbers_[next()];
  return climber.counters.episodes + climber.search->cost(climber.counters);
}

void Searches::play_out(Climber& climber) {
  Search& search = *climber.search;
  Counters& counters = climber.counters;
  while (!search.done()) {
    const Batch batch = search.ask();
    search.tell(evaluator_->play(batch.candidates,
                                 climber.scenarios.slice(batch.first_scenario, batch.episodes)));
    counters.episodes += std::ssize(batch.candidates) * batch.episodes;
    counters.scenarios = std::max(counters.scenarios, batch.first_scenario + batch.episodes);
  }
}

Generation Searches::play_generation() {
  Generation generation{next()};
  Climber& climber = climbers_[generation.rung];
  climber.search->keep_within({*genes_, held_, generation.rung, climber.search->needs_room()});
  climber.search->begin(climber.counters);
  play_out(climber);
  ++climber.counters.generations;
  generation.candidates = climber.search->finish();
  for (const CandidateStats& candidate : generation.candidates) {
    generation.scores.push_back(climber.problem.goal.score(candidate.means));
  }
  generation.progress = climber.search->progress(generation.candidates);
  if (!genes_->ordered().empty()) {
    held_[generation.rung] = climber.search->finalists().front();
    make_way_for(*genes_, held_, generation.rung);
  }
  return generation;
}

// If none can follow the champion of the rung before, that champion itself can.
std::vector<Genome> Searches::finalists_of(std::size_t rung) {
  const GeneBounds bounds(*genes_, held_, rung, false);
  Search& search = *climbers_[rung].search;
  search.keep_within(bounds);
  std::vector<Genome> field;
  for (const Genome& finalist : search.finalists()) {
    if (const std::optional<Genome> admitted = bounds.admit(finalist)) {
      field.push_back(*admitted);
    }
  }
  if (field.empty() && !bounds.spans().empty()) {
    field.push_back(rung > 0 ? held_[rung - 1] : genes_->baseline());
  }
  return field;
}

std::vector<PlayoffResult> Searches::play_off(std::int64_t budget) {
  std::vector<PlayoffResult> finishes;
  for (Climber& climber : climbers_) {
    const std::size_t rung = finishes.size();
    const std::vector<Genome> field = finalists_of(rung);
    climber.search->begin_playoff(field, climber.counters, budget - climber.counters.episodes);
    play_out(climber);
    held_[rung] = finishes.emplace_back(climber.search->finish_playoff()).candidates.front().genome;
  }
  return finishes;
}

Counters Searches::counters() const {
  Counters all;
  for (const Climber& climber : climbers_) {
    all.generations += climber.counters.generations;
    all.episodes += climber.counters.episodes;
    all.scenarios = std::max(all.scenarios, climber.counters.scenarios);
  }
  return all;
}

SearchState Searches::save() const {
  SearchState state;
  for (const Climber& climber : climbers_) {
    append_row(state, std::array{climber.counters.generations, climber.counters.episodes,
                                 climber.counters.scenarios});
    append_row(state, climber.search->save());
  }
  for (const Genome& genome : held_) {
    append_row(state, genome);
  }
  return state;
}

void Searches::restore(const SearchState& state) {
  StateRows rows(state);
  for (Climber& climber : climbers_) {
    const std::vector<std::int64_t> spent = rows.next<std::int64_t>(3);
    climber.counters = {spent[0], spent[1], spent[2]};
    climber.search->restore(rows.next());
  }
  for (Genome& genome : held_) {
    genome = rows.next<std::int32_t>(genome.size());
  }
}

}  // namespace brood
