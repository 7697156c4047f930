// Personalities as a flat list of named values, which every export is written from.
#pragma once

#include <string>
#include <vector>

#include "evolve/project/personality/personality_file.hpp"

namespace brood {

struct Field {
  Names path;  // member, role, gene, row and entry, as far as each applies
  const Gene* gene = nullptr;
  std::string text;  // a literal number, or else the text itself
  bool is_text = false;
  std::int32_t value = 0;      // as a genome holds it
  std::size_t gene_depth = 0;  // how much of the path leads to its gene
};

/// Personalities that are exported together, each with its genes, at which the fields point.
struct ExportSet {
  explicit ExportSet(std::vector<Personality> all);
  ExportSet(const ExportSet&) = delete;
  ExportSet& operator=(const ExportSet&) = delete;

  std::vector<Personality> members;
  std::vector<GeneSet> genes;
  std::vector<Field> fields;
};

/// The gene's meaning and unit, with nothing that could end a comment in any language.
std::string remark_on(const Gene& gene);

/// In double quotes. `escape` writes a character that must not stand as it is.
std::string string_literal(const std::string& text, std::string (*escape)(char32_t));

/// Such as "Tuned by Brood in its maze arena. A tick is 1/18.2 of a second.", and a blank stamp.
std::string provenance_of(const ExportSet& exported);

}  // namespace brood
