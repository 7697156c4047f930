// A personality as a flat list of named values, which every export is written from.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evolve/personality/personality_file.hpp"

namespace brood {

struct Field {
  Names path;  // role, gene, row and entry, as far as each applies
  const Gene* gene = nullptr;
  std::string text;  // a literal number, or else the text itself
  bool is_text = false;
  std::int32_t value = 0;  // as a genome holds it
};

/// `genes` must outlive the result.
std::vector<Field> fields_of(const GeneSet& genes, const Genome& genome);

/// The gene's meaning and unit, with nothing that could end a comment in any language.
std::string remark_on(const Gene& gene);

/// For each field, its words in lower case, joined by `_`: only letters and digits, and all
/// different.
Names identifiers_of(const std::vector<Field>& fields);

/// In double quotes. `escape` writes a byte that must not stand as it is.
std::string string_literal(const std::string& text,
                           const std::function<std::string(unsigned char)>& escape);

/// Such as "Tuned by Brood in its maze arena. A tick is 1/18.2 of a second."
std::string provenance_of(const Personality& personality);

}  // namespace brood
