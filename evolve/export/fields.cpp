#include "evolve/export/fields.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "evolve/genes/gene_values.hpp"

namespace brood {
namespace {

bool is_alphanumeric(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// In lower case, with `_` at each break: "grunt, maxHP" gives "grunt_max_hp".
std::string words_of(const std::string& name) {
  std::string words;
  char last = ' ';
  for (const char c : name) {
    const bool hump = c >= 'A' && c <= 'Z' && last >= 'a' && last <= 'z';
    if (is_alphanumeric(c)) {
      words +=
          !words.empty() && (hump || !is_alphanumeric(last)) ? std::string{'_', c} : std::string{c};
    }
    last = c;
  }
  return words.empty() ? "gene" : lower_case(words);
}

std::string squeezed(std::string name) {
  std::erase(name, '_');
  return name;
}

}  // namespace

std::vector<Field> fields_of(const GeneSet& genes, const Genome& genome) {
  std::vector<Field> fields;
  for (const Gene* gene : genes.all()) {
    Names path;
    std::istringstream parts(gene->name);
    for (std::string part; std::getline(parts, part, '.');) {
      path.push_back(part);
    }
    const std::span<const std::int32_t> values = gene->in(genome);
    if (gene->kind == TraitKind::choice || gene->kind == TraitKind::pattern) {
      fields.push_back({path, gene, values_text(*gene, values), true, values[0]});
      continue;
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      Field& field = fields.emplace_back(
          Field{path, gene, number_literal(*gene, values[i]), false, values[i]});
      if (!gene->rows.empty()) {
        field.path.push_back(gene->rows[i / gene->labels.size()]);
      }
      if (!gene->labels.empty()) {
        field.path.push_back(gene->labels[i % gene->labels.size()]);
      }
    }
  }
  return fields;
}

std::string remark_on(const Gene& gene) {
  std::string text = gene.meaning;
  if (!gene.unit.empty()) {
    text += (text.empty() ? "(" : " (") + gene.unit + ")";
  }
  constexpr std::string_view harmless = " .,;:'()%/+-=_";
  std::replace_if(
      text.begin(), text.end(),
      [&](char c) { return !is_alphanumeric(c) && harmless.find(c) == std::string_view::npos; },
      ' ');
  return text;
}

Names identifiers_of(const std::vector<Field>& fields) {
  Names identifiers;
  std::set<std::string> taken;  // without the `_`, which some languages drop
  for (const Field& field : fields) {
    const std::string words = words_of(listed(field.path));
    std::string identifier = words;
    const auto is_new = [&](const std::string& name) {
      return taken.insert(squeezed(name)).second;
    };
    for (int number = 2; (field.gene->kind == TraitKind::choice &&
                          taken.contains(squeezed(identifier) + "index")) ||
                         !is_new(identifier);
         ++number) {
      identifier = words + "_" + std::to_string(number);
    }
    if (field.gene->kind == TraitKind::choice) {
      is_new(identifier + "_index");  // the C header gives a choice's number too
    }
    identifiers.push_back(identifier);
  }
  return identifiers;
}

std::string string_literal(const std::string& text,
                           const std::function<std::string(unsigned char)>& escape) {
  std::string literal = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    // Two question marks begin a trigraph in C99.
    literal += byte < ' ' || byte == 0x7F || c == '"' || c == '\\' || c == '?' ? escape(byte)
                                                                               : std::string(1, c);
  }
  return literal + "\"";
}

std::string provenance_of(const Personality& personality) {
  return personality.arena == nullptr ? "Tuned by Brood."
                                      : "Tuned by Brood in its " + personality.subject() +
                                            " arena. A tick is 1/18.2 of a second.";
}

}  // namespace brood
