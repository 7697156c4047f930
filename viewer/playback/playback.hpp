#pragma once

#include <memory>
#include <vector>

#include "viewer/library/library.hpp"
#include "viewer/playback/marks.hpp"
#include "viewer/playback/playhead.hpp"

namespace brood::viewer {

/// A subject in one episode.
struct Track {
  Subject subject;
  std::shared_ptr<const Replay> replay;
  Marks marks;
};

/// Who is being watched, in which episode and at which tick: one subject, or two side by side. The
/// first decides the setting. A call that throws InputError has changed nothing.
class Playback {
 public:
  explicit Playback(Library library);

  [[nodiscard]] const Library& library() const { return library_; }
  /// Null if episodes can only be watched.
  [[nodiscard]] const std::shared_ptr<const Simulation>& simulation() const {
    return library_.simulation;
  }
  /// Throws InputError, with the reason, if there is none.
  const Simulation& expect_simulation() const;
  [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
  [[nodiscard]] const Setting& setting() const { return setting_; }
  /// The library's, with those added since after the baseline.
  [[nodiscard]] std::vector<const Subject*> subjects() const;
  /// Those that can be played again.
  [[nodiscard]] std::size_t generations() const;
  [[nodiscard]] bool following() const { return following_; }

  /// On side 0 or 1, with the same level and seed unless it is a recording.
  void show(const Subject& subject, std::size_t side = 0);
  void show_generation(std::size_t place, std::size_t side = 0);
  void show_episode(const Scenario& scenario);
  /// Opens the second side, on the original of a tuned subject or else a likely rival, or closes
  /// it.
  void toggle_pair();
  /// While it follows, each episode that ends gives way to the newest generation's best, and at
  /// last to the champion.
  void follow(bool following);

  /// Lists a subject, under a name that no other has, and returns it.
  const Subject& add(Subject subject);
  /// Replaces the first side by a tuned subject with this genome, or by its original if it has
  /// that.
  void tune(const Genome& genome);
  void note_saved();

  /// Both return whether anything has changed.
  bool advance(Time elapsed);
  bool refresh();

  Playhead playhead;

 private:
  [[nodiscard]] Track track_of(const Subject& subject, const Setting& setting) const;
  void load_tracks(const Subject& first, const Scenario& scenario);
  void set_tracks(std::vector<Track> tracks);
  /// Returns whether there was a newer one.
  bool show_newest();

  Library library_;
  std::vector<Subject> added_;
  Setting setting_;
  std::vector<Track> tracks_;
  bool following_ = false;
};

}  // namespace brood::viewer
