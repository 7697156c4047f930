#include "evolve/tuner/model/model_study.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/model/batch.hpp"
#include "evolve/tuner/model/narrowing.hpp"
#include "evolve/tuner/model/solver.hpp"

namespace brood {
namespace {

/// A gene is said to matter from this log Bayes factor on, and more for each gene and aim that had
/// the chance to pass it.
constexpr double least_log_factor = 1;
/// A screen's slope is a mean over its width. The one at the centre may differ by this share.
constexpr double local_doubt = 0.5;
/// In an episode's standard deviations: how far a peak stands out from the screens round it, if
/// that is three standard errors too.
constexpr double least_peak = 0.15;
/// A number with fewer steps than this is as likely to have breakpoints as a whole number is.
constexpr std::int32_t fewest_smooth_steps = 40;
/// Of the first screen, and of each alternative that is played. Each later screen is as large as
/// all before it.
constexpr std::int64_t fewest_played = 32;
constexpr std::int64_t most_rounds = 4;  // of playing the alternatives
/// The study's scenarios begin here, so that its mirrored samples are not drawn as the search's
/// first were.
constexpr std::int64_t first_scenario = 1'000'000;

/// The slopes of one response, and what turns them into its metric's unit.
struct Quantity {
  const std::vector<Slope>* slopes = nullptr;
  double factor = 1;
  double sag = 0;      // how far the screens' mean lies from the centre's
  double steeper = 1;  // than they are, the true slopes may be so many times
};

/// For each screen, the most that it has weighed in any scope.
std::vector<double> weights_of(const RungModel& model) {
  std::vector<double> most = model.scopes[0].weights;
  for (const ScopeModel& scope : model.scopes) {
    std::transform(most.begin(), most.end(), scope.weights.begin(), most.begin(),
                   [](double a, double b) { return std::max(a, b); });
  }
  return most;
}

/// The mean of something over the screens, each by its weight and its episodes.
template <class Value>
double mean_over(std::span<const double> weights, const std::deque<Observation>& screens,
                 const Value& value_of) {
  double sum = 0;
  double total = 1e-12;
  for (std::size_t screen = 0; screen < screens.size(); ++screen) {
    const double weight = weights[screen] * static_cast<double>(screens[screen].episodes);
    sum += weight * value_of(screens[screen]);
    total += weight;
  }
  return sum / total;
}

/// Where the genes of a screen swing a game by many times its noise, most mirrored samples are sure
/// wins or sure losses, and a rate's slopes come out flatter by about that factor. The other
/// metrics show it.
double swing_of(std::span<const double> weights, const Responses& responses,
                const Observations& observations) {
  double most = 1;
  for (std::size_t response = 0; response < responses.all().size(); ++response) {
    const Measurement sited = pooled(observations.sites, response);
    if (!sited.rate && sited.noise > 0 && responses.all()[response].scope == Responses::whole) {
      most =
          std::max(most, mean_over(weights, observations.screens, [&](const Observation& screen) {
                           return screen.measured[response].noise;
                         }) / sited.noise);
    }
  }
  return std::sqrt(most);
}

double screened_mean(const RungModel& model, const Constraint& constraint,
                     const Responses& responses, const std::deque<Observation>& screens) {
  return mean_over(
      model.scope_model(responses.index_of(constraint.scope)).weights, screens,
      [&](const Observation& screen) { return screen.measured[responses.of(constraint)].mean; });
}

// A rate moves fastest near a half, so its logit is converted a little nearer to that.
std::vector<Quantity> quantities_of(const RungModel& model, const Goal& goal,
                                    const Responses& responses, const Observations& observations) {
  const std::deque<Observation>& screens = observations.screens;
  const double swing = swing_of(weights_of(model), responses, observations);
  std::vector<Quantity> quantities;
  if (model.ascent) {
    quantities.push_back({&model.ascent->slopes, goal.objectives[0].fitness(1)});
  }
  for (std::size_t index = 0; index < model.constraints(); ++index) {
    const Aim& aim = model.aims[index];
    const double mean = aim.estimate_at(model.point).mean;
    const double rate = std::clamp(0.5, mean - 0.03, mean + 0.03);
    quantities.push_back({&model.slopes[index], aim.scale.rate ? rate * (1 - rate) : 1});
    quantities.back().sag =
        std::abs(mean - screened_mean(model, goal.constraints[index], responses, screens));
    quantities.back().steeper = aim.scale.rate ? swing : 1;
    double fitted = 1e-12;
    double corrected = 0;
    for (std::size_t at = 0; at < model.point.size(); ++at) {
      fitted += std::pow(model.slopes[index][at].mean, 2);
      corrected += std::pow(aim.model.slopes()[at], 2);
    }
    quantities.back().factor *= std::clamp(std::sqrt(corrected / fitted), 1.0, 4.0);
  }
  return quantities;
}

/// Whether the screens have fallen off a peak, or have had to narrow. Their slopes then do not show
/// what is safe, since those change from one flank to the other.
bool is_on_peak(const RungModel& model, const Goal& goal, const Responses& responses,
                const Observations& observations) {
  for (std::size_t index = 0; index < model.constraints(); ++index) {
    const Aim& aim = model.aims[index];
    const Constraint& constraint = goal.constraints[index];
    const double count = pooled(observations.screens, responses.of(constraint)).count;
    if (fall_from_peak(aim.estimate_at(model.point).mean,
                       screened_mean(model, constraint, responses, observations.screens),
                       aim.scale) > std::max(least_peak, 3 / std::sqrt(count + 1))) {
      return true;
    }
  }
  return observations.have_narrowed;
}

std::vector<Sensitivity> sensitivities_of(const Surrogate& surrogate, std::size_t rung,
                                          const Goal& goal, const Responses& responses,
                                          const Observations& observations, bool missed) {
  const std::deque<Observation>& screens = observations.screens;
  const RungModel& model = surrogate.rungs[rung];
  const Coordinates& coordinates = *surrogate.coordinates;
  const std::vector<Quantity> quantities = quantities_of(model, goal, responses, observations);
  std::size_t chances = model.ascent ? coordinates.size() : 0;
  for (const Aim& aim : std::span(model.aims).first(model.constraints())) {
    chances += aim.model.used().size();
  }
  const double needed = least_log_factor + std::log(static_cast<double>(chances));
  const bool rough = std::any_of(model.aims.begin(), model.aims.end(),
                                 [](const Aim& aim) { return aim.model.is_rough(); });
  // A value that makes the game fail is not safe, and slopes do not show which values do.
  const bool failures = std::any_of(screens.begin(), screens.end(), [](const Observation& screen) {
    return screen.measured[Responses::failure].mean > 0;
  });

  const bool estimates = !missed && !is_on_peak(model, goal, responses, observations);

  const std::vector<double> weights = weights_of(model);
  std::vector<Sensitivity> all;
  for (const FreeGene& free : coordinates.genes()) {
    Sensitivity& own = all.emplace_back(Sensitivity{free.gene->name});
    for (const Quantity& quantity : quantities) {
      for (std::size_t index = free.first; index < free.end; ++index) {
        own.matters = own.matters || (*quantity.slopes)[index].log_factor > needed;
      }
    }
    if (!free.gene->one_number()) {
      continue;
    }
    const double square = mean_over(
        weights, screens, [&](const Observation& screen) { return screen.variance[free.first]; });
    const bool may_matter = own.matters || model.point[free.first] != 0;
    for (const auto& [slopes, factor, sag, steeper] : quantities) {
      const auto [mean, variance] = (*slopes)[free.first].own_slope;
      const Prediction bend = (*slopes)[free.first].own_bend;
      const double arm =
          steeper * errors_in_95 * std::hypot(std::sqrt(variance), local_doubt * mean);
      own.slopes.push_back(Estimate{mean, {arm, arm}}.times(factor));
      // A peak that is narrower than the screens shows only as their sag, which any gene that
      // matters or has been changed may have caused.
      own.bends.push_back(std::max(
          std::abs(factor) * (std::abs(bend.mean) + std::sqrt(bend.variance)),
          may_matter && (*slopes)[free.first].inclusion > 0 ? 4 * sag / (square + 1e-12) : 0));
    }
    if (!failures) {
      own.reach = estimates ? std::sqrt(square) : 0;
      own.stepwise = rough || !free.gene->fractional() ||
                     coordinates[free.first].grid_steps < fewest_smooth_steps;
    }
  }
  return all;
}

}  // namespace

ModelStudy::Findings ModelStudy::of_rung(std::size_t rung, Scheduler& scheduler,
                                         const Scenarios& scenarios, std::int64_t episodes) const {
  const Coordinates coordinates(problem.genes);

  const Responses responses(problem);
  const std::vector<Rung> rungs = problem.rungs();
  const std::vector<double> no_inclusions(coordinates.size());

  Observations observations = searched != nullptr ? *searched : Observations();
  Findings findings;
  std::int64_t next_scenario = first_scenario;
  const auto fit = [&] {
    return fit_surrogate({coordinates, rungs, responses, observations, champions, no_inclusions,
                          1000 * static_cast<double>(responses.width())});
  };
  const auto play = [&](Experiment experiment) {
    experiment.lay_out(responses, next_scenario);
    next_scenario += experiment.scenarios();
    Batch batch(experiment, experiment.genomes(coordinates, responses, problem.seed), scenarios,
                responses);
    scheduler.run([&] { return batch.ask(); },
                  [&](const EpisodeRecord& episode) { batch.tell(episode); });
    observations.add({batch.result(), coordinates, responses, problem.seed}, responses,
                     rungs.size());
    findings.played += experiment.episodes;
  };

  // The champion's own noise tells how far the screens swing the game.
  if (observations.sites.empty() && episodes >= fewest_played) {
    play({rung, champions[rung], fewest_played / 2});
  }
  const std::int64_t for_others =
      rungs.size() == 1 && episodes >= 4 * fewest_played ? episodes / 3 : 0;
  for (std::int64_t left = episodes - for_others - findings.played; left >= fewest_played / 2;
       left = episodes - for_others - findings.played) {
    std::vector<double> radii = observations.screens.empty()
                                    ? std::vector(coordinates.size(), first_radius)
                                    : fit().rungs[rung].radii;
    // The study asks about the champion's own slopes, so it keeps nearer than a search would.
    for (double& radius : radii) {
      radius *= radius < 0.3 ? 0.7 : 1;
    }
    const std::int64_t size = std::max(findings.played, fewest_played);
    play({rung, champions[rung], left < 2 * size ? left : size, radii});
  }
  if (observations.screens.empty()) {
    return findings;
  }
  // Each round plays the alternatives where the last one has moved them to.
  for (std::int64_t left = for_others, rounds = most_rounds; left > 0 && rounds > 0; --rounds) {
    const std::vector<Alternative> others = alternatives_in(fit());
    const std::int64_t each =
        std::max(left / rounds / std::max<std::int64_t>(std::ssize(others), 1), fewest_played);
    for (const Alternative& other : others) {
      if (left >= each) {
        play({rung, other.genome, each});
        left -= each;
      }
    }
  }
  const Surrogate surrogate = fit();
  findings.sensitivities =
      sensitivities_of(surrogate, rung, rungs[rung].goal, responses, observations, missed);
  findings.alternatives = alternatives_to_offer(surrogate);
  return findings;
}

}  // namespace brood
