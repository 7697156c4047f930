#include "sim/arenas/maze/game.hpp"

namespace brood::maze {
namespace {

enum class Noticed : std::uint8_t { player, siren, ambush, ball };

constexpr std::array ghost_hues{Hue::red, Hue::green, Hue::violet, Hue::orange};
constexpr Ticks blink_time = 30;  // at the end of the power

Angle facing_of(const Walker& walker) { return heading(Vec2::whole(walker.way.x, walker.way.y)); }

Figure figure_of(const World& world, std::int32_t number, const TickRecorder& recorder) {
  const Ghost& ghost = world.ghosts[number];
  const bool out = world.tick >= ghost.out_at;
  const Ticks power = world.power.left();
  const bool pale = out && power > 0 && (power > blink_time || power / 3 % 2 == 0);
  // The legend lists hunt, flee, roam and home.
  constexpr std::array states{2, 0, 1};
  return {.sprite = pale ? Sprite::scared_ghost : Sprite::ghost,
          .at = point_of(ghost.walker.position()),
          .facing = facing_of(ghost.walker),
          .tint = ghost_hues.at(number),
          .id = number,
          .kind = 1 + number,
          .state = out ? states.at(static_cast<std::size_t>(ghost.mind.mood())) : 3,
          .sight_radius = out ? ghost.personality.sight_radius : 0,
          .field_of_view = 360,
          .thought = out ? recorder.thought_of(number) : Thought{}};
}

}  // namespace

Legend legend() {
  return {Backdrop::maze,
          {"hunt", "flee", "roam", "home"},
          {"lives", "dots", "ghosts eaten"},
          {"player", "chaser", "ambusher", "drifter", "sentry"},
          {{Sense::sight, "the player"},
           {Sense::hearing, "the siren"},
           {Sense::purpose, "the player's path"},
           {Sense::purpose, "its bouncing ball"}},
          {{"Odds of its last turn, %", {"on purpose", "on a whim"}, 100}}};
}

Thought thought_of(const Ghost& ghost, const GhostSenses& senses) {
  const Vec2 target = centre_of(ghost.mind.target());
  const std::int32_t whim = ghost.personality.whim;
  Thought thought{.attends = point_of(target), .readings = {100 - whim, whim}};
  if (senses.player) {
    thought.note(Noticed::player, centre_of(*senses.player));
  }
  if (senses.power.left() > 0) {
    thought.note(Noticed::siren, centre_of(senses.cell));
  }
  if (!senses.player || ghost.mind.mood() != GhostMood::flee) {
    thought.note(senses.player ? Noticed::ambush : Noticed::ball, target);
  }
  return thought;
}

Scene scene_of(const World& world, const TickRecorder& recorder) {
  Scene scene;
  scene.focus = point_of(world.player.position());
  for (Spot spot = 0; spot < world.board->size(); ++spot) {
    if (world.dots[spot]) {
      scene.figures.push_back({.sprite = world.board->pills[spot] ? Sprite::pill : Sprite::dot,
                               .at = point_of(centre_of(world.board->cell(spot)))});
    }
  }
  constexpr auto count = static_cast<std::int32_t>(ghost_count);
  scene.figures.push_back({.sprite = Sprite::eater,
                           .at = scene.focus,
                           .facing = facing_of(world.player),
                           .id = count,
                           .kind = player_kind});
  for (std::int32_t number = 0; number < count; ++number) {
    scene.figures.push_back(figure_of(world, number, recorder));
  }
  scene.events = recorder.events;
  scene.gauges = {player_lives - world.tally.lives_taken, world.dots_left,
                  world.tally.ghosts_eaten};
  return scene;
}

}  // namespace brood::maze
