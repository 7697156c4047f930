#include "viewer/playback/live_match.hpp"

#include "sim/picture/camera.hpp"

namespace brood::viewer {
namespace {

Recipe recipe_until(Recipe recipe, Ticks tick) {
  recipe.inputs.resize(tick);
  return recipe;
}

PlayerInput player_input_at(const Replay& replay, Ticks tick) {
  const Figure* const player = replay.scenes[tick].player();
  return {player != nullptr ? player->facing : Angle{}, replay.legend.backdrop == Backdrop::maze};
}

}  // namespace

LiveMatch::LiveMatch(std::shared_ptr<const Simulation> simulation, std::int32_t level,
                     const Replay& replay, Ticks tick)
    : player_input(player_input_at(replay, tick)),
      simulation_(std::move(simulation)),
      recorder_(recipe_until(replay.recipe, tick), simulation_->levels().at(level), "played match"),
      first_tick_(recorder_.replay().last_tick()) {
  marks_.extend(recorder_.replay());
}

// After a stall, the match does not rush on while the user cannot see it.
bool LiveMatch::advance(Time elapsed) {
  const Ticks before = replay().last_tick();
  for (unspent_ += running() ? std::min(elapsed, 3 * tick_time) : Time{0};
       unspent_ >= tick_time && !over(); unspent_ -= tick_time) {
    const Figure* const player = replay().scenes.back().player();
    recorder_.step(player_input.input(
        player == nullptr ? Point{}
                          : player->at - camera_at(replay(), replay().last_tick(), player->id)));
  }
  marks_.extend(replay());
  return replay().last_tick() > before;
}

std::optional<Time> LiveMatch::next_change() const {
  return running() ? std::optional(tick_time - unspent_) : std::nullopt;
}

}  // namespace brood::viewer
