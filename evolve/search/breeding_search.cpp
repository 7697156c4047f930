#include "evolve/search/breeding_search.hpp"

#include "evolve/genes/random_genome.hpp"

namespace brood {
namespace {

/// It holds fast to choices drawn by lot, so that one which lost early gets its numbers tuned.
constexpr Line::Outset from_anywhere{0.25, 1};

constexpr std::size_t elder_count = 2;

}  // namespace

BreedingSearch::BreedingSearch(const Problem& problem, Line::MakeCloud make_cloud)
    : RacingSearch(problem),
      line_(problem.genes, make_cloud),
      lines_(problem.starts.empty() ? 1 : 0),
      resting_(problem.starts.empty() ? 0 : 1),
      winner_(problem.genes.baseline()),
      elders_(elder_count, winner_) {
  line_.begin(problem.genes.baseline(), Line::from_baseline);
  line_.join(parts_);
  pace_.join(parts_);
  for (double* number : {&lines_, &resting_, &record_, &stalled_}) {
    parts_.add(*number);
  }
  winner_.join(parts_);
  for (KeptGenome& elder : elders_) {
    elder.join(parts_);
  }
}

void BreedingSearch::begin_line(const Genome& from, Line::Outset outset) {
  line_.begin(from, outset);
  winner_.set(from);
  stalled_ = 0;
  ++lines_;
}

std::size_t BreedingSearch::field(const Position& position) const {
  return line_.cloud().field(Pace::field(position), pace_.noiseless(),
                             static_cast<int>(lines_) - 1);
}

std::int64_t BreedingSearch::contest_episodes(const Position& position) const {
  constexpr std::int64_t least = 128;
  return pace_.noiseless() ? 3 * std::ssize(contenders())
                           : std::max(Pace::episodes(position), least);
}

std::int64_t BreedingSearch::cost(const Position& position) const {
  if (resting_ != 0) {
    return contest_episodes(position);
  }
  return static_cast<std::int64_t>(field(position)) * pace_.most_each(position, field(position));
}

void BreedingSearch::begin(const Position& position) {
  if (resting_ != 0) {
    field_ = contenders();
    race_.emplace(*problem_, field_,
                  Race::playoff_rounds(field_.size(), contest_episodes(position)), position.trials,
                  Race::Cut{});
    return;
  }
  Random random(problem_->seed, position.generations);
  field_ = line_.children(field(position), random);
  race_.emplace(pace_.race(*problem_, field_, position));
}

std::vector<Standing> BreedingSearch::finish() {
  std::vector<Standing> standings = race_->standings();
  if (resting_ != 0) {
    end_contest(standings);
  } else {
    learn(standings.front());
    resting_ = problem_->restarts && settled() ? 1 : 0;
  }
  return standings;
}

void BreedingSearch::learn(const Standing& winner) {
  pace_.learn(*race_);
  const double merit = problem_->goal.merit(winner.means);
  ++stalled_;
  if (line_.age() == 0 || !pace_.noiseless() || merit > record_) {
    winner_.set(winner.genome);
    record_ = merit;
    stalled_ = 0;
  }
  line_.learn({field_, race_->order()});
}

// With noise, no score can be set against an earlier one. Then the sign is that most numbers have
// narrowed to a rung.
bool BreedingSearch::settled() const {
  // In generations.
  constexpr double patience = 120;
  constexpr double youth = 30;
  const std::vector<GeneSpace::Number>& numbers = line_.space().numbers();
  if (pace_.noiseless()) {
    return stalled_ > patience + 2 * static_cast<double>(numbers.size());
  }
  const Numbers spreads = line_.cloud().spreads();
  const Numbers centre = line_.cloud().centre();
  const Genome winner = winner_.get();
  std::int64_t lead = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double narrow = std::max(std::min(1.5 * numbers[i].step_near(centre[i]), 0.05),
                                   1.2 * narrowest_spread(numbers[i], centre[i]));
    if (numbers[i].gene->active(winner)) {
      lead += spreads[i] <= narrow ? 1 : -1;
    }
  }
  return line_.age() > youth && lead > 0;
}

std::vector<Genome> BreedingSearch::contenders() const {
  if (lines_ == 0) {
    std::vector<Genome> field = problem_->starts;
    field.push_back(problem_->genes.baseline());
    return field;
  }
  Random random;
  std::vector<Genome> field;
  for (const Numbers& numbers : {line_.average(), line_.cloud().centre()}) {
    field.push_back(line_.genome_at(numbers, random));
  }
  field.push_back(winner_.get());
  for (const KeptGenome& elder : elders_) {
    field.push_back(elder.get());
  }
  return field;
}

void BreedingSearch::end_contest(const std::vector<Standing>& standings) {
  for (std::size_t i = 0; i < elders_.size(); ++i) {
    elders_[i].set(standings[i].genome);
  }
  resting_ = 0;
  if (lines_ == 0) {
    const Genome& best = standings.front().genome;
    return begin_line(
        best, best == problem_->genes.baseline() ? Line::from_baseline : Line::from_champion);
  }
  Random random(problem_->seed, line_streams + static_cast<std::uint64_t>(lines_));
  begin_line(random_genome(problem_->genes, random), from_anywhere);
}

// The baseline and the starts enter too, so that a search that has lost its way does not return
// something worse.
std::vector<Genome> BreedingSearch::finalists() const {
  std::vector<Genome> all = contenders();
  all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
  all.push_back(problem_->genes.baseline());
  return without_repeats(all);
}

}  // namespace brood
