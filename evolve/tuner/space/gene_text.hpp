// A gene's values as text, in the gene's unit.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "evolve/tuner/space/gene.hpp"

namespace brood {

/// Such as "1.55", "sine", "50/20/20/10" or "rrdd.". A matrix gives its numbers in order.
std::string values_text(const Gene& gene, std::span<const std::int32_t> values);
std::string number_text(const Gene& gene, std::int32_t value);
/// For code: exact, and with a point or an exponent if the gene is fractional, such as "2.0".
std::string number_literal(const Gene& gene, std::int32_t value);
/// The label of a flag.
inline std::string flag_text(bool value) { return value ? "true" : "false"; }

/// What the gene may be, such as "0.8 to 3.2".
std::string range_text(const Gene& gene);
std::string kind_name(TraitKind kind);

}  // namespace brood
