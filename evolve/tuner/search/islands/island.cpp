// The constants were set on the test bed's setting half, and in dungeon, maze and floater.
#include "evolve/tuner/search/islands/island.hpp"

#include "brood/fixed.hpp"

namespace brood {
namespace {

/// Of the centre, in a generation of 24.
constexpr double centre_rate = 1.7;
/// How fast a sigma follows the weights of near and far mutations, the path, and the reversion
/// under noise; and how fast the odds of an option follow the weights.
constexpr double sigma_rate = 0.25;
constexpr double path_rate = 0.02;
constexpr double reversion_rate = 0.03;
constexpr double option_rate = 0.45;
/// Under noise a sigma reverts to this interval.
constexpr Interval middling_sigmas{0.12, 0.22};
/// The share of a path that is renewed in each generation.
constexpr double path_renewal = 0.2;
/// The average leans on about this share of the generations, the last ones, and on twice as
/// many under rare outcomes.
constexpr double averaged_fraction = 0.2;
/// Above this reliability one episode ranks a child, and few generations measure the noise.
constexpr double clear_reliability = 0.85;

/// A slope under rare outcomes shows only between children that lie so far apart. That blurs the
/// hill, so it narrows as the episodes add up.
double blind_sigma(std::int64_t episodes) {
  return 0.12 + 0.18 / (1 + static_cast<double>(episodes) / 10'000);
}

}  // namespace

Island::Island(const GeneSpace& space, const Founder& founder)
    : space_(&space),
      sigmas_(space.first_sigmas(founder.prior.sigma)),
      path_(space.numbers().size()),
      correlations_(space),
      categorical_(space),
      held_(space.choices().size(), -1) {
  const NormalisedPoint point = space.normalised(founder.genome);
  centre_ = average_ = point.numbers;
  categorical_.favour(point.choices, founder.prior.weight);
  for (std::size_t i = 0; i < founder.held.size(); ++i) {
    held_[i] = founder.held[i] ? point.choices[i] : -1;
  }
}

Blocks::Layout Island::next_layout(std::int64_t more) const {
  constexpr std::int64_t block = Blocks::usual_block;
  const std::int64_t root = detail::integer_root(episodes_);
  const double reliability = shaping_.reliability();
  if (age_ >= 4 && reliability > clear_reliability && age_ % (reliability > 0.97 ? 8 : 4) != 0) {
    return {((centre_.size() > 4 ? 24 : 16) + root / 8 + more) / block * block};
  }
  // The last term tells only in long jobs, where it keeps the generations few enough to store.
  const std::int64_t episodes = 32 + root + episodes_ / 1024 + more;
  const std::int64_t each = std::max<std::int64_t>(episodes / (64 + more / 2), 2);
  return {episodes / each / block * block, each};
}

// The two mirrored samples of a pair share their choices, so that the gap between them comes from
// their numbers alone.
std::pair<std::vector<Genome>, Mutations> Island::breed(const Blocks::Layout& layout,
                                                        Random& random) {
  std::vector<Genome> children;
  Mutations mutations{sigmas_, {}, bred_++ - age_};
  while (std::ssize(children) < layout.genomes) {
    Numbers deviates(centre_.size());
    std::generate(deviates.begin(), deviates.end(), [&] { return bell_curve(random); });
    const Numbers& mutation =
        mutations.pairs.emplace_back(correlations_.correlated(std::move(deviates)));
    const std::vector<std::int32_t> choices = with_held(categorical_.draw(random));
    for (const double side : {1, -1}) {
      Numbers numbers = centre_;
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] += side * sigmas_[i] * mutation[i];
      }
      children.push_back(space_->genome_at({std::move(numbers), choices}, sigmas_, random));
    }
  }
  episodes_ += layout.episodes();
  return {std::move(children), std::move(mutations)};
}

