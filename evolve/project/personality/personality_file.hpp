// Personalities as JSON that a designer can edit, and that loads back to the same bits.
#pragma once

#include <filesystem>

#include "evolve/tuner/space/gene_set.hpp"
#include "sim/arena/arena.hpp"
#include "support/document/node.hpp"

namespace brood {

/// In bytes. There is room for a hundred members of a thousand genes.
inline constexpr std::size_t largest_personality_file = std::size_t{64} << 20;

struct Personality {
  const Arena* arena = nullptr;  // null for the user's own game
  Genome genome;
  Node origin{};          // where it came from, for people to read; null if that is not known
  Names notes{};          // what its reader should be told
  bool edited = false;    // since Brood wrote it, so that its origin no longer holds and is dropped
  GeneSet declared{};     // the genes of the user's own game
  std::string bred_as{};  // the member that it was of its run, even if it has been edited
  std::string name{};     // if it is one of several

  [[nodiscard]] GeneSet genes() const {
    return arena != nullptr ? GeneSet::of(arena->enemies) : declared;
  }
  /// The arena's name, or "game".
  [[nodiscard]] std::string subject() const {
    return std::string(arena != nullptr ? arena->name : "game");
  }
  /// For a message.
  [[nodiscard]] std::string subject_text() const {
    return subject() +
           (arena != nullptr && arena->kinds_apart ? " with world.kinds = \"apart\"" : "");
  }
};

/// Where the `arena` has its kinds of enemy apart, each gets the personality that they shared. Any
/// other stays as it is.
Personality suited_to(const Arena* arena, Personality personality);

Node personality_node(const Personality& personality);
/// One personality with no name as it is, or else each under `members`.
Node personalities_node(const std::vector<Personality>& personalities);

/// Either of those as a file, with a stamp that any edit breaks.
std::string personality_text(Node document);

/// A trait that is left out gets its hand-set default, and a note.
Personality read_personality(const Node& document);

Personality load_personality(const std::filesystem::path& path);
/// Reads what `personalities_node` gives.
std::vector<Personality> load_personalities(const std::filesystem::path& path);

}  // namespace brood
