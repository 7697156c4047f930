#include "evolve/tuner/model/strategy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "evolve/tuner/episodes/scenario.hpp"
#include "evolve/tuner/model/bisection.hpp"
#include "evolve/tuner/model/diagnosis.hpp"
#include "evolve/tuner/model/narrowing.hpp"
#include "evolve/tuner/model/restarts.hpp"
#include "evolve/tuner/model/solver.hpp"
#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

/// How far a step may take a number, as a share of its range. The last is not played, and is
/// shorter.
constexpr double longest_step = 0.3;
constexpr double longest_last_step = 0.15;
constexpr double last_stride = 0.02;
/// In episodes for each rung: how long a search may get no nearer, and when it knows enough to tell
/// whether an objective needs breeding.
constexpr std::int64_t least_patience = 300;
constexpr std::int64_t first_look = 200;
/// In episodes for each rung: how long a run with no fixed budget looks for a better answer than
/// one on an edge.
constexpr std::int64_t longest_polish = 5000;
/// After so many, it gives up.
constexpr std::int64_t most_restarts = 4;

/// The expected misses of a genome for each rung, and a little for each change.
double loss_of(const Surrogate& surrogate, std::span<const Genome> genomes) {
  const Coordinates& coordinates = *surrogate.coordinates;
  double changes = 0;
  double loss = 0;
  for (std::size_t rung = 0; rung < genomes.size(); ++rung) {
    const ModelPoint point = coordinates.point_of(genomes[rung]);
    changes += static_cast<double>(coordinates.set().changed_in(genomes[rung]).size());
    for (const Aim& aim : surrogate.rungs[rung].aims) {
      loss += aim.loss(aim.model.at(point));
    }
  }
  return loss + change_cost * changes / static_cast<double>(genomes.size());
}

}  // namespace

Strategy::Strategy(const Problem& problem, std::span<const Rung> rungs)
    : coordinates_(problem.genes),
      rungs_(rungs),
      responses_(problem),
      seed_(problem.seed),
      home_(problem.genes.baseline()),
      incumbent_(rungs.size(), home_),
      inclusions_(coordinates_.size()),
      scenarios_used_(2 * rungs.size()),
      expected_misses_(rungs.size(), no_value),
      breeding_(rungs, responses_),
      stride_(coordinates_, rungs.size()) {
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
    const std::vector<Genome>& starts = rungs[rung].starts;
    courses_.emplace_back(rungs[rung].goal.scopes().size());
    centres_.push_back(starts.empty() ? home_ : starts[0]);
    add_experiment(
        {rung, centres_[rung], smallest_batch, std::vector(coordinates_.size(), first_radius)});
    for (const Genome& start : starts) {
      add_experiment({rung, start, smallest_batch});
    }
  }
}

std::int64_t Strategy::reach() const {
  std::int64_t episodes = played_;
  for (const Experiment& experiment : planned_) {
    episodes += experiment.episodes;
  }
  return episodes;
}

// A batch may have fewer episodes than there are setups. So each rung's screens take the scenarios
// of a series of their own in turn, and so do its sites.
void Strategy::add_experiment(Experiment experiment, std::span<const double> weights) {
  constexpr std::int64_t series_length = 1 << 23;
  const std::size_t series = 2 * experiment.rung + (experiment.is_screen() ? 0 : 1);
  experiment.lay_out(responses_,
                     static_cast<std::int64_t>(series) * series_length + scenarios_used_[series],
                     weights);
  scenarios_used_[series] += experiment.scenarios();
  planned_.push_back(std::move(experiment));
}

// Each aim should have a whole batch, but the first generations only double, for a budget may be
// small.
std::int64_t Strategy::batch_size() const {
  constexpr std::int64_t largest = 1 << 16;
  const std::int64_t parts = rungs_[0].goal.objectives.empty() ? 16 : 24;
  const std::int64_t for_all = smallest_batch * responses_.width() * responses_.rarity();
  const std::int64_t wanted = std::max(std::min(played_by_rung() / parts, largest),
                                       std::min(for_all, played_by_rung() / 2));
  return std::max<std::int64_t>(wanted / smallest_batch, 1) * smallest_batch;
}

Surrogate Strategy::fit(std::span<const Genome> centres) const {
  return fit_surrogate({coordinates_, rungs_, responses_, observations_, centres, inclusions_,
                        static_cast<double>(std::max(played_by_rung(), smallest_batch))});
}

std::vector<const Observation*> Strategy::sites() const {
  std::vector<const Observation*> all;
  for (const Observation& site : observations_.sites) {
    all.push_back(&site);
  }
  return all;
}

