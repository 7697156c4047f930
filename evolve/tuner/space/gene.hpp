#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "brood/trait.hpp"
#include "support/names.hpp"

namespace brood {

/// The values of every gene, one after another, in the form that `TraitKind` describes.
using Genome = std::vector<std::int32_t>;

/// Rounded once, as a literal with that exponent is.
double times_power_of_ten(std::int32_t digits, int exponent);

/// A trait as one job searches it.
struct Gene {
  Gene(const Trait& trait, Names keys);

  Names path;  // its keys, the outermost first: a role and a trait where there are several roles
  std::string name;  // those keys, with dots between
  TraitKind kind;
  Range range;
  int decimals;  // a value is a number in its unit, with the point moved so many places
  std::vector<std::int32_t> knots;       // on a log scale, values in even ratios from min to max
  std::int32_t grid_steps_per_knot = 1;  // they are evenly spaced from one knot to the next
  bool listed = false;  // whether the knots are a list of numbers to choose from, with none between
  bool is_flag = false;     // whether it is a choice between false and true
  std::int32_t free_up_to;  // the value that costs nothing
  std::int32_t cost;        // points for each step above that
  std::string unit;
  std::string meaning;
  Names labels;
  Names rows;
  std::string alphabet;
  std::vector<std::int32_t> baseline;
  bool pinned = false;     // to its baseline
  std::size_t offset = 0;  // of its first value in a genome

  /// The one level on which it counts, if it is one of a family that has a gene for each. Its last
  /// key is then that level's name.
  std::optional<std::int32_t> level;

  /// If it is bound to data files: the text of each value that they held as the job was read, by a
  /// label. If it `scales`, it multiplies those values.
  std::map<std::string, std::string> held;
  bool scales = false;
  std::optional<std::int64_t> rest;  // the checksum of those files' other values

  /// A gene on which this one depends, by its offset, and the values of that which put it to use.
  struct Need {
    std::size_t offset = 0;
    std::vector<std::int32_t> values;
    bool declared = false;  // by a config's `when`, and not by an arena

    [[nodiscard]] bool holds(const Genome& genome) const {
      return std::find(values.begin(), values.end(), genome[offset]) != values.end();
    }
  };
  std::vector<Need> needs;  // with those of the genes that it depends on

  /// The order that it keeps from one rung of a ladder of difficulty to the next.
  enum class Trend : std::uint8_t {
    either,  // it only rises or only falls, whichever serves
    rising,
    falling,
    same,
    free,
  };
  Trend trend = Trend::either;

  /// Whether it has any effect in this genome: a network has none while the brain is a table.
  [[nodiscard]] bool active(const Genome& genome) const {
    return std::all_of(needs.begin(), needs.end(),
                       [&](const Need& need) { return need.holds(genome); });
  }
  /// The keys by which a request gives it.
  [[nodiscard]] Names request_path() const { return {path.begin(), path.end() - (level ? 1 : 0)}; }

  /// Whether a search may change it, and it has an effect in this genome.
  [[nodiscard]] bool tunable_in(const Genome& genome) const { return !pinned && active(genome); }

  [[nodiscard]] bool one_number() const {
    return kind == TraitKind::integer || kind == TraitKind::real;
  }
  [[nodiscard]] bool fractional() const { return decimals > 0 || kind == TraitKind::real; }
  /// The double that is nearest to the value's decimal digits.
  [[nodiscard]] double in_unit(std::int32_t value) const {
    return times_power_of_ten(value, -decimals);
  }
  /// The value of a number in the gene's unit, before it is rounded.
  [[nodiscard]] double scaled(double number) const {
    return number * times_power_of_ten(1, decimals);
  }
  /// The same, rounded and brought within the range.
  [[nodiscard]] std::int32_t nearest_value(double number) const;
  /// What the data files held for a rung, if the gene has a place for each. Otherwise null.
  [[nodiscard]] const std::string* held_for(const std::string& rung) const;
  [[nodiscard]] std::size_t size() const { return baseline.size(); }
  [[nodiscard]] std::span<std::int32_t> in(Genome& genome) const {
    return std::span(genome).subspan(offset, size());
  }
  [[nodiscard]] std::span<const std::int32_t> in(const Genome& genome) const {
    return std::span(genome).subspan(offset, size());
  }

  [[nodiscard]] bool differs(const Genome& one, const Genome& other) const {
    return !std::equal(in(one).begin(), in(one).end(), in(other).begin());
  }
  void copy(const Genome& from, Genome& to) const {
    std::copy(in(from).begin(), in(from).end(), in(to).begin());
  }

  /// Searches move a value along a grid. Index 0 is the minimum, each next one is a step more, and
  /// the last is the maximum. On a log scale the grid goes by ratios, so near the minimum many
  /// indices give one value.
  [[nodiscard]] std::int32_t last_grid_index() const;
  /// Indices past either end give that end.
  [[nodiscard]] std::int32_t value_at(std::int64_t grid_index) const;
  [[nodiscard]] std::int32_t nearest_grid_index(std::int32_t value) const;
  /// How many grid steps lie between neighbouring values near this grid index: 1, except on a log
  /// scale.
  [[nodiscard]] double grid_steps_per_value(std::int64_t grid_index) const;

  /// The nearest value that is a whole number of steps above the minimum, or else is the maximum.
  [[nodiscard]] std::int32_t nearest_step(std::int32_t value) const;

  /// The next such value in the `way` of 1 or -1, or the end of the range.
  [[nodiscard]] std::int32_t neighbour(std::int32_t value, std::int32_t way) const;
  /// What a single value costs, rounded up.
  [[nodiscard]] std::int32_t points(std::int32_t value) const;
};

}  // namespace brood
