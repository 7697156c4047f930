#include "evolve/output/words/check_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

/// Of the values that have changed, so that a pull request's comment stays short.
constexpr std::size_t most_value_rows = 30;

std::string of_rung(const RungCheck& checked, const std::string& text) {
  return checked.rung.name.empty() ? text : checked.rung.name + ": " + text;
}

std::string outcome_text(const Constraint& aim, const CheckedAim& checked) {
  if (checked.status == Status::missed) {
    return aim.band().excess_of(checked.estimate.mean) > 0 ? "missed: too high" : "missed: too low";
  }
  return status_name(checked.status);
}

std::string measured_text(const Estimate& estimate) {
  return estimate.ci95() < unbounded && estimate.ci95() > 0
             ? rounded_text(estimate.mean) + ", " + interval_text(estimate)
             : estimate_text(estimate);
}

std::string verdict_text(const std::array<std::size_t, 3>& counts, const std::string& episodes) {
  const auto [missed, unsure, met] = counts;
  const std::size_t all = missed + unsure + met;
  const auto some = [&](std::size_t count) {
    return all == 1 ? "the aim is"
                    : fmt::format("{} of {} aims {}", count, all, count == 1 ? "is" : "are");
  };
  if (all == 0) {
    return "The goal has no target or limit to check, so " + episodes +
           " episodes only measured the game.";
  }
  if (missed > 0) {
    return fmt::format("Missed: {} shown to be off, in {} episodes.", some(missed), episodes);
  }
  if (unsure > 0) {
    return fmt::format("Unsure: after {} episodes, {} shown to be neither met nor missed.",
                       episodes, some(unsure));
  }
  return fmt::format("Met: {} shown to hold, in {} episodes.",
                     all == 1 ? "the aim is" : fmt::format("all {} aims are", all), episodes);
}

// The worst come first.
CheckPart aims_part(std::span<const RungCheck> rungs) {
  CheckPart part{"", {{"aim", "measured", "episodes", "status"}}, "llrl"};
  std::array<std::size_t, 3> counts{};
  for (const Status status : {Status::missed, Status::unsure, Status::met}) {
    for (const RungCheck& checked : rungs) {
      auto aim = checked.rung.goal.constraints.begin();
      for (const CheckedAim& own : checked.check.aims) {
        if (own.status == status) {
          ++counts.at(static_cast<std::size_t>(status));
          part.rows.push_back(
              {of_rung(checked, constraint_text(checked.job, *aim)) +
                   (aim->is_target() ? ", within " + rounded_text(aim->within) : ""),
               measured_text(own.estimate), grouped(own.episodes), outcome_text(*aim, own)});
        }
        ++aim;
      }
    }
  }
  const auto [episodes, failed] = totals_of(rungs);
  part.sentence =
      verdict_text(counts, grouped(episodes)) +
      (failed > 0
           ? fmt::format(" The game failed in {} of them, and the intervals "
                         "allow for what those could have been, however many more are played.",
                         grouped(failed))
           : "");
  if (failed == 0 && status_of(rungs) == Status::unsure) {
    part.sentence += " A larger --episodes may tell.";
  }
  return part;
}

CheckPart metrics_part(std::span<const RungCheck> rungs) {
  CheckPart part{"Each metric, with its 95% interval:", {{"metric", "mean"}}, "lr"};
  for (const RungCheck& checked : rungs) {
    for (const auto& [name, estimate] : checked.job.metrics_in(checked.check.card)) {
      part.rows.push_back({of_rung(checked, name), estimate_text(estimate)});
    }
  }
  return part;
}

/// Those that have moved, or else those that differ without being shown to.
std::vector<Names> drift_rows(std::span<const RungCheck> rungs, bool has_moved) {
  std::vector<Names> rows;
  for (const RungCheck& checked : rungs) {
    for (const Drift& drift : checked.drifts) {
      if (drift.has_moved() == has_moved && !drift.identical) {
        rows.push_back(
            {of_rung(checked, measure_name(checked.job, checked.rung.goal, drift.measure)),
             rounded_text(drift.before), rounded_text(drift.now), change_text(drift.change),
             grouped(drift.pairs), has_moved ? "moved" : "cannot tell"});
      }
    }
  }
  return rows;
}

CheckPart drifts_part(std::span<const RungCheck> rungs, const std::string& against) {
  CheckPart part{"", drift_rows(rungs, true), "lrrrrl"};
  const std::size_t moved = part.rows.size();
  const std::vector<Names> others = drift_rows(rungs, false);
  part.rows.insert(part.rows.end(), others.begin(), others.end());
  const bool identical = part.rows.empty();
  part.rows.insert(part.rows.begin(), {"metric", "before", "now", "change", "pairs", ""});
  const std::string what =
      moved == 0 ? "no metric is shown to have moved"
                 : fmt::format("{} {} moved", moved, moved == 1 ? "figure has" : "figures have");
  part.sentence = fmt::format("Since {}, on the seeds that both checks played, {}.", against,
                              identical ? "every episode has given the same metrics" : what);
  part.sentence +=
      identical ? "" : " Before and now are rough, as they are over those pairs alone.";
  if (std::any_of(rungs.begin(), rungs.end(),
                  [](const RungCheck& one) { return one.new_setups > 0; })) {
    part.sentence += " Some levels, player models or pairs are new, and are left out of this.";
  }
  return part;
}

CheckPart values_part(std::span<const RungCheck> rungs) {
  CheckPart part{"", {{"value", "before", "now"}}, "lrr"};
  std::size_t count = 0;
  for (const RungCheck& checked : rungs) {
    for (const auto& [name, before, now] : checked.changes) {
      if (++count <= most_value_rows) {
        part.rows.push_back(
            {of_rung(checked, name), before.empty() ? "none" : before, now.empty() ? "none" : now});
      }
    }
  }
  part.sentence = count > most_value_rows
                      ? fmt::format("These are the first of {} values that have changed:", count)
                      : "These values have changed:";
  return part;
}

}  // namespace

std::vector<CheckPart> check_parts(std::span<const RungCheck> rungs, const std::string& against) {
  std::vector<CheckPart> parts{aims_part(rungs)};
  if (!status_of(rungs)) {
    parts.push_back(metrics_part(rungs));
  }
  if (!against.empty()) {
    parts.push_back(drifts_part(rungs, against));
    if (const CheckPart values = values_part(rungs); values.rows.size() > 1) {
      parts.push_back(values);
    }
  }
  for (CheckPart& part : parts) {
    part.rows.resize(part.rows.size() > 1 ? part.rows.size() : 0);
  }
  return parts;
}

}  // namespace brood
