#include "evolve/export/c_header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "evolve/genes/gene_values.hpp"

namespace brood {
namespace {

using Row = std::span<const std::int32_t>;

void check_identifier(const std::string& name) {
  const std::string lower = lower_case(name);
  if (lower.empty() || lower[0] < 'a' ||
      lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    throw InputError("the name " + quoted_text(name) +
                     " cannot begin an identifier; expected a letter, then letters, digits or _");
  }
  if (lower == "brood" || lower.starts_with("brood_")) {
    throw InputError("the name " + quoted_text(name) + " is kept for Brood's own types");
  }
}

std::string literal(const Gene& gene, std::int32_t value) {
  const std::string text = number_text(gene, value);
  const bool needs_point = in_thousandths(gene.kind) && text.find('.') == std::string::npos;
  return fmt::format(fmt::runtime(value < 0 ? "({}{})" : "{}{}"), text, needs_point ? ".0" : "");
}

std::string define(std::string name, const std::string& value) {
  std::replace(name.begin(), name.end(), '.', '_');
  return fmt::format("#define {} {}\n", upper_case(name), value);
}

std::string macros(const std::string& prefix, const Gene& gene, Row values) {
  const std::string name = prefix + "_" + gene.name;
  std::string text =
      fmt::format("\n/* {}{}. */\n", gene.meaning, gene.unit.empty() ? "" : " (" + gene.unit + ")");
  if (gene.kind == TraitKind::pattern) {
    return text + define(name, '"' + values_text(gene, values) + '"');
  }
  if (gene.kind == TraitKind::choice) {
    return text + define(name, fmt::format("{} /* {}, of {} */", values[0],
                                           values_text(gene, values), listed(gene.labels)));
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    std::string part = name;
    if (!gene.rows.empty()) {
      part += "_" + gene.rows[i / gene.labels.size()];
    }
    if (!gene.labels.empty()) {
      part += "_" + gene.labels[i % gene.labels.size()];
    }
    text += define(part, literal(gene, values[i]));
  }
  return text;
}

std::string field_name(const Gene& gene) { return gene.name.substr(gene.name.rfind('.') + 1); }

std::string field(const Gene& gene) {
  std::string shape = gene.size() > 1 ? fmt::format("[{}]", gene.size()) : "";
  if (!gene.rows.empty()) {
    shape = fmt::format("[{}][{}]", gene.rows.size(), gene.labels.size());
  }
  std::string note = in_thousandths(gene.kind) ? " /* 16.16 fixed point */" : "";
  if (gene.kind == TraitKind::pattern) {
    note = fmt::format(" /* places in \"{}\" */", gene.alphabet);
  }
  return fmt::format("  int32_t {}{};{}\n", field_name(gene), shape, note);
}

std::string initialiser(const Gene& gene, Row values) {
  std::vector<std::int32_t> held(values.begin(), values.end());
  for (std::int32_t& value : held) {
    value = in_thousandths(gene.kind) ? Fixed::thousandths(value).raw() : value;
  }
  if (gene.rows.empty()) {
    return fmt::format(fmt::runtime(held.size() > 1 ? "{{{}}}" : "{}"), fmt::join(held, ", "));
  }
  Names rows;
  for (auto row = held.begin(); row != held.end(); row += std::ssize(gene.labels)) {
    rows.push_back(fmt::format("{{{}}}", fmt::join(row, row + std::ssize(gene.labels), ", ")));
  }
  return fmt::format("{{{}}}", fmt::join(rows, ",\n       "));
}

/// The type has a guard of its own, so that several exports can share one source file.
std::string structure(const std::string& function, std::string_view kind, const GeneGroup& group,
                      const Genome& genome) {
  std::string fields;
  std::string values;
  for (const Gene& gene : group.genes) {
    fields += field(gene);
    values +=
        fmt::format("      {}, /* {} */\n", initialiser(gene, gene.in(genome)), field_name(gene));
  }
  return fmt::format(
      "\n#ifndef {guard}\n#define {guard}\ntypedef struct {type} {{\n{fields}}} {type};\n#endif\n"
      "\nstatic inline {type} {function}(void) {{\n  const {type} personality = {{\n{values}  }};\n"
      "  return personality;\n}}\n",
      fmt::arg("guard", upper_case(fmt::format("brood_{}_defined", kind))),
      fmt::arg("type", fmt::format("brood_{}", kind)), fmt::arg("fields", fields),
      fmt::arg("function", function), fmt::arg("values", values));
}

}  // namespace

std::string c_header(const Personality& personality, const std::string& name) {
  check_identifier(name);
  const std::vector<Role>& roles = personality.arena->enemies;
  const GeneSet genes = GeneSet::of(roles);
  std::string text = fmt::format(
      "/* Tuned by Brood in its {} arena. A tick is 1/18.2 of a second. */\n"
      "#ifndef {guard}\n#define {guard}\n\n#include <stdint.h>\n",
      personality.arena->name, fmt::arg("guard", upper_case("brood_export_" + name)));
  for (const Gene* gene : genes.all()) {
    text += macros(name, *gene, gene->in(personality.genome));
  }
  for (std::size_t i = 0; i < roles.size(); ++i) {
    text += structure(lower_case(name) + "_" + genes.groups[i].role, roles[i].kind, genes.groups[i],
                      personality.genome);
  }
  return text + "\n#endif\n";
}

}  // namespace brood
