#include "evolve/output/export/episodes_csv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "evolve/output/export/csv.hpp"
#include "evolve/project/store/episode_index.hpp"
#include "evolve/project/store/journal.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

Names gene_columns(const GeneSet& genes) {
  Names columns;
  for (const Gene* gene : genes.all()) {
    for (const std::string& entry : gene->kind == TraitKind::table ? gene->labels : Names{""}) {
      columns.push_back(gene->kind == TraitKind::table ? gene->name + "." + entry : gene->name);
    }
  }
  return columns;
}

/// A gene or a metric goes by its own name, unless another column has that too.
std::string header_of(const Names& genes, const Names& metrics, bool has_sides) {
  Names own_columns{"id", "part", "phase", "level", "player", "seed", "failed", "failure"};
  if (has_sides) {
    own_columns.insert(own_columns.begin() + 5, {"first_side", "second_side"});
  }
  Names cells(own_columns.begin(), own_columns.end() - 1);
  const auto add = [&](const Names& names, const Names& others, const std::string& prefix) {
    for (const std::string& name : names) {
      const bool taken = std::count(others.begin(), others.end(), name) +
                             std::count(own_columns.begin(), own_columns.end(), name) >
                         0;
      cells.push_back(csv_cell(taken ? prefix + name : name));
    }
  };
  add(genes, metrics, "genes.");
  add(metrics, genes, "metrics.");
  cells.push_back(own_columns.back());
  return joined(cells, ',') + "\r\n";
}

std::string gene_cells(const GeneSet& genes, const Genome& genome) {
  std::string cells;
  for (const Gene* gene : genes.all()) {
    if (gene->one_number() || gene->kind == TraitKind::table) {
      for (const std::int32_t value : gene->in(genome)) {
        cells += "," + number_literal(*gene, value);
      }
    } else {
      cells += "," + csv_cell(values_text(*gene, gene->in(genome)));
    }
  }
  return cells;
}

std::string metric_cells(const EpisodeRecord& episode, const std::set<std::string>& further) {
  std::vector<double> values = episode.metrics;
  for (const std::string& name : further) {
    const auto reading = std::find_if(episode.further.begin(), episode.further.end(),
                                      [&](const Reading& one) { return one.metric == name; });
    values.push_back(reading != episode.further.end() ? reading->value : no_value);
  }
  std::string cells;
  for (const double value : values) {
    cells += std::isnan(value) ? "," : fmt::format(",{}", value);
  }
  return cells;
}

}  // namespace

void write_episodes_csv(const std::filesystem::path& run,
                        const std::function<void(std::string_view)>& write, Names& notes) {
  expect_run(run);
  const RunStore store(run / store_file);
  const Job job = store.job();
  EpisodeIndex episodes;
  std::set<std::string> further;
  each_stored_episode(run, store, job, [&](std::int64_t part, const EpisodeRecord& episode) {
    episodes.add(part, episode);
    for (const auto& [metric, value] : episode.further) {
      if (!std::isnan(value) && job.plan.problem.metrics + further.size() < most_game_metrics) {
        further.insert(metric);
      }
    }
  });
  Names metrics = job.metric_names();
  metrics.insert(metrics.end(), further.begin(), further.end());
  const Names& sides = job.backend->sides;
  write(header_of(gene_columns(job.genes()), metrics, !sides.empty()));

  constexpr std::array phases{"search", "playoff", "holdout", "study"};
  const Names levels = job.level_names();
  std::int64_t id = 0;
  episodes.each_in_order([&](std::int64_t part, const EpisodeRecord& episode) {
    const Scenario& scenario = episode.scenario;
    write(fmt::format("{},{},{},{},{},{},{}{}{},{}\r\n", ++id, part + 1,
                      phases.at(static_cast<std::size_t>(episode.phase)),
                      csv_cell(levels.empty() ? "" : levels[scenario.level]),
                      csv_cell(job.players()[scenario.player]) +
                          (sides.empty() ? ""
                                         : "," + csv_cell(sides[scenario.sides[0]]) + "," +
                                               csv_cell(sides[scenario.sides[1]])),
                      job.backend->seed_of(scenario), failed(episode.metrics) ? 1 : 0,
                      gene_cells(job.genes(), *episode.genome), metric_cells(episode, further),
                      csv_cell(episode.failure.substr(0, episode.failure.find('\n')))));
  });
  if (job.backend->exact) {
    notes.emplace_back(
        "an arena's episodes are quicker to play again than to store, so its run keeps only those "
        "after the search, and only until it ends");
  } else if (id == 0) {
    notes.emplace_back("this run has stored no episodes; release 1.0.0 kept none");
  }
}

}  // namespace brood
