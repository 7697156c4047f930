#include "evolve/job/stages.hpp"

#include <filesystem>

#include "evolve/evaluator/thread_evaluator.hpp"

namespace brood {

Stages::Stages(const Job& job) : job_(&job), genome_size_(job.genes().baseline().size()) {
  for (const Level& level : job.levels) {
    stages_.push_back(job.arena->prepare(level));
  }
  for (std::size_t player = 0; job.arena != nullptr && player < job.players.size(); ++player) {
    models_.push_back(&job.model(player));
  }
}

Cast Stages::cast_of(const Genome& genome, Trial trial) const {
  const std::span<const std::int32_t> all = genome;
  return {all.first(genome_size_),
          all.size() > genome_size_ ? all.subspan(genome_size_) : models_[trial.player]->values};
}

Outcome Stages::play(const Genome& genome, Trial trial) const {
  return stages_[trial.level]->play(cast_of(genome, trial), trial.seed);
}

void Stages::measure(const Genome& genome, Trial trial, std::span<double> metrics) const {
  const Outcome outcome = play(genome, trial);
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    metrics[i] = in_unit(job_->arena->metrics[i], outcome.counts[i]);
  }
}

std::unique_ptr<Match> Stages::start(const Genome& genome, Trial trial) const {
  return stages_[trial.level]->start(cast_of(genome, trial), trial.seed);
}

Replay Stages::replay(const Genome& genome, Trial trial, const std::string& title) const {
  Recipe recipe =
      recipe_for(*job_->arena, job_->levels[trial.level], cast_of(genome, trial), trial.seed);
  recipe.level.name = std::filesystem::path(recipe.level.name).filename().string();
  return Recorder(recipe, stage(trial.level), title).finish();
}

std::unique_ptr<Evaluator> Stages::evaluator(int threads) const {
  const auto episode = [this](const Genome& genome, Trial trial, std::span<double> metrics) {
    measure(genome, trial, metrics);
  };
  return thread_evaluator(episode, job_->arena->metrics.size(), threads);
}

}  // namespace brood
