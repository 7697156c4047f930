#include "evolve/tuner/analysis/paired_tests.hpp"

#include <cmath>

#include "evolve/tuner/analysis/scoring.hpp"

namespace brood {
namespace {

/// `growth_to_settle` asks for about twice the episodes that give an even chance.
constexpr double even_chance = 0.55;
/// Each look at a variant is a chance to be wrong, so claims rest on wider intervals. Stopping
/// early takes Pocock's bound for five looks. The look at the end is taken only once, and needs
/// less.
constexpr double interim_widening = 1.25;
constexpr double final_widening = 1.15;
/// About so many failures more than the champion's show that a variant is their cause.
constexpr double telling_failures = 8;

Estimate moved_to(Estimate change, double mean) {
  change.mean = mean;
  return change;
}

/// Adds one more band that a change must lie in. A rough estimate that is near to the band's edge
/// is most likely so by chance, so the forecast hopes for a change that is one arm smaller.
void require(Equivalence& test, const Estimate& change, Interval band, double episodes) {
  const Status status = status_in(change, band);
  test.status = std::min(test.status, status);
  if (status == Status::unsure) {
    const double hoped = change.mean - std::clamp(change.mean, -change.ci95(), change.ci95());
    const double growth =
        std::min(growth_to_settle(change, band).value_or(unbounded),
                 growth_to_settle(moved_to(change, hoped), band).value_or(unbounded));
    test.settled_at = std::max(test.settled_at, even_chance * growth * episodes);
  } else if (status == Status::met && change.ci95() > 0) {
    // An arm grows at most in proportion as the episodes shrink.
    const double used = std::max(change.arms.below / (change.mean - band.low),
                                 change.arms.above / (band.high - change.mean));
    test.settled_at = std::max(test.settled_at, used * episodes);
  }
}

/// Whether more episodes are unlikely to show that a change lies in a band: it is measured well and
/// still at the edge, or its mean is half an arm outside.
bool is_unpromising(const Estimate& change, Interval band) {
  return status_in(change, band) != Status::met &&
         (2 * change.ci95() < std::min(-band.low, band.high) ||
          status_in(change.widened(0.5), band) == Status::missed);
}

double signal_to_noise_of(const Estimate& change) {
  if (change.ci95() == unbounded || change.mean == 0) {
    return 0;
  }
  const Estimate rising = change.times(change.mean > 0 ? 1 : -1);
  const double size = rising.mean - rising.from_failures.below;
  const double arm = rising.noise().below;
  return size <= 0 ? 0 : (arm > 0 ? size / arm : unbounded);
}

}  // namespace

PairedTests::PairedTests(const Problem& problem, Scheduler& scheduler, const Genome& champion,
                         const Scorecard& holdout, const std::vector<Margin>& margins,
                         Scenarios scenarios)
    : problem_(&problem),
      scheduler_(&scheduler),
      champion_(shared(champion)),
      holdout_(&holdout),
      margins_(&margins),
      scenarios_(std::move(scenarios)) {}

std::size_t PairedTests::add(const Genome& variant) {
  const auto [entry, is_new] = numbers_.try_emplace(
      allows(variant) ? problem_->genes.as_sent(variant) : *champion_, variants_.size());
  if (is_new) {
    variants_.push_back({&entry->first});
  }
  return entry->second;
}

std::int64_t PairedTests::fewest_episodes() const {
  std::int64_t fewest = champion_episodes();
  for (const Variant& variant : variants_) {
    fewest = variant.finding.episodes > 0 ? std::min(fewest, variant.finding.episodes) : fewest;
  }
  return fewest;
}

// The champion plays first, so its metrics are there by the time that a variant's are.
void PairedTests::play(const std::map<std::size_t, std::int64_t>& episodes) {
  std::vector<Assignment> assignments{{champion_, champion_episodes(), 0}};
  std::vector<Variant*> playing{nullptr};
  for (const auto& [number, to] : episodes) {
    Variant& variant = variants_[number];
    if (!variant.changes) {
      variant.changes.emplace(*problem_, scenarios_);
    }
    assignments.push_back({shared(*variant.genome), variant.finding.episodes, to});
    assignments[0].to = std::max(assignments[0].to, to);
    playing.push_back(&variant);
  }
  play_assignments(
      *scheduler_, assignments, scenarios_, [&](std::int64_t number, const EpisodeRecord& episode) {
        ++spent_;
        if (Variant* const variant = playing[episode.candidate]) {
          variant->changes.value().add(episode.metrics, champion_rows_[number], episode.scenario);
        } else {
          champion_rows_.push_back(episode.metrics);
        }
      });
  for (const auto& [number, to] : episodes) {
    Variant& variant = variants_[number];
    ++variant.looks;
    variant.finding.episodes = to;
    variant.finding = judge(variant, interim_widening);
  }
}

void PairedTests::conclude() {
  for (Variant& variant : variants_) {
    if (variant.looks > 0) {
      variant.finding = judge(variant, final_widening);
    }
  }
}

Finding PairedTests::judge(const Variant& variant, double widening) const {
  const Changes& changes = variant.changes.value();
  const std::int64_t episodes = variant.finding.episodes;
  const Equivalence so_far{Status::met, 0};
  Finding found{episodes, {}, so_far, so_far, so_far, so_far};
  const auto count = static_cast<double>(episodes);
  for (const Margin& margin : *margins_) {
    const Estimate plain = changes.in(margin.measure, holdout_->spreads);
    const Estimate change = plain.widened(widening);
    const Interval idle{-margin.idle, margin.idle};
    require(found.safe, change, margin.safe, count);
    require(found.idle, change, idle, count);
    require(found.safe_if_unchanged, moved_to(change, 0), margin.safe, count);
    require(found.idle_if_unchanged, moved_to(change, 0), idle, count);
    found.difference.harmful |= status_in(change, margin.harmless) == Status::missed;
    found.looks_idle &= std::abs(change.mean) <= margin.idle;
    found.signal_to_noise = std::max(found.signal_to_noise, signal_to_noise_of(plain));
    found.unpromising |= is_unpromising(change, margin.safe);
  }

  // A value that makes the game fail is not safe, however little it moves the mean.
  if (const Estimate failures = changes.in_failures(); failures.mean > 0) {
    const bool shown = failures.widened(widening).above_zero();
    for (Equivalence* test : {&found.safe, &found.idle}) {
      test->status = std::min(test->status, shown ? Status::missed : Status::unsure);
      test->settled_at = std::max(test->settled_at, telling_failures / failures.mean);
    }
    found.unpromising = true;
    found.difference.harmful |= shown;
    found.signal_to_noise = shown ? unbounded : found.signal_to_noise;
  }
  found.difference.safe = found.safe.status == Status::met;

  // Whether a variant plays again depends on its figures so far, so it then reports the wider ones.
  bool any_known = false;
  for (const Measure& measure : goal_measures(*problem_)) {
    const Estimate change = changes.in(measure, holdout_->spreads);
    found.difference.changes.push_back(variant.looks > 1 ? change.widened(widening) : change);
    any_known = any_known || change.episodes >= 2;
  }
  found.difference.changes.resize(any_known ? found.difference.changes.size() : 0);
  return found;
}

}  // namespace brood
