#include "evolve/backends/game/game_backend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "evolve/backends/bindings/bound_genes.hpp"
#include "evolve/backends/bindings/data_copies.hpp"
#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/backends/game/game_config.hpp"
#include "evolve/backends/game/process_pool.hpp"
#include "evolve/backends/game/retry_policy.hpp"
#include "evolve/backends/game/smoke_test.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "support/system/shell_words.hpp"

namespace brood {
namespace {

class GameBackend final : public Backend {
 public:
  GameBackend(Game reached, Names levels) : game(std::move(reached)), levels_(std::move(levels)) {}

  void describe(const Plan& plan, Node& config) const override {
    config.add("game", game_node(game, metrics));
    if (game.patches_files) {
      config.set("game.patch_files", true);
      std::call_once(packing_, [this] { copies_ = stored_copies(bound); });
      config.set("game.copies", copies_);
    }
    if (!levels_.empty()) {
      const auto first_held_out = levels_.begin() + plan.problem.levels;
      config.set("world.levels", Node::list({levels_.begin(), first_held_out}));
      config.set("world.holdout_levels", Node::list({first_held_out, levels_.end()}));
    }
    if (!sides.empty()) {
      config.set("world.sides", Node::list(sides));
    }
    config.set("allowance", plan.problem.genes.groups[0].allowance);
    config.set("genes", declarations_node(plan.problem.genes));
  }

  [[nodiscard]] std::unique_ptr<WorkerPool> start(const Plan& plan, WorkerCount workers,
                                                  GameLog& log) const override {
    return std::make_unique<RetryPolicy>(one_try_pool(plan, workers, log), workers.count, plan,
                                         levels_, log);
  }

  // The game may report any metric, so one that is new is added.
  std::size_t goal_metric(const std::string& metric, const Place& place) override {
    const auto known = std::find_if(metrics.begin(), metrics.end(), [&](const std::string& other) {
      return lower_case(other) == lower_case(metric);
    });
    return known != metrics.end() ? known - metrics.begin() : add_metric(metric, place);
  }

  std::size_t derived_metric(const std::string& metric, const Place& place) override {
    return goal_metric(metric, place);
  }

  void finish_reading(const Node& config) override {
    goal_metrics = metrics.size();
    const Node* const further = config.at("game").find("metrics");
    const Names listed = texts_of(further);
    for (std::size_t i = 0; i < listed.size(); ++i) {
      // Names that differ only in letter case are two metrics if the list has both.
      const auto is_this = [&](const std::string& known) {
        return known == listed[i] || (lower_case(known) == lower_case(listed[i]) &&
                                      std::count(listed.begin(), listed.end(), known) == 0);
      };
      if (std::none_of(metrics.begin(), metrics.end(), is_this)) {
        add_metric(listed[i], further->items()[i].place());
      }
    }
  }

  void prepare(int workers) const override {
    if (game.protocol != Game::Protocol::in_process) {
      expect_room_for_processes(workers);
    } else if (!game.function) {
      throw InputError(
          "this job's game is a function of a C++ program, so only that program can play it");
    }
  }

  SmokeTest smoke_test(const Plan& plan) override {
    GameLog log;
    EpisodeRecord first;
    SmokeTest test = run_smoke_test(*one_try_pool(plan, {}, log), plan, game, goal_metrics, first);
    first_metrics_ = first.metrics;
    try {
      for (const Reading& reading : first.further) {
        add_metric(reading.metric, {"the trial episode"});
      }
    } catch (const InputError& error) {
      test.notes.push_back(error.what() + std::string(", so that one and any later are left out"));
    }
    return test;
  }

  [[nodiscard]] Names level_names() const override { return levels_; }
  [[nodiscard]] std::int32_t seed_of(const Scenario& scenario) const override {
    return disguised(scenario.seed);
  }

  // A metric is taken for a rate if the smoke test gave 0 or 1.
  [[nodiscard]] MetricWords words_for(std::size_t metric) const override {
    MetricWords words = Backend::words_for(metric);
    words.is_rate = nonlinear_at(derived, metric) == nullptr && metric < first_metrics_.size() &&
                    (first_metrics_[metric] == 0 || first_metrics_[metric] == 1);
    return words;
  }

  [[nodiscard]] std::string how_to_watch(const Plan& plan,
                                         const EpisodeRequest& episode) const override {
    std::string text = RequestWriter(plan.problem.genes, *this).line(1, episode);
    if (game.protocol != Game::Protocol::in_process) {
      const std::string line = shell_line(game.command.words);
      text += "To play it, save that line as request.json in " + shell_word(game.command.folder) +
              " and run there:\n  " +
              (game.protocol == Game::Protocol::once
                   ? with_variable(with_variable(line, "BROOD_REPLY", "reply.json"),
                                   "BROOD_REQUEST", "request.json")
                   : with_variable(with_input(line, "request.json"), "BROOD_WORKER", "0")) +
              "\n";
    }
    return text + (game.patches_files ? "The game reads these numbers from its data files, so "
                                        "brood apply must write them there first.\n"
                                      : "");
  }

