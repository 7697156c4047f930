#include "evolve/backends/arena/arena_backend.hpp"

#include <algorithm>
#include <set>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/backends/common/thread_pools.hpp"
#include "evolve/tuner/space/gene_settings.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"

namespace brood {
namespace {

constexpr std::size_t most_levels = 256;

class ArenaBackend final : public Backend {
 public:
  explicit ArenaBackend(const Arena& arena) : arena_(&arena) {
    name = title = arena.name;
    metrics = names_of(arena.metrics);
    goal_metrics = metrics.size();
    rules_version = arena.rules_version;
    exact = true;
  }

  void describe(const Plan& plan, Node& config) const override {
    const Names names = level_names();
    const auto first_held_out = names.begin() + plan.problem.levels;
    config.add("arena", name);
    config.add("world",
               Node::table({{"levels", Node::list({names.begin(), first_held_out})},
                            {"holdout_levels", Node::list({first_held_out, names.end()})}}));
    if (arena_->kinds_apart) {
      config.set("world.kinds", "apart");
    }
    describe_gene_settings(plan.problem.genes, config);
  }

  [[nodiscard]] std::unique_ptr<WorkerPool> start(const Plan& /*plan*/, WorkerCount workers,
                                                  GameLog& /*log*/) const override {
    const auto play = [&levels = prepared()](EpisodeRecord& episode) {
      episode.metrics = levels.measure(*episode.genome, episode.scenario);
    };
    return tbb_pool(play, workers.count);
  }

  [[nodiscard]] Names player_models() const override { return names_of(arena_->player_models); }

  [[nodiscard]] std::optional<GeneSet> player_genes() const override {
    if (arena_->player.traits.empty()) {
      return std::nullopt;
    }
    GeneSet genes = GeneSet::of({&arena_->player, 1});
    const Genome& model = player_model(*this).values;
    for (Gene& gene : genes.groups[0].genes) {
      gene.baseline.assign(gene.in(model).begin(), gene.in(model).end());
    }
    return genes;
  }

  void prepare(int /*workers*/) const override { prepared(); }

  [[nodiscard]] Names level_names() const override {
    Names names;
    for (const Level& level : maps) {
      names.push_back(std::filesystem::path(level.name).filename().string());
    }
    return names;
  }

  [[nodiscard]] MetricWords words_for(std::size_t metric) const override {
    if (metric >= arena_->metrics.size()) {
      return Backend::words_for(metric);
    }
    const Metric& known = arena_->metrics[metric];
    return {std::string(known.unit), std::string(known.if_low),  std::string(known.if_high),
            known.unit == "share",   std::string(known.meaning), known.name == "player_win_rate"};
  }

  [[nodiscard]] const Arena* arena() const override { return arena_; }

  [[nodiscard]] std::optional<Replay> replay(const EpisodeRequest& episode,
                                             const std::string& caption) const override {
    return prepared().replay(*episode.genome, episode.scenario, caption);
  }

  [[nodiscard]] Names portrait(const Genome& genome, const Scenarios& scenarios) const override {
    constexpr std::int64_t watched = 48;
    if (arena_->portray == nullptr) {
      return {};
    }
    std::vector<std::unique_ptr<Match>> matches;
    for (const Scenario& scenario : scenarios.slice(0, watched)) {
      matches.push_back(prepared().start(genome, scenario));
    }
    return arena_->portray(matches, arena_->kinds_apart);
  }

 private:
  // Preparing a large level takes a second, and a command that only reads a run never needs it.
  const PreparedLevels& prepared() const {
    return prepared_ ? *prepared_ : prepared_.emplace(*this);
  }

  const Arena* arena_;
  mutable std::optional<PreparedLevels> prepared_;
};

const std::vector<Node>& listed_levels(const Node& list, bool may_be_empty) {
  if (list.items().size() > most_levels || (list.items().empty() && !may_be_empty)) {
    throw list.wrong("1 to " + std::to_string(most_levels) + " levels");
  }
  return list.items();
}

std::vector<Level> read_levels(const BackendConfig& config, const Arena& arena, Plan& plan) {
  Names walls;
  if (const Node* const rules = config.world.find("walls")) {
    for (const Node& rule : rules->one_or_many()) {
      walls.push_back(rule.text());
    }
  }
  std::vector<Level> levels;
  if (const Node* const given = config.world.find("levels")) {
    for (const Node& name : listed_levels(*given, false)) {
      levels.push_back(config.read_level(name, walls));
    }
  } else {
    levels = config.ready_levels(arena);
  }
  plan.problem.levels = static_cast<std::int32_t>(levels.size());
  if (const Node* const held_out = config.world.find("holdout_levels")) {
    std::set<std::string> searched;
    for (const Level& level : levels) {
      searched.insert(level_text(level));
    }
    for (const Node& name : listed_levels(*held_out, true)) {
      levels.push_back(config.read_level(name, walls));
      if (searched.contains(level_text(levels.back()))) {
        throw InputError(name.place(), quoted_text(name.text()) +
                                           " cannot be held out: the search plays that level too");
      }
      ++plan.holdout_levels;
    }
  }
  return levels;
}

}  // namespace

std::shared_ptr<Backend> read_arena_backend(const BackendConfig& config, Plan& plan, Names& notes) {
  const Arena& arena =
      with_kinds(all_arenas()[config.config.at("arena").choice(names_of(all_arenas()), "arena")],
                 config.world);
  if (const Node* const sides = config.world.find("sides")) {
    throw InputError(
        sides->place(),
        "an arena sets its enemies against a player model, so sides is only for your own game");
  }
  auto backend = std::make_shared<ArenaBackend>(arena);
  plan.problem.genes = GeneSet::of(arena.enemies);
  notes = apply_gene_settings(config.config, plan.problem.genes);
  backend->maps = read_levels(config, arena, plan);
  return backend;
}

}  // namespace brood
