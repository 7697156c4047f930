#include "evolve/output/words/check_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/output/words/aim_words.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/metric_figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

/// Of the values that have changed, so that a pull request's comment stays short.
constexpr std::size_t most_value_rows = 30;

std::string of_rung(const RungCheck& checked, const std::string& text) {
  return checked.rung.name.empty() ? text : checked.rung.name + ": " + text;
}

/// A metric looks alike on all the rungs.
MetricFigures figures_of(std::span<const RungCheck> rungs, const RungCheck& checked,
                         std::size_t column) {
  std::vector<const Scorecard*> cards;
  for (const RungCheck& other : rungs) {
    if (other.job.metric_names() == checked.job.metric_names()) {
      cards.push_back(&other.check.card);
    }
  }
  return {checked.job, checked.rung.goal, column, cards};
}

Names aim_row(const RungCheck& checked, const MetricFigures& figures, const Constraint& aim,
              const CheckedAim& found) {
  return {of_rung(checked, measure_name(checked.job, checked.rung.goal, measure_of(aim))),
          figures.asked(aim), figures.cell(found.estimate).plain(), grouped(found.episodes),
          found.status == Status::missed
              ? "missed: " + miss_word(checked.job, aim, found.estimate.mean)
              : status_name(found.status)};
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
  CheckPart part{"", {{"aim", "asked", "measured", "episodes", "status"}}, "lllrl"};
  std::array<std::size_t, 3> counts{};
  for (const Status status : {Status::missed, Status::unsure, Status::met}) {
    for (const RungCheck& checked : rungs) {
      auto aim = checked.rung.goal.constraints.begin();
      for (const CheckedAim& own : checked.check.aims) {
        if (own.status == status) {
          ++counts.at(static_cast<std::size_t>(status));
          part.rows.push_back(aim_row(checked, figures_of(rungs, checked, aim->metric), *aim, own));
        }
        ++aim;
      }
    }
  }
  const auto [episodes, failed] = totals_of(rungs);
  part.sentence = verdict_text(counts, grouped(episodes)) +
                  (failed > 0 ? fmt::format(" The game failed in {} of them, and the intervals "
                                            "allow for what those could have been.",
                                            grouped(failed))
                              : "");
  if (failed == 0 && status_of(rungs) == Status::unsure) {
    part.sentence += " A larger --episodes may tell.";
  }
  return part;
}

CheckPart metrics_part(std::span<const RungCheck> rungs) {
  CheckPart part{"Each metric, with its 95% interval:", {{"metric", "mean"}}, "ll"};
  for (const RungCheck& checked : rungs) {
    std::size_t index = 0;
    for (const auto& [name, estimate] : checked.job.metrics_in(checked.check.card)) {
      const auto figures =
          MetricFigures::of_metric(checked.job, checked.rung.goal, index++, checked.check.card);
      part.rows.push_back({of_rung(checked, name), figures.cell(estimate).plain()});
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
        // A count that has fallen to 0 or 1 in every episode only looks like a share.
        const bool was_share = drift.before >= 0 && drift.before <= 1;
        const MetricFigures figures =
            was_share ? figures_of(rungs, checked, drift.measure.column) : MetricFigures();
        rows.push_back(
            {of_rung(checked, measure_name(checked.job, checked.rung.goal, drift.measure)),
             figures.rounded(drift.before), figures.rounded(drift.now),
             figures.change(drift.change).plain(), grouped(drift.pairs),
             has_moved ? "moved" : "cannot tell"});
      }
    }
  }
  return rows;
}

CheckPart drifts_part(std::span<const RungCheck> rungs, const std::string& against) {
  CheckPart part{"", drift_rows(rungs, true), "lrrlrl"};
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