  [[nodiscard]] const Bindings* bindings() const override {
    return bound.files.empty() ? nullptr : &bound;
  }

  Command* command() override {
    return game.protocol != Game::Protocol::in_process ? &game.command : nullptr;
  }

  Game game;
  Bindings bound;

 private:
  /// Gives the new metric's index. Throws InputError if there is no room.
  std::size_t add_metric(const std::string& metric, const Place& place) {
    if (metrics.size() == most_game_metrics) {
      throw InputError(place, "with " + quoted_text(metric) +
                                  ", the metrics are over the limit of " +
                                  std::to_string(most_game_metrics));
    }
    metrics.push_back(metric);
    return metrics.size() - 1;
  }

  [[nodiscard]] std::unique_ptr<WorkerPool> one_try_pool(const Plan& plan, WorkerCount workers,
                                                         GameLog& log) const {
    prepare(workers.count);
    GameProtocol protocol(plan.problem, *this);
    if (game.protocol != Game::Protocol::in_process) {
      return process_pool(
          game, std::move(protocol),
          game.patches_files ? std::optional(Patcher(bound, plan.problem.genes)) : std::nullopt,
          workers, log);
    }
    const auto play = [this, protocol = std::move(protocol)](EpisodeRecord& episode) {
      try {
        protocol.read_reply(1, game.function(episode), episode);
      } catch (const EpisodeFailure& failure) {
        protocol.fail(1, failure.what(), episode);
      }
    };
    return thread_pool(play, workers.count);
  }

  Names levels_;  // those of the search, then those held out; none if the config names none
  std::vector<double> first_metrics_;  // of the smoke test, once this command has played it
  mutable std::once_flag packing_;
  mutable Node copies_;
};

// What the files hold may cost more points than the job allows, and is still to be measured.
Bindings read_genes(const BackendConfig& config, const Game& game, const Names& levels,
                    GeneSet& genes, Names& notes) {
  const Node none = Node::table();
  const Node& given = config.data.as_it_is && config.config.find("genes") == nullptr
                          ? none
                          : config.config.at("genes");
  auto [declarations, bindings] =
      bind_genes(given, config.data, levels, rung_names_in(config.config), notes);
  const bool has_own_cost = config.data.as_it_is && !bindings.genes.empty();
  genes = read_declarations(declarations, has_own_cost ? nullptr : config.config.find("allowance"),
                            levels);
  if (genes.groups[0].genes.empty() && !config.data.as_it_is) {
    throw InputError(
        given.place(),
        "[genes] declares none; add one, such as speed = { min = 1.0, max = 3.0, default = 2.0 }");
  }
  for (const Binding& binding : bindings.genes) {
    if (game.patches_files && binding.is_by_rung() && genes.named(binding.gene).scales) {
      throw InputError(given.place(),
                       binding.gene +
                           " scales each rung's own values, but a game that loads patched files is "
                           "not told the rung; give it a range in place of its scale");
    }
  }
  const Node& section = config.config.at("game");
  if (const Node* const copies = section.find("copies");
      copies != nullptr && !config.data.folder_of) {
    return read_stored_copies(*copies, genes);
  }
  if (game.patches_files) {
    name_copies(bindings, game.command.folder, section.find("copy_files"), config.data);
    if (bindings.files.empty()) {
      throw InputError(section.at("patch_files").place(),
                       "patch_files has no file to copy; bind a gene to one by file and at, or "
                       "name some in copy_files");
    }
  }
  return std::move(bindings);
}

}  // namespace

std::shared_ptr<Backend> read_game_backend(const BackendConfig& config, Plan& plan, Names& notes) {
  if (const Node* const kinds = config.world.find("kinds")) {
    throw InputError(
        kinds->place(),
        "kinds is only for the dungeon arena; in your own game, give each kind genes of its own");
  }
  Game game = read_game(config.config.at("game"));
  Names levels = read_level_names(config.world, plan);
  const Names searched(levels.begin(), levels.end() - plan.holdout_levels);
  Bindings bound = read_genes(config, game, searched, plan.problem.genes, notes);
  for (const Gene* gene : plan.problem.genes.all()) {
    if (gene->level && plan.holdout_levels > 0) {
      throw InputError(
          config.world.at("holdout_levels").place(),
          joined(gene->request_path(), '.') +
              " has a value for each level, and none would be tuned for a level that is held out");
    }
  }
  for (const std::string& note :
       config.data.as_it_is ? Names() : notes_on_defaults(plan.problem.genes)) {
    notes.push_back(note);
  }
  const auto backend = std::make_shared<GameBackend>(std::move(game), std::move(levels));
  backend->bound = std::move(bound);
  backend->sides = read_sides(config.world, plan);
  return backend;
}

void set_game_function(Backend& backend, GameFunction function) {
  dynamic_cast<GameBackend&>(backend).game.function = std::move(function);
}

}  // namespace brood