void Strategy::learn(std::span<const Experiment> results) {
  played_ = reach();
  planned_.clear();
  if (std::exchange(arrives_, false)) {
    observations_.screens.clear();
    observations_.have_narrowed = true;
  }
  for (const Experiment& result : results) {
    observations_.add({result, coordinates_, responses_, seed_}, responses_, rungs_.size());
  }
  const Surrogate surrogate = fit(centres_);
  for (std::size_t index = 0; index < inclusions_.size(); ++index) {
    inclusions_[index] = std::max(inclusions_[index], surrogate.inclusions[index]);
  }
  if (loss_of(surrogate, centres_) < loss_of(surrogate, incumbent_)) {
    incumbent_ = centres_;
  }
  stride_.note_height(surrogate, played_);

  if (breeding_.goes_on()) {
    follow_breeding(surrogate);
  } else {
    for (const Experiment& result : results) {
      auto course = courses_[result.rung].begin();
      for (const ScopeModel& scope : surrogate.rungs[result.rung].scopes) {
        (course++)->follow(surrogate, scope, rungs_[result.rung].goal, responses_, result);
      }
    }
    if (!narrows(surrogate)) {
      step(surrogate);
      if (!escapes(surrogate)) {
        bisect(surrogate);
      }
    }
  }

  note_settling(surrogate);
  if (!breeding_.goes_on() && planned_.empty()) {
    plan(surrogate);
  }
}

void Strategy::note_settling(const Surrogate& surrogate) {
  settled_ = !surrogate.has_objective() || stride_.has_levelled_off(played_);
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
    const ModelPoint point = coordinates_.point_of(centres_[rung]);
    const RungModel& model = surrogate.rungs[rung];
    const bool given_up = breeding_.has_stalled(played_) && model.miss_at(point) >= near_miss;
    const bool polished = played_by_rung() >= longest_polish * responses_.width() &&
                          model.is_as_near_as_it_gets(point);
    settled_ = settled_ && (model.is_pinned_down(point, 0.38) || given_up || polished);
    expected_misses_[rung] = 0;
    auto aim = model.aims.begin();
    for (const Constraint& constraint : rungs_[rung].goal.constraints) {
      const double excess = constraint.excess((aim++)->estimate_at(model.point).mean);
      expected_misses_[rung] =
          std::max(expected_misses_[rung], std::abs(excess) / constraint.unit());
    }
  }
  settled_ = settled_ || (restarts_ >= most_restarts && !arrives_) || coordinates_.size() == 0;
}

void Strategy::step(const Surrogate& surrogate) {
  // After a restart, an earlier site would only draw the search back.
  const bool restarted = home_ != coordinates_.baseline() && !breeding_.has_begun();
  const Loss loss(surrogate, {.home = home_, .reach = longest_step, .stride = stride_.length()});
  const std::vector<Genome> next =
      solve(loss, restarted ? Starts() : Starts{sites(), incumbent_}).genomes;
  stride_.adapt(surrogate, next);
  if (survey_end_ == 0) {
    centres_ = next;
  }
}

bool Strategy::narrows(const Surrogate& surrogate) {
  const std::optional<Genome> peak =
      survey_end_ == 0 ? site_on_narrow_peak(surrogate, rungs_[0].goal, responses_, observations_)
                       : std::nullopt;
  if (peak) {
    centres_[0] = *peak;
    narrow_courses();
    arrives_ = true;
  }
  return arrives_;
}

void Strategy::bisect(const Surrogate& surrogate) {
  if (const std::optional<Genome> midway =
          bisection(surrogate, rungs_[0].goal, responses_, observations_)) {
    centres_[0] = *midway;
    add_experiment({0, *midway, batch_size()});
  }
}

bool Strategy::escapes(const Surrogate& surrogate) {
  double miss = 0;
  for (const RungModel& model : surrogate.rungs) {
    miss = std::hypot(miss, model.miss_at(model.point));
  }
  // A restart for the sake of one scope disturbs the others, so it waits longer for them. The
  // counters between sides take longest to show.
  const std::int64_t each = surrogate.rungs[0].has_matchups() ? 10 : 3;
  const std::int64_t spells =
      (responses_.width() > 1 ? each * responses_.width() : 1) * responses_.rarity();
  const std::int64_t patience = least_patience * spells * std::ssize(rungs_) + played_ / 6;
  const bool advances = miss < advance * least_miss_ || miss < near_miss;
  const bool stuck = !advances && played_ - advanced_at_ >= patience;
  if (survey_end_ > 0) {
    follow_survey(surrogate);
    return true;
  }
  if (breeding_.suits(surrogate) &&
      (stuck || (surrogate.has_objective() && played_ >= first_look))) {
    breeding_.begin(surrogate, observations_, incumbent_, played_);
    if (!breeding_.goes_on()) {  // the model has another try, which counts as a restart
      ++restarts_;
      advanced_at_ = played_;
    }
    return true;
  }
  if (advances) {
    least_miss_ = std::min(least_miss_, miss);
    advanced_at_ = played_;
    home_ = miss < 1 && !breeding_.has_begun() ? coordinates_.baseline() : home_;
  } else if (stuck) {
    survey_end_ = played_ + patience;
  }
  return stuck;
}

