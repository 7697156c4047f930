#include "brood/tune.hpp"

#include <algorithm>
#include <map>

#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/backends/game/game_backend.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/terminal/progress_bar.hpp"
#include "evolve/output/terminal/result_text.hpp"
#include "evolve/output/words/forecast.hpp"
#include "evolve/project/job/config.hpp"
#include "evolve/project/run/run.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/space/component.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "support/document/json.hpp"
#include "support/document/toml.hpp"
#include "support/files.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

/// Where each name's value stands in a genome.
struct Directory {
  explicit Directory(const Job& job)
      : genes(job.genes()),
        levels(job.level_names()),
        players(job.players()),
        sides(job.backend->sides) {
    for (const Gene* gene : genes.all()) {
      const std::string name = joined(gene->request_path(), '.');
      for (std::size_t part = 0; part < gene->size(); ++part) {
        const std::string own =
            gene->kind == TraitKind::table ? name + "." + gene->labels[part] : name;
        const std::size_t index = index_of(own);
        names.resize(std::max(names.size(), index + 1), own);
        components.resize(names.size());
        components[index].push_back({gene, part});
      }
    }
  }
  Directory(const Directory&) = delete;
  Directory& operator=(const Directory&) = delete;

  [[nodiscard]] std::size_t index_of(std::string_view name) const {
    return std::find(names.begin(), names.end(), name) - names.begin();
  }

  [[nodiscard]] Component find(std::string_view name, std::size_t level, bool choice) const {
    const std::size_t exact = index_of(name);
    const std::size_t index = exact < names.size() ? exact : index_of_name(names, name, "gene");
    const Component found = components[index][std::min(level, components[index].size() - 1)];
    if ((found.gene->kind == TraitKind::choice) != choice) {
      throw InputError("the gene " + names[index] + " is read by " +
                       (choice ? "number()" : (found.gene->is_flag ? "flag()" : "choice()")));
    }
    return found;
  }

  GeneSet genes;
  Names levels;
  Names players;
  Names sides;
  Names names;
  std::vector<std::vector<Component>> components;  // for each name: one, or one for each level
};

class LiveEpisode final : public Episode {
 public:
  LiveEpisode(const Directory& directory, const EpisodeRequest& request)
      : directory_(&directory), genome_(request.genome.get()), scenario_(request.scenario) {}

  [[nodiscard]] std::int32_t seed() const override { return disguised(scenario_.seed); }
  [[nodiscard]] std::string_view level() const override {
    const Names& levels = directory_->levels;
    return levels.empty() ? std::string_view() : levels[scenario_.level];
  }
  [[nodiscard]] std::string_view player() const override {
    return directory_->players[scenario_.player];
  }
  [[nodiscard]] double number(std::string_view gene) const override {
    const Component own = directory_->find(gene, scenario_.level, false);
    return own.gene->in_unit(own.in(*genome_));
  }
  [[nodiscard]] std::string_view choice(std::string_view gene) const override {
    const Component own = directory_->find(gene, scenario_.level, true);
    return own.gene->labels[own.in(*genome_)];
  }
  [[nodiscard]] bool flag(std::string_view gene) const override {
    if (!directory_->find(gene, scenario_.level, true).gene->is_flag) {
      throw InputError("the gene " + std::string(gene) + " is read by choice()");
    }
    return choice(gene) == flag_text(true);
  }
  [[nodiscard]] std::string_view side(int seat) const override {
    const Names& sides = directory_->sides;
    return sides.empty() ? std::string_view() : sides[scenario_.sides.at(seat)];
  }
  void report(std::string_view metric, double value) override {
    const auto [known, is_new] = indices_.try_emplace(std::string(metric), readings_.size());
    if (is_new) {
      readings_.push_back({known->first});
    }
    readings_[known->second].value = value;
  }

  /// As the table of a game's reply, in the order in which they were first reported.
  [[nodiscard]] Node metrics() const {
    Node table = Node::table();
    for (const auto& [metric, value] : readings_) {
      table.append(metric, value).set_place({"the episode"});
    }
    return table;
  }

 private:
  const Directory* directory_;
  const Genome* genome_;
  Scenario scenario_;
  std::vector<Reading> readings_;
  std::map<std::string, std::size_t> indices_;  // of those
};

/// All that a resumed run must share with its config.
std::string essence_of(const Job& job) {
  Node config = describe_job(job);
  for (const char* key : {"budget", "holdout", "explain", "game"}) {
    config.erase(key);
  }

  return json_text(config);
}

}  // namespace

Tuned tune(std::string_view config, const std::function<void(Episode&)>& play,
           const TuneOptions& options) {
  Node document = parse_toml(config, "the config");
  document.set("game", Node::table({{"protocol", "in-process"}}));
  Job job = read_job(document, {}, {}, {[](const Node&) { return std::filesystem::path(); }});
  const Directory directory(job);
  const GameFunction function = [&](const EpisodeRequest& request) {
    LiveEpisode episode(directory, request);
    try {
      play(episode);
    } catch (const std::exception& error) {
      throw EpisodeFailure(error.what());
    }
    return episode.metrics();
  };
  set_game_function(*job.backend, function);
  const SmokeTest smoke_test = job.smoke_test();

  std::optional<Run> run;
  if (options.resume && std::filesystem::exists(std::filesystem::path(options.out) / store_file)) {
    run.emplace(options.out, Run::Extension{Budget{job.plan.budget, job.plan.stops_early},
                                            job.plan.holdout, job.plan.explain});
    if (essence_of(run->job()) != essence_of(job)) {
      throw InputError(
          {options.out},
          "this run was made from another config; only its budget, holdout and explain may change");
    }
    if (run->job().backend->command() != nullptr) {
      throw InputError({options.out}, "this run starts a command; only brood resume continues it");
    }
    set_game_function(*run->job().backend, function);
  } else {
    run.emplace(job,
                options.out.empty() ? unused_path("runs/game") : std::filesystem::path(options.out),
                smoke_test);
  }
  Run::Settings settings{{options.threads > 0 ? options.threads : available_threads()}};
  std::optional<ProgressBar> bar;
  if (!options.quiet) {
    print_notes(job.notes);
    print_notes(smoke_test.notes);
    tell(run->searched() ? "" : cost_text(job) + "\n");
    print_notes(holdout_warnings(job));
    settings.report = [&bar = bar.emplace(run->cost())](const Progress& progress) {
      bar.show(progress);
    };
    settings.warn = print_note;
  }
  const RunResult result = run->finish(settings);
  bar.reset();
  if (!options.quiet) {
    print_notes(run->notes());
    tell(result_text(run->job(), result));
  }
  const Member& champion = result.champion();
  return {run->folder().string(),
          (run->folder() / member_folder(champion) / champion_file).string(),
          champion.holdout.gain.mean, champion.holdout.gain.ci95(), hex_text(result.digest)};
}

}  // namespace brood
