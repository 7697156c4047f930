#include "evolve/run/searches.hpp"

#include <array>

#include "evolve/search/state_parts.hpp"

namespace brood {

Searches::Searches(const Plan& plan, Evaluator& evaluator)
    : evaluator_(&evaluator),
      genes_(&plan.problem.genes),
      held_(plan.rungs().size(), genes_->baseline()) {
  for (const Rung& rung : plan.rungs()) {
    Climber& climber = climbers_.emplace_back(
        Climber{plan.problem_of(rung), plan.search_trials().against(rung.player)});
    climber.search =
        plan.rivalry ? std::make_unique<ArmsRace>(climber.problem, *plan.rivalry, *plan.algorithm)
                     : plan.algorithm->start(climber.problem);
  }
}

std::size_t Searches::next() const {
  return std::min_element(climbers_.begin(), climbers_.end(),
                          [](const Climber& a, const Climber& b) {
                            return a.position.episodes < b.position.episodes;
                          }) -
         climbers_.begin();
}

std::int64_t Searches::reach() const {
  const Climber& climber = climbers_[next()];
  return climber.position.episodes + climber.search->cost(climber.position);
}

void Searches::play_out(Climber& climber) {
  Search& search = *climber.search;
  Position& position = climber.position;
  while (!search.done()) {
    const Batch batch = search.ask();
    search.tell(evaluator_->play(batch.candidates,
                                 climber.trials.slice(batch.first_trial, batch.episodes)));
    position.episodes += std::ssize(batch.candidates) * batch.episodes;
    position.trials = std::max(position.trials, batch.first_trial + batch.episodes);
  }
}

Generation Searches::play_generation() {
  Generation generation{next()};
  Climber& climber = climbers_[generation.rung];
  climber.search->keep_within({*genes_, held_, generation.rung, climber.search->needs_room()});
  climber.search->begin(climber.position);
  play_out(climber);
  ++climber.position.generations;
  generation.standings = climber.search->finish();
  for (const Standing& standing : generation.standings) {
    generation.scores.push_back(climber.problem.goal.score(standing.means));
  }
  generation.progress = climber.search->progress(generation.standings);
  if (!genes_->ordered().empty()) {
    held_[generation.rung] = climber.search->finalists().front();
    make_way_for(*genes_, held_, generation.rung);
  }
  return generation;
}

// If none can follow the champion of the rung before, that champion itself can.
std::vector<Genome> Searches::finalists_of(std::size_t rung) {
  const Fence fence(*genes_, held_, rung, false);
  Search& search = *climbers_[rung].search;
  search.keep_within(fence);
  std::vector<Genome> field;
  for (const Genome& finalist : search.finalists()) {
    if (const std::optional<Genome> admitted = fence.admit(finalist)) {
      field.push_back(*admitted);
    }
  }
  if (field.empty() && !fence.spans().empty()) {
    field.push_back(rung > 0 ? held_[rung - 1] : genes_->baseline());
  }
  return field;
}

std::vector<Finish> Searches::play_off(std::int64_t budget) {
  std::vector<Finish> finishes;
  for (Climber& climber : climbers_) {
    const std::size_t rung = finishes.size();
    const std::vector<Genome> field = finalists_of(rung);
    climber.search->begin_playoff(field, climber.position, budget - climber.position.episodes);
    play_out(climber);
    held_[rung] = finishes.emplace_back(climber.search->finish_playoff()).standings.front().genome;
  }
  return finishes;
}

Position Searches::position() const {
  Position all;
  for (const Climber& climber : climbers_) {
    all.generations += climber.position.generations;
    all.episodes += climber.position.episodes;
    all.trials = std::max(all.trials, climber.position.trials);
  }
  return all;
}

SearchState Searches::save() const {
  SearchState state;
  for (const Climber& climber : climbers_) {
    append_row(state, std::array{climber.position.generations, climber.position.episodes,
                                 climber.position.trials});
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
    climber.position = {spent[0], spent[1], spent[2]};
    climber.search->restore(rows.next());
  }
  for (Genome& genome : held_) {
    genome = rows.next<std::int32_t>(genome.size());
  }
}

}  // namespace brood
