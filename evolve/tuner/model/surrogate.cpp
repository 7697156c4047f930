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
constexpr double widest_ascent_radius = 0.2;
/// A screen counts for a quarter at this distance, in the genes that matter.
constexpr double fading_distance = 1.4;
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
ResponseScale scale_of(const Observations& observations, std::size_t response, bool may_be_rate,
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

/// For each factor, the highest of its coordinates' values.
std::vector<double> by_factor(const Coordinates& coordinates, std::span<const double> values) {
  std::vector<double> highest(coordinates.factors());
  for (std::size_t index = 0; index < values.size(); ++index) {
    highest[coordinates[index].factor] =
        std::max(highest[coordinates[index].factor], values[index]);
  }
  return highest;
}

/// For each family or other free gene, the highest of its factors' values.
std::vector<double> by_family(const Coordinates& coordinates, std::span<const double> values) {
  std::vector<double> highest;
  for (const FreeGene& free : coordinates.genes()) {
    if (&coordinates.genes()[free.family] == &free) {
      highest.emplace_back();
    }
    for (std::size_t index = free.first; index < free.end; ++index) {
      highest.back() = std::max(highest.back(), values[coordinates[index].factor]);
    }
  }
  return highest;
}

/// The prior probability that each factor has any effect. It rises with the share of the genes
/// that are known to have one. The many parts of a pattern or a matrix share their gene's, and a
/// trait would hardly cost points if it did nothing.
std::vector<double> priors_of(const Coordinates& coordinates, std::span<const double> inclusions) {
  const std::vector<double> families = by_family(coordinates, inclusions);
  const auto known = static_cast<double>(std::count_if(
      families.begin(), families.end(), [](double one) { return one > sure_inclusion; }));
  const double usual =
      std::min((expected_live + known) / (8 + static_cast<double>(families.size())), 0.6);
  std::vector<double> priors(coordinates.factors());
  for (const FreeGene& free : coordinates.genes()) {
    const bool has_parts =
        free.gene->kind == TraitKind::pattern || free.gene->kind == TraitKind::weights;
    const double own = free.gene->cost > 0 ? 0.9 : usual;
    for (std::size_t index = free.first; index < free.end; ++index) {
      priors[coordinates[index].factor] =
          has_parts ? own / static_cast<double>(free.end - free.first) : own;
    }
  }
  return priors;
}

/// For each factor, the probability that it has any effect on the game, and on any one response.
struct Liveness {
  std::vector<double> lives;
  std::vector<double> priors;
};

// Metrics share their noise, so their Bayes factors are averaged and not multiplied. One level says
// less than all together. But over all seatings the effects on a side cancel, so those scopes
// count.
Liveness liveness_of(const Evidence& evidence) {
  const Coordinates& coordinates = evidence.coordinates;
  const std::deque<Observation>& screens = evidence.observations.screens;
  const std::vector<double> earlier = by_factor(coordinates, evidence.earlier_inclusions);
  const std::vector<double> priors = priors_of(coordinates, earlier);
  std::vector<double> bayes_factors(priors.size());
  double counted = 0;
  for (std::size_t scope = 0; scope < evidence.responses.scopes().size(); ++scope) {
    if (evidence.responses.scopes()[scope].only_level()) {
      continue;
    }
    const SlopeFitter fitter(screens, coordinates, evidence.responses, scope,
                             coordinates.point_of(evidence.centres[0]));
    for (const std::size_t response : evidence.responses.over(scope)) {
      const auto varied = [&](const Observation& screen) {
        return screen.measured[response].variance > 0;
      };
      if (response != Responses::failure && std::any_of(screens.begin(), screens.end(), varied)) {
        const std::vector<Slope> slopes = fitter.fit({response, {false, 0.8}, priors, {}, true});
        for (std::size_t index = 0; index < priors.size(); ++index) {
          bayes_factors[index] += std::exp(std::min(slopes[index].log_factor, 50.0));
        }
        ++counted;
      }
    }
  }
  Liveness liveness;
  for (std::size_t index = 0; index < priors.size(); ++index) {
    const double prior = priors[index];
    const double odds = prior / (1 - prior) * (counted > 0 ? bayes_factors[index] / counted : 1);
    const double live = std::max(odds / (1 + odds), earlier[index] > certain_inclusion ? 1.0 : 0);
    liveness.lives.push_back(live);
    liveness.priors.push_back(0.15 * prior + 0.7 * live);
  }
  return liveness;
}

/// Fits the responses of one rung over one scope.
class ScopeFitter {
 public:
  ScopeFitter(const Evidence& evidence, const Liveness& liveness, std::size_t rung,
              std::size_t scope, const ModelPoint& centre)
      : evidence_(&evidence),
        liveness_(&liveness),
        rung_(rung),
        fitter_(evidence.observations.screens, evidence.coordinates, evidence.responses, scope,
                centre),
        shares_(evidence.coordinates.size()),
        steepnesses_(evidence.coordinates.factors()),
        model_{scope} {
    const std::vector<ScopeIndex::Entry>& entries = evidence.responses.strata(rung).of_scope(scope);
    std::map<std::int32_t, double> levels;
    for (const ScopeIndex::Entry& entry : entries) {
      ++levels[evidence.responses.setups(rung)[entry.stratum].level];
    }
    for (std::size_t index = 0; index < shares_.size(); ++index) {
      const std::optional<std::int32_t> level = evidence.coordinates[index].component.gene->level;
      if (!level || levels.contains(*level)) {
        shares_[index] = level ? levels[*level] / static_cast<double>(entries.size()) : 1;
        model_.used.push_back(index);
      }
    }
    model_.is_matchup = !evidence.responses.scopes()[scope].sides.empty();
    weigh_screens(centre);
  }

  /// For each coordinate. One level's gene has its level's share of its factor's slope.
  std::vector<Slope> slopes_of(std::size_t response, const ResponseScale& scale) {
    const std::vector<Slope> fitted =
        fitter_.fit({response, scale, liveness_->priors, model_.weights});
    const double noise =
        scale.rate ? scale.spread : std::max(std::sqrt(scale.noise), scale.spread / 4);
    for (std::size_t factor = 0; factor < fitted.size() && response != Responses::failure;
         ++factor) {
      const Slope& slope = fitted[factor];
      steepnesses_[factor] = std::max(
          steepnesses_[factor], std::sqrt(slope.square() + 0.1 * slope.bend * slope.bend) / noise);
    }
    std::vector<Slope> slopes(shares_.size());
    for (const std::size_t index : model_.used) {
      slopes[index] = fitted[evidence_->coordinates[index].factor].times(shares_[index]);
    }
    return slopes;
  }

  [[nodiscard]] GaussianProcess process_for(std::size_t response, const ResponseScale& scale,
                                            const std::vector<Slope>& slopes) const {
    return {measurements_of(response), response, scale, slopes, model_.used};
  }

  /// The latest that the rung has played, and then those of others that have its setups.
  [[nodiscard]] std::vector<const Observation*> measurements_of(std::size_t response) const {
    std::vector<const Observation*> chosen;
    const auto take = [&](const std::deque<Observation>& from, std::size_t most) {
      most += chosen.size();
      for (const bool own : {true, false}) {
        for (auto one = from.rbegin(); one != from.rend() && chosen.size() < most; ++one) {
          if ((one->rung == rung_) == own && is_alike(*one) && one->measured[response].count > 0) {
            chosen.push_back(&*one);
          }
        }
      }
    };
    take(evidence_->observations.sites, most_sites);
    take(evidence_->observations.screens, most_screens);
    return chosen;
  }

  /// Once its responses have been fitted.
  [[nodiscard]] ScopeModel model(double widest) const {
    ScopeModel model = model_;
    const std::vector<double> radii = radii_for(steepnesses_, widest);
    for (const std::size_t index : model.used) {
      model.radii.push_back(radii[evidence_->coordinates[index].factor]);
    }
    return model;
  }

 private:
  [[nodiscard]] bool is_alike(const Observation& observation) const {
    return observation.rung == rung_ ||
           evidence_->responses.setups(observation.rung) == evidence_->responses.setups(rung_);
  }

  /// Slopes change from place to place, so a screen counts for less the farther it lay.
  void weigh_screens(const ModelPoint& centre) {
    double most = 1e-100;
    for (const Observation& screen : evidence_->observations.screens) {
      double squares = is_alike(screen) ? 0 : 0.1;
      for (const std::size_t index : model_.used) {
        squares += shares_[index] * liveness_->lives[evidence_->coordinates[index].factor] *
                   (std::pow(screen.mean[index] - centre[index], 2) + 0.3 * screen.variance[index]);
      }
      const bool has_pairs = screen.pairs_over(evidence_->responses, model_.scope) > 0;
      most = std::max(
          most,
          model_.weights.emplace_back(
              has_pairs ? 1 / std::pow(1 + squares / (fading_distance * fading_distance), 2) : 0));
    }
    for (double& weight : model_.weights) {
      weight /= most;
    }
  }

  const Evidence* evidence_;
  const Liveness* liveness_;
  std::size_t rung_;
  SlopeFitter fitter_;
  std::vector<double> shares_;       // of its setups in which each coordinate counts
  std::vector<double> steepnesses_;  // of each factor, in an episode's standard deviations
  ScopeModel model_;
};

class SurrogateFitter {
 public:
  explicit SurrogateFitter(const Evidence& evidence)
      : evidence_(&evidence),
        size_(evidence.coordinates.size()),
        liveness_(liveness_of(evidence)),
        surrogate_{
            &evidence.coordinates, {}, std::vector<double>(size_), std::vector<double>(size_)} {}

  Surrogate fit() && {
    const std::vector<double> lives = by_family(evidence_->coordinates, liveness_.lives);
    surrogate_.live_genes = std::accumulate(lives.begin(), lives.end(), 0.0);
    for (std::size_t index = 0; index < size_; ++index) {
      surrogate_.inclusions[index] =
          evidence_->earlier_inclusions[index] > certain_inclusion ? 0.99 : 0;
    }
    for (std::size_t rung = 0; rung < evidence_->rungs.size(); ++rung) {
      surrogate_.rungs.push_back(fit_rung(rung));
    }
    return std::move(surrogate_);
  }

 private:
  RungModel fit_rung(std::size_t rung) {
    const Goal& goal = evidence_->rungs[rung].goal;
    const Genome& centre = evidence_->centres[rung];
    RungModel model{centre, evidence_->coordinates.point_of(centre)};
    model.most_changes = goal.max_changes.value_or(SIZE_MAX);

    model.slopes.resize(goal.constraints.size());
    const double widest = goal.objectives.empty() ? widest_radius : widest_ascent_radius;
    model.radii.assign(size_, widest);
    std::vector<std::optional<Aim>> aims(goal.constraints.size());
    for (const Scope& scope : goal.scopes()) {
      ScopeFitter fitter(*evidence_, liveness_, rung, evidence_->responses.index_of(scope),
                         model.point);
      std::vector<std::size_t> own;
      for (std::size_t index = 0; index < aims.size(); ++index) {
        if (goal.constraints[index].scope == scope) {
          aims[index] = aim_for(rung, goal.constraints[index], fitter, model.slopes[index]);
          own.push_back(index);
        }
      }
      const bool has_ascent = scope.is_whole() && !goal.objectives.empty();
      if (has_ascent) {
        model.ascent = ascent_for(goal.objectives[0], fitter);
      }
      ScopeModel& part = model.scopes.emplace_back(fitter.model(widest));
      part.aims = own;
      part.has_ascent = has_ascent;
      for (std::size_t at = 0; at < part.used.size(); ++at) {
        model.radii[part.used[at]] = std::min(model.radii[part.used[at]], part.radii[at]);
      }
    }
    aims.push_back(aim_against_failures(rung, model.point));
    for (std::optional<Aim>& aim : aims) {
      if (aim) {
        note_strengths([&](std::size_t index) { return aim->model.slopes()[index] / aim->unit; });
        model.aims.push_back(std::move(*aim));
      }
    }
    return model;
  }

  Aim aim_for(std::size_t rung, const Constraint& constraint, ScopeFitter& fitter,
              std::vector<Slope>& slopes) {
    const Responses& responses = evidence_->responses;
    const std::size_t response = responses.of(constraint);
    const ResponseScale scale = scale_of(
        evidence_->observations, response,
        constraint.low <= 1 && constraint.high >= 0 && responses.is_mean(responses.all()[response]),
        10 * constraint.unit());
    slopes = fitter.slopes_of(response, scale);
    note_inclusions(slopes);
    const double share =
        static_cast<double>(
            responses.strata(rung).of_scope(responses.all()[response].scope).size()) /
        static_cast<double>(responses.setups(rung).size());
    return {constraint, scale, share * evidence_->episodes,
            fitter.process_for(response, scale, slopes)};
  }

  Ascent ascent_for(const Objective& objective, ScopeFitter& fitter) {
    const std::size_t response = evidence_->responses.of(objective);
    const ResponseScale scale = scale_of(evidence_->observations, response, false, 1);
    const std::vector<Slope> slopes = fitter.slopes_of(response, scale);
    note_inclusions(slopes);
    const ScopeModel part = fitter.model(widest_ascent_radius);
    double squares = 1e-12 * scale.spread * scale.spread;
    for (std::size_t at = 0; at < part.used.size(); ++at) {
      const Slope& slope = slopes[part.used[at]];
      squares += (slope.mean * slope.mean + slope.variance) * part.radii[at] * part.radii[at];
    }
    note_strengths([&](std::size_t index) { return slopes[index].mean / std::sqrt(squares); });
    return {slopes, fitter.process_for(response, scale, slopes), std::sqrt(squares)};
  }

  /// Failures that no gene causes, such as those of a broken level, are no concern of the search.
  std::optional<Aim> aim_against_failures(std::size_t rung, const ModelPoint& centre) {
    const Observations& observations = evidence_->observations;
    if (pooled(observations.screens, Responses::failure).mean +
            pooled(observations.sites, Responses::failure).mean ==
        0) {
      return std::nullopt;
    }
    ScopeFitter fitter(*evidence_, liveness_, rung, Responses::whole, centre);
    // The rate that no gene causes is at most what any measurement allows.
    double usual = 1;
    bool worse = false;
    for (const bool second_pass : {false, true}) {
      for (const Observation* observation : fitter.measurements_of(Responses::failure)) {
        const Measurement& failures = observation->measured[Responses::failure];
        const double arm = 3 * std::sqrt(std::max(failures.variance, 0.01) / failures.count);
        usual = std::min(usual, failures.mean + arm);
        worse = worse || (second_pass && failures.mean - arm > usual);
      }
    }
    if (!worse) {
      return std::nullopt;
    }
    const ResponseScale scale{true, logit_spread, 1};
    Aim aim(
        {.high = usual + tolerated_failures}, scale, unbounded,
        fitter.process_for(Responses::failure, scale, fitter.slopes_of(Responses::failure, scale)));
    aim.unit = 0.1;
    return aim;
  }

  void note_inclusions(const std::vector<Slope>& slopes) {
    for (std::size_t index = 0; index < size_; ++index) {
      surrogate_.inclusions[index] =
          std::max(surrogate_.inclusions[index], slopes[index].inclusion);
    }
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
  Liveness liveness_;
  Surrogate surrogate_;
};

}  // namespace

const ScopeModel& RungModel::scope_model(std::size_t scope) const {
  return *std::partition_point(scopes.begin(), scopes.end(),
                               [&](const ScopeModel& one) { return one.scope < scope; });
}

// Failures are a concern of every scope.
double RungModel::miss_at(const ModelPoint& place, const ScopeModel& scope) const {
  double most =
      aims.size() > constraints() ? aims.back().miss(aims.back().model.mean_at(place)) : 0;
  for (const std::size_t index : scope.aims) {
    most = std::max(most, aims[index].miss(aims[index].model.mean_at(place)));
  }
  return most;
}

double RungModel::miss_at(const ModelPoint& place) const {
  double most = 0;
  for (const Aim& aim : aims) {
    most = std::max(most, aim.miss(aim.model.at(place).mean));
  }
  return most;
}

bool RungModel::is_pinned_down(const ModelPoint& place, double share) const {
  return std::all_of(aims.begin(), aims.end(), [&](const Aim& aim) {
    const auto [mean, variance] = aim.model.at(place);
    const double room = std::min(mean - aim.band.low, aim.band.high - mean);
    return room >= 0 && std::sqrt(variance) <= share * room;
  });
}

bool RungModel::is_as_near_as_it_gets(const ModelPoint& place) const {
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
