#include "viewer/theatre/bout.hpp"

#include "sim/picture/camera.hpp"

namespace brood::viewer {
namespace {

Recipe recipe_until(Recipe recipe, Ticks tick) {
  recipe.inputs.resize(tick);
  return recipe;
}

Pilot pilot_at(const Replay& replay, Ticks tick) {
  const Figure* const player = replay.scenes[tick].player();
  return {player != nullptr ? player->facing : Angle{}, replay.legend.backdrop == Backdrop::maze};
}

}  // namespace

Bout::Bout(std::shared_ptr<const Lab> lab, std::int32_t level, const Replay& replay, Ticks tick)
    : pilot(pilot_at(replay, tick)),
      lab_(std::move(lab)),
      recorder_(recipe_until(replay.recipe, tick), lab_->stages().stage(level), "played match"),
      first_tick_(recorder_.replay().last_tick()) {
  marks_.extend(recorder_.replay());
}

// After a stall, the match does not rush on while the user cannot see it.
bool Bout::advance(Time elapsed) {
  const Ticks before = replay().last_tick();
  for (unspent_ += running() ? std::min(elapsed, 3 * tick_time) : Time{0};
       unspent_ >= tick_time && !over(); unspent_ -= tick_time) {
    const Figure* const player = replay().scenes.back().player();
    recorder_.step(pilot.input(
        player == nullptr ? Point{}
                          : player->at - camera_at(replay(), replay().last_tick(), player->id)));
  }
  marks_.extend(replay());
  return replay().last_tick() > before;
}

std::optional<Time> Bout::next_change() const {
  return running() ? std::optional(tick_time - unspent_) : std::nullopt;
}

}  // namespace brood::viewer
