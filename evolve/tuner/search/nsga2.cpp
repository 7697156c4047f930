// The selection of NSGA-II: survivors are taken front by front, and the last front by crowding
// distance.
//
// It departs from the textbook in two ways. Fitness is a mean less its standard error, so that a
// few lucky episodes hold no place. And the most crowded leave one at a time, which gives a more
// even front.
#include "evolve/tuner/search/nsga2.hpp"

#include <algorithm>

namespace brood {
namespace {

struct Contender {
  std::pair<double, double> faults;
  std::vector<double> fitnesses;

  [[nodiscard]] bool dominates(const Contender& other) const {
    if (faults != other.faults) {
      return faults < other.faults;
    }
    return fitnesses != other.fitnesses &&
           std::equal(fitnesses.begin(), fitnesses.end(), other.fitnesses.begin(),
                      std::greater_equal());
  }
};

std::vector<Contender> contenders_of(const Problem& problem,
                                     const std::vector<CandidateStats>& candidates) {
  std::vector<Contender> contenders;
  for (const CandidateStats& candidate : candidates) {
    Contender& contender = contenders.emplace_back(Contender{faults_of(problem, candidate), {}});
    for (std::size_t objective = 0; objective < problem.goal.objectives.size(); ++objective) {
      contender.fitnesses.push_back(cautious_fitness(candidate, objective));
    }
  }
  return contenders;
}

/// Moves out of `rest` those whom none of them dominates.
Indices take_front(const std::vector<Contender>& all, Indices& rest) {
  Indices front;
  Indices behind;
  for (const std::size_t index : rest) {
    const bool beaten = std::any_of(rest.begin(), rest.end(), [&](std::size_t other) {
      return all[other].dominates(all[index]);
    });
    (beaten ? behind : front).push_back(index);
  }
  rest = std::move(behind);
  return front;
}

void sort_by_crowding(const std::vector<Contender>& all, Indices& front) {
  std::vector<double> room(all.size());
  for (std::size_t objective = 0; objective < all[0].fitnesses.size(); ++objective) {
    const auto fitness = [&](std::size_t index) { return all[index].fitnesses[objective]; };
    std::stable_sort(front.begin(), front.end(),
                     [&](std::size_t a, std::size_t b) { return fitness(a) < fitness(b); });
    const double range = fitness(front.back()) - fitness(front.front());
    for (std::size_t i = 1; i + 1 < front.size() && range > 0; ++i) {
      room[front[i]] += (fitness(front[i + 1]) - fitness(front[i - 1])) / range;
    }
    room[front.front()] = room[front.back()] = unbounded;
  }
  std::stable_sort(front.begin(), front.end(),
                   [&](std::size_t a, std::size_t b) { return room[a] > room[b]; });
}

Indices front_survivors(const Problem& problem, const std::vector<CandidateStats>& candidates,
                        std::size_t room) {
  const std::vector<Contender> all = contenders_of(problem, candidates);
  Indices rest = all_indices(all.size());
  Indices survivors;
  while (!rest.empty() && survivors.size() < room) {
    Indices front = take_front(all, rest);
    for (sort_by_crowding(all, front); survivors.size() + front.size() > room;
         sort_by_crowding(all, front)) {
      front.pop_back();
    }
    survivors.insert(survivors.end(), front.begin(), front.end());
  }
  return survivors;
}

std::size_t best_in(const std::vector<CandidateStats>& candidates, std::size_t objective) {
  return std::max_element(candidates.begin(), candidates.end(),
                          [&](const CandidateStats& a, const CandidateStats& b) {
                            return cautious_fitness(a, objective) < cautious_fitness(b, objective);
                          }) -
         candidates.begin();
}

std::vector<double> front_progress(const Problem& problem,
                                   const std::vector<CandidateStats>& population) {
  std::vector<double> bests;
  for (const Objective& objective : problem.goal.objectives) {
    bests.push_back(objective.value(population[best_in(population, bests.size())].means));
  }
  return bests;
}

PlayoffResult choose_from_front(const Problem& problem, std::vector<CandidateStats> candidates) {
  const std::vector<Contender> all = contenders_of(problem, candidates);
  Indices rest = all_indices(all.size());
  Indices front = take_front(all, rest);
  std::stable_sort(front.begin(), front.end(), [&](std::size_t a, std::size_t b) {
    return all[a].fitnesses > all[b].fitnesses;
  });
  const auto alike = [&](std::size_t a, std::size_t b) {
    return all[a].fitnesses == all[b].fitnesses;
  };
  front.erase(std::unique(front.begin(), front.end(), alike), front.end());

  PlayoffResult finish{std::move(candidates)};
  std::vector<std::vector<double>> points;
  for (const std::size_t index : front) {
    finish.population.push_back(finish.candidates[index]);
    points.push_back(all[index].fitnesses);
  }
  Indices ends;
  for (std::size_t objective = 0; objective < points[0].size(); ++objective) {
    const std::size_t end = best_in(finish.population, objective);
    if (ends.size() < problem.members && std::count(ends.begin(), ends.end(), end) == 0) {
      ends.push_back(end);
    }
  }
  finish.champions = those_at(front, far_apart(points, ends, problem.members));
  return finish;
}

}  // namespace

Selection nsga2_selection() { return {front_survivors, front_progress, choose_from_front}; }

}  // namespace brood
