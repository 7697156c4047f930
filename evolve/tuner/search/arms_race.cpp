#include "evolve/tuner/search/arms_race.hpp"

#include "evolve/tuner/search/sampling_schedule.hpp"
#include "evolve/tuner/search/state_parts.hpp"

namespace brood {
namespace {

/// Each side's generations grow as if it had spent half.
Counters half_of(Counters counters) {
  counters.episodes /= 2;
  return counters;
}

std::int64_t yardstick_episodes(const Counters& counters) {
  return SamplingSchedule::episodes(half_of(counters)) / 16;
}

}  // namespace

Genome pitted(Genome enemy, const Genome& player) {
  enemy.insert(enemy.end(), player.begin(), player.end());
  return enemy;
}

ArmsRace::ArmsRace(const Problem& enemies, const Rivalry& rivalry, const Algorithm& algorithm)
    : problems_{enemies, enemies},
      hall_size_(rivalry.hall_of_fame),
      hall_{{0, enemies.genes.baseline(), rivalry.genes.baseline()}} {
  Problem& players = problems_[1];
  players.genes = rivalry.genes;
  players.goal.objectives[0].minimize = !enemies.goal.objectives[0].minimize;
  players.seed = detail::scramble(enemies.seed + 1);
  players.starts.clear();
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    problems_[side].restarts = false;
    sides_[side] = algorithm.start(problems_[side]);
  }
}

std::int64_t ArmsRace::cost(const Counters& counters) const {
  return sides_[0]->cost(half_of(counters)) + sides_[1]->cost(half_of(counters)) +
         2 * yardstick_episodes(counters);
}

Era ArmsRace::present() const {
  return {generations_, sides_[0]->finalists().front(), sides_[1]->finalists().front()};
}

const Era& ArmsRace::opponent_in(std::int64_t scenario) const {
  const std::uint64_t lot = detail::scramble(scenario + 1);
  return lot % 2 == 0 ? leaders_ : hall_[lot / 2 % hall_.size()];
}

void ArmsRace::begin(const Counters& counters) {
  leaders_ = present();
  for (const std::unique_ptr<Search>& side : sides_) {
    side->begin(half_of(counters));
  }
  yardstick_.emplace(
      problems_[0], std::vector{leaders_.enemy, pitted(hall_[0].enemy, leaders_.player)},
      std::vector{yardstick_episodes(counters)}, counters.scenarios, Race::Elimination{});
  side_ = 0;
  side_count_ = sides_.size();
  next_batch();
}

void ArmsRace::next_batch() {
  while (side_ < side_count_ && sides_[side_]->done()) {
    ++side_;
  }
  if (side_ < side_count_) {
    batch_ = sides_[side_]->ask();
    results_.emplace(batch_.candidates.size(), batch_.episodes, problems_[0].metrics);
    played_ = 0;
  }
}

bool ArmsRace::done() const { return side_ == side_count_ && (!yardstick_ || yardstick_->done()); }

Batch ArmsRace::ask() const {
  if (side_ == side_count_) {
    return yardstick_->ask();
  }
  Batch batch{{}, batch_.first_scenario + played_, 1};
  const Era& opponent = opponent_in(batch.first_scenario);
  for (const Genome& genome : batch_.candidates) {
    batch.candidates.push_back(side_ == 0 ? pitted(genome, opponent.player)
                                          : pitted(opponent.enemy, genome));
  }
  return batch;
}

void ArmsRace::tell(const Results& results) {
  if (side_ == side_count_) {
    return yardstick_->tell(results);
  }
  for (std::size_t candidate = 0; candidate < batch_.candidates.size(); ++candidate) {
    const std::span<const double> metrics = results.at(candidate, 0);
    std::copy(metrics.begin(), metrics.end(), results_->at(candidate, played_).begin());
  }
  if (++played_ == batch_.episodes) {
    sides_[side_]->tell(*results_);
    next_batch();
  }
}

std::vector<CandidateStats> ArmsRace::finish() {
  sides_[1]->finish();
  std::vector<CandidateStats> candidates = sides_[0]->finish();
  ++generations_;
  induct();
  return candidates;
}

// Eras are evenly spaced. When the hall is over its size, every other one leaves.
void ArmsRace::induct() {
  const std::int64_t interval = hall_.size() > 1 ? hall_[1].generations : 1;
  if (generations_ % interval == 0) {
    hall_.push_back(present());
  }
  if (hall_.size() > hall_size_) {
    std::erase_if(hall_, [&](const Era& era) { return era.generations % (2 * interval) != 0; });
  }
}

std::vector<double> ArmsRace::progress(const std::vector<CandidateStats>& /*candidates*/) const {
  std::vector<double> scores;
  for (const CandidateStats& candidate : yardstick_->entries()) {
    scores.push_back(problems_[0].goal.score(candidate.means));
  }
  return scores;
}

std::vector<Genome> ArmsRace::finalists() const { return sides_[0]->finalists(); }

void ArmsRace::begin_playoff(std::vector<Genome> population, const Counters& counters,
                             std::int64_t budget) {
  leaders_ = present();
  sides_[0]->begin_playoff(std::move(population), counters, budget);
  yardstick_.reset();
  side_ = 0;
  side_count_ = 1;
  next_batch();
}

PlayoffResult ArmsRace::finish_playoff() {
  PlayoffResult finish = sides_[0]->finish_playoff();
  finish.hall = hall_;
  std::erase_if(finish.hall, [&](const Era& era) { return era.generations == generations_; });
  finish.hall.push_back({generations_, finish.candidates.front().genome, leaders_.player});
  return finish;
}

SearchState ArmsRace::save() const {
  SearchState state;
  for (const std::unique_ptr<Search>& side : sides_) {
    append_row(state, side->save());
  }
  append_row(state, std::array{generations_});
  for (const Era& era : hall_) {
    append_row(state, std::array{era.generations});
    append_row(state, era.enemy);
    append_row(state, era.player);
  }
  return state;
}

void ArmsRace::restore(const SearchState& state) {
  StateRows rows(state);
  for (const std::unique_ptr<Search>& side : sides_) {
    side->restore(rows.next());
  }
  generations_ = rows.next<std::int64_t>(1)[0];
  const Era first = hall_[0];
  hall_.clear();
  do {
    hall_.push_back({rows.next<std::int64_t>(1)[0], rows.next<std::int32_t>(first.enemy.size()),
                     rows.next<std::int32_t>(first.player.size())});
  } while (!rows.empty());
}

}  // namespace brood