// A survey that finds only the hill which the search has climbed lets it go on there. But every
// second time it jumps at random all the same.
void Strategy::follow_survey(const Surrogate& surrogate) {
  const std::optional<Bump> bump = best_bump(surrogate, rungs_, responses_, observations_);
  if (played_ < survey_end_ && !(bump && bump->is_clear && bump->is_elsewhere)) {
    return;
  }
  survey_end_ = 0;
  advanced_at_ = played_;
  ++restarts_;
  if (bump && bump->is_elsewhere) {
    restart(home_on(*bump, surrogate, seed_, restarts_));
    arrives_ = bump->is_clear;
    for (const std::size_t coordinate : bump->coordinates) {
      inclusions_[coordinate] = bump->is_clear ? 1 : inclusions_[coordinate];
    }
  } else if (!bump || restarts_ % 2 == 0) {
    restart(random_home(surrogate, seed_, restarts_));
  }
}

// With several scopes, those that are met keep the genes that meet them.
void Strategy::restart(const Genome& home) {
  const std::vector<Genome> before = centres_;
  observations_.have_narrowed = false;
  move_home(home);
  for (std::size_t rung = 0; rung < rungs_.size() && responses_.goal_scopes().size() > 1; ++rung) {
    Genome centre = before[rung];
    for (const Gene* gene : coordinates_.set().changed_in(home_)) {
      gene->copy(home_, centre);
    }
    Random random;
    repair(coordinates_.set(), centre, random);
    coordinates_.reset_inactive(centre);
    centres_[rung] = centre;
  }
}

void Strategy::move_home(const Genome& home) {
  home_ = home;
  coordinates_.reset_inactive(home_);
  centres_.assign(rungs_.size(), home_);
  least_miss_ = unbounded;
  narrow_courses();
}

void Strategy::narrow_courses() {
  for (std::vector<AimCourse>& courses : courses_) {
    courses.assign(courses.size(), AimCourse::narrow());
  }
  advanced_at_ = played_;
}

void Strategy::plan(const Surrogate& surrogate) {
  const std::int64_t size = batch_size();
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
    std::vector<Allocation> parts;
    if (survey_end_ > 0) {
      parts =
          allocate_survey(surrogate, responses_, centres_[rung], survey(coordinates_, rung, size));
    } else if (arrives_) {
      parts = {{{rung, centres_[rung], std::max(size, 2 * smallest_batch),
                 std::vector(coordinates_.size(), arrival_radius)}},
               {{rung, centres_[rung], smallest_batch}}};
    } else {
      std::vector<AimCourse::Wish> wishes;
      for (const ScopeModel& scope : surrogate.rungs[rung].scopes) {
        wishes.push_back(
            courses_[rung][wishes.size()].wish(surrogate, rung, scope, centres_[rung], home_));
      }
      parts = allocate(surrogate, responses_, rung, centres_[rung], wishes, size);
    }
    for (const auto& [experiment, weights] : parts) {
      add_experiment(experiment, weights);
    }
  }
}

std::optional<Strategy::Round> Strategy::round_to_breed() const {
  return planned_.empty()
             ? std::optional(Round{breeding_.rung(), std::max(played_ / 16, 4 * smallest_batch)})
             : std::nullopt;
}

void Strategy::take_bred(const Genome& leader, std::int64_t episodes) {
  played_ += episodes;
  move_home(leader);
  const std::int64_t size = std::max(episodes / 6, smallest_batch);
  add_experiment({breeding_.rung(), home_, size});
  // Breeding for an objective never ends, so the last word on its limits needs slopes from here.
  if (!rungs_[0].goal.objectives.empty() && !rungs_[0].goal.constraints.empty()) {
    add_experiment({0, home_, size, std::vector(coordinates_.size(), arrival_radius)});
    observations_.have_narrowed = true;
  }
}

