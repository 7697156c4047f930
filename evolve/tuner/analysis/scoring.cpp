#include "evolve/tuner/analysis/scoring.hpp"

#include <algorithm>
#include <stdexcept>

#include "evolve/tuner/analysis/gain.hpp"
#include "evolve/tuner/analysis/typical_episode.hpp"

namespace brood {
namespace {

/// Personalities that are compared take turns of so many episodes. Only one turn of the baseline's
/// is kept in memory, and the user's game is started afresh only when the turn passes.
constexpr std::int64_t episodes_a_turn = 4096;

void expect_some_played(bool some) {
  if (!some) {
    throw std::runtime_error("every held-out episode failed");
  }
}

}  // namespace

void play_assignments(Scheduler& scheduler, std::span<const Assignment> assignments,
                      const Scenarios& scenarios,
                      const std::function<void(std::int64_t, const EpisodeRecord&)>& visit) {
  std::vector<Assignment> unasked(assignments.begin(), assignments.end());
  std::vector<Assignment> untold = unasked;
  std::int64_t index = 0;
  const auto ask = [&]() -> std::optional<EpisodeRequest> {
    for (; index < std::ssize(unasked); ++index) {
      if (Assignment& rest = unasked[index]; rest.from < rest.to) {
        return EpisodeRequest{rest.genome, scenarios.at(rest.from++), index};
      }
    }
    return std::nullopt;
  };
  scheduler.run(
      ask, [&](const EpisodeRecord& episode) { visit(untold[episode.candidate].from++, episode); });
}

std::vector<Scorecard> measure_each(const Problem& problem, Scheduler& scheduler,
                                    std::span<const Genome> genomes, const Scenarios& scenarios,
                                    std::int64_t episodes) {
  std::vector<Assignment> assignments;
  std::vector<Tally> tallies;
  for (const Genome& genome : genomes) {
    assignments.push_back({shared(genome), 0, episodes});
    tallies.emplace_back(problem, scenarios);
  }
  play_assignments(
      scheduler, assignments, scenarios, [&](std::int64_t, const EpisodeRecord& episode) {
        tallies[episode.candidate].add(episode.metrics, episode.scenario, episode.further);
      });
  std::vector<Scorecard> cards;
  cards.reserve(tallies.size());
  for (const Tally& tally : tallies) {
    cards.push_back(tally.scorecard(tally));
  }
  return cards;
}

Scorecard measure(const Problem& problem, Scheduler& scheduler, const Genome& genome,
                  const Scenarios& scenarios, std::int64_t episodes) {
  Scorecard card = measure_each(problem, scheduler, {&genome, 1}, scenarios, episodes)[0];
  expect_some_played(card.failed < card.episodes);
  return card;
}

/// One personality of a comparison.
struct Comparer::Side {
  Side(const Problem& problem, const Genome& own, const Scenarios& scenarios)
      : genome(shared(own)),
        tally(problem, scenarios),
        gain(problem, scenarios),
        episodes(problem) {}

