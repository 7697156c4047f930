// All the state of the viewer: commands change it, and panels draw it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "evolve/tuner/space/component.hpp"
#include "viewer/playback/camera.hpp"
#include "viewer/playback/live_match.hpp"
#include "viewer/playback/measurements.hpp"
#include "viewer/playback/playback.hpp"

namespace brood::viewer {

enum class Tab : std::uint8_t { browse, mind, traits };

/// What one side shows now.
struct View {
  const Subject& subject;
  const Replay& replay;
  const Marks& marks;
  Ticks tick;  // it stays at the last, if the other side's episode is longer
  Camera camera;

  [[nodiscard]] const Scene& scene() const { return replay.scenes[tick]; }
};

struct Message {
  std::string text = {};
  bool trouble = false;
  Time left{0};
  bool warns_of_loss = false;  // of unsaved tuning; while it shows, asking again goes ahead
};

struct UiState {
  explicit UiState(Library library) : playback(std::move(library)) {}

  [[nodiscard]] std::size_t sides() const { return playback.tracks().size(); }
  /// That of the chosen creature, while that side is open.
  [[nodiscard]] std::size_t mind_side() const { return std::min(creature_side, sides() - 1); }
  [[nodiscard]] Ticks tick() const {
    return live_match ? live_match->replay().last_tick() : playback.playhead.tick();
  }
  [[nodiscard]] View view(std::size_t side) const;

  /// Shows a message for long enough to read it, and passes it to the `log`.
  void say(const std::string& text, bool trouble = false);

  Playback playback;
  std::optional<LiveMatch> live_match;  // on the first side
  Measurements measurements;
  BackgroundTask<std::string> filming;  // its result is the GIF's file

  Overlays overlays{.states = true};
  bool heat = false;
  std::int32_t creature = -1;          // chosen, on both sides
  std::size_t creature_side = 0;       // whose mind is shown
  std::optional<Point> middle;         // chosen on the map
  std::optional<Pick> wanted_pick;     // while its assessment is being made
  std::optional<Component> component;  // the last that was touched

  Tab tab = Tab::browse;
  int first_subject_row = 0;
  int first_trait_row = 0;
  std::string revealed;  // the subject to which the list was last scrolled
  bool help = false;
  Message message;
  bool closed = false;

  std::filesystem::path folder;  // where files are saved; by default the current one
  std::function<void(const std::string&)> log = [](const std::string& /*text*/) {};
};

}  // namespace brood::viewer
