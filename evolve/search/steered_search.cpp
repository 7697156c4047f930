#include "evolve/search/steered_search.hpp"

#include <utility>

#include "evolve/genes/random_genome.hpp"

namespace brood {
namespace {

constexpr std::size_t centres_kept = 24;
/// The centre plays one episode for so many of the children's.
constexpr std::int64_t centre_share = 3;
/// Far from an aim, generations are as large as if it had spent this many times less.
constexpr std::int64_t far_haste = 16;
/// It stays with the baseline's choices unless another helps.
constexpr Line::Outset near_baseline{0.2, 0.7};
constexpr Line::Outset widely{0.3, 0.5};
/// In episodes. An eighth of all that have been spent is added to it.
constexpr std::int64_t patience_on_plateau = 300;
/// A playoff has no more finalists than can play this many episodes each, on average.
/// Past the first 16, each needs a thousand.
constexpr std::int64_t least_each = 5;

}  // namespace

SteeredSearch::SteeredSearch(const Problem& problem, Line::MakeCloud make_cloud)
    : RacingSearch(problem),
      line_(problem.genes, make_cloud),
      steering_(problem),
      recent_(centres_kept, KeptGenome(problem.genes.baseline())),
      winner_(problem.genes.baseline()) {
  if (problem.starts.empty()) {
    line_.begin(problem.genes.baseline(),
                problem.goal.objectives.empty() ? near_baseline : Line::from_baseline);
  } else {
    line_.begin(problem.starts[0], Line::from_champion);
  }
  line_.join(parts_);
  pace_.join(parts_);
  steering_.join(parts_);
  parts_.add(stranded_);
  winner_.join(parts_);
  for (KeptGenome& kept : recent_) {
    kept.join(parts_);
  }
}

// Far from an aim, many rough steps get there sooner than a few exact ones.
Position SteeredSearch::paced(Position position) const {
  position.episodes /= steering_.far() ? far_haste : 1;
  return position;
}

std::size_t SteeredSearch::field(const Position& position) const {
  return line_.cloud().field(Pace::field(paced(position)), pace_.noiseless(), 0);
}

std::int64_t SteeredSearch::children_cost(const Position& position) const {
  return static_cast<std::int64_t>(field(position)) *
         pace_.most_each(paced(position), field(position));
}

// Far from an aim, a rough measure tells which way to go.
std::int64_t SteeredSearch::centre_cost(const Position& position) const {
  return children_cost(position) /
         (steering_.far() || problem_->goal.aims.empty() ? 2 * centre_share : centre_share);
}

std::int64_t SteeredSearch::cost(const Position& position) const {
  return children_cost(position) + centre_cost(position);
}

void SteeredSearch::begin(const Position& position) {
  Random random(problem_->seed, position.generations);
  line_.keep_within(fence_);
  field_ = line_.children(field(position), random);
  for (Genome& child : field_) {
    child = fence_.admit(child).value_or(child);
  }
  const std::int64_t episodes = whole_turns(centre_cost(position), problem_->levels);
  race_.emplace(*problem_, std::vector<Genome>{tidied(line_.cloud().centre())},
                std::vector{episodes}, position.trials, Race::Cut{});
  Position later = position;
  later.trials += episodes;
  next_race_.emplace(pace_.race(*problem_, field_, paced(later)));
  begun_ = position;
}

void SteeredSearch::tell(const Results& results) {
  race_->tell(results);
  if (race_->done() && next_race_) {
    centre_ = race_->standings().front();
    race_ = std::exchange(next_race_, std::nullopt);
  }
}

std::vector<Standing> SteeredSearch::finish() {
  const std::vector<Standing> children = race_->entries();
  const Ranking ranking = problem_->goal.aims.empty()
                              ? Ranking(field_, race_->order())
                              : Ranking(field_, steering_.values(children, centre_));
  line_.learn(ranking);
  pace_.learn(*race_);
  stranded_ = steering_.stranded()
                  ? stranded_ + static_cast<double>(children[0].episodes * std::ssize(children))
                  : 0;
  const std::int64_t patience = patience_on_plateau + begun_.episodes / 8;
  if (stranded_ > static_cast<double>(patience)) {
    look_elsewhere();
  } else if (steering_.far() && !pace_.noiseless() && too_narrow()) {
    line_.begin(centre_.genome, near_baseline);
  }
  for (std::size_t age = centres_kept - 1; age > 0; --age) {
    recent_[age].set(recent_[age - 1].get());
  }
  recent_[0].set(centre_.genome);
  winner_.set(field_[race_->order().front()]);
  std::vector<Standing> standings{centre_};
  for (const std::size_t place : ranking.order) {
    standings.push_back(children[place]);
  }
  return standings;
}

// The children then differ too little to show through the noise.
bool SteeredSearch::too_narrow() const {
  constexpr double narrow = 0.04;
  const Numbers spreads = line_.cloud().spreads();
  return !spreads.empty() && *std::max_element(spreads.begin(), spreads.end()) < narrow;
}

// Widely round the baseline or round a random genome.
void SteeredSearch::look_elsewhere() {
  Random random(problem_->seed, line_streams + begun_.generations);
  const bool home = random.chance(50);
  line_.begin(home ? problem_->genes.baseline() : random_genome(problem_->genes, random), widely);
  stranded_ = 0;
}

// Where nearness to the baseline counts, a gene that has barely moved or has no effect goes back.
Genome SteeredSearch::tidied(Numbers numbers, double stretch, double barely) const {
  const bool nearest = problem_->goal.objectives.empty();
  const Numbers home = line_.space().locus_of(problem_->genes.baseline()).numbers;
  const Numbers spreads = line_.cloud().spreads();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double moved = numbers[i] - home[i];
    const bool idle = nearest && std::abs(moved) < std::min(2 * spreads[i], barely);
    numbers[i] = home[i] + (idle ? 0 : stretch * moved);
  }
  Random random;
  Genome genome = line_.genome_at(numbers, random);
  for (const Gene* gene : problem_->genes.all()) {
    if (!gene->active(genome)) {
      std::copy(gene->baseline.begin(), gene->baseline.end(), gene->in(genome).begin());
    }
  }
  return fence_.admit(genome).value_or(genome);
}

// The way from the baseline through the average is a dial, on which the playoff finds the aims.
std::vector<Genome> SteeredSearch::finalists() const {
  std::vector<Genome> all{tidied(line_.average()), tidied(line_.cloud().centre()),
                          problem_->genes.baseline(), winner_.get(),
                          tidied(line_.average(), 1, 0.25)};
  all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
  for (const double stretch : {1.04, 0.96, 1.1, 0.9, 1.2, 0.8, 1.4, 0.6}) {
    all.push_back(tidied(line_.average(), stretch));
  }
  for (const KeptGenome& kept : recent_) {
    all.push_back(kept.get());
  }
  return without_repeats(all);
}

void SteeredSearch::begin_playoff(std::vector<Genome> field, const Position& position,
                                  std::int64_t budget) {
  field.resize(
      std::min<std::size_t>(field.size(), std::min(budget / least_each, 16 + budget / 1000)));
  RacingSearch::begin_playoff(field, position, budget);
}

}  // namespace brood