void Island::learn(const std::vector<Genome>& children, const Mutations& mutations,
                   const BlockScores& scores, const RareOutcomes& rare) {
  const auto age = static_cast<double>(++age_);
  shaping_.learn(scores, age, rare.square());
  if (scores.variance > 0 && (elite_.empty() || scores.best_fitness > elites_fitness_)) {
    elite_ = children[scores.best];
    elites_fitness_ = scores.best_fitness;
  }
  if (scores.any_played) {
    curve_.add(scores.mean, std::ssize(children) * scores.each, age);
  }
  if (scores.variance == 0) {
    return widen_sigmas();
  }
  Ranking ranking{children, {}, shaping_.weights(scores)};
  const Rates rates = rates_for(children.size(), mutations.unseen);
  for (double& weight : ranking.weights) {
    weight *= rates.weights;
  }

  const Numbers before = centre_;
  std::vector<Gradient> all = gradients(ranking, mutations);
  for (std::size_t i = 0; i < centre_.size(); ++i) {
    centre_[i] += mutations.sigmas[i] * std::clamp(rates.step * all[i].slope, -2.0, 2.0);
  }
  confine_centre();
  for (std::size_t i = 0; i < centre_.size(); ++i) {
    if (all[i].chance > 0) {
      // A quiet generation must not count for as much as one with an outlier.
      all[i].chance = std::max(
          all[i].chance, rates.weights * rates.weights / static_cast<double>(children.size()));
      adapt_sigma(i, all[i], (centre_[i] - before[i]) / sigmas_[i] / rates.step, rates);
    }
  }
  correlations_.learn(mutations.pairs, ranking.weights, path_, shaping_.reliability());
  categorical_.learn(ranking, option_rate);

  space_->average_in(centre_, sigmas_, averaged_fraction * (1 + shaping_.blindness()) * age,
                     average_);
}

// More children average out more noise, and so allow a longer step. But the clearer the slope is,
// the more surely a long step of the centre overshoots, as do several that were all aimed from one
// place.
Island::Rates Island::rates_for(std::size_t children, std::int64_t unseen) const {
  const double root_reliability = std::sqrt(shaping_.reliability());
  const double growth = std::sqrt(static_cast<double>(children) / 24);
  const double sharing = 1 + static_cast<double>(unseen) * root_reliability;
  return {centre_rate * growth / sharing,
          1 / std::max(growth * root_reliability, 1.0) / (2 - 1 / sharing),
          path_rate / (1 + static_cast<double>(unseen))};
}

std::vector<Island::Gradient> Island::gradients(const Ranking& ranking,
                                                const Mutations& mutations) const {
  std::vector<Gradient> all(centre_.size());
  std::vector<double> weights;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const GeneSpace::Number& number = space_->numbers()[i];
    if (number.part == 0) {
      weights =
          ranking.weights_among([&](const Genome& genome) { return number.gene->active(genome); });
    }
    for (std::size_t pair = 0; pair < mutations.pairs.size(); ++pair) {
      const double mutation = mutations.pairs[pair][i];
      const double gap = weights[2 * pair] - weights[2 * pair + 1];
      all[i].slope += gap * mutation;
      all[i].sigma_gradient += (weights[2 * pair] + weights[2 * pair + 1]) * mutation * mutation;
      all[i].chance += gap * gap;
    }
  }
  return all;
}

// From far past a bound, nearly every child falls on the bound itself, and a peak just inside it is
// never seen. A costly number stays out there, since that is how it gives up its points.
void Island::confine_centre() {
  constexpr double farthest_out = 0.4;  // in sigmas
  space_->confine(centre_, sigmas_);
  for (std::size_t i = 0; i < centre_.size(); ++i) {
    if (space_->numbers()[i].gene->cost == 0) {
      centre_[i] =
          std::clamp(centre_[i], -farthest_out * sigmas_[i], 1 + farthest_out * sigmas_[i]);
    }
  }
}

void Island::adapt_sigma(std::size_t number, const Gradient& gradient, double moved,
                         const Rates& rates) {
  double& path = path_[number];
  double& sigma = sigmas_[number];
  path = (1 - path_renewal) * path +
         std::sqrt(path_renewal * (2 - path_renewal) / gradient.chance) * moved;
  const double reliability = shaping_.reliability();
  const double reversion =
      (1 - reliability) * (1 - sigma / middling_sigmas.nearest_to(sigma)) +
      6 * shaping_.blindness() * std::max(1 - sigma / blind_sigma(episodes_), 0.0);
  // With few numbers and clear ranks, one generation tells much more of each.
  const double haste = 1 + 2 * reliability * reliability / static_cast<double>(sigmas_.size());
  const double growth =
      std::clamp(haste * sigma_rate * gradient.sigma_gradient +
                     rates.path * std::min(path * path - 1, 8.0) + reversion_rate * reversion,
                 -0.25 * (1 + haste), 0.5);
  const GeneSpace::Number& axis = space_->numbers()[number];
  sigma = std::clamp(sigma * (2 + growth) / (2 - growth), narrowest_sigma(axis, centre_[number]),
                     widest_sigma(axis));
}