  SharedGenome genome;
  Tally tally;
  PairedGain gain;
  TypicalEpisode episodes;
};

Comparer::Comparer(const Problem& problem, std::vector<Genome> champions, Scenarios scenarios)
    : champions_(std::move(champions)), scenarios_(std::move(scenarios)) {
  sides_.emplace_back(problem, problem.baseline(), scenarios_);
  for (const Genome& champion : champions_) {
    if (champion != *sides_[0].genome) {
      sides_.emplace_back(problem, champion, scenarios_);
    }
  }
}

Comparer::~Comparer() = default;

void Comparer::play(Scheduler& scheduler, Holdout episodes) {
  if (!in_play_.empty()) {
    return play_narrowed(scheduler, episodes.champion);
  }
  if (sides_.size() <= champions_.size()) {  // the baseline is among the champions
    episodes.baseline = episodes.champion;
  } else if (played_.baseline < played_.champion) {
    episodes.baseline = played_.baseline;
  }
  for (std::int64_t first = played_.champion; first < episodes.champion; first += episodes_a_turn) {
    std::vector<Assignment> turns;
    turns.reserve(sides_.size());
    for (const Side& side : sides_) {
      turns.push_back({side.genome, first,
                       std::min(first + episodes_a_turn,
                                turns.empty() ? episodes.baseline : episodes.champion)});
    }
    std::vector<std::vector<double>> baseline_metrics;
    play_assignments(
        scheduler, turns, scenarios_, [&](std::int64_t number, const EpisodeRecord& episode) {
          Side& side = sides_[episode.candidate];
          const bool aside = scenarios_.setups()[scenarios_.stratum_of(episode.scenario)].aside;
          side.tally.add(episode.metrics, episode.scenario, episode.further);
          if (!aside) {
            side.episodes.add(number, episode.metrics);
          }
          if (episode.candidate == 0) {
            baseline_metrics.push_back(episode.metrics);
          } else if (number < episodes.baseline) {
            side.gain.add(episode.metrics, baseline_metrics[number - first], episode.scenario,
                          aside);
          }
        });
  }
  played_ = episodes;
  expect_some_played(std::any_of(sides_.begin(), sides_.end(),
                                 [](const Side& side) { return side.tally.has_played(); }));
}

void Comparer::narrow_to(const std::vector<bool>& in_play, double tail) {
  in_play_.clear();
  for (std::size_t stratum = 0; stratum < in_play.size(); ++stratum) {
    if (in_play[stratum]) {
      in_play_.push_back(scenarios_.setups()[stratum]);
    }
  }
  for (Side& side : sides_) {
    side.tally.narrow_to(in_play, tail);
  }
}

// The baseline plays on only if it is a champion itself.
void Comparer::play_narrowed(Scheduler& scheduler, std::int64_t episodes) {
  const std::int64_t more = episodes - played_.champion;
  const std::int64_t own = more / scenarios_.strata() * std::ssize(in_play_);
  std::vector<Assignment> assignments;
  for (const Side& side : sides_) {
    assignments.push_back(
        {side.genome, 0,
         std::count(champions_.begin(), champions_.end(), *side.genome) > 0 ? own : 0});
  }
  play_assignments(scheduler, assignments, scenarios_.after(played_.champion).over(in_play_),
                   [&](std::int64_t, const EpisodeRecord& episode) {
                     sides_[episode.candidate].tally.add(episode.metrics, episode.scenario);
                   });
  skipped_ += more - own;
  played_.champion = episodes;
}

Scorecard Comparer::last_scorecard(double tail) const {
  return sides_.back().tally.scorecard(sides_[0].tally, tail);
}

std::vector<Comparison> Comparer::comparisons(double tail) const {
  std::vector<Comparison> comparisons;
  const Side& baseline = sides_[0];
  auto side = sides_.begin();
  for (const Genome& champion : champions_) {
    if (champion == *baseline.genome) {
      comparisons.push_back(
          with_itself(baseline.tally.scorecard(baseline.tally, tail),
                      scenarios_.at(baseline.episodes.number_beside(baseline.episodes))));
    } else {
      ++side;
      comparisons.push_back(side->gain.comparison(side->tally, baseline.tally, tail));
      comparisons.back().typical = scenarios_.at(side->episodes.number_beside(baseline.episodes));
    }
  }
  return comparisons;
}

std::vector<Comparison> compare(const Problem& problem, Scheduler& scheduler,
                                const std::vector<Genome>& champions, const Scenarios& scenarios,
                                Holdout episodes) {
  Comparer comparer(problem, champions, scenarios);
  comparer.play(scheduler, episodes);
  return comparer.comparisons();
}

Comparison with_itself(const Scorecard& baseline, const Scenario& typical) {
  return {baseline, baseline, {.episodes = baseline.episodes - baseline.failed}, typical};
}

}  // namespace brood
