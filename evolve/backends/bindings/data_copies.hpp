// The files that each worker's process finds below BROOD_DATA.
#pragma once

#include "evolve/backends/bindings/bindings.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// Names each file by its path from the game's `folder`, and adds those of `game.copy_files`.
void name_copies(Bindings& bindings, const std::filesystem::path& folder, const Node* further,
                 const DataAccess& access);

/// A run keeps the files as they were, so that it goes on with the same game, on any machine.
Node stored_copies(const Bindings& bindings);
Bindings read_stored_copies(const Node& stored, const GeneSet& genes);

/// A place in a file that a gene may write.
struct Patch {
  const Gene* gene = nullptr;
  const BoundValue* place = nullptr;
  DataValue was;
};

/// Those of each file, in the order of its bytes. They point into both arguments.
std::vector<std::vector<Patch>> patches_of(const Bindings& bindings, const GeneSet& genes);

class Patcher {
 public:
  /// Both must outlive it.
  Patcher(const Bindings& bindings, const GeneSet& genes);

  /// Empties the folder, and writes every file with the genome's values.
  void write_all(const std::filesystem::path& folder, const Genome& genome) const;
  /// Writes again those that have a bound value.
  void write_bound(const std::filesystem::path& folder, const Genome& genome) const;

 private:
  void write(const std::filesystem::path& folder, std::size_t file, const Genome& genome) const;

  const Bindings* bindings_;
  std::vector<std::vector<Patch>> patches_;
};

}  // namespace brood