// On a plateau all children score alike, and only a wider look can find its edge.
void Island::widen_sigmas() {
  for (std::size_t i = 0; i < sigmas_.size(); ++i) {
    sigmas_[i] = std::min(1.1 * sigmas_[i], widest_sigma(space_->numbers()[i]));
  }
}

void Island::adopt(const Genome& mixed) {
  constexpr double least_sigma = 0.08;
  const Genome own = champion();
  const NormalisedPoint point = space_->normalised(mixed);
  for (std::size_t i = 0; i < centre_.size(); ++i) {
    if (space_->numbers()[i].gene->differs(mixed, own)) {
      centre_[i] = average_[i] = point.numbers[i];
      sigmas_[i] = std::max(sigmas_[i], least_sigma);
    }
  }
  categorical_.favour(point.choices, 0.9);
  for (std::size_t i = 0; i < held_.size(); ++i) {
    held_[i] = held_[i] >= 0 ? point.choices[i] : -1;
  }
  elite_.clear();
}

std::vector<bool> Island::held() const {
  std::vector<bool> held;
  held.reserve(held_.size());
  for (const std::int32_t option : held_) {
    held.push_back(option >= 0);
  }
  return held;
}

Genome Island::champion() const {
  return shaping_.is_exact() && !elite_.empty() ? elite_ : genome_at(average_);
}

bool Island::overlaps(const Island& other) const {
  constexpr double reach = 1.5;  // in the deviation of the gap between a child of each
  const Genome own = champion();
  const Genome others = other.champion();
  for (std::size_t i = 0; i < held_.size(); ++i) {
    if (std::max(held_[i], other.held_[i]) >= 0 &&
        space_->choices()[i].gene->differs(own, others)) {
      return false;
    }
  }
  for (std::size_t i = 0; i < sigmas_.size(); ++i) {
    const Gene& gene = *space_->numbers()[i].gene;
    const double gap = average_[i] - other.average_[i];
    const double variance = sigmas_[i] * sigmas_[i] + other.sigmas_[i] * other.sigmas_[i];
    if (gene.active(own) && gene.active(others) && gap * gap > reach * reach * variance) {
      return false;
    }
  }
  return true;
}

bool Island::is_far(const Gene& gene, const NormalisedPoint& point) const {
  constexpr double reach = 3;  // in sigmas
  for (std::size_t i = 0; i < sigmas_.size(); ++i) {
    if (space_->numbers()[i].gene == &gene &&
        std::abs(point.numbers[i] - average_[i]) > reach * sigmas_[i]) {
      return true;
    }
  }
  return gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern;
}

std::vector<std::int32_t> Island::with_held(std::vector<std::int32_t> choices) const {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    choices[i] = held_[i] >= 0 ? held_[i] : choices[i];
  }
  return choices;
}

Genome Island::genome_at(const Numbers& numbers) const {
  Random random;
  return space_->genome_at({numbers, with_held(categorical_.likeliest())}, sigmas_, random);
}

void Island::serialize(Serializer& state) {
  state("centre", centre_);
  state("average", average_);
  state("sigmas", sigmas_);
  state("path", path_);
  state("correlations", correlations_);
  state("categorical", categorical_);
  state("held", held_);
  state("elite", elite_, 0);
  state("elites_fitness", elites_fitness_);
  state("shaping", shaping_);
  state("curve", curve_);
  state("age", age_);
  state("bred", bred_);
  state("episodes", episodes_);
  Serializer::expect(
      (elite_.empty() || space_->genes().holds(elite_)) && age_ >= 0 && episodes_ >= 0 &&
      episodes_ <= most_episodes && sigmas_.size() == space_->numbers().size() &&
      centre_.size() == sigmas_.size() &&
      std::equal(held_.begin(), held_.end(), space_->choices().begin(), space_->choices().end(),
                 [](std::int32_t option, const GeneSpace::Choice& choice) {
                   return option < choice.options;
                 }));
}

}  // namespace brood
