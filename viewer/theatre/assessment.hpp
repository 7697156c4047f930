// A personality's held-out score, measured while it is watched.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "viewer/library/lab.hpp"
#include "viewer/theatre/errand.hpp"

namespace brood::viewer {

/// In the order of a goal's merit. For a target or a limit, that is the order of its metric.
enum class Pick : std::uint8_t { worst, typical, best };

struct Assessment {
  std::int64_t episodes = 0;  // so far
  Scores scores;
  /// In the goal's first column, from the original on the same trials, if it has one.
  std::optional<Estimate> change = {};
  std::optional<std::array<Trial, 3>> picks = {};  // by `Pick`, once all are played
};

/// The job's held-out episodes, but no more than a few seconds' worth.
std::int64_t assessed_episodes(const Lab& lab);

/// `original` may be empty. The setting's trial does not matter.
void assess(const Lab& lab, const Genome& genome, const Genome& original, const Setting& setting,
            const Errand<Assessment>::Post& post);

}  // namespace brood::viewer
