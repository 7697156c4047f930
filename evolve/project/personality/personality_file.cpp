#include "evolve/project/personality/personality_file.hpp"

#include <algorithm>
#include <utility>

#include "ai/checksum.hpp"
#include "evolve/tuner/space/declarations.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/json.hpp"
#include "support/document/stamp.hpp"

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

void expect_known_format(const Node& document) {
  const Node& stored_format = document.at("format");
  if (stored_format.whole(1, INT32_MAX) > format) {
    throw newer_format(stored_format.place(), "personality", stored_format.whole(), format);
  }
}

}  // namespace

Personality suited_to(const Arena* arena, Personality personality) {
  if (arena != nullptr && personality.arena != nullptr && personality.arena->apart == arena) {
    const Genome shared = std::exchange(personality.genome, {});
    for (std::size_t role = 0; role < arena->enemies.size(); ++role) {
      personality.genome.insert(personality.genome.end(), shared.begin(), shared.end());
    }
    personality.arena = arena;
  }
  return personality;
}

Node personality_node(const Personality& personality) {
  const GeneSet genes = personality.genes();
  Node document = Node::table({{"format", format},
                               {"arena", personality.subject()},
                               {"traits", genome_node(genes, personality.genome)}});
  if (personality.arena == nullptr) {
    document.add("genes", declarations_node(genes));
  } else if (personality.arena->kinds_apart) {
    document.add("kinds", "apart");
  }
  if (personality.origin.is_table()) {
    document.add("origin", personality.origin).set("checksum", checksum_text(personality.genome));
  }
  return document;
}

Node personalities_node(const std::vector<Personality>& personalities) {
  if (personalities[0].name.empty()) {
    return personality_node(personalities[0]);
  }
  Node members = Node::table();
  for (const Personality& personality : personalities) {
    members.add(personality.name, personality_node(personality));
  }
  return Node::table(
      {{"format", format}, {"arena", personalities[0].subject()}, {"members", members}});
}

// Release 1.0.0 reads a file with any key in its origin, so the stamp goes there if it can.
std::string personality_text(Node document) {
  document.set(document.find("origin") != nullptr ? "origin.stamp" : "stamp", blank_stamp);
  return stamped(json_text(document));
}

Personality read_personality(const Node& document) {
  expect_known_format(document);
  document.allow_only({"format", "arena", "kinds", "traits", "genes", "origin", "stamp"});
  Names subjects = names_of(all_arenas());
  subjects.emplace_back("game");
  Personality personality;
  const std::size_t subject = document.at("arena").choice(subjects, "arena");
  const bool is_arena = subject < all_arenas().size();
  document.allow_only(
      {"format", "arena", is_arena ? "kinds" : "genes", "traits", "origin", "stamp"});
  if (is_arena) {
    personality.arena = &with_kinds(all_arenas()[subject], document);
  } else {
    personality.declared = read_declarations(with_stored_paths(document.at("genes")));
  }
  const GeneSet genes = personality.genes();
  personality.genome = genes.baseline();
  const Names missing = read_genome(genes, document.at("traits"), "trait", personality.genome);
  const Node* const origin = document.find("origin");
  if (const Node* const checksum =
          origin != nullptr && origin->is_table() ? origin->find("checksum") : nullptr) {
    personality.edited = checksum->text() != checksum_text(personality.genome);
    personality.origin = personality.edited ? Node() : *origin;
    personality.origin.erase("stamp");
  }
  if (origin != nullptr && origin->is_table() && origin->find("member") != nullptr) {
    personality.bred_as = origin->at("member").text();
  }
  if (personality.edited) {
    personality.notes.push_back(
        document.place().file +
        " has been edited, so the scores in its origin no longer hold; brood score measures it");
  }
  if (personality.origin.is_table() && personality.origin.find("unmeasured") != nullptr) {
    personality.notes.push_back(document.place().file +
                                " has not been measured yet, and may be no better than the "
                                "baseline; brood resume finishes its run");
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
  return read_personality(read_json_file(path, largest_personality_file));
}

std::vector<Personality> load_personalities(const std::filesystem::path& path) {
  const Node document = read_json_file(path, largest_personality_file);
  const Node* const members = document.find("members");
  if (members == nullptr) {
    return {read_personality(document)};
  }
  expect_known_format(document);
  document.allow_only({"format", "arena", "members", "stamp"});
  std::vector<Personality> all;
  for (const Node& member : members->members()) {
    all.emplace_back(read_personality(member)).name = member.key();
    if (member.key().empty() || all.back().arena != all[0].arena) {
      throw member.wrong("a named personality for " + all[0].subject_text());
    }
  }
  return all.empty() ? throw members->wrong("at least one personality") : all;
}

}  // namespace brood
