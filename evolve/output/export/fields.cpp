#include "evolve/output/export/fields.hpp"

#include "evolve/tuner/space/gene_text.hpp"
#include "support/document/stamp.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

void add_fields(const GeneSet& genes, const Personality& member, std::vector<Field>& fields) {
  for (const Gene* gene : genes.all()) {
    Names path(member.name.empty() ? 0 : 1, member.name);
    path.insert(path.end(), gene->path.begin(), gene->path.end());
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

ExportSet::ExportSet(std::vector<Personality> all) : members(std::move(all)) {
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
  text = with_controls_escaped(text, [](char32_t) { return std::string(" "); });
  // Two question marks begin a trigraph in C99.
  for (const char* pair : {"*/", "/*", "??"}) {
    for (std::size_t at = text.find(pair); at != std::string::npos; at = text.find(pair, at)) {
      text.insert(at + 1, " ");
    }
  }
  return text;
}

std::string string_literal(const std::string& text, std::string (*escape)(char32_t)) {
  std::string literal;
  for (const char c : text) {
    literal +=
        c == '"' || c == '\\' || c == '?' ? escape(static_cast<char32_t>(c)) : std::string(1, c);
  }
  return "\"" + with_controls_escaped(literal, escape) + "\"";
}

std::string provenance_of(const ExportSet& exported) {
  const Personality& personality = exported.members[0];
  const std::string where =
      personality.arena == nullptr
          ? ""
          : " in its " + personality.subject() + " arena. A tick is 1/18.2 of a second";
  return "Tuned by Brood" + where + ". " + std::string(blank_stamp);
}

}  // namespace brood
