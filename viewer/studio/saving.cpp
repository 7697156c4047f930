#include "viewer/studio/saving.hpp"

#include "evolve/personality/personality_file.hpp"
#include "sim/picture/image_files.hpp"
#include "sim/replay/replay_file.hpp"
#include "sim/support/files.hpp"

namespace brood::viewer {
namespace {

constexpr int saved_scale = 2;

// An old replay's arena is only its word, so it names no file.
std::filesystem::path new_file(const Desk& desk, const std::string& what, const char* extension) {
  const std::string arena = desk.theatre.lab() ? desk.theatre.library().arena : "brood";
  return unused_path(desk.folder / (arena + what), extension);
}

void save_png(Desk& desk, const std::string& what, const Picture& picture) {
  const std::filesystem::path file = new_file(desk, what, ".png");
  write_file(file, encode_png(picture));
  desk.say("Saved " + file.string());
}

/// All that is needed to draw the sides, apart from the desk.
class Film {
 public:
  explicit Film(const Desk& desk) {
    for (std::size_t side = 0; side < desk.sides(); ++side) {
      sides_.push_back(
          {desk.theatre.reels()[side].replay, desk.view(side).lens, desk.surveys.heat(side)});
    }
  }

  [[nodiscard]] Picture frame(Ticks tick) const {
    constexpr int stride = screen_width + 2;
    Picture whole(stride * static_cast<int>(sides_.size()) - 2);
    int left = 0;
    for (const Side& side : sides_) {
      Lens lens = side.lens;
      lens.heat = side.heat ? &*side.heat : nullptr;
      stretch(whole, {left, 0, screen_width, screen_height},
              lens.picture(*side.replay, std::min(tick, side.replay->last_tick())));
      left += stride;
    }
    return whole;
  }

 private:
  struct Side {
    std::shared_ptr<const Replay> replay;
    Lens lens;
    std::optional<HeatMap> heat;
  };

  std::vector<Side> sides_;
};

}  // namespace

void save_personality(Desk& desk) {
  const Subject& subject = desk.theatre.reels()[0].subject;
  const Personality personality{desk.theatre.expect_lab().job().arena, subject.genome,
                                subject.original
                                    ? Node::table({{"tuned_by_hand_from", subject.original->name}})
                                    : Node::table({{"saved_from", subject.name}})};
  const std::filesystem::path file =
      new_file(desk, subject.original ? "-tuned" : "-personality", ".json");
  write_file(file, personality_text(personality_node(personality)));
  desk.theatre.note_saved();
  desk.say("Saved " + file.string());
}

void save_match(Desk& desk, const Replay& replay) {
  const std::filesystem::path file = new_file(desk, "-match", ".replay");
  save_replay(file, replay);
  desk.say("Saved " + file.string());
}

void save_picture(Desk& desk) {
  save_png(desk, "", Film(desk).frame(desk.tick()).enlarged(saved_scale));
}

void save_screen(Desk& desk, const Screen& screen) {
  save_png(desk, "-viewer", flattened(screen, saved_scale));
}

void save_film(Desk& desk) {
  if (desk.filming.busy()) {
    return desk.say("The last GIF is still being made.");
  }
  const std::filesystem::path file = new_file(desk, "", ".gif");
  desk.filming.start(
      [film = Film(desk), frames = desk.theatre.transport.last_tick() + 1, file](const auto& post) {
        write_file(file, encode_gif(frames, [&](Ticks tick) { return film.frame(tick); }));
        post(file.string());
      });
  desk.say("Making " + file.string());
}

}  // namespace brood::viewer
