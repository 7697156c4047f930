#include "evolve/tuner/model/surrogate.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace brood {
namespace {

/// In an episode's standard deviations: how far the genes of a screen move a response together.
constexpr double screen_swing = 1.1;
/// As shares of a range. An objective's screens are narrower, since it must be followed round
/// bends.
constexpr double narrowest_radius = 0.05;
constexpr double widest_radius = 0.35;
constexpr double widest_ascent_radius = 0.2;
/// A screen counts for a quarter at this distance, in the genes that matter.
constexpr double fading_distance = 0.45;
/// Before any is known, about so many genes are expected to matter in a large game.
constexpr double expected_live = 7;
/// The standard deviation of the logistic distribution, which is a rate's noise in logits.
constexpr double logit_spread = std::numbers::pi / std::numbers::sqrt3;
/// Of the measurements that one Gaussian process is fitted to.
constexpr std::size_t most_screens = 12;
constexpr std::size_t most_sites = 40;
/// Genes may add so much to the share of episodes that fail.
constexpr double tolerated_failures = 0.02;

/// A rate's noise is given as a share of a coin's, which levels and draws make smaller.
Scale scale_of(const Observations& observations, std::size_t response, bool may_be_rate,
               double fallback) {
  const Measurement screened = pooled(observations.screens, response);
  const Measurement sited = pooled(observations.sites, response);
  double coin_noise = 1;  // as if a few tosses had been seen
  for (const Observation& site : observations.sites) {
    const Measurement& measured = site.measured[response];
    coin_noise += measured.count * measured.mean * (1 - measured.mean);
  }
  if (may_be_rate && screened.rate && sited.rate) {
    return {true, logit_spread,
            std::clamp((1 + sited.count * sited.noise) / coin_noise, 0.25, 1.0)};
  }
  const double spread = std::sqrt(std::max(screened.variance, sited.variance));
  return {false, spread > 0 ? spread : fallback, sited.count > 0 ? sited.noise : screened.noise};
}

/// Radii at which the genes together move a response by about its noise. The steepest genes get
/// equal shares of that, and the rest the widest radius, so that weak genes show beside strong
/// ones.
std::vector<double> radii_for(const std::vector<double>& steepnesses, double widest) {
  std::vector<double> sorted = steepnesses;
  std::sort(sorted.begin(), sorted.end());
  double left = screen_swing * screen_swing;
  double share = unbounded;
  for (std::size_t index = 0; index < sorted.size() && share == unbounded; ++index) {
    const double even = std::sqrt(left / static_cast<double>(sorted.size() - index));
    share = sorted[index] * widest > even ? even : unbounded;
    left -= std::pow(sorted[index] * widest, 2);
  }
  std::vector<double> radii;
  radii.reserve(steepnesses.size());
  for (const double steepness : steepnesses) {
    radii.push_back(std::clamp(share / steepness, narrowest_radius, widest));
  }
  return radii;
}

/// The prior probability that each coordinate has any effect. It rises with the share of the genes
/// that are known to have one. The many parts of a pattern or a matrix share their gene's, and a
/// trait would hardly cost points if it did nothing.
std::vector<double> priors_of(const Coordinates& coordinates, std::span<const double> inclusions) {
  double known = 0;
  for (const FreeGene& free : coordinates.genes()) {
    known += free.highest_of(inclusions) > sure_inclusion ? 1 : 0;
  }
  const double usual = std::min(
      (expected_live + known) / (8 + static_cast<double>(coordinates.genes().size())), 0.6);
  std::vector<double> priors;
  for (const FreeGene& free : coordinates.genes()) {
    const bool has_parts =
        free.gene->kind == TraitKind::pattern || free.gene->kind == TraitKind::weights;
    const double own = free.gene->cost > 0 ? 0.9 : usual;
    priors.resize(free.end, has_parts ? own / static_cast<double>(free.end - free.first) : own);
  }
  return priors;
}

class SurrogateFitter {
 public:
  explicit SurrogateFitter(const Evidence& evidence)
      : evidence_(&evidence),
        size_(evidence.coordinates.size()),
        fitter_(evidence.observations.screens, evidence.coordinates.point_of(evidence.centres[0])),
        surrogate_{
            &evidence.coordinates, {}, std::vector<double>(size_), std::vector<double>(size_)} {
    pool_evidence();
  }

  Surrogate fit() && {
    for (std::size_t index = 0; index < size_; ++index) {
      surrogate_.inclusions[index] = evidence_->earlier_inclusions[index] > 0.999 ? 0.99 : 0;
    }
    for (std::size_t rung = 0; rung < evidence_->rungs.size(); ++rung) {
      surrogate_.rungs.push_back(fit_rung(rung));
    }
    return std::move(surrogate_);
  }

