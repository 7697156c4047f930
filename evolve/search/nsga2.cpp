#include "evolve/search/nsga2.hpp"

#include <algorithm>

namespace brood {
namespace {

struct Contender {
  std::pair<double, double> faults;
  std::vector<double> merits;

  [[nodiscard]] bool dominates(const Contender& other) const {
    if (faults != other.faults) {
      return faults < other.faults;
    }
    return merits != other.merits &&
           std::equal(merits.begin(), merits.end(), other.merits.begin(), std::greater_equal());
  }
};

std::vector<Contender> contenders_of(const Problem& problem,
                                     const std::vector<Standing>& standings) {
  std::vector<Contender> contenders;
  for (const Standing& standing : standings) {
    Contender& contender = contenders.emplace_back(Contender{faults_of(problem, standing), {}});
    for (std::size_t objective = 0; objective < problem.goal.objectives.size(); ++objective) {
      contender.merits.push_back(cautious_merit(standing, objective));
    }
  }
  return contenders;
}

/// Moves out of `rest` those whom none of them dominates.
Places take_front(const std::vector<Contender>& all, Places& rest) {
  Places front;
  Places behind;
  for (const std::size_t place : rest) {
    const bool beaten = std::any_of(rest.begin(), rest.end(), [&](std::size_t other) {
      return all[other].dominates(all[place]);
    });
    (beaten ? behind : front).push_back(place);
  }
  rest = std::move(behind);
  return front;
}

void sort_by_crowding(const std::vector<Contender>& all, Places& front) {
  std::vector<double> room(all.size());
  for (std::size_t objective = 0; objective < all[0].merits.size(); ++objective) {
    const auto merit = [&](std::size_t place) { return all[place].merits[objective]; };
    std::stable_sort(front.begin(), front.end(),
                     [&](std::size_t a, std::size_t b) { return merit(a) < merit(b); });
    const double range = merit(front.back()) - merit(front.front());
    for (std::size_t i = 1; i + 1 < front.size() && range > 0; ++i) {
      room[front[i]] += (merit(front[i + 1]) - merit(front[i - 1])) / range;
    }
    room[front.front()] = room[front.back()] = unbounded;
  }
  std::stable_sort(front.begin(), front.end(),
                   [&](std::size_t a, std::size_t b) { return room[a] > room[b]; });
}

// The most crowded go one at a time, which leaves a more even front than cutting all at once.
Places front_survivors(const Problem& problem, const std::vector<Standing>& standings,
                       std::size_t room) {
  const std::vector<Contender> all = contenders_of(problem, standings);
  Places rest = every_place(all.size());
  Places survivors;
  while (!rest.empty() && survivors.size() < room) {
    Places front = take_front(all, rest);
    for (sort_by_crowding(all, front); survivors.size() + front.size() > room;
         sort_by_crowding(all, front)) {
      front.pop_back();
    }
    survivors.insert(survivors.end(), front.begin(), front.end());
  }
  return survivors;
}

std::size_t best_in(const std::vector<Standing>& standings, std::size_t objective) {
  return std::max_element(standings.begin(), standings.end(),
                          [&](const Standing& a, const Standing& b) {
                            return cautious_merit(a, objective) < cautious_merit(b, objective);
                          }) -
         standings.begin();
}

std::vector<double> front_progress(const Problem& problem,
                                   const std::vector<Standing>& population) {
  std::vector<double> bests;
  for (const Objective& objective : problem.goal.objectives) {
    bests.push_back(objective.value(population[best_in(population, bests.size())].means));
  }
  return bests;
}

Finish choose_from_front(const Problem& problem, std::vector<Standing> standings) {
  const std::vector<Contender> all = contenders_of(problem, standings);
  Places rest = every_place(all.size());
  Places front = take_front(all, rest);
  std::stable_sort(front.begin(), front.end(),
                   [&](std::size_t a, std::size_t b) { return all[a].merits > all[b].merits; });
  const auto alike = [&](std::size_t a, std::size_t b) { return all[a].merits == all[b].merits; };
  front.erase(std::unique(front.begin(), front.end(), alike), front.end());

  Finish finish{std::move(standings)};
  std::vector<std::vector<double>> points;
  for (const std::size_t place : front) {
    finish.field.push_back(finish.standings[place]);
    points.push_back(all[place].merits);
  }
  Places ends;
  for (std::size_t objective = 0; objective < points[0].size(); ++objective) {
    const std::size_t end = best_in(finish.field, objective);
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
