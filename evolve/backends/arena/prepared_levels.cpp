#include "evolve/backends/arena/prepared_levels.hpp"

#include <filesystem>

#include "evolve/backends/threads/thread_evaluator.hpp"

namespace brood {

PreparedLevels::PreparedLevels(const Job& job)
    : job_(&job), genome_size_(job.genes().baseline().size()) {
  for (const Level& level : job.levels) {
    stages_.push_back(job.arena->prepare(level));
  }
  for (std::size_t player = 0; job.arena != nullptr && player < job.players.size(); ++player) {
    models_.push_back(&job.model(player));
  }
}

Cast PreparedLevels::cast_of(const Genome& genome, Scenario scenario) const {
  const std::span<const std::int32_t> all = genome;
  return {all.first(genome_size_),
          all.size() > genome_size_ ? all.subspan(genome_size_) : models_[scenario.player]->values};
}

Outcome PreparedLevels::play(const Genome& genome, Scenario scenario) const {
  return stages_[scenario.level]->play(cast_of(genome, scenario), scenario.seed);
}

void PreparedLevels::measure(const Genome& genome, Scenario scenario,
                             std::span<double> metrics) const {
  const Outcome outcome = play(genome, scenario);
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    metrics[i] = in_unit(job_->arena->metrics[i], outcome.counts[i]);
  }
}

std::unique_ptr<Match> PreparedLevels::start(const Genome& genome, Scenario scenario) const {
  return stages_[scenario.level]->start(cast_of(genome, scenario), scenario.seed);
}

Replay PreparedLevels::replay(const Genome& genome, Scenario scenario,
                              const std::string& title) const {
  Recipe recipe = recipe_for(*job_->arena, job_->levels[scenario.level], cast_of(genome, scenario),
                             scenario.seed);
  recipe.level.name = std::filesystem::path(recipe.level.name).filename().string();
  return Recorder(recipe, stage(scenario.level), title).finish();
}

std::unique_ptr<Evaluator> PreparedLevels::evaluator(int threads) const {
  const auto episode = [this](const Genome& genome, Scenario scenario, std::span<double> metrics) {
    measure(genome, scenario, metrics);
  };
  return thread_evaluator(episode, job_->arena->metrics.size(), threads);
}

}  // namespace brood
