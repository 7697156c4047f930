#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

#include "evolve/tuner/episodes/results.hpp"
#include "evolve/tuner/episodes/scenario.hpp"
#include "evolve/tuner/space/gene.hpp"
#include "support/document/node.hpp"

namespace brood {

/// One try at an episode has gone wrong.
class EpisodeFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Plays an episode and gives a table of its metrics, or throws EpisodeFailure. Many threads call
/// it at once. Requests are numbered from 1.
using GamePlay = std::function<Node(std::int64_t id, const Genome&, Scenario)>;

/// The user's own game.
struct Game {
  enum class Protocol : std::uint8_t { lines, once, in_process };

  Protocol protocol = Protocol::lines;
  Names command;
  std::filesystem::path folder;
  double timeout = 10;  // seconds
  double startup_timeout = 60;
  Names levels;  // those of the search, then those held out; none if the config names none
  Names metrics;
  std::size_t needed = 0;  // the first so many are the goal's, and every episode must report them
  GamePlay function;       // for `in_process`
  std::vector<double> smoke_test_metrics;  // of the trial episode, once this command has played it

  /// Gives the place of a metric that a goal names, in any letter case. It is added if it is new.
  std::size_t goal_metric(const std::string& name, const Place& where) {
    const auto known = std::find_if(metrics.begin(), metrics.end(), [&](const std::string& other) {
      return lower_case(other) == lower_case(name);
    });
    return known != metrics.end() ? known - metrics.begin() : add_metric(name, where);
  }

  /// Gives the new metric's place. Throws InputError if there is no room.
  std::size_t add_metric(const std::string& name, const Place& where) {
    if (metrics.size() == most_game_metrics) {
      throw InputError(where, "with " + quoted_text(name) + ", the metrics are over the limit of " +
                                  std::to_string(most_game_metrics));
    }
    metrics.push_back(name);
    return metrics.size() - 1;
  }
};

}  // namespace brood