// What was played on the way would only mislead the model where the breeding has arrived.
void Strategy::follow_breeding(const Surrogate& surrogate) {
  const auto [to_confirm, arrived] =
      breeding_.follow(surrogate, observations_, inclusions_, played_);
  for (const Genome& genome : to_confirm) {
    add_experiment(
        {breeding_.rung(), genome, std::max(played_ / 48, BreedingPhase::fewest_to_confirm)});
  }
  if (arrived) {
    move_home(*arrived);
    arrives_ = true;
    std::erase_if(observations_.sites, [&](const Observation& site) {
      return site.centre != home_ && site.centre != incumbent_[site.rung];
    });
  } else if (!breeding_.goes_on()) {
    ++restarts_;
  }
}

// A model holds only near where it was fitted. So once the search has left the incumbent for
// another rung's sake or to breed, each of the two is judged by a model of its own.
Surrogate Strategy::fit_at_answer() const {
  const Surrogate surrogate = fit(centres_);
  const Loss loss(surrogate, {breeding_.has_begun() ? home_ : coordinates_.baseline(), true,
                              longest_last_step, last_stride});
  // While it breeds toward an aim, the slopes are those of a place that it has long left.
  const std::vector<Genome> found =
      breeding_.goes_on() && !surrogate.has_objective() ? centres_ : solve(loss, {sites()}).genomes;
  Surrogate at_found = fit(found);
  if ((rungs_.size() > 1 || breeding_.has_begun()) && !surrogate.has_objective() &&
      loss.of(incumbent_).loss < unbounded) {
    if (Surrogate at_incumbent = fit(incumbent_);
        loss_of(at_incumbent, incumbent_) < loss_of(at_found, found)) {
      return at_incumbent;
    }
  }
  return at_found;
}

std::vector<Decision> Strategy::decide() const {
  const Surrogate surrogate = fit_at_answer();
  const auto observations = std::make_shared<const Observations>(observations_);
  const std::vector<Alternative> alternatives = alternatives_to_offer(surrogate);
  const bool may_breed =
      breeding_.suits(surrogate) && restarts_ == 0 && !breeding_.has_stalled(played_);
  std::vector<Decision> decisions;
  for (const RungModel& model : surrogate.rungs) {
    const Advice advice{alternatives, diagnose(surrogate, decisions.size(), may_breed)};
    decisions.push_back(
        {model.centre, advice, false, observations, !model.is_pinned_down(model.point, 0.7)});
  }
  return decisions;
}

bool Strategy::restore() {
  const auto holds = [&](const Genome& genome) { return coordinates_.set().holds(genome); };
  const auto is_planned = [&](const Experiment& experiment) {
    const std::vector<std::int32_t>& counts = experiment.counts;
    return experiment.rung < rungs_.size() && holds(experiment.centre) &&
           experiment.first_scenario >= 0 &&
           (!experiment.is_screen() || experiment.radii.size() == coordinates_.size()) &&
           counts.size() == responses_.setups(experiment.rung).size() &&
           *std::min_element(counts.begin(), counts.end()) >= 0 && experiment.repeats > 0 &&
           experiment.repeats < most_episodes && experiment.episodes > 1 &&
           experiment.episodes % experiment.episodes_a_count() == 0 &&
           experiment.episodes / experiment.episodes_a_count() ==
               static_cast<std::int64_t>(experiment.starts().back());
  };
  const auto has_ended = [&](const Experiment& experiment) {
    const std::vector<Response>& all = responses_.all();
    const auto is_whole = [&](const std::vector<std::vector<double>>& lists) {
      return std::equal(all.begin(), all.end(), lists.begin(), lists.end(),
                        [&](const Response& response, const std::vector<double>& values) {
                          return std::ssize(values) ==
                                 experiment.pairs_over(responses_, response.scope);
                        });
    };
    return is_planned(experiment) && experiment.measured.size() == all.size() &&
           is_whole(experiment.differences) && is_whole(experiment.excesses);
  };
  for (std::deque<Observation>* list : {&observations_.screens, &observations_.sites}) {
    for (Observation& observation : *list) {
      if (!has_ended(observation) || observation.is_screen() != (list == &observations_.screens)) {
        return false;
      }
      observation = {observation, coordinates_, responses_, seed_};
    }
  }
  return holds(home_) && *std::min_element(scenarios_used_.begin(), scenarios_used_.end()) >= 0 &&
         std::all_of(centres_.begin(), centres_.end(), holds) &&
         std::all_of(incumbent_.begin(), incumbent_.end(), holds) && breeding_.is_valid() &&
         (breeding_.goes_on() || !planned_.empty()) &&
         std::all_of(planned_.begin(), planned_.end(), is_planned);
}

}  // namespace brood
