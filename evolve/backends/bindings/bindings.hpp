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
};

struct BoundValue {
  std::size_t file = 0;
  Slot slot;
  std::string label;      // tells it from the other values of its gene
  std::string rung = {};  // if it is one rung's own
  int decimals = 0;       // to which it is rounded when it is scaled
};

struct Binding {
  std::string gene;
  std::vector<BoundValue> values;
};

struct Bindings {
  std::vector<BoundFile> files;
  std::vector<Binding> genes;
};

/// The text of a value as that gene takes it. Nothing if it is of another kind.
std::optional<DataValue> value_for(const Gene& gene, const Slot& slot);

/// What is written for a gene's `value`, in a place that holds `was` at the gene's baseline.
DataValue value_to_write(const Gene& gene, std::int32_t value, const BoundValue& place,
                         const DataValue& was);

void sort_edits(std::vector<Edit>& edits);

}  // namespace brood
