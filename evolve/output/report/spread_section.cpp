// Histograms of the held-out episodes in a run's log.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "evolve/output/report/chart.hpp"
#include "evolve/output/report/sections.hpp"
#include "evolve/project/store/journal.hpp"
#include "evolve/project/store/run_folder.hpp"

namespace brood::report {
namespace {

constexpr std::size_t most_histograms = 6;
constexpr double most_bins = 24;

struct Played {
  std::string name;
  Colour colour = Colour::grey;
  const Genome* genome = nullptr;
  const Member* member = nullptr;
  /// A later part of the log may play a scenario again, and then takes its place.
  std::map<std::tuple<std::int32_t, Seed, std::int32_t, std::array<std::int32_t, 2>>,
           std::vector<double>>
      episodes = {};
};

/// A share has nothing to show but its mean.
std::vector<std::size_t> metrics_to_show(const StoredRun& run) {
  std::vector<std::size_t> metrics = run.metrics_in_order();
  std::erase_if(metrics, [&](std::size_t metric) {
    return run.figures(run.result.champion(), metric).is_share() ||
           nonlinear_at(run.job.backend->derived, metric) != nullptr;
  });
  metrics.resize(std::min(metrics.size(), most_histograms));
  return metrics;
}

void read_episodes(const StoredRun& run, std::span<const std::size_t> metrics,
                   std::vector<Played>& all) {
  const RunStore store(run.folder / store_file);
  each_stored_episode(run.folder, store, run.job, [&](std::int64_t, const EpisodeRecord& episode) {
    const Scenario& scenario = episode.scenario;
    for (Played& played : all) {
      if (episode.phase == Phase::holdout && *episode.genome == *played.genome &&
          scenario.level < run.job.plan.problem.levels &&
          scenario.player == played.member->holdout.typical.player) {
        std::vector<double>& values =
            played.episodes[{scenario.level, scenario.seed, scenario.player, scenario.sides}];
        values.clear();
        for (const std::size_t metric : metrics) {
          values.push_back(episode.metrics[metric]);
        }
      }
    }
  });
}

/// The bins of whole numbers hold equally many of them. Nothing if it varied only by rounding.
Html histogram_of(const StoredRun& run, std::size_t metric, std::size_t index,
                  const std::vector<Played>& all) {
  std::set<double> seen;
  for (const Played& played : all) {
    for (const auto& [scenario, values] : played.episodes) {
      if (!std::isnan(values[index])) {
        seen.insert(values[index]);
      }
    }
  }
  constexpr double rounding_error = 1e-9;
  if (seen.empty() ||
      *seen.rbegin() - *seen.begin() <=
          rounding_error * std::max(std::abs(*seen.begin()), std::abs(*seen.rbegin()))) {
    return {};
  }
  const bool is_whole = std::all_of(seen.begin(), seen.end(),
                                    [](double value) { return value == std::round(value); });
  const double span = *seen.rbegin() / most_bins - *seen.begin() / most_bins;
  const double width = is_whole ? std::ceil(span) : span;
  const double first = *seen.begin() - (is_whole ? 0.5 : width / 2);
  const auto bin_of = [&](double value) {
    return static_cast<std::size_t>(value / width - first / width);
  };
  const std::string& name = run.job.metric_names()[metric];
  Chart chart{.title = name, .x_name = name, .y_name = "% of episodes", .whole_x = is_whole};
  for (const Played& played : all) {
    std::vector<double> counts(bin_of(*seen.rbegin()) + 1);
    double total = 0;
    for (const auto& [scenario, values] : played.episodes) {
      if (!std::isnan(values[index])) {
        ++counts[bin_of(values[index])];
        ++total;
      }
    }
    Series& steps = chart.series.emplace_back(
        Series{played.name, played.colour, Form::line, {{first, total > 0 ? 0 : no_value}}});
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
      for (const std::size_t edge : {bin, bin + 1}) {
        steps.spots.push_back(
            {first + width * static_cast<double>(edge), 100 * counts[bin] / total});
      }
    }
  }
  return chart_card(chart);
}

}  // namespace

Html spread_section(const StoredRun& run, Names& notes) {
  constexpr std::array colours{Colour::blue, Colour::orange, Colour::green};
  const std::vector<Member>& members = run.result.members;
  if (run.job.backend->exact) {
    return {};
  }
  const Genome baseline = run.job.problem_of(members[0]).baseline();
  std::vector<Played> all{{"baseline", Colour::grey, &baseline, members.data()}};
  for (std::size_t index = 0; index < std::min(members.size(), colours.size()); ++index) {
    all.push_back(
        {members[index].title(), colours.at(index), &members[index].genome, &members[index]});
  }
  const std::vector<std::size_t> metrics = metrics_to_show(run);
  try {
    read_episodes(run, metrics, all);
  } catch (const InputError& error) {
    notes.push_back(std::string("the report lacks the spread of the episodes. ") + error.what());
    return {};
  }
  Html charts;
  for (std::size_t index = 0; index < metrics.size(); ++index) {
    charts += histogram_of(run, metrics[index], index, all);
  }
  return charts.empty() ? charts
                        : tag("p.note", "A mean hides how much single episodes differ.") +
                              tag("div.grid", charts);
}

}  // namespace brood::report
