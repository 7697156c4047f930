#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "evolve/tuner/episodes/scenario.hpp"
#include "evolve/tuner/space/gene.hpp"
#include "sim/replay/replay.hpp"

namespace brood::viewer {

/// A personality that can be watched.
struct Subject {
  std::string name;                              // no two in one list are the same
  std::string group = "Personalities";           // the heading that it stands under
  std::string score = {};                        // as its run stored it, in a few characters
  std::string about = {};                        // a sentence
  Genome genome = {};                            // empty if it was made under other rules
  std::optional<std::size_t> rung = {};          // whose goal and player model it was bred for
  Values player = {};                            // that it meets, in place of a player model
  std::optional<Scenario> scenario = {};         // to open on
  std::shared_ptr<const Replay> film = {};       // of that scenario, shown in place of playing it
  std::filesystem::path film_file = {};          // where there is one that has not been read
  std::shared_ptr<const Subject> original = {};  // of one that has been tuned by hand
  std::optional<std::size_t> generation = {};    // its index, if it is a generation's best
  bool unsaved = false;

  /// Whether its episode is one that the user played.
  [[nodiscard]] bool is_match() const { return film && !film->recipe.inputs.empty(); }
};

}  // namespace brood::viewer
