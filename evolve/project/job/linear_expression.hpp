// The text of a constraint, such as "min_range + 8 <= max_range" or "a < 2 * (b - 1) <= c".
#pragma once

#include <functional>
#include <map>

#include "support/document/node.hpp"

namespace brood {

/// A constant, and a weight for each variable by its number.
struct LinearExpression {
  double constant = 0;
  std::map<std::size_t, double> weights = {};
};

/// How an expression stands to zero.
struct LinearRelation {
  enum class Kind : std::uint8_t { below, at_most, equal };

  LinearExpression expression;
  Kind kind = Kind::equal;
};

/// Gives one relation for each sign of comparison in the text. `variable` gives the number for a
/// name, or throws. Throws InputError at the node if its text is not such a chain.
std::vector<LinearRelation> parse_relations(
    const Node& text, const std::function<std::size_t(const std::string&)>& variable);

}  // namespace brood