 private:
  /// Whether a coordinate has any effect on the game, by all screens and metrics. Metrics share
  /// their noise, so their Bayes factors are averaged and not multiplied.
  void pool_evidence() {
    const std::span<const double> earlier = evidence_->earlier_inclusions;
    const std::vector<double> priors = priors_of(evidence_->coordinates, earlier);
    std::vector<double> factors(size_);
    double counted = 0;
    const std::vector<Response>& responses = evidence_->responses.all();
    for (std::size_t response = 0; response < responses.size(); ++response) {
      const auto varied = [&](const Observation& screen) {
        return screen.measured[response].variance > 0;
      };
      const std::deque<Observation>& screens = evidence_->observations.screens;
      if (responses[response].sum && !responses[response].level &&
          std::any_of(screens.begin(), screens.end(), varied)) {
        const std::vector<Slope> slopes = fitter_.fit({response, {false, 0.8}, priors, {}, true});
        for (std::size_t index = 0; index < size_; ++index) {
          factors[index] += std::exp(std::min(slopes[index].log_factor, 50.0));
        }
        ++counted;
      }
    }
    for (std::size_t index = 0; index < size_; ++index) {
      const double prior = priors[index];
      const double odds = prior / (1 - prior) * (counted > 0 ? factors[index] / counted : 1);
      const double live = std::max(odds / (1 + odds), earlier[index] > 0.999 ? 1.0 : 0);
      lives_.push_back(live);
      priors_.push_back(0.15 * prior + 0.7 * live);
    }
    for (const FreeGene& free : evidence_->coordinates.genes()) {
      surrogate_.live_genes += free.highest_of(lives_);
    }
  }

  /// Slopes change from place to place, so a screen counts for less the farther it lay.
  [[nodiscard]] std::vector<double> weights_for(std::size_t rung, const Point& centre) const {
    std::vector<double> weights;
    for (const Observation& screen : evidence_->observations.screens) {
      double squares = same_player(screen, rung) ? 0 : 0.1;
      for (std::size_t index = 0; index < size_; ++index) {
        squares += lives_[index] *
                   (std::pow(screen.mean[index] - centre[index], 2) + 0.3 * screen.variance[index]);
      }
      weights.push_back(1 / std::pow(1 + squares / (fading_distance * fading_distance), 2));
    }
    const double most = std::accumulate(weights.begin(), weights.end(), 0.0,
                                        [](double a, double b) { return std::max(a, b); });
    for (double& weight : weights) {
      weight /= most;
    }
    return weights;
  }

  [[nodiscard]] bool same_player(const Observation& observation, std::size_t rung) const {
    return evidence_->rungs[observation.rung].player == evidence_->rungs[rung].player;
  }

  /// The latest that the rung has played, and then those of others that have its player.
  [[nodiscard]] std::vector<const Observation*> measurements_for(std::size_t rung) const {
    std::vector<const Observation*> chosen;
    const auto take = [&](const std::deque<Observation>& from, std::size_t most) {
      most += chosen.size();
      for (const bool own : {true, false}) {
        for (auto one = from.rbegin(); one != from.rend() && chosen.size() < most; ++one) {
          if ((one->rung == rung) == own && same_player(*one, rung)) {
            chosen.push_back(&*one);
          }
        }
      }
    };
    take(evidence_->observations.sites, most_sites);
    take(evidence_->observations.screens, most_screens);
    return chosen;
  }

