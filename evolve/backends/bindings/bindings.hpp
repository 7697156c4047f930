// Genes that are bound to values in the game's own data files.
#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "evolve/data/edits.hpp"
#include "evolve/data/slot.hpp"
#include "evolve/tuner/space/gene.hpp"

namespace brood {

/// How a config's data files are reached.
struct DataAccess {
  /// Gives the folder from which a path in the config starts. With none, no file is read.
  std::function<std::filesystem::path(const Node& path)> folder_of = {};
  /// Whether the game is only to be measured as it is. It then needs no genes, and its values need
  /// not lie in their ranges.
  bool as_it_is = false;
  std::string rung = {};  // whose values are the baseline; by default the first
};

struct BoundFile {
  std::filesystem::path path;  // empty in a stored run, which has only the bytes
  std::string name;            // below BROOD_DATA
  std::string bytes;
  std::uint32_t rest = 0;  // the checksum of its values that are not bound
};

struct BoundValue {
  std::size_t file = 0;
  Slot slot;
  std::string label;      // tells it from the other values of its gene
  std::string rung = {};  // if it is one rung's own
  int decimals = 0;       // to which it is rounded when it is scaled

  /// Whether a personality that was bred for that rung has a value for it.
  [[nodiscard]] bool serves(const std::string& member) const {
    return rung.empty() || lower_case(rung) == lower_case(member);
  }
};

struct Binding {
  std::string gene;
  std::vector<BoundValue> values;

  [[nodiscard]] bool is_by_rung() const { return !values[0].rung.empty(); }
};

struct Bindings {
  std::vector<BoundFile> files;
  std::vector<Binding> genes;

  /// Whether any gene has a place of its own for each rung.
  [[nodiscard]] bool has_rungs() const;
};

/// The text of a value as that gene takes it. Nothing if it is of another kind.
std::optional<DataValue> value_for(const Gene& gene, const Slot& slot);

/// What is written for a gene's `value`, in a place that `was` so at the gene's baseline. A scale's
/// product is rounded to so many `decimals`.
DataValue value_to_write(const Gene& gene, std::int32_t value, const DataValue& was, int decimals);

/// What a place held when a personality's gene was bred, and what the gene makes of that.
struct BredValue {
  DataValue was;
  DataValue wanted;
};
/// Nothing if the gene scales, and that place was not among its own.
std::optional<BredValue> bred_value(const Gene& gene, const Genome& genome,
                                    const BoundValue& place);

}  // namespace brood
