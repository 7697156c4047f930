#include "evolve/tuner/loop/playoff.hpp"

#include "evolve/tuner/search/arms_race.hpp"
#include "evolve/tuner/search/racing_search.hpp"

namespace brood {
namespace {

/// Each finalist needs five episodes on average, and past the first 16 each needs a thousand. The
/// last ones leave first, but the baseline and the starts stay, so that a search that has lost its
/// way does not return something worse.
std::vector<Genome> affordable(const Problem& problem, std::vector<Genome> finalists,
                               std::int64_t budget) {
  std::vector<Genome> known = problem.starts;
  known.push_back(problem.genes.baseline());
  const std::int64_t most = std::min(budget / 5, 16 + budget / 1000);
  for (std::ptrdiff_t last = std::ssize(finalists) - 1; last > 0 && std::ssize(finalists) > most;
       --last) {
    if (std::find(known.begin(), known.end(), finalists[last]) == known.end()) {
      finalists.erase(finalists.begin() + last);
    }
  }
  return finalists;
}

/// In a co-evolution, the racers meet the same mix of opponents as in the search.
Race finished(Race race, std::span<const Era> hall, Scheduler& scheduler) {
  const auto ask = [&] {
    std::optional<EpisodeRequest> request = race.ask();
    if (request && !hall.empty()) {
      request->scenario.player_traits = opponent_in(request->scenario, hall).player;
    }
    return request;
  };
  scheduler.run(ask, [&](const EpisodeRecord& episode) { race.tell(episode); });
  return race;
}

/// The champion takes the place of the leading enemy.
std::vector<Era> hall_with(const Genome& champion, std::vector<Era> hall) {
  if (!hall.empty()) {
    const Era last{hall.back().generations, champion, hall.back().player};
    std::erase_if(hall, [&](const Era& era) { return era.generations == last.generations; });
    hall.push_back(last);
  }
  return hall;
}

}  // namespace

PlayoffResult play_off(const Problem& problem, const Algorithm& algorithm,
                       const Shortlist& shortlist, const Scenarios& scenarios, std::int64_t budget,
                       Scheduler& scheduler) {
  const auto race = [&](const std::vector<Genome>& entrants, std::vector<std::int64_t> rounds) {
    return finished({problem,
                     scenarios,
                     entrants,
                     {.rounds = std::move(rounds),
                      .first_scenario = shortlist.scenarios_used,
                      .prior_noise = shortlist.noise.value_or(0),
                      .has_favourite = shortlist.noise.has_value()}},
                    shortlist.hall, scheduler);
  };
  if (algorithm.selection != nullptr) {
    std::vector<Genome> entrants = without_repeats(shortlist.finalists);
    entrants.resize(std::min<std::size_t>(entrants.size(), budget / 2 - 1));
    entrants.push_back(problem.genes.baseline());
    return algorithm.selection().choose(
        problem, race(entrants, {whole_turns(budget / std::ssize(entrants), scenarios.strata())})
                     .entrants());
  }
  const std::vector<Genome> entrants =
      affordable(problem, without_repeats(shortlist.finalists), budget);
  PlayoffResult result{race(entrants, Race::halving_rounds(entrants.size(), budget)).ranked()};
  result.hall = hall_with(result.candidates.front().genome, shortlist.hall);
  return result;
}

}  // namespace brood
