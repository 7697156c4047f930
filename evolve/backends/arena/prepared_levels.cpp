#include "evolve/backends/arena/prepared_levels.hpp"

namespace brood {

const PlayerModel& player_model(const Backend& backend, std::size_t player) {
  const std::vector<PlayerModel>& models = backend.arena()->player_models;
  return models[index_of_name(names_of(models), backend.players[player], "player model")];
}

PreparedLevels::PreparedLevels(const Backend& backend)
    : arena_(backend.arena()), levels_(&backend.maps), derived_(backend.derived) {
  for (const Level& level : backend.maps) {
    prepared_.push_back(arena_->prepare(level));
  }
  for (std::size_t player = 0; player < backend.players.size(); ++player) {
    models_.push_back(&player_model(backend, player));
  }
}

Parameters PreparedLevels::parameters_of(const Genome& genome, const Scenario& scenario) const {
  return {genome, scenario.player_traits.empty() ? models_[scenario.player]->values
                                                 : scenario.player_traits};
}

Outcome PreparedLevels::play(const Genome& genome, const Scenario& scenario) const {
  return prepared_[scenario.level]->play(parameters_of(genome, scenario), scenario.seed);
}

std::vector<double> PreparedLevels::measure(const Genome& genome, const Scenario& scenario) const {
  const Outcome outcome = play(genome, scenario);
  std::vector<double> metrics(arena_->metrics.size() + derived_.size());
  for (std::size_t i = 0; i < arena_->metrics.size(); ++i) {
    metrics[i] = in_unit(arena_->metrics[i], outcome.counts[i]);
  }
  derive(derived_, metrics);
  return metrics;
}

std::unique_ptr<Match> PreparedLevels::start(const Genome& genome, const Scenario& scenario) const {
  return prepared_[scenario.level]->start(parameters_of(genome, scenario), scenario.seed);
}

Replay PreparedLevels::replay(const Genome& genome, const Scenario& scenario,
                              const std::string& title) const {
  Recipe recipe = recipe_for(*arena_, (*levels_)[scenario.level], parameters_of(genome, scenario),
                             scenario.seed);
  recipe.level.name = std::filesystem::path(recipe.level.name).filename().string();
  return Recorder(recipe, at(scenario.level), title).finish();
}

}  // namespace brood
