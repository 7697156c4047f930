// Why a champion works: what each gene does, with all others left as they are.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "evolve/tuner/analysis/margins.hpp"

namespace brood {

/// How a variant differs from the champion. It is neither safe nor harmful until that is shown.
struct Difference {
  std::vector<Estimate> changes;  // in each of the `goal_measures`; none if it nearly always failed
  bool harmful = false;           // it is beyond a margin on the bad side, or makes the game fail
  bool safe = false;              // it is inside every margin
};

/// The least by which one of the goal's measures is shown to change.
inline double sure_size(const std::vector<Estimate>& changes, std::size_t measure) {
  return measure < changes.size() ? changes[measure].least_size() : 0;
}

/// A change to a gene.
struct Nudge {
  std::string label;  // what the gene became, in a word or two
  std::vector<std::int32_t> values;
  Difference difference;
};

/// The values of a number, or of an entry of a table, that are shown to be safe.
struct SafeRange {
  std::string entry;
  std::int32_t min = 0;
  std::int32_t max = 0;
  /// Out to these, the study could not tell. They stop short of any value that is shown unsafe.
  std::int32_t unsure_min = 0;
  std::int32_t unsure_max = 0;
  bool estimated = false;  // whether an end rests on the search's model, and was not played
};

/// In the order in which genes are listed.
enum class Influence : std::uint8_t {
  matters,  // some change to it has shown beyond the noise
  unsure,
  idle,  // it is shown to have no effect, over its whole range
};

inline Names influence_names() { return {"matters", "unsure", "idle"}; }

struct Effect {
  std::string gene;
  Influence influence = Influence::unsure;
  std::vector<Nudge> nudges = {};  // a number goes a tenth of its range down and up, if it can
  std::vector<Nudge> ends = {};    // of a number's range, where those lie farther
  std::vector<SafeRange> safe = {};
  std::vector<Estimate> reset = {};  // the changes when it goes back to its default, if it had left

  /// The model's word on one nudge of a gene that matters, if none that was played shows a change.
  std::optional<Nudge> estimate = {};
  /// Of the goal's measures, the one by which it is shown: the first or, if none stands for the
  /// goal, the one that it moves most surely.
  std::size_t measure = 0;
  std::vector<Nudge> curve = {};  // every value of a number that was played, from the lowest
  /// The model's word on both nudges of a number that matters, for a study too small to play them.
  std::vector<Nudge> modelled = {};

  [[nodiscard]] double size_of(const Nudge& nudge) const {
    return sure_size(nudge.difference.changes, measure);
  }

  /// The nudges, and the ends too unless a nudge has shown a change.
  [[nodiscard]] std::vector<Nudge> moves() const {
    std::vector<Nudge> moves = nudges;
    if (std::none_of(nudges.begin(), nudges.end(),
                     [this](const Nudge& nudge) { return size_of(nudge) > 0; })) {
      moves.insert(moves.end(), ends.begin(), ends.end());
    }
    return moves;
  }
};

struct Explanation {
  std::int64_t episodes = 0;  // the fewest that a variant played; 0 if none did
  std::vector<Margin> margins = {};
  std::vector<Effect> effects = {};  // of each gene that is free and in use, the greatest first
  /// About how large a study would tell of the unsure genes too, if there are any and one could.
  std::optional<std::int64_t> episodes_to_settle = {};
  std::int64_t budget = 0;  // the `explain` with which it was made
};

}  // namespace brood
