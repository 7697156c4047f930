#include "evolve/job/stages.hpp"

#include <filesystem>

#include "evolve/evaluator/thread_evaluator.hpp"

namespace brood {

Stages::Stages(const Job& job) : job_(&job) {
  for (const Level& level : job.levels) {
    stages_.push_back(job.arena->prepare(level));
  }
}

Outcome Stages::play(const Genome& genome, Trial trial) const {
  return stages_[trial.level]->play({genome, job_->player->values}, trial.seed);
}

std::unique_ptr<Match> Stages::start(const Genome& genome, Trial trial) const {
  return stages_[trial.level]->start({genome, job_->player->values}, trial.seed);
}

Replay Stages::replay(const Genome& genome, Trial trial, const std::string& title) const {
  Recipe recipe = recipe_for(*job_->arena, job_->levels[trial.level],
                             {genome, job_->player->values}, trial.seed);
  recipe.level.name = std::filesystem::path(recipe.level.name).filename().string();
  return record(recipe, title);
}

std::unique_ptr<Evaluator> Stages::evaluator(int threads) const {
  const auto episode = [this](const Genome& genome, Trial trial, std::span<double> metrics) {
    const Outcome outcome = play(genome, trial);
    for (std::size_t i = 0; i < metrics.size(); ++i) {
      const Scale scale = job_->arena->metrics[i].scale;
      metrics[i] = static_cast<double>(outcome.counts[i] * scale.times) / scale.over;
    }
  };
  return thread_evaluator(episode, job_->arena->metrics.size(), threads);
}

}  // namespace brood
