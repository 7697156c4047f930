// The default and the range that a gene takes from the values in its files.
#pragma once

#include "evolve/backends/bindings/matches.hpp"

namespace brood {

/// One gene on its way to a declaration.
struct BoundGene {
  std::string name;
  Node setting;                    // with no keys of its binding but `range` or `scale`
  std::vector<DataMatch> matches;  // one for each rung, unless it scales
  std::size_t present = 0;         // the match that is its default
};

/// Gives the declaration of an ordinary gene. Throws InputError if a value lies outside the gene's
/// range or choices, unless the game is taken `as_it_is`.
Node declaration_of(BoundGene gene, const Matcher& matcher, bool as_it_is, Names& notes);

}  // namespace brood
