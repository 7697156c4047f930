#include "evolve/search/breeding_search.hpp"

#include "evolve/genes/random_genome.hpp"

namespace brood {
namespace {

constexpr BreedingSearch::Outset from_baseline{0.25, 0.25};
constexpr BreedingSearch::Outset from_champion{0.08, 0.8};
/// It holds fast to choices drawn by lot, so that one which lost early gets its numbers tuned.
constexpr BreedingSearch::Outset from_anywhere{0.25, 1};

constexpr std::size_t elder_count = 2;
/// The average leans on about this share of a line's generations, the last ones.
constexpr double averaged_share = 0.125;
/// Streams from here on are for new lines; those below, for generations.
constexpr std::uint64_t line_streams = 1ULL << 32;

}  // namespace

BreedingSearch::BreedingSearch(const Problem& problem, MakeCloud make_cloud)
    : problem_(&problem),
      space_(problem.genes),
      cloud_(make_cloud(space_)),
      odds_(space_),
      resting_(problem.starts.empty() ? 0 : 1),
      average_(space_.numbers().size()),
      winner_(problem.genes.baseline()),
      elders_(elder_count, winner_) {
  begin_line(problem.genes.baseline(), from_baseline);
  lines_ = problem.starts.empty() ? 1 : 0;
  cloud_->join(parts_);
  odds_.join(parts_);
  pace_.join(parts_);
  for (double* number : {&lines_, &age_, &resting_, &record_, &stalled_}) {
    parts_.add(*number);
  }
  parts_.add(average_);
  winner_.join(parts_);
  for (KeptGenome& elder : elders_) {
    elder.join(parts_);
  }
}

void BreedingSearch::begin_line(const Genome& from, Outset outset) {
  const Locus locus = space_.locus_of(from);
  Numbers spreads;
  for (const GeneSpace::Number& number : space_.numbers()) {
    spreads.push_back(std::max(outset.spread, number.rung / 2));
  }
  cloud_->gather(locus.numbers, spreads);
  odds_.favour(locus.choices, outset.loyalty);
  std::copy(locus.numbers.begin(), locus.numbers.end(), average_.begin());
  winner_.set(from);
  age_ = 0;
  stalled_ = 0;
  ++lines_;
}

std::size_t BreedingSearch::field(const Position& position) const {
  return cloud_->field(Pace::field(position), pace_.noiseless(), static_cast<int>(lines_) - 1);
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
  field_ = children(field(position), random);
  race_.emplace(pace_.race(*problem_, field_, position));
}

// Twins share their choices, so that the gap between them comes from their numbers alone.
std::vector<Genome> BreedingSearch::children(std::size_t count, Random& random) {
  const Numbers spreads = cloud_->spreads();
  std::vector<Genome> genomes;
  std::vector<std::int32_t> choices;
  for (Numbers& numbers : cloud_->draw(count, random)) {
    if (genomes.size() % 2 == 0) {
      choices = odds_.draw(random);
    }
    genomes.push_back(space_.genome_at({std::move(numbers), choices}, spreads, random));
  }
  return genomes;
}

std::vector<Standing> BreedingSearch::finish() {
  std::vector<Standing> standings = race_->standings();
  if (resting_ != 0) {
    end_contest(standings);
  } else {
    learn(standings.front());
    resting_ = settled() ? 1 : 0;
  }
  return standings;
}

void BreedingSearch::learn(const Standing& winner) {
  const Ranking ranking(field_, race_->order());
  cloud_->learn(ranking);
  odds_.learn(ranking);
  pace_.learn(*race_);

  const double merit = problem_->goal.merit(winner.means);
  ++stalled_;
  if (age_ == 0 || !pace_.noiseless() || merit > record_) {
    winner_.set(winner.genome);
    record_ = merit;
    stalled_ = 0;
  }

  Numbers centre = cloud_->centre();
  space_.settle(centre, cloud_->spreads());
  const double weight = std::min(1 / (averaged_share * ++age_), 1.0);
  for (std::size_t i = 0; i < centre.size(); ++i) {
    average_[i] += weight * (centre[i] - average_[i]);
  }
}

// With noise, no score can be set against an earlier one. Then the sign is that most numbers have
// narrowed to a rung.
bool BreedingSearch::settled() const {
  // In generations.
  constexpr double patience = 120;
  constexpr double youth = 30;
  const std::vector<GeneSpace::Number>& numbers = space_.numbers();
  if (pace_.noiseless()) {
    return stalled_ > patience + 2 * static_cast<double>(numbers.size());
  }
  const Numbers spreads = cloud_->spreads();
  const Genome winner = winner_.get();
  std::int64_t lead = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double narrow =
        std::max(std::min(1.5 * numbers[i].rung, 0.05), 1.2 * narrowest_spread(numbers[i]));
    if (numbers[i].gene->active(winner)) {
      lead += spreads[i] <= narrow ? 1 : -1;
    }
  }
  return age_ > youth && lead > 0;
}

std::vector<Genome> BreedingSearch::contenders() const {
  if (lines_ == 0) {
    std::vector<Genome> field = problem_->starts;
    field.push_back(problem_->genes.baseline());
    return field;
  }
  Random random;
  const Numbers spreads = cloud_->spreads();
  std::vector<Genome> field;
  for (const Numbers& numbers : {average_, cloud_->centre()}) {
    field.push_back(space_.genome_at({numbers, odds_.likeliest()}, spreads, random));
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
    return begin_line(best, best == problem_->genes.baseline() ? from_baseline : from_champion);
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
  std::vector<Genome> field;
  for (const Genome& genome : all) {
    if (std::find(field.begin(), field.end(), genome) == field.end()) {
      field.push_back(genome);
    }
  }
  return field;
}

}  // namespace brood
