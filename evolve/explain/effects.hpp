// Why a champion works: what each gene does, with all others left as they are.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "evolve/explain/assay.hpp"

namespace brood {

/// A small change to a gene.
struct Nudge {
  std::string label;  // what the gene became, in a word or two
  std::vector<std::int32_t> values;
  Difference difference;
};

/// The values of a number, or of an entry of a table, between which no harm was seen.
struct SafeRange {
  std::string entry;
  std::int32_t min = 0;
  std::int32_t max = 0;
};

struct Effect {
  std::string gene;
  bool matters = false;            // whether any change to it has shown beyond the noise
  std::vector<Nudge> nudges = {};  // a number goes a tenth of its range down and up, if it can
  std::vector<SafeRange> safe = {};
  std::vector<Estimate> reset = {};  // the changes when it goes back to its default, if it had left
};

struct Explanation {
  std::int64_t episodes = 0;  // that each nudge and reset played; 0 if there were too few to study
  double blur = 0;            // a typical loss of score that the safe ranges could not have seen
  std::vector<Effect> effects = {};  // of each gene that is free and in use, the greatest first
};

/// Plays at most `episodes`, from the start of `trials`. A variant may be over the allowance.
Explanation explain(const Problem& problem, Evaluator& evaluator, const Genome& champion,
                    const Comparison& holdout, const Trials& trials, std::int64_t episodes);

}  // namespace brood
