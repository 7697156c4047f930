#include "evolve/export/fields.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "evolve/genes/gene_text.hpp"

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

void add_fields(const GeneSet& genes, const Personality& member, std::vector<Field>& fields) {
  for (const Gene* gene : genes.all()) {
    Names path(member.name.empty() ? 0 : 1, member.name);
    std::istringstream parts(gene->name);
    for (std::string part; std::getline(parts, part, '.');) {
      path.push_back(part);
    }
    const std::span<const std::int32_t> values = gene->in(member.genome);
    if (gene->kind == TraitKind::choice || gene->kind == TraitKind::pattern) {
      fields.push_back({path, gene, values_text(*gene, values), true, values[0], path.size()});
      continue;
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      Field& field = fields.emplace_back(
          Field{path, gene, number_literal(*gene, values[i]), false, values[i], path.size()});
      if (!gene->rows.empty()) {
        field.path.push_back(gene->rows[i / gene->labels.size()]);
      }
      if (!gene->labels.empty()) {
        field.path.push_back(gene->labels[i % gene->labels.size()]);
      }
    }
  }
}

}  // namespace

Shipment::Shipment(std::vector<Personality> all) : members(std::move(all)) {
  genes.reserve(members.size());
  for (const Personality& member : members) {
    add_fields(genes.emplace_back(member.genes()), member, fields);
  }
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

Names member_identifiers(const Shipment& shipment) {
  Names identifiers;
  for (const Personality& member : shipment.members) {
    std::string words = member.name.empty() ? "" : words_of(member.name);
    while (std::count(identifiers.begin(), identifiers.end(), words) > 0) {
      words += "_" + std::to_string(identifiers.size() + 1);
    }
    identifiers.push_back(words);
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

std::string provenance_of(const Shipment& shipment) {
  const Personality& personality = shipment.members[0];
  return personality.arena == nullptr ? "Tuned by Brood."
                                      : "Tuned by Brood in its " + personality.subject() +
                                            " arena. A tick is 1/18.2 of a second.";
}

}  // namespace brood