  RungModel fit_rung(std::size_t rung) {
    const Goal& goal = evidence_->rungs[rung].goal;
    const Observations& observations = evidence_->observations;
    const Genome& centre = evidence_->centres[rung];
    RungModel model{centre, evidence_->coordinates.point_of(centre)};
    model.most_changes = goal.max_changes.value_or(SIZE_MAX);
    if (rung > 0) {
      fitter_ = {observations.screens, model.point};
    }
    const std::vector<double>& weights = model.weights = weights_for(rung, model.point);
    const std::vector<const Observation*> measurements = measurements_for(rung);

    std::vector<double> steepnesses(size_);  // in an episode's standard deviations
    const auto slopes_of = [&](std::size_t response, const Scale& scale) {
      std::vector<Slope> slopes = fitter_.fit({response, scale, priors_, weights});
      const double noise =
          scale.rate ? scale.spread : std::max(std::sqrt(scale.noise), scale.spread / 4);
      for (std::size_t index = 0; index < size_; ++index) {
        const Slope& slope = slopes[index];
        steepnesses[index] = std::max(
            steepnesses[index], std::sqrt(slope.square() + 0.1 * slope.bend * slope.bend) / noise);
        surrogate_.inclusions[index] = std::max(surrogate_.inclusions[index], slope.inclusion);
      }
      return slopes;
    };

    for (const Constraint& constraint : goal.constraints) {
      const std::size_t response = evidence_->responses.of(constraint);
      const Scale scale =
          scale_of(observations, response, constraint.low <= 1 && constraint.high >= 0,
                   10 * constraint.unit());
      model.aims.emplace_back(
          constraint, scale, evidence_->episodes / (constraint.level ? evidence_->levels : 1),
          GaussianProcess(measurements, response, scale,
                          model.slopes.emplace_back(slopes_of(response, scale))));
    }
    if (std::optional<Aim> aim = aim_against_failures(weights, measurements)) {
      model.aims.push_back(std::move(*aim));
    }
    for (const Aim& aim : model.aims) {
      note_strengths([&](std::size_t index) { return aim.model.slopes()[index] / aim.unit; });
    }
    if (goal.objectives.empty()) {
      model.radii = radii_for(steepnesses, widest_radius);
      return model;
    }

    const std::size_t response = evidence_->responses.of(goal.objectives[0]);
    const Scale scale = scale_of(observations, response, false, 1);
    const std::vector<Slope> slopes = slopes_of(response, scale);
    model.radii = radii_for(steepnesses, widest_ascent_radius);
    double squares = 1e-12 * scale.spread * scale.spread;
    for (std::size_t index = 0; index < size_; ++index) {
      squares += (std::pow(slopes[index].mean, 2) + slopes[index].variance) * model.radii[index] *
                 model.radii[index];
    }
    model.ascent = {slopes, {measurements, response, scale, slopes}, std::sqrt(squares)};
    note_strengths([&](std::size_t index) { return slopes[index].mean / std::sqrt(squares); });
    return model;
  }

  /// Failures that no gene causes, such as those of a broken level, are no concern of the search.
  std::optional<Aim> aim_against_failures(const std::vector<double>& weights,
                                          std::span<const Observation* const> measurements) {
    Measurement all;
    for (const Observation* observation : measurements) {
      all.add(observation->measured[Responses::failure]);
    }
    if (all.mean == 0) {
      return std::nullopt;
    }
    // The rate that no gene causes is at most what any measurement allows.
    double usual = 1;
    bool worse = false;
    for (const bool second_pass : {false, true}) {
      for (const Observation* observation : measurements) {
        const Measurement& failures = observation->measured[Responses::failure];
        const double arm = 3 * std::sqrt(std::max(failures.variance, 0.01) / failures.count);
        usual = std::min(usual, failures.mean + arm);
        worse = worse || (second_pass && failures.mean - arm > usual);
      }
    }
    if (!worse) {
      return std::nullopt;
    }
    const Scale scale{true, logit_spread, 1};
    const std::vector<Slope> slopes = fitter_.fit({Responses::failure, scale, priors_, weights});
    Aim aim({.high = usual + tolerated_failures}, scale, unbounded,
            {measurements, Responses::failure, scale, slopes});
    aim.unit = 0.1;
    return aim;
  }

  template <class Strength>
  void note_strengths(const Strength& strength) {
    for (std::size_t index = 0; index < size_; ++index) {
      surrogate_.strengths[index] =
          std::max(surrogate_.strengths[index], std::abs(strength(index)));
    }
  }

  const Evidence* evidence_;
  std::size_t size_;
  SlopeFitter fitter_;
  Surrogate surrogate_;
  std::vector<double> lives_;   // the probability that each coordinate has any effect on the game
  std::vector<double> priors_;  // and on any one response
};

}  // namespace

double RungModel::miss_at(const Point& place) const {
  double most = 0;
  for (const Aim& aim : aims) {
    most = std::max(most, aim.miss(aim.model.at(place).mean));
  }
  return most;
}

bool RungModel::is_pinned_down(const Point& place, double share) const {
  return std::all_of(aims.begin(), aims.end(), [&](const Aim& aim) {
    const auto [mean, variance] = aim.model.at(place);
    const double room = std::min(mean - aim.band.low, aim.band.high - mean);
    return room >= 0 && std::sqrt(variance) <= share * room;
  });
}

bool RungModel::is_as_near_as_it_gets(const Point& place) const {
  return std::all_of(aims.begin(), aims.end(), [&](const Aim& aim) {
    return aim.miss(aim.model.mean_at(place)) < near_miss && aim.error <= aim.tolerance / 5;
  });
}

bool Surrogate::has_objective() const {
  return std::any_of(rungs.begin(), rungs.end(),
                     [](const RungModel& rung) { return rung.ascent.has_value(); });
}

double Surrogate::inclusion_of(const FreeGene& gene) const { return gene.highest_of(inclusions); }

Surrogate fit_surrogate(const Evidence& evidence) { return SurrogateFitter(evidence).fit(); }

}  // namespace brood
