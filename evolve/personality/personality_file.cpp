#include "evolve/personality/personality_file.hpp"

#include <algorithm>

#include "evolve/document/json.hpp"
#include "evolve/genes/declarations.hpp"
#include "evolve/genes/gene_values.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/support/checksum.hpp"
#include "sim/support/files.hpp"

namespace brood {
namespace {

constexpr int format = 1;

std::string checksum_text(const Genome& genome) {
  Checksum checksum;
  for (const std::int32_t value : genome) {
    checksum.add(value);
  }
  return hex_text(checksum.value());
}

}  // namespace

Node personality_node(const Personality& personality) {
  const GeneSet genes = personality.genes();
  Node document = Node::table({{"format", format},
                               {"arena", personality.subject()},
                               {"traits", genome_node(genes, personality.genome)}});
  if (personality.arena == nullptr) {
    document.add("genes", declarations_node(genes));
  }
  if (personality.origin.is_table()) {
    document.add("origin", personality.origin).set("checksum", checksum_text(personality.genome));
  }
  return document;
}

Personality read_personality(const Node& document) {
  const Node& stored_format = document.at("format");
  if (stored_format.whole(1, INT32_MAX) > format) {
    throw newer_format(stored_format.place(), "personality", stored_format.whole(), format);
  }
  document.allow_only({"format", "arena", "traits", "genes", "origin"});
  Names subjects = names_of(all_arenas());
  subjects.emplace_back("game");
  Personality personality;
  if (const std::size_t subject = document.at("arena").choice(subjects, "arena");
      subject < all_arenas().size()) {
    document.allow_only({"format", "arena", "traits", "origin"});
    personality.arena = &all_arenas()[subject];
  } else {
    personality.declared = read_declarations(document.at("genes"));
  }
  const GeneSet genes = personality.genes();
  personality.genome = genes.baseline();
  const Names missing = read_genome(genes, document.at("traits"), "trait", personality.genome);
  const Node* const origin = document.find("origin");
  if (const Node* const checksum =
          origin != nullptr && origin->is_table() ? origin->find("checksum") : nullptr) {
    personality.edited = checksum->text() != checksum_text(personality.genome);
    personality.origin = personality.edited ? Node() : *origin;
  }
  if (personality.edited) {
    personality.notes.push_back(
        document.place().file +
        " has been edited, so the scores in its origin no longer hold; brood score measures it");
  }
  if (!missing.empty()) {
    personality.notes.push_back(document.place().file +
                                " leaves out these traits, which keep "
                                "their hand-set defaults: " +
                                listed(missing));
  }
  return personality;
}

Personality load_personality(const std::filesystem::path& path) {
  return read_personality(parse_json(read_file(path, mebibyte), path.string()));
}

}  // namespace brood
