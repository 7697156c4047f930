#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "brood/trait.hpp"
#include "sim/support/names.hpp"

namespace brood {

/// The values of every gene, one after another, in the form that `TraitKind` describes.
using Genome = std::vector<std::int32_t>;

/// A trait as one job searches it.
struct Gene {
  Gene(const Trait& trait, std::string dotted_name);

  std::string name;  // "role.trait" where there are several roles
  TraitKind kind;
  Range range;
  std::int32_t scale;                // a value is a number in its unit times this power of ten
  std::vector<std::int32_t> ladder;  // the value of each rung, if they are not evenly spaced
  std::int32_t free_up_to;           // the value that costs nothing
  std::int32_t cost;                 // points for each step above that
  std::string unit;
  std::string meaning;
  Names labels;
  Names rows;
  std::string alphabet;
  std::vector<std::int32_t> baseline;
  bool pinned = false;     // to its baseline
  std::size_t offset = 0;  // of its first value in a genome

  /// A choice, by its offset, on which a gene depends.
  struct Need {
    std::size_t offset = 0;
    std::int32_t value = 0;
  };
  std::optional<Need> need;

  /// The order that it keeps from one rung of a ladder of difficulty to the next.
  enum class Trend : std::uint8_t { rising, falling };
  std::optional<Trend> trend;

  /// Whether it has any effect in this genome: a network has none while the brain is a table.
  [[nodiscard]] bool active(const Genome& genome) const {
    return !need || genome[need->offset] == need->value;
  }

  [[nodiscard]] bool one_number() const {
    return kind == TraitKind::integer || kind == TraitKind::real;
  }
  [[nodiscard]] bool fractional() const { return scale > 1 || kind == TraitKind::real; }
  [[nodiscard]] double in_unit(std::int32_t value) const {
    return static_cast<double>(value) / scale;
  }
  [[nodiscard]] std::size_t size() const { return baseline.size(); }
  [[nodiscard]] std::span<std::int32_t> in(Genome& genome) const {
    return std::span(genome).subspan(offset, size());
  }
  [[nodiscard]] std::span<const std::int32_t> in(const Genome& genome) const {
    return std::span(genome).subspan(offset, size());
  }

  /// Searches move a value by rungs: 0 is the minimum, each is one step more, the top the maximum.
  [[nodiscard]] std::int32_t top_rung() const;
  /// Rungs past either end give that end.
  [[nodiscard]] std::int32_t value_at(std::int64_t rung) const;
  [[nodiscard]] std::int32_t nearest_rung(std::int32_t value) const;

  /// What a single value costs, rounded up.
  [[nodiscard]] std::int32_t points(std::int32_t value) const;
};

}  // namespace brood
