#include "viewer/ui/saving.hpp"

#include "evolve/project/personality/personality_file.hpp"
#include "sim/picture/image_files.hpp"
#include "sim/replay/replay_file.hpp"
#include "support/files.hpp"

namespace brood::viewer {
namespace {

constexpr int saved_scale = 2;

// A replay made under other rules may hold any text as its arena, so that is not used in the name
// of a file.
std::filesystem::path new_file(const UiState& ui, const std::string& what, const char* extension) {
  const std::string arena = ui.playback.simulation() ? ui.playback.library().arena : "brood";
  return unused_path(ui.folder / (arena + what), extension);
}

void save_png(UiState& ui, const std::string& what, const Picture& picture) {
  const std::filesystem::path file = new_file(ui, what, ".png");
  write_file(file, encode_png(picture));
  ui.say("Saved " + file.string());
}

/// All that is needed to draw the sides, apart from the UI state.
class Film {
 public:
  explicit Film(const UiState& ui) {
    for (std::size_t side = 0; side < ui.sides(); ++side) {
      sides_.push_back(
          {ui.playback.tracks()[side].replay, ui.view(side).camera, ui.measurements.heat(side)});
    }
  }

  [[nodiscard]] Picture frame(Ticks tick) const {
    constexpr int stride = screen_width + 2;
    Picture whole(stride * static_cast<int>(sides_.size()) - 2);
    int left = 0;
    for (const Side& side : sides_) {
      Camera camera = side.camera;
      camera.heat = side.heat ? &*side.heat : nullptr;
      stretch(whole, {left, 0, screen_width, screen_height},
              camera.picture(*side.replay, std::min(tick, side.replay->last_tick())));
      left += stride;
    }
    return whole;
  }

 private:
  struct Side {
    std::shared_ptr<const Replay> replay;
    Camera camera;
    std::optional<HeatMap> heat;
  };

  std::vector<Side> sides_;
};

}  // namespace

void save_personality(UiState& ui) {
  const Subject& subject = ui.playback.tracks()[0].subject;
  const Personality personality{
      ui.playback.expect_simulation().job().backend->arena(), subject.genome,
      subject.original ? Node::table({{"tuned_by_hand_from", subject.original->name}})
                       : Node::table({{"saved_from", subject.name}})};
  const std::filesystem::path file =
      new_file(ui, subject.original ? "-tuned" : "-personality", ".json");
  write_file(file, personality_text(personality_node(personality)));
  ui.playback.note_saved();
  ui.say("Saved " + file.string());
}

void save_match(UiState& ui, const Replay& replay) {
  const std::filesystem::path file = new_file(ui, "-match", ".replay");
  save_replay(file, replay);
  ui.say("Saved " + file.string());
}

void save_picture(UiState& ui) {
  save_png(ui, "", Film(ui).frame(ui.tick()).enlarged(saved_scale));
}

void save_screen(UiState& ui, const Screen& screen) {
  save_png(ui, "-viewer", flattened(screen, saved_scale));
}

void save_film(UiState& ui) {
  if (ui.filming.busy()) {
    return ui.say("The last GIF is still being made.");
  }
  const std::filesystem::path file = new_file(ui, "", ".gif");
  ui.filming.start(
      [film = Film(ui), frames = ui.playback.playhead.last_tick() + 1, file](const auto& publish) {
        write_file(file, encode_gif(frames, [&](Ticks tick) { return film.frame(tick); }));
        publish(file.string());
      });
  ui.say("Making " + file.string());
}

}  // namespace brood::viewer
