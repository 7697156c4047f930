#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

#include "evolve/document/node.hpp"
#include "evolve/evaluator/trials.hpp"
#include "evolve/genes/gene.hpp"

namespace brood {

/// One try at an episode has gone wrong.
class EpisodeFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Plays an episode and gives a table of its metrics, or throws EpisodeFailure. Many threads call
/// it at once.
using GamePlay = std::function<Node(const Genome&, Trial)>;

/// The user's own game.
struct Game {
  enum class Protocol : std::uint8_t { lines, once, in_process };

  Protocol protocol = Protocol::lines;
  Names command;
  std::filesystem::path folder;
  double timeout = 10;  // seconds
  double startup_timeout = 60;
  Names levels;  // those of the search, then those held out; none if the config names none
  std::string player;
  Names metrics;      // the goal's comes first
  GamePlay function;  // for `in_process`
};

}  // namespace brood
